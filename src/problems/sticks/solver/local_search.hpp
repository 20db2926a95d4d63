#pragma once

#include "problems/sticks/solver/bag.hpp"
#include "problems/sticks/solver/effort.hpp"
#include "problems/sticks/solver/outcome.hpp"

namespace prunery::sticks::solver {

/// Looks for a packing of the bag together with the sticks of `start`, which it may rearrange.
[[nodiscard]] Outcome local_search(Bag bag, const Packing& start, Effort effort);

}  // namespace prunery::sticks::solver
