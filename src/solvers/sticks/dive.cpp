// Rounds the LP's solution: keeps the whole sticks in it, or else one pattern at a time, solving
// again for the rest. This is only a guess at part of a packing.

#include "solvers/sticks/techniques.hpp"

#include <algorithm>
#include <vector>

#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

/// A column of a large amount and few pieces, which leaves the short ones for filling gaps later.
/// Scores are raised at random by up to `noise` per cent, so that no two dives are alike.
const LeastSquares::Column& favourite(const PatternLp& solved, const std::vector<double>& urgency,
                                      int noise, WorkBudget budget) {
  const LeastSquares::Column* best = &solved.mixture().front();
  double best_score = 0;
  for (const LeastSquares::Column& column : solved.mixture()) {
    double pieces = 0;
    for (const Part part : column.pattern) pieces += part.copies;
    const double score = (1 + weigh(column.pattern, urgency)) * std::min(1.0, column.amount) *
                         (100 + budget.random_below(noise)) / (pieces * pieces);
    if (score <= best_score) continue;
    best = &column;
    best_score = score;
  }
  return *best;
}

}  // namespace

Packing take_whole_sticks(Bag& bag, const PatternLp& solved, int margin) {
  constexpr double rounding_error = 1e-6;
  Packing taken;
  for (const LeastSquares::Column& column : solved.mixture()) {
    const double held = bag.times_held(column.pattern);
    const auto times = static_cast<int>(std::min(held, column.amount + rounding_error - margin));
    if (times <= 0) continue;
    bag.take(column.pattern, times);
    taken.add(column.pattern, times);
  }
  return taken;
}

Packing dive(Bag& bag, PatternLp solved, std::vector<double>& urgency, WorkBudget budget) {
  urgency.resize(bag.kinds());
  Packing taken;
  int setbacks = 0;
  while (bag.sticks > tuning::sticks_left_to_search) {
    const LeastSquares::Column& column = favourite(solved, urgency, 30 + 100 * setbacks, budget);
    const int times =
        std::clamp(static_cast<int>(column.amount), 1, bag.times_held(column.pattern));
    bag.take(column.pattern, times);
    taken.add(column.pattern, times);
    if (solved.solve(bag, budget)) {
      setbacks = 0;
      continue;
    }
    taken.return_last_to(bag);
    if (++setbacks > tuning::max_setbacks || !solved.solve(bag, budget)) break;
  }
  for (int kind = 0; kind < bag.kinds() && !budget.exhausted(); ++kind) {
    if (bag.copies[kind] == 0) continue;
    urgency[kind] +=
        tuning::urgency_per_leftover * bag.lengths[kind] / static_cast<double>(bag.length);
  }
  return taken;
}

}  // namespace prunery::sticks::solver
