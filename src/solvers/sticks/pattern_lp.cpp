// Gilmore and Gomory's relaxation, by column generation. If the pieces are not even a fractional
// mixture of full sticks, the least-squares residual gives each kind a weight by which the pieces
// outweigh any k sticks. The weights are rounded and the claim is checked in integers, so a
// floating-point error can lose a refutation but never make one.

#include "solvers/sticks/pattern_lp.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "solvers/sticks/proof_log.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

Outcome refute_with(const Bag& bag, const std::vector<std::int64_t>& weights, WorkBudget budget) {
  const std::int64_t total = total_weight(bag, weights);
  // The greatest limit that the pieces exceed: (total - 1) / sticks, rounded down.
  const std::int64_t greatest = total > 0 ? (total - 1) / bag.sticks : total / bag.sticks - 1;
  const std::int64_t limit = heaviest_pattern(bag, weights, budget).value_or(greatest);
  if (limit > greatest) return {};
  return Outcome::refuted(Refutation::Weights{by_piece(bag, weights), limit});
}

}  // namespace

std::int64_t finest_scale(const Bag& bag, std::int64_t bonuses) {
  constexpr std::int64_t fine_enough = std::int64_t{1} << 34;
  return std::min(fine_enough, (std::int64_t{1} << 60) / (bag.sticks * (bag.length + bonuses)));
}

std::vector<std::int64_t> rounded_weights(const std::vector<double>& direction,
                                          std::int64_t scale) {
  double largest = negligible_distance;
  for (const double value : direction) largest = std::max(largest, std::abs(value));
  std::vector<std::int64_t> weights(direction.size());
  std::ranges::transform(direction, weights.begin(), [&](double value) -> std::int64_t {
    const double scaled = value / largest * static_cast<double>(scale);
    return std::isfinite(scaled) ? std::llround(scaled) : 0;
  });
  return weights;
}

std::int64_t total_weight(const Bag& bag, const std::vector<std::int64_t>& weights) {
  return std::inner_product(bag.copies.begin(), bag.copies.end(), weights.begin(), std::int64_t{0});
}

bool add_best(LeastSquares& mixture, const PatternList& candidates, std::span<const int> labels,
              int sticks, WorkBudget budget) {
  bool improved = false;
  double wanted = 0;
  while (mixture.squared_distance() > negligible_distance) {
    budget.spend(6 * std::ssize(labels));
    int best = -1;
    double best_weight = wanted;
    for (int index = 0; index < candidates.size(); ++index) {
      const double weight = weigh(candidates[index], mixture.residual());
      if (weight <= best_weight) continue;
      best = index;
      best_weight = weight;
    }
    // By the residual, all the pieces weigh the squared distance: sticks this light refute the bag.
    if (best < 0 || 2 * best_weight * sticks < mixture.squared_distance()) break;
    if (!mixture.add(candidates[best], labels[best], budget)) break;
    if (!improved) wanted = best_weight * tuning::stale_share;
    improved = true;
  }
  return improved;
}

bool PatternLp::suits(const Bag& bag) {
  return bag.kinds_present() <= LeastSquares::max_kinds_present && Knapsack::suits(bag);
}

/// Makes the heaviest triple that starts with each kind a candidate.
void PatternLp::price_triples(const Bag& bag, WorkBudget budget) {
  budget.spend(std::int64_t{5} * (triples_.size() + bag.kinds()));
  candidates_.clear();
  int kind = -1;
  double best = 0;
  for (int index = 0; index < triples_.size(); ++index) {
    const Pattern triple = triples_[index];
    const double weight = weigh(triple, mixture_.residual());
    const bool rival = triple.front().kind == kind;
    if (weight <= (rival ? best : 0) || !bag.holds(triple)) continue;
    if (rival) candidates_.remove_last();
    candidates_.add(triple);
    kind = triple.front().kind;
    best = weight;
  }
}

bool PatternLp::approach(const Bag& bag, const std::vector<double>& target, WorkBudget budget) {
  mixture_.drop_if([&](const auto& column) { return !bag.holds(column.pattern); }, budget);
  mixture_.aim_at(target, budget);
  if (triples_.size() == 0 && bag.kinds_present() > tuning::most_kinds_without_triples) {
    triples_ = triples_of(bag, budget);
  }
  const auto add_candidates = [&] {
    labels_.resize(candidates_.size());
    return add_best(mixture_, candidates_, labels_, bag.sticks, budget);
  };
  while (mixture_.squared_distance() > negligible_distance) {
    if (budget.exhausted()) return false;
    if (triples_.size() > 0) {
      price_triples(bag, budget);
      if (add_candidates()) continue;
    }
    candidates_.clear();
    knapsack_.find_heavy(bag, mixture_.residual(), candidates_, budget);
    if (!add_candidates()) return false;
  }
  return true;
}

std::vector<std::int64_t> PatternLp::separating_weights(const Bag& bag, WorkBudget budget) {
  mixture_.refine(budget);
  return rounded_weights(mixture_.residual(), finest_scale(bag));
}

Outcome PatternLp::refute(const Bag& bag, bool tidy, WorkBudget budget) {
  mixture_.refine(budget);
  const auto at_scale = [&](std::int64_t scale) {
    return refute_with(bag, rounded_weights(mixture_.residual(), scale), budget);
  };
  Outcome finest = at_scale(finest_scale(bag));
  if (!tidy || !finest.settled()) return finest;
  for (std::int64_t scale = 1; scale < finest_scale(bag); scale += 1 + scale / 2) {
    if (Outcome coarse = at_scale(scale); coarse.settled()) return coarse;
  }
  return finest;
}

}  // namespace prunery::sticks::solver
