#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solvers/sticks/node.hpp"
#include "solvers/sticks/node_lp.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// Fine enough that rounding the weights to it spoils no cut.
inline constexpr std::int64_t cut_modulus = 1 << 22;

/// A minimum that every packing meets, and the LP's solution does not.
struct Cut {
  std::vector<std::int64_t> weights;  ///< With the bonuses. Shares are weights in `cut_modulus`es.
  Quota quota;
  std::vector<int> shares;  ///< Of the live patterns, in the order of Node::live().
};

/// The best cut from so many bases, if it promises to be worth its row in the LP. `shuffled` lists
/// the live patterns.
[[nodiscard]] std::optional<Cut> find_cut(const Node& node, const NodeLp& solved,
                                          std::span<const int> shuffled, int bases,
                                          WorkBudget budget);

}  // namespace prunery::sticks::solver
