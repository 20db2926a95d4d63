#include <array>

#include "builtin/cheese/classic.hpp"
#include "builtin/cheese/wrong_solvers.hpp"
#include "text/messages.hpp"

namespace prunery::cheese {

std::span<const Mistake> Cheese::mistakes() {
  static constexpr auto rows = std::to_array<Mistake>({
      {.id = "turns_a_corner",
       .message = translatable(
           "Your mouse can turn a corner in the middle of a move. A move stays in one row "
           "or one column: try 1 to k cells in each of the four directions."),
       .answer = wrong_solver<Instance, turns_a_corner::answer>,
       .variants = turns_a_corner::variants},
      {.id = "moves_exactly_k",
       .message = translatable(
           "Your mouse always moves exactly k cells. k is only the longest move: every "
           "distance from 1 to k is allowed."),
       .answer = wrong_solver<Instance, moves_exactly_k::answer>},
      {.id = "memo_hit_returns_zero",
       .message = translatable(
           "A cell that your search has seen before counts as 0. Many routes share a cell, "
           "so a memo hit must return the best total stored for it."),
       .answer = wrong_solver<Instance, memo_hit_returns_zero::answer>,
       .variants = memo_hit_returns_zero::variants},
      {.id = "empty_start",
       .message = translatable(
           "When the start holds 0, your mouse never leaves it. Zero is an ordinary amount, "
           "so mark \"not reached\" with something else, such as -1."),
       .answer = wrong_solver<Instance, empty_start::answer>},
      {.id = "re_expands_states",
       .message = translatable(
           "Your search re-expands a cell each time it arrives there with a better total. "
           "Ask instead for the most that can be eaten from a cell onwards: that does not "
           "depend on the way there, so it is computed once."),
       .answer = wrong_solver<Instance, re_expands_states::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "terraces",
       .defeated_from = 100},
      {.id = "no_memo",
       .message = translatable(
           "Your search re-expands a cell for every route that reaches it, and there are "
           "exponentially many routes. The most that can be eaten from a cell onwards does "
           "not depend on the way there, so compute it once and store it."),
       .answer = wrong_solver<Instance, no_memo::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "many-paths",
       .defeated_from = 30,
       .severity = 1},
  });
  return rows;
}

}  // namespace prunery::cheese
