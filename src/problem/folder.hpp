#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"
#include "run/runner.hpp"
#include "text/files.hpp"

namespace prunery {

/// Is told of each part of a problem that is left out. It may be called long after the opening.
using FolderWarning = std::function<void(std::string_view message)>;

/// What the command line adds to a folder, or puts in place of its own.
struct FolderOptions {
  /// The first gives the answers, and a second breaks ties.
  std::vector<fs::path> references;
  std::string name;            ///< What to call the folder, if not by its path.
  std::string how_to_confirm;  ///< See Facts::how_to_confirm.
  /// Programs and inputs that the command uses. No warning calls them unused.
  std::vector<fs::path> named_files;
};

/// The problem in a folder (see docs/folders.md), in another judge's data, or in a zip of either.
/// Its programs are built when they are first needed. The runner must outlive it. Throws
/// std::runtime_error, with a message for the user, if there is no such problem there.
std::unique_ptr<Problem> open_folder(
    const fs::path& path, const run::Runner& runner,
    const FolderWarning& warn = [](std::string_view) {}, const FolderOptions& options = {});

}  // namespace prunery
