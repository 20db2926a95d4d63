#include <array>

#include "builtin/lift/classic.hpp"
#include "builtin/lift/wrong_solvers.hpp"
#include "text/messages.hpp"

namespace prunery::lift {

std::span<const Mistake> Lift::mistakes() {
  static constexpr auto rows = std::to_array<Mistake>({
      {.id = "bounds_by_target",
       .message = translatable(
           "Your lift never goes above floor B. The building has N floors, and the only "
           "ride may overshoot the target and come back down."),
       .answer = wrong_solver<Instance, bounds_by_target::answer>,
       .variants = bounds_by_target::variants},
      {.id = "start_is_target",
       .message = translatable(
           "Your program is wrong when A = B, where the answer is 0. Test for the target "
           "when a floor leaves the queue, not after a press, and the start is covered too."),
       .answer = wrong_solver<Instance, start_is_target::answer>,
       .variants = start_is_target::variants},
      {.id = "re_expands_states",
       .message = translatable(
           "Your search re-expands a floor once for each shortest ride to it, as happens "
           "when floors are marked on leaving the queue. Mark a floor when it is pushed, "
           "and the queue never holds more than N states."),
       .answer = wrong_solver<Instance, re_expands_states::answer>,
       .verdict = Verdict::memory_limit,
       .defeated_by = "many-paths",
       .defeated_from = 130},
      {.id = "backtracks",
       .message = translatable(
           "Your search backtracks through every ride, so it re-expands each floor "
           "exponentially often. Search breadth first: the first visit to a floor is by a "
           "shortest ride, so it needs no second."),
       .answer = wrong_solver<Instance, backtracks::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "tangle",
       .defeated_from = 130,
       .severity = 1},
      {.id = "never_marks_states",
       .message = translatable(
           "Your search never marks the floors that it has seen, so it re-expands them as "
           "it rides up and down. Mark a floor when it is pushed, and the search ends after "
           "at most N states."),
       .answer = wrong_solver<Instance, never_marks_states::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "cut-off",
       .defeated_from = 12,
       .severity = 2},
  });
  return rows;
}

}  // namespace prunery::lift
