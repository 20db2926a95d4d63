#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solvers/sticks/bag.hpp"
#include "solvers/sticks/outcome.hpp"
#include "solvers/sticks/pattern_lp.hpp"
#include "solvers/sticks/sieve.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tree_search.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// Whether the caller wants certificates, even where a search has settled the matter.
enum class Certificates : bool { none, full };

/// The attempt to pack or refute one bag.
class Trial {
 public:
  /// The bag must have a stick to make.
  Trial(Bag bag, Certificates certificates, int depth = 0);

  /// Gives each technique a turn, twice as long as in the round before. Enough rounds settle any
  /// bag.
  [[nodiscard]] Outcome next_round(WorkBudget budget);

  /// Plays rounds until the bag is settled or the budget runs out.
  [[nodiscard]] Outcome settle(WorkBudget budget);

 private:
  Outcome open(WorkBudget budget);
  Outcome prepare(WorkBudget budget);
  Outcome take_turns(WorkBudget budget);

  [[nodiscard]] Outcome by_dealing(int reserve, WorkBudget budget) const;
  [[nodiscard]] Outcome by_coarsening(WorkBudget budget) const;
  Outcome by_triples(WorkBudget budget);
  Outcome certify(WorkBudget budget);
  Outcome by_safe_dealing(WorkBudget budget);
  Outcome by_lp(WorkBudget budget);
  Outcome by_rounding(WorkBudget budget);
  Outcome by_diving(WorkBudget budget);
  [[nodiscard]] Outcome finish_dive(Packing taken, Bag rest, WorkBudget budget) const;
  Outcome by_tree_search(WorkBudget budget);
  [[nodiscard]] Outcome settle_part(Bag part, WorkBudget budget) const;

  Bag bag_;
  Certificates certificates_;
  int depth_;  // of trials within trials
  int round_ = 0;
  std::int64_t turn_ = 0;  // the work allowed to each technique in this round

  std::vector<Part> dealt_;  // to each stick, safely; dealt_trial_ then does all the work
  std::unique_ptr<Trial> dealt_trial_;
  std::vector<Triple> triples_;  // taken out of the bag
  std::optional<PatternLp> lp_;
  bool lp_solved_ = false;
  int rounding_margin_ = 0;
  std::vector<double> dive_urgency_;
  std::optional<Sieve> sieve_;
  std::optional<TreeSearch> search_;
};

}  // namespace prunery::sticks::solver
