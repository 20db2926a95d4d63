#pragma once

// The known mistakes, each in a namespace, after what they share: a breadth-first search with a
// rule to swap. An exported submission is this file with one of them, so it is C++17.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>
#include "builtin/common/testing/wrong_solving.hpp"
#include "prunery/escape.hpp"

// NOLINTBEGIN(misc-no-recursion, modernize-use-ranges): written as students write.
namespace prunery::escape {

/// Quarter turns clockwise.
enum Turn : std::uint8_t { ahead, right, back, left };

struct Walker {
  int tile = 0;
  int heading = -1;  ///< Clockwise from the north; -1 before the first step.
  int steps = 0;
};

struct Search {
  /// The directions in any fixed order; or so at the start, and then left or right first.
  static constexpr int orders = 3 * direction_orders;

  const Instance& map;
  int order = 0;
  int marks_per_tile = 4;
  std::vector<bool> marks = std::vector<bool>(map.tiles.size() * 4);

  [[nodiscard]] Walker start() const { return {static_cast<int>(map.tiles.find('@'))}; }

  [[nodiscard]] Walker after(Walker from, int turn) const {
    const std::array<int, 4> offsets = {-map.width, 1, map.width, -1};
    const int heading = (from.heading + turn + 4) % 4;
    return {from.tile + offsets[heading], heading, from.steps + 1};
  }

  [[nodiscard]] bool is_out(Walker at) const {
    const int row = at.tile / map.width;
    const int column = at.tile % map.width;
    return row == 0 || row == map.height - 1 || column == 0 || column == map.width - 1;
  }

  [[nodiscard]] bool is_wall(Walker from, int turn) const {
    return map.tiles[after(from, turn).tile] == '#';
  }

  /// The statement's rule, after the first step.
  [[nodiscard]] bool is_allowed(Walker from, int turn) const {
    return turn == ahead ? is_wall(from, left) && is_wall(from, right) : turn != back;
  }

  [[nodiscard]] int mark_of(Walker at) const { return at.tile * 4 + at.heading % marks_per_tile; }

  template <class Rule>
  Answer run(const Rule& allows) {
    const std::array<int, 4> headings = direction_order(order);
    const int style = order % orders / direction_orders;
    std::vector<Walker> queue = {start()};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const Walker from = queue[head];
      if (is_out(from)) return from.steps;
      const std::size_t first_new = queue.size();
      for (int index = 0; index < 4; ++index) {
        int turn = (headings[index] - from.heading + 4) % 4;
        if (style > 0 && from.steps > 0) turn = style == 1 ? index : 3 - index;
        if (is_wall(from, turn) || marks[mark_of(after(from, turn))]) continue;
        if (from.steps == 0 || allows(from, turn)) queue.push_back(after(from, turn));
      }
      for (std::size_t at = first_new; at < queue.size(); ++at) marks[mark_of(queue[at])] = true;
    }
    return std::nullopt;
  }
};

/// Steps straight onto the edge even where a turn is open.
namespace takes_exit_ahead {
inline Answer answer(const Instance& map, const Judge&, StepBudget&, int /*variant*/ = 0) {
  Search search{map};
  return search.run([&](Walker from, int turn) {
    return search.is_allowed(from, turn) ||
           (turn == ahead && search.is_out(search.after(from, turn)));
  });
}
}  // namespace takes_exit_ahead

/// Goes straight whenever that is open.
namespace ignores_forced_turns {
inline Answer answer(const Instance& map, const Judge&, StepBudget&, int /*variant*/ = 0) {
  return Search{map}.run([](Walker, int turn) { return turn != back; });
}
}  // namespace ignores_forced_turns

/// Enters each tile once. In the later variants the start counts as entered.
namespace visited_without_heading {
inline constexpr int variants = 2 * Search::orders;

inline Answer answer(const Instance& map, const Judge&, StepBudget&, int variant = 0) {
  Search search{map, variant};
  search.marks_per_tile = 1;
  search.marks[search.mark_of(search.start())] = variant >= Search::orders;
  return search.run([&](Walker from, int turn) { return search.is_allowed(from, turn); });
}
}  // namespace visited_without_heading

/// Goes straight when neither turn leads anywhere new. The later variants mark whole tiles.
namespace visited_side_is_wall {
inline constexpr int variants = 2 * Search::orders;

inline Answer answer(const Instance& map, const Judge&, StepBudget&, int variant = 0) {
  Search search{map, variant};
  if (variant >= Search::orders) {
    search.marks_per_tile = 1;
    search.marks[search.mark_of(search.start())] = true;
  }
  const auto is_shut = [&](Walker from, int turn) {
    return search.is_wall(from, turn) || search.marks[search.mark_of(search.after(from, turn))];
  };
  return search.run([&](Walker from, int turn) {
    return turn == ahead ? is_shut(from, left) && is_shut(from, right) : turn != back;
  });
}
}  // namespace visited_side_is_wall

/// Turns round in a dead end. Variant 1 does so between any two walls, and variant 2 anywhere.
namespace turns_round {
inline constexpr int variants = 3;

inline Answer answer(const Instance& map, const Judge&, StepBudget&, int variant = 0) {
  Search search{map};
  return search.run([&](Walker from, int turn) {
    if (turn != back) return search.is_allowed(from, turn);
    const bool between_walls = search.is_allowed(from, ahead);
    return variant == 2 || (between_walls && (variant == 1 || search.is_wall(from, ahead)));
  });
}
}  // namespace turns_round

/// Remembers nothing of where it has been.
namespace never_marks_states {
inline Answer answer(const Instance& map, const Judge&, StepBudget& budget, int /*variant*/ = 0) {
  const Search search{map};
  const auto moves = [&](Walker from, const auto& go) {
    for (const Turn turn : {ahead, right, back, left}) {
      if (search.is_wall(from, turn)) continue;
      if (from.steps == 0 || search.is_allowed(from, turn)) go(search.after(from, turn));
    }
  };
  return try_every_walk(
      search.start(), [&](Walker at) { return search.is_out(at); }, moves, budget);
}
}  // namespace never_marks_states

}  // namespace prunery::escape
// NOLINTEND(misc-no-recursion, modernize-use-ranges)
