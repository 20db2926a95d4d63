#pragma once

#include "problems/sticks/solver/bag.hpp"
#include "problems/sticks/solver/effort.hpp"
#include "problems/sticks/solver/outcome.hpp"

namespace prunery::sticks::solver {

/// Settles any bag, given enough effort.
[[nodiscard]] Outcome plain_search(Bag bag, Effort effort);

}  // namespace prunery::sticks::solver
