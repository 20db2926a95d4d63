// Idea: the textbook's memoised depth-first search, on a stack of its own. Whether a move leads to
// more cheese is a coin toss, so a cell's moves are first sifted into bits, without a branch.
// Exact: amounts rise along every move, so there are no cycles, and a cell is finished only after
// all of its moves are. With short moves it wins, because most of the grid is never reached.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "solvers/cheese/methods.hpp"

namespace prunery::cheese {
namespace {

constexpr int directions = 4;
constexpr int lengths_in_word = 64 / directions;

/// A cell whose moves are being looked at.
struct Frame {
  int cell;
  int shortest;         // the length of the first moves in `moves`
  std::uint64_t moves;  // still to follow: by length, and then east, south, west, north
};

/// The moves that lead to more cheese, among those of `lengths_in_word` lengths.
Frame rising_moves(const Instance& grid, int cell, int shortest) {
  const int side = grid.side;
  const int row = cell / side;
  const int column = cell % side;
  const int* const here = &grid.amounts[cell];
  // A move that would leave the grid looks at the cell itself.
  const auto rises = [here](bool inside, int step) -> std::uint64_t {
    return here[step & -static_cast<int>(inside)] > *here ? 1 : 0;
  };
  std::uint64_t moves = 0;
  for (int length = std::min(useful_reach(grid), shortest + lengths_in_word - 1);
       length >= shortest; --length) {
    moves = moves << directions | rises(column + length < side, length) |
            rises(row + length < side, length * side) << 1 | rises(column >= length, -length) << 2 |
            rises(row >= length, -length * side) << 3;
  }
  return {cell, shortest, moves};
}

}  // namespace

Totals totals_by_memo(const Instance& grid) {
  const std::array<int, directions> steps = {1, grid.side, -1, -grid.side};
  const int reach = useful_reach(grid);
  Totals totals(grid.amounts.size());
  std::vector<bool> entered(grid.amounts.size());
  std::vector<Frame> callers;

  Frame frame = rising_moves(grid, 0, 1);
  std::int64_t best = 0;  // of the frame's moves so far; a caller keeps its own in `totals`
  while (true) {
    while (frame.moves != 0) {
      const int move = std::countr_zero(frame.moves);
      const int next = frame.cell + (frame.shortest + move / directions) * steps[move % directions];
      frame.moves &= frame.moves - 1;
      if (entered[next]) {
        best = std::max(best, totals[next]);
      } else {
        entered[next] = true;
        totals[frame.cell] = std::exchange(best, 0);
        callers.push_back(std::exchange(frame, rising_moves(grid, next, 1)));
      }
    }
    if (frame.shortest + lengths_in_word <= reach) {
      frame = rising_moves(grid, frame.cell, frame.shortest + lengths_in_word);
      continue;
    }
    best = totals[frame.cell] = best + grid.amounts[frame.cell];
    if (callers.empty()) return totals;
    frame = callers.back();
    callers.pop_back();
    best = std::max(best, totals[frame.cell]);
  }
}

}  // namespace prunery::cheese
