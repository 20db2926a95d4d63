#include "problem/folder/layout.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "problem/folder/settings.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

using Paths = std::vector<fs::path>;

/// The memory that Kattis's format gives as typical where a package names none.
constexpr std::int64_t package_memory_kb = 2048 * 1024;
constexpr std::array package_program_folders = {
    "submissions",       "input_validators", "input_format_validators",
    "output_validators", "output_validator", "include"};

bool is_package(const fs::path& root) {
  return std::ranges::any_of(
      std::array{"submissions/accepted", "input_validators", "input_format_validators",
                 "output_validators", "output_validator", "problem_statement", "data/secret"},
      [&](const char* part) { return fs::is_directory(root / part); });
}

/// Whether it is among the words, in any letter case.
bool is_one_of(const fs::path& name, std::string_view words) {
  return contains(words_of(words), lower_case(name.string()));
}

/// Notes, objects and backups may lie beside a program under its name.
bool looks_like_a_program(const fs::path& path) {
  return run::source_language_of(path) || !path.has_extension() ||
         has_extension(path, ".exe .cs .ctd .hs .jar .js .kt .php .pl .rb .sh .viva");
}

std::optional<ProgramFiles> validator_or_program_at(const fs::path& path) {
  return path.extension() == ".ctd" ? ProgramFiles{path} : program_at(path);
}

/// What a source shows of how it takes its files. Nothing if it takes none, as when check.cpp is a
/// student's own loop that compares two programs.
std::optional<Convention> convention_in(const fs::path& file) {
  static const RE2 main_head(R"(main\s*\([^,()]+,[^()]*?(\w+)[\s\[\]]*\))");
  const std::string source = read_whole(file);
  if (contains(source, "registerLemonChecker")) return Convention::lemon;
  if (contains(source, "registerTestlibCmd")) return Convention::testlib;
  std::string arguments = "argv";
  RE2::PartialMatch(source, main_head, &arguments);
  if (contains(source, arguments + "[5]") && contains(source, arguments + "[4]"))
    return Convention::lemon;
  if (!contains(source, arguments + "[2]") && !contains(source, arguments + "[3]") &&
      !contains(source, "sys.argv") && !contains(lower_case(source), "paramstr"))
    return std::nullopt;
  return is_one_of(file.stem(), "spj") ? Convention::hustoj_or_testlib : Convention::testlib;
}

class LayoutReader {
 public:
  LayoutReader(Layout& layout, const FolderWarning& warn) : layout_(layout), warn_(warn) {}

  void find_programs(const FolderOptions& options) {
    std::vector<ProgramFiles> own;
    for (const char* role : {"reference", "reference2"}) {
      if (auto reference = program_for(role)) own.push_back(*reference);
    }
    if (!options.references.empty()) own.clear();
    for (const fs::path& path : options.references) {
      require_file(path);
      own.push_back({path});
    }
    if (!own.empty()) {
      layout_.references = own;
      layout_.references_are_jurys = false;
    }
    if (auto validator = program_for("validator")) layout_.validators.push_back(*validator);
    layout_.generator = program_for("generator");
    if (!layout_.checker) layout_.checker = own_checker();
  }

  void find_package_programs(const run::Runner& runner) {
    const fs::path root = with_constants_filled_in(runner);
    Programs accepted = programs_in(root, {"submissions/accepted"});
    if (layout_.references.empty()) {
      // C and C++ first: they start fastest.
      std::ranges::stable_sort(accepted.usable, {}, [](const ProgramFiles& files) {
        const auto language = run::source_language_of(files.main);
        return language != run::SourceLanguage::c && language != run::SourceLanguage::cpp;
      });
      layout_.references = accepted.usable;
      layout_.references_are_jurys = true;
      if (accepted.usable.empty() && !accepted.unusable.empty())
        warn_(unsupported(accepted.unusable.front()));
    }
    const Programs validators = programs_in(root, {"input_validators", "input_format_validators"});
    std::ranges::copy(validators.usable, std::back_inserter(layout_.validators));
    layout_.unusable_validators = validators.unusable;
    if (!layout_.checker) layout_.checker = package_checker(root);
    for (const auto& [folder, verdict] :
         {std::pair{"submissions/wrong_answer", Verdict::wrong_answer},
          {"submissions/time_limit_exceeded", Verdict::time_limit},
          {"submissions/run_time_error", Verdict::runtime_error}}) {
      for (const ProgramFiles& files : programs_in(root, {folder}).usable)
        layout_.wrong_programs.emplace_back(files, verdict);
    }
    for (const fs::path& language : entries_of(root / "include"))
      std::ranges::copy(entries_of(language), std::back_inserter(layout_.companions));
  }

  void find_statement() {
    for (const char* name : {"statement.md", "problem.md", "problem_zh.md", "problem_en.md"}) {
      if (!layout_.statement) layout_.statement = layout_.take(name);
    }
    std::optional<fs::path> found;
    for (const char* folder : {"statement", "problem_statement"}) {
      layout_.used.insert(layout_.root / folder);
      for (const fs::path& path : entries_of(layout_.root / folder)) {
        const bool readable = path.extension() == ".md" || path.extension() == ".tex";
        const bool better = !found || (path.stem() == "problem.en" && found->stem() != path.stem());
        if (readable && better && path.filename().string().starts_with("problem.")) found = path;
      }
    }
    if (!layout_.statement) layout_.statement = found;
  }

  void find_tests() {
    Paths folders;
    if (layout_.is_package) {
      // Its other data folders hold inputs that are meant to be illegal.
      for (const char* name : {"data/sample", "data/secret", "tests"})
        folders.push_back(layout_.root / name);
      for (const fs::path& path : entries_of(layout_.root / "data"))
        note_unless_settings(path, folders);
    } else {
      for (const char* names : {"sample samples example examples 样例", "tests", "test",
                                "data testdata testcases cases 数据 测试数据"}) {
        std::ranges::copy_if(entries_of(layout_.root), std::back_inserter(folders),
                             [&](const fs::path& path) {
                               return fs::is_directory(path) && is_one_of(path.filename(), names);
                             });
      }
    }
    std::vector<FoundTests> found;
    for (const fs::path& folder : folders)
      found.push_back(tests_among(folder, not_yet_used(files_under(folder))));
    const bool is_prefixed =
        layout_.is_package || std::ranges::count_if(found, [](const FoundTests& each) {
                                return !each.tests.empty();
                              }) > 1;
    for (std::size_t index = 0; index < folders.size(); ++index) {
      layout_.used.insert(folders[index]);
      add_tests(std::move(found[index]),
                is_prefixed ? folders[index].filename().string() + '/' : "");
    }
    if (!layout_.is_package) find_tests_in_root();
  }

  void name_what_is_left(const FolderOptions& options) {
    for (const fs::path& path : not_yet_used(entries_of(layout_.root))) {
      const auto inner = layout_.used.upper_bound(path);
      const bool holds_used = inner != layout_.used.end() &&
                              inner->generic_string().starts_with(path.generic_string() + '/');
      const auto is_given = [&](const fs::path& given) {
        std::error_code missing;
        return fs::equivalent(path, given, missing);
      };
      const bool is_for_practice = path.stem() == "wrong" && run::source_language_of(path);
      if (!holds_used && !is_for_practice && std::ranges::none_of(options.references, is_given) &&
          std::ranges::none_of(options.named_files, is_given))
        unused_.push_back(path);
    }
    std::erase_if(unused_, [&](const fs::path& path) { return is_needed_by_a_program(path); });
    if (unused_.empty()) return;
    warn_(tr("These files in {folder} are not used: {files}.",
             {{"folder", layout_.name}, {"files", names_in(layout_.root, unused_)}}));
  }

 private:
  struct Programs {
    std::vector<ProgramFiles> usable;
    Paths unusable;
  };

  [[nodiscard]] Paths not_yet_used(Paths paths) const {
    std::erase_if(paths, [&](const fs::path& path) { return layout_.used.contains(path); });
    return paths;
  }

  /// The file ROLE.EXT. Throws if there is one that cannot be run: verdicts would change without
  /// it.
  std::optional<ProgramFiles> program_for(std::string_view role) {
    std::optional<ProgramFiles> found;
    std::optional<fs::path> unusable;
    for (const fs::path& path : not_yet_used(entries_of(layout_.root))) {
      if (path.stem() != role || fs::is_directory(path) || !looks_like_a_program(path)) continue;
      const auto program = role == "validator" ? validator_or_program_at(path) : program_at(path);
      if (!found) found = program;
      if (!program) unusable = path;
    }
    if (unusable && !found) throw std::runtime_error(unsupported(*unusable));
    if (found) layout_.used.insert(found->main);
    return found;
  }

  /// Under another name than "checker", a program must show that it is one.
  std::optional<ProgramFiles> own_checker() {
    std::optional<ProgramFiles> found = program_for("checker");
    if (found && convention_in(found->main) == Convention::lemon)
      found->convention = Convention::lemon;
    std::optional<fs::path> compiled;
    for (const char* folder : {"", "testdata", "data", "tests"}) {
      for (const fs::path& path : entries_of(layout_.root / folder)) {
        if (!fs::is_regular_file(path) || !looks_like_a_program(path)) continue;
        if (is_one_of(path.stem(), "interactor")) refuse_kind(path, "interactive");
        const std::string stem = lower_case(path.stem().string());
        const std::string last_word = stem.substr(stem.find_last_of("_-") + 1);
        if (found || layout_.is_package || !is_one_of(last_word, "checker check chk spj tpj"))
          continue;
        const bool has_source = fs::exists(fs::path(path).replace_extension(".cpp"));
        if (!program_at(path) && !has_source && last_word != "check") compiled = path;
        if (const auto convention = program_at(path) ? convention_in(path) : std::nullopt)
          found = {*layout_.used.insert(path).first, {}, *convention};
      }
    }
    if (compiled && !found) throw std::runtime_error(unsupported(*compiled));
    return found;
  }

  static Programs programs_in(const fs::path& root,
                              std::initializer_list<std::string_view> folders) {
    Programs programs;
    for (const std::string_view folder : folders) {
      for (const fs::path& path : entries_of(root / folder)) {
        if (auto program = validator_or_program_at(path)) {
          program->convention = Convention::kattis;
          programs.usable.push_back(*program);
        } else if (looks_like_a_program(path)) {
          programs.unusable.push_back(path);
        }
      }
    }
    return programs;
  }

  static std::optional<ProgramFiles> package_checker(const fs::path& root) {
    if (auto whole = fs::is_directory(root / "output_validator")
                         ? program_at(root / "output_validator")
                         : std::nullopt) {
      whole->convention = Convention::kattis;
      return whole;
    }
    const Programs found = programs_in(root, {"output_validator", "output_validators"});
    if (!found.usable.empty()) return found.usable.front();
    if (!found.unusable.empty()) throw std::runtime_error(unsupported(found.unusable.front()));
    return std::nullopt;
  }

  /// The root, or a copy of its programs.
  fs::path with_constants_filled_in(const run::Runner& runner) {
    for (const char* folder : package_program_folders) layout_.used.insert(layout_.root / folder);
    if (layout_.constants.empty()) return layout_.root;
    fs::path copy = runner.new_folder();
    for (const char* folder : package_program_folders) {
      for (const fs::path& file : files_under(layout_.root / folder)) {
        const fs::path place = copy / file.lexically_relative(layout_.root);
        fs::create_directories(place.parent_path());
        write_whole(place, with_constants(layout_, read_whole(file)));
      }
    }
    return copy;
  }

  void note_unless_settings(const fs::path& path, const Paths& known = {}) {
    if (layout_.is_package && path.extension() == ".yaml") {
      read_test_yaml(layout_, path, warn_);
    } else if (!contains(known, path) && !(layout_.is_package && path.extension() == ".desc")) {
      unused_.push_back(path);
    }
  }

  void add_tests(FoundTests found, const std::string& prefix) {
    for (TestFiles& test : found.tests) {
      layout_.used.insert({test.input, test.answer.value_or(test.input)});
      test.name.insert(0, prefix);
      if (fs::is_directory(fs::path(test.input).replace_extension(".files")))
        throw std::runtime_error(
            tr("The test {test} comes with files, but Prunery gives a program only its input.",
               {{"test", test.name}}));
      layout_.tests.push_back(std::move(test));
    }
    for (const fs::path& path : found.others) note_unless_settings(path);
    if (found.halves.empty()) return;
    std::ranges::copy(found.halves, std::back_inserter(unused_));
    layout_.unchecked.push_back({"unpaired_tests", unpaired(layout_.root, found.halves)});
  }

  void find_tests_in_root() {
    static const RE2 part_of_tests(
        R"((?i)(in|out)(puts?)?|ans(wers?)?|expected|(subtask|sub|group)[-_]?\d+|输入|输出)");
    static const RE2 test_name(R"((?i)\d|sample|样例)");
    Paths files;
    for (const fs::path& path : not_yet_used(entries_of(layout_.root))) {
      if (fs::is_regular_file(path)) files.push_back(path);
      if (RE2::FullMatch(path.filename().string(), part_of_tests))
        std::ranges::copy(not_yet_used(files_under(path)), std::back_inserter(files));
    }
    FoundTests found = tests_among(layout_.root, files);
    // Beside programs, a file such as data.out is just what one of them printed last.
    const bool has_more = !layout_.tests.empty() || !layout_.references.empty();
    const bool is_series = std::ssize(found.tests) >= fewest_judges_tests;
    std::erase_if(found.tests, [&](const TestFiles& test) {
      if (!has_more || test.input.parent_path() != layout_.root) return false;
      if (!test.answer || !RE2::PartialMatch(test.name, test_name)) return true;
      return !layout_.tests.empty() && !is_series && test.answer->extension() != ".ans";
    });
    if (has_more) found.halves.clear();
    std::erase_if(found.others,
                  [&](const fs::path& path) { return path.parent_path() == layout_.root; });
    layout_.used.insert(found.halves.begin(), found.halves.end());
    add_tests(std::move(found), "");
  }

  [[nodiscard]] bool is_needed_by_a_program(const fs::path& path) const {
    if (!has_extension(path, ".h .hpp .hh .py")) return false;
    std::vector<ProgramFiles> programs = layout_.references;
    std::ranges::copy(layout_.validators, std::back_inserter(programs));
    for (const auto& program : {layout_.checker, layout_.generator}) {
      if (program) programs.push_back(*program);
    }
    const RE2 mention(R"((include\s*["<](\./)?|import |from ))" +
                      RE2::QuoteMeta(path.stem().string()) + R"(\b)");
    return std::ranges::any_of(programs, [&](const ProgramFiles& files) {
      return RE2::PartialMatch(read_whole(files.main), mention);
    });
  }

  Layout& layout_;
  const FolderWarning& warn_;
  Paths unused_;
};

}  // namespace

std::optional<fs::path> Layout::take(std::string_view file_name, const fs::path& subfolder) {
  for (const fs::path& path : entries_of(root / subfolder)) {
    if (is_one_of(path.filename(), file_name) && fs::is_regular_file(path))
      return *used.insert(path).first;
  }
  return std::nullopt;
}

void refuse_kind(const fs::path& file, std::string_view kind) {
  throw std::runtime_error(
      tr("{file} says that the problem is {kind}. Prunery judges only programs that read one "
         "input and print one output.",
         {{"file", file.string()},
          {"kind", kind == "interactive" ? tr("interactive") : printable(kind)}}));
}

Layout read_layout(const fs::path& root, const FolderOptions& options, const run::Runner& runner,
                   const FolderWarning& warn) {
  Layout layout{.root = (root / "").parent_path(),
                .name = options.name,
                .is_package = is_package(root),
                .limits = folder_limits};
  if (layout.is_package) layout.limits.memory_kb = package_memory_kb;
  read_other_judges(layout, warn);
  read_problem_yaml(layout, warn);
  if (layout.states_time_limit)
    std::erase_if(layout.unchecked,
                  [](const Finding& finding) { return finding.id == "uneven_limits"; });
  layout.format = layout.take("format.txt");
  if (!layout.format) layout.format = layout.take("format.txt.txt");
  LayoutReader reader(layout, warn);
  reader.find_programs(options);
  if (layout.is_package) reader.find_package_programs(runner);
  for (ProgramFiles& reference : layout.references) reference.companions = layout.companions;
  reader.find_statement();
  reader.find_tests();
  reader.name_what_is_left(options);
  if (layout.tests.size() < layout.tests_promised) {
    layout.unchecked.push_back(
        {"missing_tests", tr("The judge's settings name {named} tests, but only {found} are in the "
                             "folder. Add the others. From Polygon, download the full package.",
                             {{"named", *layout.tests_promised}, {"found", layout.tests.size()}})});
  }
  if (layout.references.empty() && layout.tests.empty() && !layout.generator &&
      layout.validators.empty() && !layout.format) {
    throw std::runtime_error(
        tr("{folder} holds no problem: it has no reference program, no format.txt and no tests. "
           "`prunery new` makes a problem folder.",
           {{"folder", layout.name}}));
  }
  return layout;
}

}  // namespace prunery::folder
