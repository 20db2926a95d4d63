#pragma once

#include <algorithm>

#include "problems/cheese/mistakes/moves.hpp"

/// Follows every route to its end.
namespace prunery::cheese::no_memo {

// NOLINTBEGIN(misc-no-recursion)
inline int total_from(const Moves& moves, int cell, Fuel& fuel) {
  fuel.burn();
  int best = 0;
  moves.from(cell, [&](int next) { best = std::max(best, total_from(moves, next, fuel)); });
  return moves.grid.amounts[cell] + best;
}
// NOLINTEND(misc-no-recursion)

inline Answer answer(const Instance& grid, const Judge&, Fuel& fuel, int /*variant*/ = 0) {
  return total_from(Moves{grid}, 0, fuel);
}

}  // namespace prunery::cheese::no_memo
