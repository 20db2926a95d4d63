#pragma once

#include <algorithm>
#include <vector>

#include "problems/cheese/mistakes/moves.hpp"

/// Searches forwards, and expands a cell again whenever it is reached with a better total.
namespace prunery::cheese::re_expands_states {

inline Answer answer(const Instance& grid, const Judge&, Fuel& fuel, int /*variant*/ = 0) {
  std::vector<int> eaten(grid.amounts.size(), -1);
  eaten[0] = grid.amounts[0];
  for (std::vector<int> stack = {0}; !stack.empty();) {
    fuel.burn();
    const int cell = stack.back();
    stack.pop_back();
    Moves{grid}.from(cell, [&](int next) {
      if (eaten[cell] + grid.amounts[next] <= eaten[next]) return;
      eaten[next] = eaten[cell] + grid.amounts[next];
      stack.push_back(next);
    });
  }
  return *std::max_element(eaten.begin(), eaten.end());
}

}  // namespace prunery::cheese::re_expands_states
