#include <array>

#include "builtin/cards/classic.hpp"
#include "builtin/cards/wrong_solvers.hpp"
#include "text/messages.hpp"

namespace prunery::cards {

std::span<const Mistake> Cards::mistakes() {
  static constexpr auto rows = std::to_array<Mistake>({
      {.id = "first_only_if_down",
       .message = translatable(
           "Your program flips the first card only when it is face down. The second card "
           "can turn it too, so its face decides nothing: sweep once with that flip and "
           "once without, and keep the better."),
       .answer = wrong_solver<Instance, first_only_if_down::answer>,
       .variants = first_only_if_down::variants},
      {.id = "one_first_choice",
       .message = translatable(
           "Your program tries only one choice for the first card. Every later flip is forced but "
           "this one is free: sweep once with it flipped and once without, and keep the better."),
       .answer = wrong_solver<Instance, one_first_choice::answer>,
       .variants = one_first_choice::variants},
      {.id = "flips_pairs",
       .message = translatable(
           "Your flips turn a pair of cards. A flip turns a card and both its neighbours, "
           "so three cards, except at the ends of the row."),
       .answer = wrong_solver<Instance, flips_pairs::answer>,
       .variants = flips_pairs::variants},
      {.id = "ignores_last_card",
       .message = translatable(
           "Your program never checks the last card. A sweep puts every other card face up, so it "
           "counts only if the last ends face up too, and if neither sweep does the answer is NO."),
       .answer = wrong_solver<Instance, ignores_last_card::answer>,
       .applies = may_be_unsolvable},
  });
  return rows;
}

}  // namespace prunery::cards
