#pragma once

#include "problems/sticks/solver/bag.hpp"
#include "problems/sticks/solver/effort.hpp"

namespace prunery::sticks::solver {

/// Takes out of the bag the sticks that come easily, in time close to linear in the pieces.
[[nodiscard]] Packing take_greedily(Bag& bag, Effort effort);

}  // namespace prunery::sticks::solver
