#pragma once

#include <vector>

#include "solvers/sticks/bag.hpp"
#include "solvers/sticks/pattern_lp.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// Takes out of the bag the whole sticks of the LP's solution, short of `margin` of each pattern.
[[nodiscard]] Packing take_whole_sticks(Bag& bag, const PatternLp& solved, int margin);

/// Takes sticks out of the bag as the LP suggests, until a few are left or it has no more to
/// suggest. It places the kinds of greater urgency sooner, and raises that of those it leaves.
[[nodiscard]] Packing dive(Bag& bag, PatternLp solved, std::vector<double>& urgency,
                           WorkBudget budget);

}  // namespace prunery::sticks::solver
