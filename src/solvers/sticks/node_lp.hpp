#pragma once

#include <cstdint>
#include <vector>

#include "solvers/sticks/least_squares.hpp"
#include "solvers/sticks/node.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// The LP over a node's live patterns. Each call starts from the last solution.
class NodeLp {
 public:
  /// For the root's bag, which must suit LeastSquares.
  explicit NodeLp(const Bag& bag) : mixture_(bag, Node::max_quotas) {}

  /// False if no fractional packing uses the mean of the live patterns so many times.
  bool mean_pattern_fits(const Node& node, double times, WorkBudget budget);

  /// After that has failed: weights and bonuses by which, most likely, the mean is too light.
  [[nodiscard]] std::vector<std::int64_t> separating_weights(const Node& node, WorkBudget budget);

  /// Calls visit(pattern, amount) for the live patterns of the last solution.
  template <typename Visit>
  void for_each_used(const Node& node, const Visit& visit) const {
    for (const LeastSquares::Column& column : mixture_.columns()) {
      if (column.label >= 0 && node.is_live(column.label)) visit(column.label, column.amount);
    }
  }

  /// The patterns and slacks of the last solution.
  [[nodiscard]] const std::vector<LeastSquares::Column>& columns() const {
    return mixture_.columns();
  }

 private:
  bool still_fits(const LeastSquares::Column& column, const Node& node);
  bool add_chosen(const Node& node, WorkBudget budget);
  void aim(const Node& node, double times, WorkBudget budget);
  void choose_heavy(const Node& node, WorkBudget budget);

  LeastSquares mixture_;  // a pattern's label is its index, and a slack's is negative
  std::vector<double> target_;
  std::vector<int> chosen_;            // the labels of the next candidates
  std::vector<double> heavy_weights_;  // for each kind, of the heaviest pattern filed under it
  PatternList candidates_;
  std::vector<Part> column_;
};

}  // namespace prunery::sticks::solver
