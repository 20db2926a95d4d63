#pragma once

#include <string_view>

#include "text/files.hpp"

namespace prunery::cli {

/// Makes `text` the content of the file. If that fails, it throws std::system_error, and whatever
/// was at `path` is as it was.
void write_file(const fs::path& path, std::string_view text);

/// Throws std::invalid_argument if writing to `output` would replace a source file, one of the
/// command's `inputs`, or a file in an input that is a folder. Links are followed.
void refuse_to_destroy(const fs::path& output, std::initializer_list<fs::path> inputs);

}  // namespace prunery::cli
