#pragma once

// Which files play which part in a problem. Nothing is built or run to find that out.

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/verdict.hpp"
#include "format/comparison.hpp"
#include "problem/folder.hpp"
#include "problem/folder/program_files.hpp"

namespace prunery::folder {

using Flags = std::vector<std::string>;

/// Where problem.yaml names none.
inline const run::Limits folder_limits = {.cpu_ms = 1000, .memory_kb = 256 * 1024};

struct Layout {
  std::filesystem::path root;
  bool is_package = false;  ///< In Kattis's format.
  std::string title;        ///< From problem.yaml. May be empty.
  std::string own_name;     ///< Of the folder or the zip, for want of a title.
  std::vector<std::string> doubts;
  run::Limits limits;
  bool states_time_limit = false;
  Flags checker_flags;  ///< From a legacy package's problem.yaml.
  std::vector<std::filesystem::path> test_folders;

  std::vector<ProgramFiles> references;  ///< The first one that works is used.
  std::vector<ProgramFiles> validators;
  std::vector<std::filesystem::path> unusable_validators;
  std::optional<ProgramFiles> checker;
  std::optional<ProgramFiles> generator;
  std::vector<std::pair<ProgramFiles, Verdict>> wrong_programs;
};

/// Throws std::runtime_error if the folder holds no problem, or one that cannot be judged here.
Layout read_layout(const std::filesystem::path& root, const FolderOptions& options,
                   const FolderWarning& warn);

}  // namespace prunery::folder
