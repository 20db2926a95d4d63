// Idea: the textbook's memoised depth-first search, on a stack of its own.
// Exact: amounts rise along every move, so there are no cycles, and a cell is finished only after
// all of its moves are. With short moves it wins, because most of the grid is never reached.

#include <cstddef>
#include <vector>

#include "problems/cheese/solver/methods.hpp"

namespace prunery::cheese {

Totals totals_by_memo(const Instance& grid) {
  const int side = grid.side;
  const int reach = useful_reach(grid);
  const int* const amounts = grid.amounts.data();
  Totals totals(grid.amounts.size());
  std::vector<bool> finished(grid.amounts.size());

  // A cell is looked at twice at most: to stack its unfinished moves, and to finish it.
  std::vector<int> stack = {0};
  while (!stack.empty()) {
    const int cell = stack.back();
    if (finished[cell]) {
      stack.pop_back();
      continue;
    }
    std::int64_t best_move = 0;
    const auto look_along = [&](int position, int step) {
      const int last = cell + std::min(reach, side - 1 - position) * step;
      for (int next = cell - std::min(reach, position) * step; next <= last; next += step) {
        if (amounts[next] <= amounts[cell]) continue;
        if (finished[next]) {
          best_move = std::max(best_move, totals[next]);
        } else {
          stack.push_back(next);
        }
      }
    };
    look_along(cell % side, 1);
    look_along(cell / side, side);
    if (stack.back() == cell) {
      totals[cell] = amounts[cell] + best_move;
      finished[cell] = true;
    }
  }
  return totals;
}

}  // namespace prunery::cheese
