// Bin completion: the longest piece left lies in some stick, so try every such stick and go on with
// the rest. It needs no list of patterns, so it is the search of last resort; it needs almost no
// setting up, so it is also the quickest for a handful of pieces.
//
// A stick is skipped if two of its other pieces add up to a piece outside it. They could change
// places with that piece, and the walk over the patterns has met the result already.

#include "solvers/sticks/techniques.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/sticks/completions.hpp"
#include "solvers/sticks/memo.hpp"
#include "solvers/sticks/subset_sums.hpp"
#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

/// `rest` is the bag without the stick.
bool dominated(Pattern stick, const Bag& rest, WorkBudget budget) {
  const std::size_t parts = std::min(stick.size(), tuning::max_parts_compared);
  for (std::size_t first = 0; first < parts; ++first) {
    const int spare = stick[first].copies - (first == 0 ? 1 : 0);
    for (std::size_t second = spare > 1 ? first : first + 1; spare > 0 && second < parts;
         ++second) {
      budget.spend(10);
      const int sum = rest.lengths[stick[first].kind] + rest.lengths[stick[second].kind];
      const int kind = rest.first_within(sum);
      if (rest.lengths[kind] == sum && rest.copies[kind] > 0) return true;
    }
  }
  return false;
}

int longest_kind(const Bag& bag, int from) {
  while (bag.copies[from] == 0) ++from;
  return from;
}

/// The sticks chosen, and a last one made of whatever is left.
Packing packing_of(const std::vector<Completions>& chosen, const Bag& rest) {
  Packing packing;
  for (const Completions& stick : chosen) packing.add(stick.pattern());
  std::vector<Part> last;
  for (int kind = 0; kind < rest.kinds(); ++kind) {
    if (rest.copies[kind] > 0) last.push_back({kind, rest.copies[kind]});
  }
  packing.add(last);
  return packing;
}

}  // namespace

Outcome plain_search(Bag bag, WorkBudget budget) {
  if (bag.sticks == 1) return Outcome::packed(packing_of({}, bag));
  // The table should not cost more than trying every subset would.
  const SubsetSums sums(bag, budget.at_most(std::int64_t{64} << std::min(bag.pieces(), 40)));
  Memo dead_ends;
  std::vector<Completions> chosen;
  chosen.reserve(bag.sticks);
  chosen.emplace_back(bag, longest_kind(bag, 0));
  while (true) {
    budget.spend(30 + std::int64_t{2} * bag.kinds());
    if (!chosen.back().next(bag, sums, budget)) {
      if (budget.exhausted()) return {};
      chosen.pop_back();
      if (chosen.empty()) return Outcome::searched();
      if (bag.sticks >= tuning::min_sticks_to_remember) dead_ends.add(bag);
      bag.put_back(chosen.back().pattern());
      continue;
    }
    const Pattern stick = chosen.back().pattern();
    bag.take(stick);
    if (bag.sticks == 1) return Outcome::packed(packing_of(chosen, bag));
    if (dominated(stick, bag, budget) ||
        (bag.sticks >= tuning::min_sticks_to_remember && dead_ends.contains(bag))) {
      bag.put_back(stick);
    } else {
      chosen.emplace_back(bag, longest_kind(bag, stick.front().kind));
    }
  }
}

}  // namespace prunery::sticks::solver
