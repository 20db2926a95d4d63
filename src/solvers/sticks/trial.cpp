// The order in which the techniques are tried. Nobody knows beforehand whether a length can be
// packed, so those that find packings and those that refute take turns, cheapest first, and the
// turns double until one succeeds. Some shrink the bag by a guess and hand the rest to a trial of
// its own; if that is refuted, only the guess was wrong.

#include "solvers/sticks/trial.hpp"

#include <algorithm>
#include <utility>

#include "solvers/sticks/subset_sums.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

constexpr std::int64_t longest_turn = std::int64_t{1} << 56;

// NOLINTBEGIN(misc-no-recursion): trials nest no deeper than max_depth, each with one dealt trial.

/// Calls each in order until one settles the bag.
template <typename... Steps>
Outcome first_settled(const Steps&... steps) {
  Outcome outcome;
  static_cast<void>(((outcome = steps()).settled() || ...));
  return outcome;
}

Outcome joined(Outcome rest, const Packing& taken) {
  if (!rest.packing) return {};
  rest.packing->add(taken);
  return rest;
}

/// Roughly the work of solving the LP from nothing.
std::int64_t lp_work(const Bag& bag) {
  const double kinds = bag.kinds_present();
  const double work = kinds * kinds * (kinds + static_cast<double>(bag.length) / 8);
  return static_cast<std::int64_t>(std::min(work, static_cast<double>(longest_turn)));
}

/// Then the LP's solution is nearly a packing, and working stick by stick is a waste.
bool has_many_sticks(const Bag& bag) { return bag.sticks > 3 * bag.kinds_present(); }

}  // namespace

Trial::Trial(Bag bag, Certificates certificates, int depth)
    : bag_(std::move(bag)), certificates_(certificates), depth_(depth) {}

Outcome Trial::settle(WorkBudget budget) {
  Outcome outcome;
  while (!outcome.settled() && !budget.exhausted()) outcome = next_round(budget);
  return outcome;
}

Outcome Trial::settle_part(Bag part, WorkBudget budget) const {
  if (part.sticks == 0) return Outcome::packed({});
  if (depth_ == tuning::max_depth)
    return plain_search(std::move(part), budget.at_most(tuning::shortest_turn / 4));
  return Trial(std::move(part), Certificates::none, depth_ + 1).settle(budget);
}

Outcome Trial::next_round(WorkBudget budget) {
  Outcome outcome = round_ == 0 ? open(budget) : Outcome{};
  if (!outcome.settled()) outcome = dealt_trial_ ? by_safe_dealing(budget) : take_turns(budget);
  if (certificates_ == Certificates::full && outcome.lacks_proof()) outcome = certify(budget);
  ++round_;
  turn_ = std::min(2 * turn_, longest_turn);
  return with_triples(std::move(outcome), bag_, triples_);
}

Outcome Trial::open(WorkBudget budget) {
  const bool tiny =
      certificates_ == Certificates::none && bag_.pieces() <= tuning::max_pieces_to_just_search;
  if (bag_.sticks == 1 || tiny) return plain_search(bag_, budget);
  return first_settled([&] { return refute_by_count(bag_, budget); },
                       [&] { return refute_by_remainder(bag_, budget); },
                       [&] { return by_coarsening(budget.at_most(tuning::longest_first_turn)); },
                       [&] { return by_dealing(1, budget.at_most(tuning::longest_first_turn)); },
                       [&] {
                         return by_dealing(tuning::first_ample_reserve,
                                           budget.at_most(4 * tuning::longest_first_turn));
                       },
                       [&] { return prepare(budget); });
}

/// Chooses the techniques that suit the bag, trying those that may spare it the LP.
Outcome Trial::prepare(WorkBudget budget) {
  Bag dealt = bag_;
  dealt_ = deal(dealt, safe_reserve(dealt));
  if (!dealt_.empty()) {
    dealt_trial_ = std::make_unique<Trial>(std::move(dealt), Certificates::none, depth_);
    return {};
  }
  const std::int64_t thorough_pass = 1'000'000 + std::int64_t{1000} * bag_.pieces();
  turn_ = thorough_pass;
  if (!PatternLp::suits(bag_)) return {};
  turn_ = std::clamp(2 * lp_work(bag_), tuning::shortest_turn, tuning::longest_first_turn);
  Outcome outcome = refute_by_subset_sums(bag_, budget);
  if (!outcome.settled() && !has_many_sticks(bag_)) {
    outcome =
        local_search(bag_, {}, budget.at_most(std::min(lp_work(bag_) * 3 / 2, thorough_pass)));
  }
  if (!outcome.settled()) outcome = by_triples(budget);
  if (!outcome.settled()) lp_.emplace(bag_);
  return outcome;
}

/// Only where the LP is costly, for its certificates are the easier to read.
Outcome Trial::by_triples(WorkBudget budget) {
  if (lp_work(bag_) < tuning::costly_lp || has_many_sticks(bag_)) return {};
  triples_ = take_forced_triples(bag_, budget.at_most(lp_work(bag_)));
  if (triples_.empty()) return {};
  turn_ = std::clamp(2 * lp_work(bag_), tuning::shortest_turn, tuning::longest_first_turn);
  return bag_.sticks == 1 ? plain_search(bag_, budget) : refute_by_subset_sums(bag_, budget);
}

/// For a bag that is known to have no packing: gives the techniques that leave a certificate their
/// chance, unless one has already given up on writing it down.
Outcome Trial::certify(WorkBudget budget) {
  if (search_ || !PatternLp::suits(bag_)) return Outcome::searched();
  if (!lp_solved_) {
    lp_.emplace(bag_);
    if (Outcome outcome = by_lp(budget); outcome.settled()) return outcome;
  }
  Outcome outcome = by_tree_search(budget.at_most(tuning::work_for_a_proof));
  if (!outcome.settled()) outcome = Outcome::searched();
  return outcome;
}

Outcome Trial::take_turns(WorkBudget budget) {
  const auto quarters = [&](int count) { return budget.at_most(turn_ / 4 * count); };
  if (lp_ && !lp_solved_) {
    if (Outcome outcome = by_lp(quarters(32)); outcome.settled()) return outcome;
  }
  const auto dealing = [&] {
    return round_ > 0 ? by_dealing(tuning::first_ample_reserve + round_, quarters(4)) : Outcome{};
  };
  const auto patterns = [&] { return by_tree_search(quarters(lp_ ? tuning::search_quarters : 4)); };
  const auto plain = [&] { return search_ ? Outcome{} : plain_search(bag_, quarters(1)); };
  if (!lp_solved_) {
    Outcome outcome = first_settled(dealing, [&] { return local_search(bag_, {}, quarters(12)); });
    // An unfinished LP goes before the searches, which leave no certificate.
    if (outcome.settled() || lp_) return outcome;
    return first_settled([&] { return refute_by_subset_sums(bag_, quarters(8)); }, patterns, plain);
  }

  if (has_many_sticks(bag_)) {
    // Rounding is then the best hope, and what it leaves needs time for an LP of its own.
    return first_settled([&] { return by_rounding(quarters(32)); }, dealing, patterns, plain);
  }
  const int dive_quarters = lp_work(bag_) < tuning::costly_lp ? 4 : tuning::dive_quarters;
  const auto guess = [&](int count) {
    return budget.at_most(turn_ / 4 / (search_ ? tuning::guess_cut_once_listed : 1) * count);
  };
  return first_settled([&] { return by_rounding(guess(4)); },
                       [&] { return by_diving(guess(dive_quarters)); }, dealing,
                       [&] { return local_search(bag_, {}, guess(3)); }, patterns, plain);
}

/// Guesses that every stick has nearly its share of each common kind.
Outcome Trial::by_dealing(int reserve, WorkBudget budget) const {
  if (depth_ == tuning::max_depth || reserve >= safe_reserve(bag_)) return {};
  Bag rest = bag_;
  const std::vector<Part> dealt = deal(rest, reserve);
  const int shrinkage_wanted = reserve < tuning::first_ample_reserve ? 16 : 2;
  if (shrinkage_wanted * rest.length > bag_.length || rest.length < rest.lengths.front()) return {};
  const Outcome outcome = settle_part(std::move(rest), budget);
  return outcome.packing ? Outcome::packed(undeal(*outcome.packing, dealt)) : Outcome{};
}

Outcome Trial::by_coarsening(WorkBudget budget) const {
  // It leaves no certificate, so it gives way to an LP that is cheap, or whose proof is wanted.
  if (depth_ > 0 || lp_work(bag_) < tuning::costly_lp) return {};
  if (certificates_ == Certificates::full && PatternLp::suits(bag_)) return {};
  const int modulus = common_modulus(bag_);
  if (modulus < 2 || modulus > bag_.kinds_present()) return {};
  std::vector<int> lengths;
  std::optional<Bag> coarse = coarsened(bag_, modulus, lengths);
  if (!coarse || !settle_part(std::move(*coarse), budget).refutation) return {};
  return Outcome::searched();
}

Outcome Trial::by_safe_dealing(WorkBudget budget) {
  const Outcome outcome = dealt_trial_->next_round(budget);
  if (outcome.packing) return Outcome::packed(undeal(*outcome.packing, dealt_));
  // Its certificate speaks of the dealt bag, so it is no use for this one.
  return outcome.refutation ? Outcome::searched() : Outcome{};
}

Outcome Trial::by_lp(WorkBudget budget) {
  if (!lp_) return {};
  lp_solved_ = lp_->solve(bag_, budget);
  if (lp_solved_ || budget.exhausted()) return {};
  Outcome outcome = lp_->refute(bag_, certificates_ == Certificates::full, budget);
  lp_.reset();  // if it has not refuted the bag, rounding errors have defeated it
  return outcome;
}

/// Guesses that the whole sticks of the LP's solution are right, but for a margin. The margin
/// grows until too few sticks are taken, and then starts again with the longer turns.
Outcome Trial::by_rounding(WorkBudget budget) {
  if (!lp_ || depth_ == tuning::max_depth) return {};
  Bag rest = bag_;
  const Packing whole = take_whole_sticks(rest, *lp_, rounding_margin_);
  const bool worthwhile = 6 * (bag_.sticks - rest.sticks) >= bag_.sticks;
  rounding_margin_ = worthwhile ? std::max(1, 2 * rounding_margin_) : 0;
  return worthwhile ? joined(settle_part(std::move(rest), budget), whole) : Outcome{};
}

/// What a dive leaves gets about half as much work. After that, a fresh dive is the better bet.
Outcome Trial::by_diving(WorkBudget budget) {
  if (!lp_) return {};
  while (true) {
    const std::int64_t before = budget.left();
    Bag rest = bag_;
    Packing taken = dive(rest, *lp_, dive_urgency_, budget);
    const std::int64_t work = before - budget.left();
    const std::int64_t for_leftovers =
        std::max({work / 2, turn_ / tuning::leftovers_in_turn, tuning::least_work_for_leftovers});
    Outcome outcome = finish_dive(std::move(taken), std::move(rest), budget.at_most(for_leftovers));
    if (outcome.settled() || work == 0 || budget.left() < work) return outcome;
  }
}

/// Guesses that a dive is right, but for its last few steps: twice as many each time it is not.
Outcome Trial::finish_dive(Packing taken, Bag rest, WorkBudget budget) const {
  for (int steps = 2; !taken.times.empty(); steps *= 2) {
    const Outcome outcome = settle_part(rest, budget.at_most(budget.left() / 2));
    if (outcome.packing) return joined(outcome, taken);
    if (!outcome.refutation) break;
    for (int step = 0; step < steps && !taken.times.empty(); ++step) taken.return_last_to(rest);
  }
  return local_search(rest, taken, budget.at_most(budget.left() / 4));
}

// NOLINTEND(misc-no-recursion)

Outcome Trial::by_tree_search(WorkBudget budget) {
  if (!search_) {
    if (bag_.kinds_present() > LeastSquares::max_kinds_present || budget.exhausted()) return {};
    // Without the LP the sieve holds nothing worth keeping, and more budget buys a finer one.
    if (!sieve_ || !lp_) sieve_.emplace(bag_, budget);
    if (lp_) sieve_->tighten(bag_, *lp_, budget);
    // A list that takes long to make is too long to search in this turn.
    std::optional<PatternList> patterns = sieve_->list(bag_, budget.at_most(budget.left() / 4));
    if (!patterns) return {};
    ProofLog log = certificates_ == Certificates::full ? ProofLog(bag_.lengths) : ProofLog();
    sieve_->justify(bag_, log);
    sieve_.reset();
    search_.emplace(bag_, std::move(*patterns), std::move(log));
  }
  return search_->run(budget);
}

}  // namespace prunery::sticks::solver
