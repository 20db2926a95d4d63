#pragma once

// The known mistakes, each in a namespace, after what they share.
// An exported submission is this file with one of them, so it is C++17.

#include <algorithm>
#include <cstddef>
#include <queue>
#include <utility>
#include <vector>
#include "builtin/common/testing/wrong_solving.hpp"
#include "prunery/lift.hpp"

// NOLINTBEGIN(misc-no-recursion, modernize-use-ranges): written as students write.
namespace prunery::lift {

/// Calls `visit` with each floor that one press reaches.
template <class Visit>
void for_each_press(const Instance& building, int floor, const Visit& visit) {
  const int jump = building.jumps[floor - 1];
  if (floor + jump <= static_cast<int>(building.jumps.size())) visit(floor + jump);
  if (floor - jump >= 1) visit(floor - jump);
}

/// The fewest presses, but at least one, among those that `allows(floor, next)`.
template <class Allows>
Answer fewest_presses(const Instance& building, const Allows& allows) {
  std::vector<int> presses(building.jumps.size() + 1);
  std::vector<int> queue = {building.from};
  for (std::size_t head = 0; head < queue.size() && presses[building.to] == 0; ++head) {
    const int floor = queue[head];
    const int so_far = presses[floor];
    for_each_press(building, floor, [&](int next) {
      if (presses[next] > 0 || !allows(floor, next)) return;
      presses[next] = so_far + 1;
      queue.push_back(next);
    });
  }
  return presses[building.to] > 0 ? Answer(presses[building.to]) : std::nullopt;
}

/// Never stops above B. Variant 1 tests that only going up; variant 2 takes the higher of A and B.
namespace bounds_by_target {
inline constexpr int variants = 3;

inline Answer answer(const Instance& building, const Judge&, StepBudget&, int variant = 0) {
  if (building.from == building.to) return 0;
  const int top = variant == 2 ? std::max(building.from, building.to) : building.to;
  return fewest_presses(
      building, [&](int floor, int next) { return next <= top || (variant == 1 && next < floor); });
}
}  // namespace bounds_by_target

/// Looks for the target only after a press. Where A = B, variant 1 does not count standing still
/// as a press, variant 2 finds no ride, and variant 3 says 1.
namespace start_is_target {
inline constexpr int variants = 4;

inline Answer answer(const Instance& building, const Judge&, StepBudget&, int variant = 0) {
  if (building.from == building.to && variant >= 2) return variant == 2 ? std::nullopt : Answer(1);
  return fewest_presses(building,
                        [&](int floor, int next) { return variant == 0 || next != floor; });
}
}  // namespace start_is_target

/// Marks a floor when it leaves the queue, so the queue gets a copy for each shortest ride.
namespace re_expands_states {
inline Answer answer(const Instance& building, const Judge&, StepBudget& budget,
                     int /*variant*/ = 0) {
  std::vector<bool> marked(building.jumps.size() + 1);
  std::queue<std::pair<int, int>> queue;
  for (queue.emplace(building.from, 0); !queue.empty(); queue.pop()) {
    budget.spend();
    const int floor = queue.front().first;
    const int presses = queue.front().second;
    if (floor == building.to) return presses;
    marked[floor] = true;
    for_each_press(building, floor, [&](int next) {
      if (!marked[next]) queue.emplace(next, presses + 1);
    });
  }
  return std::nullopt;
}
}  // namespace re_expands_states

/// Tries every ride that repeats no floor.
namespace backtracks {
struct Rides {
  const Instance& building;
  StepBudget& budget;
  std::vector<bool> on_ride = std::vector<bool>(building.jumps.size() + 1);
  Answer best = std::nullopt;

  void extend(int floor, int presses) {
    budget.spend();
    if (on_ride[floor]) return;
    if (floor == building.to) {
      if (!best || presses < *best) best = presses;
      return;
    }
    on_ride[floor] = true;
    for_each_press(building, floor, [&](int next) { extend(next, presses + 1); });
    on_ride[floor] = false;
  }
};

inline Answer answer(const Instance& building, const Judge&, StepBudget& budget,
                     int /*variant*/ = 0) {
  Rides rides{building, budget};
  rides.extend(building.from, 0);
  return rides.best;
}
}  // namespace backtracks

/// Remembers nothing of where it has been.
namespace never_marks_states {
inline Answer answer(const Instance& building, const Judge&, StepBudget& budget,
                     int /*variant*/ = 0) {
  return try_every_walk(
      building.from, [&](int floor) { return floor == building.to; },
      [&](int floor, const auto& go) { for_each_press(building, floor, go); }, budget);
}
}  // namespace never_marks_states

}  // namespace prunery::lift
// NOLINTEND(misc-no-recursion, modernize-use-ranges)
