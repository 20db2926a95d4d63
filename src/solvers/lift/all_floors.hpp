#pragma once

// Idea: breadth-first search backwards from the target, over all floors at once. One bit for each
// floor says whether it arrives within so many presses. With one press more, it does if the floor
// above or below by its number did. One AVX2 register holds the whole building.
// Exact: after n rounds, precisely the floors within n presses of the target are marked.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "prunery/lift.hpp"

namespace prunery::lift {

/// A floor's index must fit a byte, and a jump that is cut down to a byte must still be too long.
inline constexpr std::size_t most_floors_at_once = 255;

/// The instance must be valid and within that limit, and use_avx2() must hold.
std::optional<std::int64_t> answer_by_all_floors(const Instance& building);

}  // namespace prunery::lift
