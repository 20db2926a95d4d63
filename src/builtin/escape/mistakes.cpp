#include <array>

#include "builtin/escape/classic.hpp"
#include "builtin/escape/wrong_solvers.hpp"
#include "text/messages.hpp"

namespace prunery::escape {

std::span<const Mistake> Escape::mistakes() {
  static constexpr auto rows = std::to_array<Mistake>({
      {.id = "takes_exit_ahead",
       .message = translatable(
           "Your walker takes an exit straight ahead although a turn is open. The turning "
           "rule holds for the last step too: decide which steps are allowed first, and "
           "only then look for the edge."),
       .answer = wrong_solver<Instance, takes_exit_ahead::answer>},
      {.id = "ignores_forced_turns",
       .message =
           translatable("Your walker goes straight although a turn is open. After the first step, "
                        "straight on is allowed only when both left and right are walls."),
       .answer = wrong_solver<Instance, ignores_forced_turns::answer>},
      {.id = "visited_without_heading",
       .message = translatable(
           "Your search marks a tile as visited without its heading. Where you may go next depends "
           "on how you came in, so a state is (tile, heading), and a walk may cross a tile again."),
       .answer = wrong_solver<Instance, visited_without_heading::answer>,
       .variants = visited_without_heading::variants},
      {.id = "visited_side_is_wall",
       .message = translatable(
           "Your search treats a visited side tile as a wall, and goes straight past it. "
           "Whether you must turn depends on the map alone; the visited marks only decide "
           "what joins the queue."),
       .answer = wrong_solver<Instance, visited_side_is_wall::answer>,
       .variants = visited_side_is_wall::variants},
      {.id = "turns_round",
       .message = translatable(
           "Your walker turns round and goes back the way it came. That is never allowed, "
           "not even in a dead end: such a walk just stops."),
       .answer = wrong_solver<Instance, turns_round::answer>,
       .variants = turns_round::variants},
      {.id = "never_marks_states",
       .message = translatable(
           "Your search never marks the states that it has seen, so it goes round a loop for ever. "
           "Mark each (tile, heading) as it joins the queue: there are only four to a tile."),
       .answer = wrong_solver<Instance, never_marks_states::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "sealed",
       .defeated_from = 7},
  });
  return rows;
}

}  // namespace prunery::escape
