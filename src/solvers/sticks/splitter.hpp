#pragma once

#include <optional>
#include <vector>

#include "solvers/sticks/node.hpp"
#include "solvers/sticks/node_lp.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// At least so many of the sticks hold a group of pieces.
struct Split {
  std::vector<Part> group;
  int sticks = 0;
};

/// Picks the two pieces that a search asks about next.
class Splitter {
 public:
  /// A split such that both it and its opposite narrow the node, if there is one. For
  /// each kind, `options` counts its live patterns and `urgency` says how much to favour it.
  [[nodiscard]] std::optional<Split> choose(const Node& node, const NodeLp& solved,
                                            const std::vector<int>& options,
                                            const std::vector<double>& urgency, WorkBudget budget);

 private:
  struct Pair {
    int patterns = 0;   // the live ones that hold it
    double sticks = 0;  // in the LP's solution
  };

  void count_pairs(const Node& node, const NodeLp& solved, WorkBudget budget);

  std::vector<int> present_;  // kinds
  std::vector<int> place_;    // of each kind in present_
  std::vector<Pair> pairs_;   // by their places
};

}  // namespace prunery::sticks::solver
