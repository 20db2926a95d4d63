#pragma once

// How a program's work grows with the size of its input, measured on one pattern of input.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/meter.hpp"
#include "engine/submission.hpp"

namespace prunery::engine {

struct Growth {
  struct Point {
    std::int64_t size = 0;
    std::int64_t steps = 0;  ///< Beyond those of the smallest input.
  };
  Point from;
  Point to;
  double seconds_at_to = 0;
  /// Both halves of the series are steeper than any polynomial method for such problems.
  bool is_exponential = false;

  /// The power of the size that the steps follow.
  [[nodiscard]] double degree() const;
  [[nodiscard]] double seconds_at(std::int64_t size) const;
  [[nodiscard]] double size_that_takes(double seconds) const;
};

/// A legal input of that size, if there is one.
using InputOfSize = std::function<std::optional<std::string>(std::int64_t size)>;

/// Runs ever larger inputs until one takes a good part of a second. Nothing if none up to
/// `largest` does, or if the work does not rise steadily on the way.
std::optional<Growth> measure_growth(const Submission& submission, const Meter& meter,
                                     const InputOfSize& input_of, std::int64_t largest);

}  // namespace prunery::engine
