#include "solvers/sticks/techniques.hpp"

#include <vector>

namespace prunery::sticks::solver {

PatternList triples_of(const Bag& bag, WorkBudget budget) {
  PatternList triples;
  std::vector<Part> triple;
  for (int first = 0; first < bag.kinds(); ++first) {
    if (bag.copies[first] == 0) continue;
    const std::int64_t gap = bag.length - bag.lengths[first];
    budget.spend(std::int64_t{2} * (bag.kinds() - first));
    for (int second = first, third = bag.kinds() - 1; second <= third;) {
      const int sum = bag.lengths[second] + bag.lengths[third];
      if (sum == gap) {
        triple.assign(1, {first, 1});
        for (const int kind : {second, third}) {
          if (kind != triple.back().kind) triple.push_back({kind, 0});
          ++triple.back().copies;
        }
        if (bag.holds(triple)) triples.add(triple);
      }
      if (sum >= gap) ++second;
      if (sum <= gap) --third;
    }
  }
  return triples;
}

}  // namespace prunery::sticks::solver
