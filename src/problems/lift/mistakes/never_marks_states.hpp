#pragma once

#include "core/testing/every_walk.hpp"
#include "problems/lift/mistakes/search.hpp"

/// Remembers nothing of where it has been.
namespace prunery::lift::never_marks_states {

inline Answer answer(const Instance& building, const Judge&, Fuel& fuel, int /*variant*/ = 0) {
  return try_every_walk(
      building.from, [&](int floor) { return floor == building.to; },
      [&](int floor, const auto& go) { for_each_press(building, floor, go); }, fuel);
}

}  // namespace prunery::lift::never_marks_states
