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

// Each says what holds of an input that none of its rewrites makes simpler while it still fails.

/// Where a number only bounds others, as that of the vertices does in a list of queries, numbers
/// those from the start and lowers it to their count. Each later run is then far quicker.
void add_compactions(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Takes out a slice of all that one count counts: cases, items, rows, characters or vertices. The
/// count falls with it, and what points to a later one is renumbered or goes with it.
/// Then no single one of up to 256 can go, nor any two or three neighbours of up to 24.
void add_cuts(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Keeps only a few of them: a slice, those of neighbouring values, or a scattered share.
/// Then no one of up to 32 fails alone, and nor does a half, a quarter or an eighth by any value.
void add_selections(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Takes out two that are not neighbours, makes one of two, or takes one's amount off a capacity.
/// Then no two of up to 24 can go together.
void add_pair_cuts(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Makes many values plainer at once, which keeps their order, their ratios or their differences.
/// Then no two of up to 12 amounts can both fall by 1.
void add_joint_lowerings(const Survey& survey, const Document& document, Rewrites& rewrites);
/// Makes one value, or a slice of them, plainer. What it bounds falls with it.
/// Then no value of up to 256 in a column can be its plainest, and none below 10,000 can fall by 1.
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
