#pragma once

// Blocks that the samples show to be trees, graphs or grids.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draft/tree.hpp"

namespace prunery::draft {

/// For each of the later item's values in the samples, what the earlier number was at that time.
std::vector<std::int64_t> values_beside(const Item& earlier, const Item& later);

/// Turns a block into a tree or a graph if its lines start with edges, of which nothing is known
/// yet. `in_sight` are the numbers before it. Returns the doubt that goes with that guess.
std::optional<std::string> make_graph(Part& block, std::span<const Item* const> in_sight);

/// Turns a block into a grid if it holds rows of one length, whose characters are a guess.
void make_grid(Part& block);

}  // namespace prunery::draft
