#pragma once

// What the wrong solvers of several problems share. Exported submissions contain this file, so it
// is C++17.

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>
#include "base/step_budget.hpp"
#include "builtin/common/judge.hpp"

namespace prunery {

inline constexpr int direction_orders = 24;

/// One of the orders in which a program can try four directions.
inline std::array<int, 4> direction_order(int index) {
  std::array<int, 4> order = {0, 1, 2, 3};
  for (int step = 0; step < index % direction_orders; ++step) {
    // NOLINTNEXTLINE(modernize-use-ranges): exported as C++17.
    std::next_permutation(order.begin(), order.end());
  }
  return order;
}

/// A search that marks nothing: it tries every walk of no steps, of one step, and so on. That is
/// what a queue without marks does, but in little memory. `moves(state, go)` calls go(next).
template <class State, class IsGoal, class Moves>
Answer try_every_walk(State start, const IsGoal& is_goal, const Moves& moves, StepBudget& budget) {
  std::vector<std::pair<State, std::int64_t>> stack;
  for (std::int64_t length = 0;; ++length) {
    bool any_walk = false;
    for (stack.emplace_back(start, 0); !stack.empty();) {
      budget.spend();
      const State state = stack.back().first;
      const std::int64_t steps = stack.back().second;
      stack.pop_back();
      if (is_goal(state)) return steps;
      any_walk = any_walk || steps == length;
      if (steps < length) moves(state, [&](State next) { stack.emplace_back(next, steps + 1); });
    }
    if (!any_walk) return std::nullopt;
  }
}

}  // namespace prunery
