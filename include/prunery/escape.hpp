#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "prunery/cell.hpp"

/// Escape. Walk from the start to any tile on the map's edge. The first step may go any way. After
/// it you must turn left or right if either is open, go straight otherwise, and never turn round.
namespace prunery::escape {

inline constexpr int max_side = 30'000;

struct Instance {
  int height = 0;     ///< 1 to max_side.
  int width = 0;      ///< 1 to max_side.
  std::string tiles;  ///< height * width, row by row: '.' open, '#' wall, exactly one '@' start.
};

struct Solution {
  std::int64_t steps = 0;
  std::vector<Cell> walk;  ///< steps + 1 tiles, the start first.
};

/// The fewest steps to the edge, or nothing if there is no way out. O(height * width) time and
/// memory. Throws std::invalid_argument if the instance breaks a constraint above.
[[nodiscard]] std::optional<std::int64_t> answer(const Instance& instance);

/// As answer(), with a shortest walk.
[[nodiscard]] std::optional<Solution> solve(const Instance& instance);

}  // namespace prunery::escape
