#pragma once

// Five exact methods. Each wins on a different kind of grid; solve.cpp chooses.
// All take a valid instance.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "prunery/cheese.hpp"
#include "solvers/kernel/scratch.hpp"

namespace prunery::cheese {

/// For each cell, the most that a mouse starting there eats. It is right for the start and for
/// every cell that the start can reach; the other entries mean nothing.
using Totals = Scratch<std::int64_t>;

/// A move never needs to be longer than this.
inline int useful_reach(const Instance& grid) { return std::min(grid.reach, grid.side - 1); }

/// O(reach) for each cell that the start can reach.
Totals totals_by_memo(const Instance& grid);

/// O(sqrt(reach)) for each cell.
Totals totals_by_blocks(const Instance& grid);

/// The answer alone, in O(side / reach) for each cell of a grid without much order. It gives up on
/// a grid where one line would need many totals kept.
std::optional<std::int64_t> answer_by_skylines(const Instance& grid);

inline constexpr int table_max_side = 128;
inline constexpr int table_max_amount = 255;

/// The answer alone, for a grid within the two limits above. A few vector steps a cell.
int answer_by_tables(const Instance& grid);

/// The same, from a few of the cells. It gives up on a grid where routes must skip many amounts.
std::optional<int> answer_by_losses(const Instance& grid);

}  // namespace prunery::cheese
