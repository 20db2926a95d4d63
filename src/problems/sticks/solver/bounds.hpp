#pragma once

#include "problems/sticks/solver/bag.hpp"
#include "problems/sticks/solver/effort.hpp"
#include "problems/sticks/solver/outcome.hpp"

namespace prunery::sticks::solver {

/// Looks for a Refutation::Count.
[[nodiscard]] Outcome refute_by_count(const Bag& bag, Effort effort);

/// Looks for a Refutation::Remainder.
[[nodiscard]] Outcome refute_by_remainder(const Bag& bag, Effort effort);

}  // namespace prunery::sticks::solver
