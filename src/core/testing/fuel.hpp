#pragma once

// Exported submissions contain this file, so it is C++17.

#include <cstdint>
#include <limits>

namespace prunery {

struct OutOfFuel {};

/// Counts the states that a search expands, so that "too slow" does not depend on the machine.
class Fuel {
 public:
  Fuel() = default;
  explicit Fuel(std::int64_t steps) : left_(steps) {}

  /// Throws OutOfFuel if no step is left.
  void burn() {
    if (--left_ < 0) throw OutOfFuel{};
  }

 private:
  std::int64_t left_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace prunery
