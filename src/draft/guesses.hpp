#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draft/reads.hpp"
#include "draft/tree.hpp"

namespace prunery::draft {

/// Gives the tree every fact that it lacks, after observe(). Too wide is the dangerous error, so a
/// value stays near the samples, unless the reference has room for more. But what merely happens to
/// hold in the samples, such as an order, is no rule: it becomes a doubt.
/// `usages` are by the items' names.
void guess_the_rest(Tree& tree, const Usages& usages);

// Blocks that the samples show to be trees, graphs or grids.

/// For each of the later item's values in the samples, what the earlier number was at that time.
std::vector<std::int64_t> values_beside(const Item& earlier, const Item& later);

/// Turns a block into a tree or a graph if its lines start with edges, of which nothing is known
/// yet. `in_sight` are the numbers before it. Returns the doubt that goes with that guess.
std::optional<std::string> make_graph(Part& block, std::span<const Item* const> in_sight);

/// Turns a block into a grid if it holds rows of one length, whose characters are a guess.
void make_grid(Part& block);

}  // namespace prunery::draft
