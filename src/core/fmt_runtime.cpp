// Debian has fmt only as a shared library, which slows every start, and header-only fmt adds
// seconds to every file's compilation. So the one function behind fmt::format is compiled here.

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <string>

namespace {

[[gnu::used]] std::string (*const keep_vformat)(fmt::string_view, fmt::format_args) = &fmt::vformat;

}  // namespace
