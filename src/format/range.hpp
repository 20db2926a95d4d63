#pragma once

// Interval arithmetic: what an expression can come to while some quantities are still open.

#include <algorithm>
#include <span>

#include "format/memory.hpp"

namespace prunery::format {

inline Number saturated(Wide number) {
  return static_cast<Number>(std::clamp<Wide>(number, least_number, greatest_number));
}

/// Both ends included.
struct Range {
  Number low = 0;
  Number high = 0;

  [[nodiscard]] bool is_empty() const { return low > high; }
  [[nodiscard]] bool is_point() const { return low == high; }
  [[nodiscard]] bool contains(Number number) const { return low <= number && number <= high; }
  [[nodiscard]] Wide width() const { return Wide{high} - low + 1; }
  /// Its nearest member.
  [[nodiscard]] Number clamped(Wide number) const {
    return static_cast<Number>(std::max<Wide>(low, std::min<Wide>(number, high)));
  }

  /// Its member that is shortest to write.
  [[nodiscard]] Number simplest() const { return clamped(0); }

  bool operator==(const Range&) const = default;
};

inline constexpr Range any_number{least_number, greatest_number};

inline Range point(Number number) { return {number, number}; }
inline Range hull(Range one, Range other) {
  return {std::min(one.low, other.low), std::max(one.high, other.high)};
}
inline Range operator+(Range one, Range other) {
  return {saturated(Wide{one.low} + other.low), saturated(Wide{one.high} + other.high)};
}
Range operator*(Range one, Range other);

/// What is known of lists in the middle of a file. One is as in `memory` if its start is a point.
struct KnownLists {
  const Memory& memory;
  std::span<const Range> widest;  ///< By quantity: all that it can ever be.
};

/// Holds every value that the expression can take, and perhaps more. It is exact on points.
/// Without `lists`, the quantities must be at their widest.
Range range_of(const Expression& expression, std::span<const Range> quantities,
               const KnownLists* lists = nullptr);

}  // namespace prunery::format
