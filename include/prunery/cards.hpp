#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// The card-flipping game. Flipping a card also flips its neighbours. Turn every card face up.
namespace prunery::cards {

struct Instance {
  std::string row;  ///< One or more cards: '0' face up, '1' face down.
};

struct Solution {
  std::int64_t flips = 0;
  std::vector<std::int64_t> positions;  ///< The cards to flip, from 1, ascending.
};

/// The fewest flips, or nothing if no flips will do. O(cards) time and O(1) memory.
/// Throws std::invalid_argument if the instance breaks a constraint above.
[[nodiscard]] std::optional<std::int64_t> answer(const Instance& instance);

/// As answer(), with the cards to flip.
[[nodiscard]] std::optional<Solution> solve(const Instance& instance);

}  // namespace prunery::cards
