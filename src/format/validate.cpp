#include "format/validate.hpp"

#include <optional>
#include <utility>

#include "format/read/reading.hpp"
#include "text/messages.hpp"

namespace prunery::format {
namespace {

std::optional<std::string> respaced(const Description& description, std::string_view plain,
                                    Spacing spacing, Checks checks, bool quiet) {
  TextSource source(plain);
  Reading reading{description.syntax(), {source, spacing}, checks, quiet};
  if (!read_file(description, reading)) return std::nullopt;
  return std::move(reading.scanner.tidy());
}

}  // namespace

std::int64_t validate(const Description& description, Source& source, Checks checks) {
  Reading reading{description.syntax(), {source, Spacing::strict}, checks};
  return *read_file(description, reading);
}

bool is_legal(const Description& description, std::string_view input, Checks checks) {
  TextSource source(input);
  Reading reading{description.syntax(), {source, Spacing::strict}, checks, true};
  return read_file(description, reading).has_value();
}

std::string tidied(const Description& description, std::string_view input, Checks checks) {
  if (is_utf16(input))
    throw InputError({},
                     tr("this file is in UTF-16, as PowerShell's > writes it: save it as UTF-8"));
  std::string plain = plain_text(input);
  if (is_legal(description, plain, checks)) return plain;
  for (const Spacing spacing : {Spacing::loose, Spacing::flowing}) {
    // What is written must read the same when it is read strictly.
    auto tidy = respaced(description, plain, spacing, checks, true);
    if (tidy && is_legal(description, *tidy, checks)) return std::move(*tidy);
  }
  // The first of these two throws, unless the branches of an `either` overlap.
  std::string tidy = *respaced(description, plain, Spacing::loose, checks, false);
  TextSource source(tidy);
  validate(description, source, checks);
  return tidy;
}

}  // namespace prunery::format
