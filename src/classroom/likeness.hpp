#pragma once

// How alike two sources are, apart from their names, spacing and comments.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "source/dialect.hpp"

namespace prunery::classroom {

/// A hash for each run of a dozen tokens, sorted. Empty if the source is too short to compare:
/// everybody writes a short program in the same way.
using Shingles = std::vector<std::uint32_t>;

Shingles shingles_of(std::string_view text, const source::Dialect& dialect);

struct AlikePair {
  std::size_t first = 0;
  std::size_t second = 0;
  int percent = 0;  ///< Of the runs that either has, those that both have.
};

/// Each source with the earlier one most like it, if they are nearly the same. So a source that a
/// whole class shares makes fewer pairs than there are students.
std::vector<AlikePair> alike_pairs(std::span<const Shingles> sources);

}  // namespace prunery::classroom
