#pragma once

#include <cstdint>
#include <vector>

#include "prunery/cell.hpp"

/// FatMouse and Cheese. A mouse starts at the top left of a square grid and eats each cell that it
/// stops on. A move goes 1 to `reach` cells along a row or a column, to a cell with strictly more.
namespace prunery::cheese {

inline constexpr int max_side = 16'000;
inline constexpr int max_amount = 1'000'000'000;

struct Instance {
  int side = 0;              ///< 1 to max_side.
  int reach = 0;             ///< At least 1. It may exceed the side.
  std::vector<int> amounts;  ///< side * side values, row by row, each 0 to max_amount.
};

struct Solution {
  std::int64_t eaten = 0;
  std::vector<Cell> route;  ///< The cells eaten, the start first.
};

/// The most that the mouse can eat. O(side^2 sqrt(reach)) time and O(side^2) memory.
/// Throws std::invalid_argument if the instance breaks a constraint above.
[[nodiscard]] std::int64_t answer(const Instance& instance);

/// As answer(), with a route that eats that much.
[[nodiscard]] Solution solve(const Instance& instance);

}  // namespace prunery::cheese
