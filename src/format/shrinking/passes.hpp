#pragma once

// A pass lists rewrites of one kind. A rewrite may break the rules: the replay mends what it can,
// and drops the rest.

#include <functional>
#include <vector>

#include "format/read/document.hpp"
#include "format/survey.hpp"

namespace prunery::format {

using Rewrite = std::function<void(Document&)>;
using Rewrites = std::vector<Rewrite>;

/// Takes out a slice of all that one count counts: cases, items, rows, characters or vertices.
void add_cuts(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Takes out two items that are not neighbours, or makes one of two.
void add_pair_cuts(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Makes many values plainer at once, which keeps their order or their ratios.
void add_joint_lowerings(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Makes one value, or a slice of them, plainer.
void add_lowerings(const Survey& survey, const Document& document, Rewrites& rewrites);

/// All of `count` items, then their halves, their quarters and so on: down to single items, unless
/// that makes too many to try.
inline std::vector<Slice> slices(int count) {
  constexpr int most_parts = 256;
  std::vector<Slice> all;
  for (int length = count; length > 0 && count / length <= most_parts; length = (length + 1) / 2) {
    for (int start = 0; start < count; start += length)
      all.push_back({start, std::min(length, count - start)});
    if (length == 1) break;
  }
  return all;
}

/// A pass lists no more. A large input has become small before the rest would have their turn.
inline constexpr std::size_t most_rewrites = 6000;

}  // namespace prunery::format
