#pragma once

#include <vector>

#include "solvers/sticks/node.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// Independent columns of a node's LP, and for each the weighting of the rows by which it weighs 1
/// and the others 0. All in floating point: it proposes cuts and proves nothing.
class Basis {
 public:
  explicit Basis(const Node& node);

  /// Takes the column, unless it is a combination of those already taken.
  void offer(Pattern column, WorkBudget budget);

  /// How many columns were taken.
  [[nodiscard]] int rank() const { return rank_; }

  /// The weight of a row by the weighting of one of them.
  [[nodiscard]] double weight(int column, int row) const {
    return place_[row] < 0 ? 0 : inverse_[place_[row] * size_ + column];
  }

 private:
  std::vector<int> place_;  // of each row among those in use, or -1
  int size_ = 0;            // the rows in use
  int rank_ = 0;
  std::vector<double> inverse_;  // by place, then by weighting; those from rank_ on weigh all as 0
  std::vector<double> image_;    // what a column weighs by each weighting
};

}  // namespace prunery::sticks::solver
