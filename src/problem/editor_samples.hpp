#pragma once

// The samples that CPH, CP Editor, oj and atcoder-tools keep beside a source file.

#include <optional>
#include <vector>

#include "draft/tree.hpp"
#include "problem/folder.hpp"
#include "text/files.hpp"

namespace prunery {

struct EditorSamples {
  fs::path place;  ///< The file that holds them, or the first of the files.
  /// Their files are named after the source. If not, they may belong to another problem.
  bool bear_its_name = false;
  std::vector<draft::Sample> samples;
  std::optional<double> seconds;
  std::optional<int> megabytes;
};

/// Nothing if there are none. It warns of a file that is damaged.
std::optional<EditorSamples> editor_samples_beside(const fs::path& source,
                                                   const FolderWarning& warn);

}  // namespace prunery
