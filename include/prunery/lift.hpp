#pragma once

#include <cstdint>
#include <optional>
#include <vector>

/// A strange lift. Each floor has a number, and a press there moves the lift exactly that many
/// floors up or down, if that floor exists. Floors count from 1.
namespace prunery::lift {

inline constexpr int max_floors = 1'000'000'000;
inline constexpr int max_jump = 1'000'000'000;

struct Instance {
  int from = 0;            ///< 1 to jumps.size().
  int to = 0;              ///< 1 to jumps.size().
  std::vector<int> jumps;  ///< Floor 1's first: 1 to max_floors values, each 0 to max_jump.
};

struct Solution {
  std::int64_t presses = 0;
  std::vector<int> floors;  ///< presses + 1 floors, `from` first.
};

/// The fewest presses, or nothing if `to` is out of reach. O(floors) time and memory.
/// Throws std::invalid_argument if the instance breaks a constraint above.
[[nodiscard]] std::optional<std::int64_t> answer(const Instance& instance);

/// As answer(), with the floors of a shortest ride.
[[nodiscard]] std::optional<Solution> solve(const Instance& instance);

}  // namespace prunery::lift
