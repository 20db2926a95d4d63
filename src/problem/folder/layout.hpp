#pragma once

// Which files play which part in a problem. Nothing is built or run to find that out.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/verdict.hpp"
#include "problem/folder.hpp"
#include "problem/folder/programs.hpp"
#include "problem/stored_tests.hpp"
#include "text/files.hpp"

namespace prunery::folder {

using Flags = run::Words;

/// Where no settings name any.
inline const run::Limits folder_limits = {.cpu_ms = 1000, .memory_kb = 256 * 1024};

/// So many tests besides the samples are taken for a judge's data.
inline constexpr std::ptrdiff_t fewest_judges_tests = 5;

struct Layout {
  fs::path root;
  std::string name;         ///< What messages call the root.
  bool is_package = false;  ///< In Kattis's format.
  std::string title;        ///< May be empty.
  run::Limits limits;
  bool states_time_limit = false;
  bool has_several_answers = false;
  Flags checker_flags;  ///< As Kattis's default checker takes them. Its groups may add to them.
  std::map<std::string, std::string> constants;  ///< What stands for each "{{name}}".

  std::vector<TestFiles> tests;
  std::set<fs::path> samples;                 ///< Their inputs, if it is known which they are.
  std::optional<std::size_t> tests_promised;  ///< By a judge's settings.

  std::vector<ProgramFiles> references;  ///< The first one that works is used.
  bool references_are_jurys = false;
  std::vector<ProgramFiles> validators;
  std::vector<fs::path> unusable_validators;
  std::optional<ProgramFiles> checker;
  std::optional<ProgramFiles> generator;
  std::vector<std::pair<ProgramFiles, Verdict>> wrong_programs;
  std::vector<fs::path> companions;  ///< See Facts::companions.
  std::optional<fs::path> format;
  std::optional<fs::path> statement;

  std::set<fs::path> used;  ///< Whatever else is in the root gets a warning.
  Findings unchecked;

  /// The root's file of this name, in any letter case. It then counts as used.
  std::optional<fs::path> take(std::string_view file_name, const fs::path& subfolder = {});
};

/// Throws std::runtime_error if the folder holds no problem, or one that cannot be judged here.
Layout read_layout(const fs::path& root, const FolderOptions& options, const run::Runner& runner,
                   const FolderWarning& warn);

/// For a problem that `file` shows to be "interactive", or of another such kind.
[[noreturn]] void refuse_kind(const fs::path& file, std::string_view kind);

struct Statement {
  std::string title;  ///< May be empty.
  std::string markdown;
};

/// From Markdown or LaTeX. Empty if there is neither.
Statement statement_of(const Layout& layout);

}  // namespace prunery::folder
