// Finds the headers and modules that a source names.

#include <algorithm>
#include <set>

#include "run/sources.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

void add_companion(const fs::path& path, Files& support) {
  if (is_regular_file(path)) support[path.filename().string()] = read_whole(path);
  if (!is_directory(path)) return;
  for (const fs::path& file : fs::recursive_directory_iterator(path)) {
    if (is_regular_file(file))
      support[(path.filename() / file.lexically_relative(path)).generic_string()] =
          read_whole(file);
  }
}

class Gatherer {
 public:
  explicit Gatherer(const Program& program)
      : program_(program), libraries_(language_of(program.language).toolchain->libraries) {
    if (!program.built_with.alone) roots_.push_back({program.path.parent_path(), true});
    for (const fs::path& folder : include_folders()) roots_.push_back({folder});
    for (const fs::path& folder : folders_in_variable(libraries_.variable))
      roots_.push_back({folder});
  }

  void add_to(Files& support) {
    if (libraries_.named_in == nullptr) return;
    want_all_named_in(program_.source_name, program_.source);
    for (const auto& [name, text] : support) want_all_named_in(name, text);
    while (!wanted_.empty()) {
      const std::string name = std::move(wanted_.back());
      wanted_.pop_back();
      if (support.contains(name) || name == program_.source_name) continue;
      if (auto text = find(name)) want_all_named_in(name, support[name] = std::move(*text));
    }
  }

 private:
  struct Root {
    fs::path folder;
    bool is_own = false;
  };

  void want_all_named_in(const fs::path& file, std::string_view text) {
    for (const std::string& name : libraries_.named_in(text)) {
      if (!is_utf8(name) || fs::path(name).has_root_path()) continue;
      for (const fs::path& from : {fs::path(), file.parent_path()}) {
        const fs::path path = (from / name).lexically_normal();
        if (std::ranges::count(path, "..") == 0 && seen_.insert(path).second)
          wanted_.push_back(path.generic_string());
      }
    }
  }

  [[nodiscard]] std::optional<std::string> find(const fs::path& name) const {
    for (const auto& [folder, is_own] : roots_) {
      const fs::path file = folder / name;
      std::error_code absent;
      // A link among a student's files could lead anywhere.
      if (!is_regular_file(is_own ? symlink_status(file, absent) : status(file, absent)) ||
          file_size(file) > most_source_bytes || equivalent(file, program_.path, absent))
        continue;
      std::string text = read_whole(file);
      if (libraries_.is_library({folder, name, text, is_own})) return text;
    }
    return std::nullopt;
  }

  const Program& program_;
  const Libraries& libraries_;
  std::vector<Root> roots_;
  std::set<fs::path> seen_;
  Words wanted_;
};

}  // namespace

Files support_for(const Program& program) {
  Files support;
  for (const fs::path& companion : program.built_with.companions) add_companion(companion, support);
  Gatherer(program).add_to(support);
  return support;
}

}  // namespace prunery::run
