#pragma once

// Weaves many edits into one C or C++ source, where a number that is read at the start chooses one.

#include <span>
#include <string>
#include <vector>

#include "diagnose/repair/edits.hpp"

namespace prunery::diagnose {

/// The compiler names an edit's code as if it were in the file of this name and the edit's index.
inline constexpr std::string_view variant_file = "prunery-edit-";

struct Weave {
  std::string source;
  std::vector<int> numbers;  ///< By edit: what chooses it. 0 chooses the original.
};

/// Leaves out the edits that are not `wanted`, and those that need a build of their own.
Weave weave(const Code& code, std::span<const Edit> edits, const std::vector<bool>& wanted);

}  // namespace prunery::diagnose
