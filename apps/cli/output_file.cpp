#include "cli/output_file.hpp"

#include <algorithm>
#include <cerrno>
#include <random>
#include <system_error>

#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "run/program.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

/// Writes a draft beside the file, and renames it once it is whole.
void replace(const fs::path& path, std::string_view text) {
  const bool existed = fs::exists(path);
  if (existed && !console::is_writable(path))
    throw std::system_error(errno, std::generic_category());
  const fs::path draft =
      path.parent_path() / fmt::format(".prunery-{}.part", std::random_device()());
  const UnbrokenWrite unbroken;
  try {
    write_whole(draft, text);
    if (existed) fs::permissions(draft, fs::status(path).permissions());
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

void write_file(const fs::path& path, std::string_view text) {
  try {
    if (fs::exists(path) && !fs::is_regular_file(path)) {
      write_whole(path, text);  // A device or a pipe must stay what it is.
    } else {
      replace(fs::weakly_canonical(path), text);
    }
  } catch (const std::system_error& error) {
    throw cannot_write(path, error.code());
  }
}

void refuse_to_destroy(const fs::path& output, std::initializer_list<fs::path> inputs) {
  std::error_code absent;
  if (!fs::is_regular_file(output, absent)) return;
  const fs::path target = fs::canonical(output);
  const auto is_or_holds_target = [&](const fs::path& input) {
    for (fs::path place = target; place.has_relative_path(); place = place.parent_path()) {
      // A report that an earlier run left in a problem's folder is no part of the problem.
      if (fs::equivalent(place, input, absent))
        return place == target || target.extension() != ".html";
    }
    return false;
  };
  if (std::ranges::any_of(inputs, is_or_holds_target)) {
    throw std::invalid_argument(
        tr("-o would replace {file}, which this command reads; choose another name",
           {{"file", output.string()}}));
  }
  const auto is_source = [](const fs::path& file) {
    return run::source_language_of(file) || file.extension() == ".h" || file.extension() == ".hpp";
  };
  if (is_source(output) || is_source(target)) {
    throw std::invalid_argument(tr("-o would replace the source file {file}; choose another name",
                                   {{"file", output.string()}}));
  }
}

}  // namespace prunery::cli
