#pragma once

#include <algorithm>
#include <cstring>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>

#include "solvers/kernel/vector_path.hpp"

namespace prunery {

inline void require(bool holds, const char* constraint) {
  if (!holds) throw std::invalid_argument(constraint);
}

/// Throws for the item `array[index]`, which breaks the constraint.
[[noreturn]] inline void refuse_item(const char* constraint, const char* array, std::size_t index) {
  throw std::invalid_argument(std::string(constraint) + " (see " + array + '[' +
                              std::to_string(index) + "])");
}

struct Extremes {
  int lowest = std::numeric_limits<int>::max();
  int highest = std::numeric_limits<int>::min();

  [[nodiscard]] bool within(int min, int max) const { return min <= lowest && highest <= max; }
};

inline Extremes extremes_of(std::span<const int> values) {
  return on_best_path([values]<class Path>(Path) {
    constexpr std::size_t lanes = Path::vector_bytes / sizeof(int);
    Extremes found;
    const auto take = [&found](int low, int high) {
      found = {std::min(found.lowest, low), std::max(found.highest, high)};
    };
    if (values.size() < lanes) {
      for (const int value : values) take(value, value);
      return found;
    }
    // The last vector is taken first, and may overlap the one before it.
    typename Path::Ints lows;
    std::memcpy(&lows, values.last(lanes).data(), sizeof lows);
    typename Path::Ints highs = lows;
    for (std::size_t first = 0; first + lanes < values.size(); first += lanes) {
      typename Path::Ints next;
      std::memcpy(&next, &values[first], sizeof next);
      lows = lows < next ? lows : next;
      highs = highs > next ? highs : next;
    }
    // Unrolled, this would take the lanes out one by one.
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < lanes; ++lane) take(lows[lane], highs[lane]);
    return found;
  });
}

inline Extremes require_each_within(std::span<const int> values, int min, int max,
                                    const char* constraint, const char* array) {
  const Extremes found = extremes_of(values);
  if (found.within(min, max)) return found;
  const auto outside = [=](int value) { return value < min || value > max; };
  refuse_item(constraint, array, std::ranges::find_if(values, outside) - values.begin());
}

}  // namespace prunery
