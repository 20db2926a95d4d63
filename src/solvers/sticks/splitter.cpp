// Looks for two pieces that share a fractional number of sticks in the LP's solution, so that
// rounding it either way cuts that solution off. This only steers the search.

#include "solvers/sticks/splitter.hpp"

#include <cstddef>
#include <cstdint>

#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

/// Nearer than this to a whole number is rounding error.
constexpr double min_fraction = 1e-4;

/// Roughly the product of how many patterns the split and its opposite would strike out.
double narrowing(const Bag& bag, int first, int second, int sticks, int shared,
                 const std::vector<int>& options) {
  const int needed = first == second ? 2 * sticks : sticks;
  const auto crowded_out = [&](int kind) {
    const int copies = bag.copies[kind];
    return (options[kind] - shared) *
           (needed >= copies ? 1 : tuning::worth_of_loose_minimum * needed / copies);
  };
  const double by_minimum = crowded_out(first) + (first == second ? 0 : crowded_out(second));
  const double by_maximum = shared * (sticks == 1 ? 1 : tuning::worth_of_loose_maximum);
  return (by_minimum + 1) * by_maximum;
}

}  // namespace

void Splitter::count_pairs(const Node& node, const NodeLp& solved, WorkBudget budget) {
  const std::size_t side = present_.size();
  pairs_.assign(side * side, {});
  budget.spend(std::int64_t{15} * node.live_count() + 2 * std::ssize(pairs_));
  const auto for_pairs = [&](int index, const auto& visit) {
    const Pattern parts = node.patterns()[index];
    for (std::size_t first = 0; first < parts.size(); ++first) {
      for (std::size_t second = parts[first].copies > 1 ? first : first + 1; second < parts.size();
           ++second) {
        visit(pairs_[place_[parts[first].kind] * side + place_[parts[second].kind]]);
      }
    }
  };
  for (const int index : node.live()) for_pairs(index, [](Pair& pair) { ++pair.patterns; });
  double unexplained = node.bag().sticks;
  solved.for_each_used(node, [&](int index, double amount) {
    unexplained -= amount;
    for_pairs(index, [&](Pair& pair) { pair.sticks += amount; });
  });
  // The rest of the solution is the mean of the live patterns.
  const double share = unexplained / node.live_count();
  for (Pair& pair : pairs_) pair.sticks += share * pair.patterns;
}

std::optional<Split> Splitter::choose(const Node& node, const NodeLp& solved,
                                      const std::vector<int>& options,
                                      const std::vector<double>& urgency, WorkBudget budget) {
  const Bag& bag = node.bag();
  present_.clear();
  place_.resize(bag.kinds());
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    place_[kind] = static_cast<int>(present_.size());
    if (bag.copies[kind] > 0) present_.push_back(kind);
  }
  if (std::ssize(node.quotas()) == Node::max_quotas ||
      std::ssize(present_) > tuning::most_kinds_to_split) {
    return std::nullopt;
  }
  count_pairs(node, solved, budget);
  std::optional<Split> chosen;
  double best = 0;
  for (std::size_t index = 0; index < pairs_.size(); ++index) {
    const Pair pair = pairs_[index];
    if (pair.patterns == 0 || pair.sticks <= 0 || pair.sticks >= bag.sticks) continue;
    const int first = present_[index / present_.size()];
    const int second = present_[index % present_.size()];
    const int sticks = static_cast<int>(pair.sticks) + 1;
    const double balance = (sticks - pair.sticks) * (1 - sticks + pair.sticks);
    if (balance < min_fraction) continue;
    const double score = narrowing(bag, first, second, sticks, pair.patterns, options) * balance *
                         balance * urgency[first] / options[first] * urgency[second] /
                         options[second];
    if (score <= best) continue;
    best = score;
    chosen =
        first == second ? Split{{{first, 2}}, sticks} : Split{{{first, 1}, {second, 1}}, sticks};
  }
  return chosen;
}

}  // namespace prunery::sticks::solver
