// Branch and cut over a list of patterns. A branch says that at least so many sticks hold some two
// pieces together, and if that fails, fewer do. Or it takes a whole pattern, and if that fails,
// strikes it out. At each node the LP strikes out more, by the argument of sieve.cpp. The lattice
// test and the cuts look for reasons why the rest cannot come out in whole numbers.
//
// Every inference is made in integers and logged, so a search that fails leaves a proof.

#include "solvers/sticks/tree_search.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "solvers/sticks/cuts.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

bool holds_group(Pattern pattern, Pattern group) {
  return std::ranges::all_of(group, [&](Part wanted) {
    return std::ranges::any_of(pattern, [&](Part part) {
      return part.kind == wanted.kind && part.copies >= wanted.copies;
    });
  });
}

}  // namespace

TreeSearch::TreeSearch(const Bag& bag, PatternList patterns, ProofLog log)
    : node_(bag, std::move(patterns)), lp_(bag), log_(std::move(log)), urgency_(bag.kinds(), 1) {}

/// Counts each kind's patterns, and finds the kind to branch on. False if one has none.
bool TreeSearch::survey(WorkBudget budget) {
  const Bag& bag = node_.bag();
  budget.spend(std::int64_t{6} * (node_.live_count() + bag.kinds()));
  options_.assign(bag.kinds(), 0);
  for (const int index : node_.live()) {
    for (const Part part : node_.patterns()[index]) ++options_[part.kind];
  }
  double fewest = std::numeric_limits<double>::infinity();
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    if (bag.copies[kind] == 0) continue;
    if (options_[kind] == 0) {
      log_.stuck(kind);
      return false;
    }
    const double score =
        (options_[kind] - 1.0) * (tuning::cheap_copies + bag.copies[kind]) / urgency_[kind];
    if (score >= fewest) continue;
    fewest = score;
    rarest_ = kind;
  }
  return true;
}

void TreeSearch::strike_out_light(const std::vector<std::int64_t>& weights, WorkBudget budget) {
  const Bag& bag = node_.bag();
  const int before = node_.live_count();
  if (before == 0) return;
  budget.spend(std::int64_t{8} * before);
  std::int64_t heaviest = std::numeric_limits<std::int64_t>::min();
  for (const int index : node_.live()) {
    heaviest = std::max(heaviest, node_.weight_of(index, weights));
  }
  const std::int64_t least = node_.least_total(weights) - (bag.sticks - 1) * heaviest;
  node_.strike_out_if([&](int index) { return node_.weight_of(index, weights) < least; }, budget);
  if (node_.live_count() < before) log_.weigh(bag, weights);
}

/// In a random order, a few of the live patterns are enough to span them all.
std::vector<int> TreeSearch::shuffled_patterns(WorkBudget budget) const {
  std::vector<int> shuffled(node_.live().begin(), node_.live().end());
  for (int place = 1; place < std::ssize(shuffled); ++place) {
    std::swap(shuffled[place], shuffled[budget.random_below(place + 1)]);
  }
  return shuffled;
}

/// The test is slow and seldom works, so it is tried only where the search is struggling, and its
/// failures may take only a small share of the work.
bool TreeSearch::lattice_refutes(WorkBudget budget) {
  if (!retrying_ || lattice_credit_ < 0) return false;
  const std::int64_t before = budget.left();
  const auto found =
      find_indivisibility(node_.bag(), node_.patterns(), shuffled_patterns(budget), budget);
  if (found) {
    log_.divide(node_.bag(), found->weights, found->modulus);
  } else {
    lattice_credit_ -= (before - budget.left()) * tuning::work_per_lattice_miss;
  }
  return found.has_value();
}

/// Cuts serve the most nodes at the root. Elsewhere they are rationed as the lattice test is.
bool TreeSearch::add_cut(WorkBudget budget) {
  if (!retrying_ || (cut_credit_ < 0 && !branches_.empty()) || budget.exhausted() ||
      std::ssize(node_.quotas()) >= tuning::most_quotas_for_cuts ||
      node_.bag().kinds_present() > tuning::most_kinds_to_cut) {
    return false;
  }
  const bool at_root = branches_.empty();
  const std::int64_t before = budget.left();
  const std::optional<Cut> cut =
      find_cut(node_, lp_, shuffled_patterns(budget), at_root ? bases_at_root_ : 1, budget);
  if (!at_root) cut_credit_ -= (before - budget.left()) * tuning::work_per_cut_work;
  if (!cut) return false;
  log_.cut(node_.bag(), cut->weights, cut_modulus);
  node_.impose(cut->quota, cut->shares, budget);
  return true;
}

/// Strikes out what cannot be used. False if the node has no packing.
bool TreeSearch::narrow(WorkBudget budget) {
  for (bool has_cut = false; survey(budget);) {
    if (node_.bag().sticks <= tuning::max_sticks_without_lp || budget.exhausted()) return true;
    if (options_[rarest_] == 1 && !retrying_) return true;
    const int before = node_.live_count();
    for (int times = tuning::means_asked; times > 0 && node_.live_count() == before; --times) {
      if (lp_.mean_pattern_fits(node_, times, budget)) break;
      strike_out_light(lp_.separating_weights(node_, budget), budget);
    }
    if (node_.live_count() < before) continue;
    if (!has_cut && lattice_refutes(budget)) return false;
    has_cut = add_cut(budget);
    if (!has_cut) return true;
  }
  return false;
}

/// A live pattern of the rarest kind: the LP's favourite, if it has one.
int TreeSearch::choose_pattern(WorkBudget budget) const {
  const auto has_rarest = [&](int index) {
    return std::ranges::count(node_.patterns()[index], rarest_, &Part::kind) > 0;
  };
  int chosen = -1;
  double most = 0;
  lp_.for_each_used(node_, [&](int index, double amount) {
    if (amount <= most || !has_rarest(index)) return;
    chosen = index;
    most = amount;
  });
  budget.spend(std::int64_t{4} * node_.bag().kinds());
  return chosen >= 0 ? chosen : *std::ranges::find_if(node_.live(), has_rarest);
}

/// Makes a quota of the sticks that hold the group.
void TreeSearch::impose(Quota quota, Pattern group, WorkBudget budget) {
  std::vector<int> shares;
  shares.reserve(node_.live_count());
  for (const int index : node_.live())
    shares.push_back(holds_group(node_.patterns()[index], group) ? 1 : 0);
  node_.impose(quota, shares, budget);
}

/// If the newest split needs every copy of a kind, strikes out the other patterns that have it.
void TreeSearch::confine_to_group(const Split& split, WorkBudget budget) {
  const Bag& bag = node_.bag();
  std::vector<std::int64_t> weights(bag.kinds() + node_.quotas().size());
  for (const Part part : split.group) {
    if (part.copies * split.sticks != bag.copies[part.kind]) continue;
    weights[part.kind] = -1;
    weights.back() += part.copies;
  }
  if (weights.back() > 0) strike_out_light(weights, budget);
}

void TreeSearch::open_branch(WorkBudget budget) {
  Branch& branch = branches_.emplace_back(Branch{node_.checkpoint(), log_.steps()});
  if (options_[rarest_] > 1 && node_.bag().sticks > tuning::max_sticks_without_lp) {
    branch.split = splitter_.choose(node_, lp_, options_, urgency_, budget);
  }
  if (branch.split) {
    log_.split(branch.split->group, branch.split->sticks);
    impose({.amount = branch.split->sticks, .at_least = true}, branch.split->group, budget);
    confine_to_group(*branch.split, budget);
  } else {
    branch.pattern = choose_pattern(budget);
    log_.take(node_.patterns()[branch.pattern]);
    node_.take(branch.pattern, budget);
  }
}

/// The innermost branch has no packing, so its opposite holds.
void TreeSearch::close_branch(WorkBudget budget) {
  const Branch branch = std::move(branches_.back());
  branches_.pop_back();
  node_.restore(branch.before);
  if (!retrying_) {
    const Pattern pieces = branch.split ? branch.split->group : node_.patterns()[branch.pattern];
    for (const Part part : pieces) urgency_[part.kind] += tuning::urgency_per_failure;
  }
  if (branch.split) {
    impose({.amount = branch.split->sticks - 1, .at_least = false}, branch.split->group, budget);
  } else {
    node_.strike_out(branch.pattern);
  }
}

/// Goes back to the root, keeping what was proved there. It then looks harder for a cut.
void TreeSearch::restart() {
  node_.restore(branches_.front().before);
  log_.rewind(branches_.front().proof_steps);
  branches_.clear();
  failures_ = 0;
  patience_ *= 2;
  bases_at_root_ = std::min(2 * bases_at_root_ + 1, tuning::most_bases_for_a_cut);
}

/// If the budget runs out first, the next call goes on with the same node.
Outcome TreeSearch::visit_node(WorkBudget budget) {
  if (node_.bag().sticks == 0) return Outcome::packed(node_.taken());
  const std::int64_t before = budget.left();
  const bool open = narrow(budget);
  lattice_credit_ += before - budget.left();
  cut_credit_ += before - budget.left();
  if (open && budget.exhausted()) return {};
  if (open) {
    open_branch(budget);
  } else if (branches_.empty()) {
    return Outcome::searched(log_.finish());
  } else {
    close_branch(budget);
    failures_ = branches_.empty() ? 0 : failures_ + 1;
    if (failures_ > patience_) restart();
  }
  retrying_ = !open;
  return {};
}

Outcome TreeSearch::run(WorkBudget budget) {
  Outcome outcome;
  while (!outcome.settled() && !budget.exhausted()) outcome = visit_node(budget);
  return outcome;
}

}  // namespace prunery::sticks::solver
