#include <algorithm>

#include "run/sources.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;
using Support = std::map<std::string, std::string>;

std::vector<std::string> headers_named_in(std::string_view source) {
  std::vector<std::string> names;
  for (const std::string_view line : lines_of(source)) {
    const std::size_t open = line.find('"');
    if (open == std::string_view::npos || !contains(line.substr(0, open), "include")) continue;
    const fs::path name = line.substr(open + 1, line.find('"', open + 1) - open - 1);
    const bool stays_inside = !name.has_root_path() && std::ranges::count(name, "..") == 0;
    if (stays_inside && name.extension().string().starts_with(".h") && name.extension() != ".html")
      names.push_back(name.generic_string());
  }
  return names;
}

std::vector<std::string> modules_named_in(std::string_view source) {
  std::vector<std::string> names;
  for (const std::string_view line : lines_of(source)) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() < 2 || (words[0] != "import" && words[0] != "from")) continue;
    for (const std::string_view word :
         std::span(words).subspan(1, words[0] == "from" ? 1 : words.size() - 1)) {
      const std::string_view name = word.substr(0, word.find_first_of(",.;"));
      if (name != "reference" && name.find_first_of("/\\:") == std::string_view::npos)
        names.push_back(fmt::format("{}.py", name));
    }
  }
  return names;
}

void add_companion(const fs::path& path, Support& support) {
  if (is_regular_file(path)) support[path.filename().string()] = read_whole(path);
  if (!is_directory(path)) return;
  for (const fs::path& file : fs::recursive_directory_iterator(path)) {
    if (is_regular_file(file))
      support[(path.filename() / file.lexically_relative(path)).generic_string()] =
          read_whole(file);
  }
}

}  // namespace

Support support_for(const Program& program) {
  Support support;
  for (const fs::path& companion : program.built_with.companions) add_companion(companion, support);
  if (program.built_with.alone) return support;
  const auto named_in =
      program.language == SourceLanguage::python ? modules_named_in : headers_named_in;
  for (std::vector<std::string> wanted = named_in(program.source); !wanted.empty();) {
    const std::string name = wanted.back();
    wanted.pop_back();
    const fs::path file = program.path.parent_path() / name;
    std::error_code error;
    if (support.contains(name) || file.filename() == program.path.filename() ||
        !is_regular_file(symlink_status(file, error)))
      continue;
    for (const std::string& more : named_in(support[name] = read_whole(file)))
      wanted.push_back((fs::path(name).parent_path() / more).lexically_normal().generic_string());
  }
  return support;
}

}  // namespace prunery::run
