#pragma once

// The techniques that keep no state between calls. Each has a file of its own, which opens with its
// idea.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>
#include "solvers/sticks/bag.hpp"
#include "solvers/sticks/outcome.hpp"
#include "solvers/sticks/pattern_lp.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// Looks for a Refutation::Count.
[[nodiscard]] Outcome refute_by_count(const Bag& bag, WorkBudget budget);

/// Looks for a Refutation::Remainder.
[[nodiscard]] Outcome refute_by_remainder(const Bag& bag, WorkBudget budget);

/// The greatest common divisor of the lengths that have several copies for each stick, or 0.
[[nodiscard]] int common_modulus(const Bag& bag);

/// The bag with each piece cut into copies of the modulus and a remainder, unless that makes too
/// many. If it has no packing, nor has the original. `lengths` receives what it points to.
[[nodiscard]] std::optional<Bag> coarsened(const Bag& bag, int modulus, std::vector<int>& lengths);

/// Takes out of the bag the sticks that come easily, in time close to linear in the pieces.
[[nodiscard]] Packing take_greedily(Bag& bag, WorkBudget budget);

/// Looks for a packing of the bag together with the sticks of `start`, which it may rearrange.
[[nodiscard]] Outcome local_search(Bag bag, const Packing& start, WorkBudget budget);

/// Settles any bag, given enough budget.
[[nodiscard]] Outcome plain_search(Bag bag, WorkBudget budget);

/// The bag's patterns of three pieces, in the order of their longest. It takes time and memory by
/// the square of the number of kinds.
[[nodiscard]] PatternList triples_of(const Bag& bag, WorkBudget budget);

/// Takes out of the bag the whole sticks of the LP's solution, short of `margin` of each pattern.
[[nodiscard]] Packing take_whole_sticks(Bag& bag, const PatternLp& solved, int margin);

/// Takes sticks out of the bag as the LP suggests, until a few are left or it has no more to
/// suggest. It places the kinds of greater urgency sooner, and raises that of those it leaves.
[[nodiscard]] Packing dive(Bag& bag, PatternLp solved, std::vector<double>& urgency,
                           WorkBudget budget);

/// Takes out every piece, and every pair, that makes a stick, and adds those sticks to `made`
/// unless it is null. The bag can be packed afterwards exactly if it could before.
void take_pairs(Bag& bag, Packing* made);

/// Gives every stick the same pieces, until no kind has more than `reserve` copies a stick. That
/// shortens the bag's sticks. Returns what each stick was given.
std::vector<Part> deal(Bag& bag, int reserve);

/// A reserve with which deal() cannot spoil a packing.
[[nodiscard]] int safe_reserve(const Bag& bag);

/// A packing of the dealt bag as a packing of the bag before.
[[nodiscard]] Packing undeal(const Packing& packing, Pattern dealt);

/// Three kinds that make a stick, longest first.
using Triple = std::array<int, 3>;

/// Takes forced triples out of the bag while the budget lasts, but leaves it a stick. The bag can
/// be packed afterwards exactly if it could before.
[[nodiscard]] std::vector<Triple> take_forced_triples(Bag& bag, WorkBudget budget);

/// What was found out about the rest of a bag, as an outcome for the rest and the triples together.
[[nodiscard]] Outcome with_triples(Outcome outcome, const Bag& rest,
                                   const std::vector<Triple>& triples);

/// The modulus divides the weight of every pattern, but not that of the bag.
struct Indivisibility {
  std::vector<std::int64_t> weights;  ///< Of each kind.
  std::int64_t modulus = 0;
};

/// Looks for a reason why no whole numbers of the chosen patterns, not even negative ones, add up
/// to the bag. The bag must hold each of them.
[[nodiscard]] std::optional<Indivisibility> find_indivisibility(const Bag& bag,
                                                                const PatternList& patterns,
                                                                std::span<const int> chosen,
                                                                WorkBudget budget);

}  // namespace prunery::sticks::solver
