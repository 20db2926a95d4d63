#include <array>

#include "builtin/sticks/classic.hpp"
#include "builtin/sticks/wrong_solvers.hpp"
#include "text/messages.hpp"

namespace prunery::sticks {

void Sticks::run_textbook_search(const Instance& instance, const Judge& judge, StepBudget& budget) {
  // Some accepted programs also try the lengths below the longest piece, which only adds work.
  search_with({.from_shortest_piece = true}, as_judged(instance, judge), budget);
}

std::span<const Mistake> Sticks::mistakes() {
  static constexpr auto rows = std::to_array<Mistake>({
      {.id = "first_divisor",
       .message = translatable(
           "Your program takes the first divisor of the total that is not below the longest "
           "piece. That is only a candidate: a search must show that the pieces really make "
           "sticks of that length."),
       .answer = wrong_solver<Instance, first_divisor::answer>},
      {.id = "subset_sums_only",
       .message = translatable(
           "Your program checks only that the length, or its multiples, are subset sums. "
           "Those subsets may need the same pieces, so you must build all the sticks at "
           "once, each piece used once."),
       .answer = wrong_solver<Instance, subset_sums_only::answer>,
       .variants = subset_sums_only::variants},
      {.id = "greedy",
       .message = translatable(
           "Your program is greedy: it never takes back a choice. A stick that looks fine "
           "can use pieces that a later one needs, so backtrack, into finished sticks too."),
       .answer = wrong_solver<Instance, greedy::answer>,
       .variants = greedy::variants},
      {.id = "skips_too_many",
       .message = translatable(
           "When a piece fails, your search skips its equals and one piece too many. Stop "
           "on the last equal piece, since the loop's own step moves past it."),
       .answer = wrong_solver<Instance, skips_too_many::answer>,
       .variants = skips_too_many::variants},
      {.id = "no_restart",
       .message = translatable(
           "Your search starts a new stick from where the last one ended. The pieces that it "
           "passed over are still unused, so each new stick must return to the first piece."),
       .answer = wrong_solver<Instance, no_restart::answer>,
       .variants = no_restart::variants},
      {.id = "counts_long_pieces",
       .message = translatable(
           "Your program counts pieces longer than 50. This judge's data holds some and its "
           "answers ignore them, so drop them as you read."),
       .answer = wrong_solver<Instance, counts_long_pieces::answer>,
       .applies = has_long_pieces},
      {.id = "retries_equal_pieces",
       .message = translatable(
           "Your search lacks a pruning: after a piece fails, it tries an equal piece in the same "
           "place. Equal pieces are interchangeable, so skip to the next different length."),
       .answer = wrong_solver<Instance, retries_equal_pieces::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "equal-pieces",
       .defeated_from = 40,
       .severity = 1},
      {.id = "retries_first_piece",
       .message = translatable(
           "Your search lacks a pruning: when the first piece of a stick fails, it tries "
           "another in its place. That piece must go in some stick and all empty sticks are "
           "alike, so backtrack at once."),
       .answer = wrong_solver<Instance, retries_first_piece::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "misfit",
       .defeated_from = 40,
       .severity = 1},
      {.id = "retries_exact_fit",
       .message = translatable(
           "Your search lacks a pruning: when a piece that exactly fits a stick fails, it "
           "tries smaller pieces in that gap. They could swap places with that piece in any "
           "packing, so backtrack at once."),
       .answer = wrong_solver<Instance, retries_exact_fit::answer>,
       .verdict = Verdict::time_limit,
       .defeated_by = "exact-fits",
       .defeated_from = 64,
       .needs_hard_suite = true},
  });
  return rows;
}

}  // namespace prunery::sticks
