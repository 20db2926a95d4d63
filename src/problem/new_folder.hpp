#pragma once

// A problem folder, made from any of a statement, right programs and samples.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "draft/draft.hpp"
#include "problem/folder.hpp"
#include "text/files.hpp"

namespace prunery {

struct Ingredients {
  fs::path statement;  ///< May be empty.
  std::vector<fs::path> references;
  std::vector<fs::path> samples;
  /// Sources beside which an editor may keep more samples.
  std::vector<fs::path> programs;
  /// The user has set these limits in another way, so none is assumed.
  bool has_time_limit = false;
  bool has_memory_limit = false;
};

/// What they say of the problem.
struct Understanding {
  std::string title;     ///< May be empty.
  std::string markdown;  ///< Of the statement. May be empty.
  std::vector<draft::Sample> samples;
  std::optional<double> seconds;
  std::optional<int> megabytes;
  std::string io;  ///< As in problem.yaml. May be empty.
  bool has_several_answers = false;
  std::optional<draft::Draft> description;
  std::vector<std::string> notes;  ///< For a person: what was picked up, assumed or left out.
};

/// Whether PROBLEM names a statement, by its ending.
bool is_statement_file(const fs::path& path);

/// Runs no program. Throws std::invalid_argument for a file that is not what it should be, and for
/// an interactive problem.
Understanding understand(const Ingredients& ingredients, const FolderWarning& warn);

/// Runs the references on the samples. The first gives each answer that is missing, but a stated
/// answer stays, with a warning if they differ. Throws FaultyProblem if one gives no answer.
void try_references(const run::Runner& runner, const Ingredients& ingredients,
                    Understanding& understood, const FolderWarning& warn);

/// By their paths in the folder.
using FolderFiles = std::map<std::string, std::string>;

/// All of a folder but its programs.
FolderFiles files_of(const Understanding& understood);
FolderFiles reference_files(const Ingredients& ingredients);

}  // namespace prunery
