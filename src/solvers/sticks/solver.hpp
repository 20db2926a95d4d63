#pragma once

#include <cstdint>

#include "prunery/sticks.hpp"
#include "solvers/sticks/trial.hpp"

namespace prunery::sticks::solver {

struct Report {
  Solution solution;      ///< With Certificates::none, only its length.
  std::int64_t work = 0;  ///< Counted, so the same on every run. A unit is about a nanosecond.
};

/// What answer() and solve() do, with the work that it took.
[[nodiscard]] Report run(const Instance& instance, Certificates certificates,
                         const KeepGoing& keep_going);

}  // namespace prunery::sticks::solver
