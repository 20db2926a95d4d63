#include "problem/folder/layout.hpp"

#include <algorithm>
#include <array>

#include "problem/folder/settings.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

namespace fs = std::filesystem;

/// The memory that Kattis's format gives as typical where a package names none.
constexpr run::Limits package_limits = {.cpu_ms = 1000, .memory_kb = 2048 * 1024};

bool is_package(const fs::path& root) {
  return std::ranges::any_of(
      std::array{"submissions/accepted", "input_validators", "input_format_validators",
                 "output_validators", "output_validator", "problem_statement", "data/secret"},
      [&](const char* part) { return fs::is_directory(root / part); });
}

/// Notes, objects and backups may lie beside a program under its name.
bool looks_like_a_program(const fs::path& path) {
  constexpr auto others =
      std::to_array<std::string_view>({"", ".exe", ".cs", ".ctd", ".hs", ".jar", ".js", ".kt",
                                       ".php", ".pl", ".rb", ".sh", ".viva"});
  return run::source_language_of(path) ||
         std::ranges::count(others, lower_case(path.extension().string())) > 0;
}

/// The file ROLE.EXT. Throws if there is one that cannot be run: verdicts would change without it.
std::optional<ProgramFiles> program_for(std::string_view role, const fs::path& root,
                                        const FolderWarning& warn) {
  std::optional<ProgramFiles> found;
  std::optional<fs::path> unusable;
  for (const fs::path& path : entries_of(root)) {
    if (path.stem() != role || fs::is_directory(path) || !looks_like_a_program(path)) continue;
    const auto program = program_at(path);
    if (program && found) {
      warn(tr("{file} is left out, because {other} is used.",
              {{"file", path.string()}, {"other", found->main.string()}}));
    }
    if (!found) found = program;
    if (!program) unusable = path;
  }
  if (unusable && !found) throw std::runtime_error(unsupported(*unusable));
  return found;
}

struct Programs {
  std::vector<ProgramFiles> usable;
  std::vector<fs::path> unusable;
};

Programs programs_in(const fs::path& root, std::initializer_list<std::string_view> folders) {
  Programs programs;
  for (const std::string_view folder : folders) {
    for (const fs::path& path : entries_of(root / folder)) {
      if (auto program = program_at(path)) {
        program->in_kattis_style = true;
        programs.usable.push_back(*program);
      } else if (looks_like_a_program(path)) {
        programs.unusable.push_back(path);
      }
    }
  }
  return programs;
}

std::optional<ProgramFiles> package_checker(const fs::path& root) {
  Programs found = programs_in(root, {"output_validators"});
  if (fs::is_directory(root / "output_validator")) {
    auto whole = program_at(root / "output_validator");
    if (!whole) found = programs_in(root, {"output_validator"});
    if (whole) whole->in_kattis_style = true;
    if (whole) return whole;
  }
  if (!found.usable.empty()) return found.usable.front();
  if (!found.unusable.empty()) throw std::runtime_error(unsupported(found.unusable.front()));
  return std::nullopt;
}

void add_package_programs(Layout& layout, const FolderWarning& warn) {
  const fs::path& root = layout.root;
  Programs accepted = programs_in(root, {"submissions/accepted"});
  if (layout.references.empty()) {
    // C and C++ first: they start fastest.
    std::ranges::stable_sort(accepted.usable, {}, [](const ProgramFiles& files) {
      const auto language = run::source_language_of(files.main);
      return language != run::SourceLanguage::c && language != run::SourceLanguage::cpp;
    });
    layout.references = accepted.usable;
    if (accepted.usable.empty() && !accepted.unusable.empty())
      warn(unsupported(accepted.unusable.front()));
  }
  const Programs validators = programs_in(root, {"input_validators", "input_format_validators"});
  std::ranges::copy(validators.usable, std::back_inserter(layout.validators));
  layout.unusable_validators = validators.unusable;
  if (!layout.checker) layout.checker = package_checker(root);
  for (const auto& [folder, verdict] :
       {std::pair{"submissions/wrong_answer", Verdict::wrong_answer},
        {"submissions/time_limit_exceeded", Verdict::time_limit},
        {"submissions/run_time_error", Verdict::runtime_error}}) {
    for (const ProgramFiles& files : programs_in(root, {folder}).usable)
      layout.wrong_programs.emplace_back(files, verdict);
  }
}

}  // namespace

Layout read_layout(const fs::path& root, const FolderOptions& options, const FolderWarning& warn) {
  Layout layout{.root = root, .is_package = is_package(root), .doubts = options.doubts};
  layout.limits = layout.is_package ? package_limits : folder_limits;
  read_problem_yaml(layout);
  // A package's other data folders hold inputs that are meant to be illegal.
  const auto test_folders = layout.is_package ? std::vector{"data/sample", "data/secret", "tests"}
                                              : std::vector{"tests", "test", "data"};
  for (const char* name : test_folders) {
    if (fs::is_directory(root / name)) layout.test_folders.push_back(root / name);
  }
  for (const fs::path& path : options.references) {
    if (!fs::is_regular_file(path))
      throw std::invalid_argument(tr("There is no file {file}.", {{"file", path.string()}}));
    layout.references.push_back({path});
  }
  if (layout.references.empty()) {
    if (auto reference = program_for("reference", root, warn)) layout.references = {*reference};
  }
  if (auto validator = program_for("validator", root, warn)) layout.validators = {*validator};
  layout.checker = program_for("checker", root, warn);
  layout.generator = program_for("generator", root, warn);
  if (layout.is_package) add_package_programs(layout, warn);
  if (layout.references.empty() && layout.test_folders.empty() && !layout.generator &&
      layout.validators.empty() && !fs::is_regular_file(root / "format.txt")) {
    throw std::runtime_error(
        tr("{folder} holds no problem: it has no reference program, no format.txt and no tests. "
           "`prunery new` makes a problem folder.",
           {{"folder", root.string()}}));
  }
  return layout;
}

}  // namespace prunery::folder
