#pragma once

// The known mistakes, each in a namespace, after what they share.
// An exported submission is this file with one of them, so it is C++17.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <queue>
#include <utility>
#include <vector>
#include "builtin/common/testing/wrong_solving.hpp"
#include "prunery/cheese.hpp"

// NOLINTBEGIN(misc-no-recursion, modernize-use-ranges): written as students write.
namespace prunery::cheese {

struct Moves {
  const Instance& grid;
  int shortest = 1;
  std::array<int, 4> order = direction_order(0);
  bool nearest_first = false;  ///< Or else one direction at a time.

  /// Calls `visit` with each fuller cell that one move reaches.
  template <class Visit>
  void from(int cell, const Visit& visit) const {
    constexpr std::array<Cell, 4> directions = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const int distances = std::min(grid.reach, grid.side - 1) - shortest + 1;
    const Cell at = {cell / grid.side, cell % grid.side};
    for (int outer = 0; outer < (nearest_first ? distances : 4); ++outer) {
      for (int inner = 0; inner < (nearest_first ? 4 : distances); ++inner) {
        const Cell direction = directions[order[nearest_first ? inner : outer]];
        const int distance = shortest + (nearest_first ? outer : inner);
        const int row = at.row + direction.row * distance;
        const int column = at.column + direction.column * distance;
        if (std::min(row, column) < 0 || std::max(row, column) >= grid.side) continue;
        const int next = row * grid.side + column;
        if (grid.amounts[next] > grid.amounts[cell]) visit(next);
      }
    }
  }
};

/// The memoised search. Amounts rise along a route, so it goes at most 101 calls deep.
struct MemoSearch {
  Moves moves;
  bool hit_returns_zero = false;
  std::vector<int> memo = std::vector<int>(moves.grid.amounts.size(), -1);

  int total_from(int cell) {
    if (memo[cell] >= 0) return hit_returns_zero ? 0 : memo[cell];
    int best = 0;
    moves.from(cell, [&](int next) { best = std::max(best, total_from(next)); });
    return memo[cell] = moves.grid.amounts[cell] + best;
  }
};

/// A move may end anywhere within k steps. In variant 1 it may end anywhere in a square.
namespace turns_a_corner {
inline constexpr int variants = 2;

inline int best_near(const Instance& grid, const std::vector<int>& totals, int cell, bool square) {
  const Cell at = {cell / grid.side, cell % grid.side};
  int best = 0;
  for (int row = 0; row < grid.side; ++row) {
    const int rows_away = std::abs(row - at.row);
    if (rows_away > grid.reach) continue;
    const int width = square ? grid.reach : grid.reach - rows_away;
    const int end = std::min(grid.side, at.column + width + 1);
    for (int column = std::max(0, at.column - width); column < end; ++column) {
      best = std::max(best, totals[row * grid.side + column]);
    }
  }
  return best;
}

inline Answer answer(const Instance& grid, const Judge&, StepBudget&, int variant = 0) {
  std::vector<int> totals(grid.amounts.size());
  for (int amount = *std::max_element(grid.amounts.begin(), grid.amounts.end());
       amount >= grid.amounts[0]; --amount) {
    const std::vector<int> fuller = totals;
    for (int cell = 0; cell < grid.side * grid.side; ++cell) {
      if (grid.amounts[cell] != amount) continue;
      totals[cell] = amount + best_near(grid, fuller, cell, variant == 1);
      if (cell == 0) break;
    }
  }
  return totals[0];
}
}  // namespace turns_a_corner

/// Every move is k cells long.
namespace moves_exactly_k {
inline Answer answer(const Instance& grid, const Judge&, StepBudget&, int /*variant*/ = 0) {
  return MemoSearch{Moves{grid, grid.reach}}.total_from(0);
}
}  // namespace moves_exactly_k

/// A cell that has been seen before counts for nothing.
namespace memo_hit_returns_zero {
inline constexpr int variants = 2 * direction_orders;

inline Answer answer(const Instance& grid, const Judge&, StepBudget&, int variant = 0) {
  MemoSearch search{Moves{grid, 1, direction_order(variant), variant >= direction_orders}};
  search.hit_returns_zero = true;
  return search.total_from(0);
}
}  // namespace memo_hit_returns_zero

/// A total of 0 is taken to mean "not reached", so an empty start is never left.
namespace empty_start {
inline Answer answer(const Instance& grid, const Judge&, StepBudget&, int /*variant*/ = 0) {
  return grid.amounts[0] == 0 ? 0 : MemoSearch{Moves{grid}}.total_from(0);
}
}  // namespace empty_start

/// Searches forwards, and expands a cell again whenever it is reached with a better total.
namespace re_expands_states {
inline Answer answer(const Instance& grid, const Judge&, StepBudget& budget, int /*variant*/ = 0) {
  std::vector<int> eaten(grid.amounts.size(), -1);
  eaten[0] = grid.amounts[0];
  std::queue<std::pair<int, int>> queue;
  for (queue.emplace(0, eaten[0]); !queue.empty(); queue.pop()) {
    budget.spend();
    const int cell = queue.front().first;
    const int so_far = queue.front().second;
    Moves{grid}.from(cell, [&](int next) {
      if (so_far + grid.amounts[next] <= eaten[next]) return;
      eaten[next] = so_far + grid.amounts[next];
      queue.emplace(next, eaten[next]);
    });
  }
  return *std::max_element(eaten.begin(), eaten.end());
}
}  // namespace re_expands_states

/// Follows every route to its end.
namespace no_memo {
inline int total_from(const Moves& moves, int cell, StepBudget& budget) {
  budget.spend();
  int best = 0;
  moves.from(cell, [&](int next) { best = std::max(best, total_from(moves, next, budget)); });
  return moves.grid.amounts[cell] + best;
}

inline Answer answer(const Instance& grid, const Judge&, StepBudget& budget, int /*variant*/ = 0) {
  return total_from(Moves{grid}, 0, budget);
}
}  // namespace no_memo

}  // namespace prunery::cheese
// NOLINTEND(misc-no-recursion, modernize-use-ranges)
