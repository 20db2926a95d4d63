// Each technique alone, on inputs so small that the solver itself would never reach it.

#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <string>
#include <utility>

#include "builtin/sticks/certificate.hpp"
#include "builtin/sticks/classic.hpp"
#include "solvers/sticks/cuts.hpp"
#include "solvers/sticks/memo.hpp"
#include "solvers/sticks/sieve.hpp"
#include "solvers/sticks/tally.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tree_search.hpp"
#include "solvers/sticks/trial.hpp"
#include "sticks/cases.hpp"

namespace prunery::sticks::solver {
namespace {

Outcome by_lp(const Bag& bag, WorkBudget budget) {
  PatternLp lp(bag);
  return lp.solve(bag, budget) ? Outcome{} : lp.refute(bag, true, budget);
}

Outcome by_lattice(const Bag& bag, WorkBudget budget) {
  const auto patterns = Sieve(bag, budget).list(bag, budget);
  if (!patterns) return {};
  std::vector<int> all(patterns->size());
  std::iota(all.begin(), all.end(), 0);
  const auto found = find_indivisibility(bag, *patterns, all, budget);
  if (!found) return {};
  return Outcome::searched(
      Proof{.steps = {Proof::Divide{by_piece(bag, found->weights), found->modulus}}});
}

Outcome search_list(const Bag& bag, const Sieve& sieve, WorkBudget budget) {
  auto patterns = sieve.list(bag, budget);
  if (!patterns) return {};
  ProofLog log(bag.lengths);
  sieve.justify(bag, log);
  TreeSearch search(bag, std::move(*patterns), std::move(log));
  // Short turns, so that it is interrupted at all sorts of places.
  Outcome outcome;
  for (std::int64_t turn = 100; !outcome.settled() && !budget.exhausted(); turn *= 2) {
    outcome = search.run(budget.at_most(turn));
  }
  return outcome;
}

Outcome by_tree_search(const Bag& bag, WorkBudget budget) {
  return search_list(bag, Sieve(bag, budget), budget);
}

Outcome by_triples(Bag bag, WorkBudget budget) {
  const std::vector<Triple> triples = take_forced_triples(bag, budget);
  if (triples.empty()) return {};
  Outcome outcome = refute_by_subset_sums(bag, budget);
  if (!outcome.settled()) outcome = by_lp(bag, budget);
  if (!outcome.settled()) outcome = by_tree_search(bag, budget);
  return with_triples(std::move(outcome), bag, triples);
}

Outcome by_sieved_search(const Bag& bag, WorkBudget budget) {
  Sieve sieve(bag, budget);
  sieve.tighten(bag, PatternLp(bag), budget);
  return search_list(bag, sieve, budget);
}

Outcome by_search_with_short_table(const Bag& bag, WorkBudget budget) {
  return search_list(bag, Sieve(bag, budget.at_most(1)), budget);
}

Outcome by_local_search(const Bag& bag, WorkBudget budget) {
  return local_search(bag, {}, budget.at_most(20'000));
}

Outcome with_rest_searched(const Bag& rest, Packing taken, WorkBudget budget) {
  if (rest.sticks == 0) return Outcome::packed(std::move(taken));
  Outcome outcome = plain_search(rest, budget);
  if (outcome.packing) outcome.packing->add(taken);
  return outcome;
}

Outcome by_diving(Bag bag, WorkBudget budget) {
  PatternLp lp(bag);
  if (!lp.solve(bag, budget)) return {};
  std::vector<double> urgency;
  Packing taken = dive(bag, lp, urgency, budget);
  return {with_rest_searched(bag, std::move(taken), budget).packing, std::nullopt};
}

Outcome by_pairs(Bag bag, WorkBudget budget) {
  Packing pairs;
  take_pairs(bag, &pairs);
  return with_rest_searched(bag, std::move(pairs), budget);
}

Outcome by_safe_dealing(Bag bag, WorkBudget budget) {
  const std::vector<Part> dealt = deal(bag, safe_reserve(bag));
  Outcome outcome = plain_search(bag, budget);
  if (outcome.packing) outcome.packing = undeal(*outcome.packing, dealt);
  return outcome;
}

Outcome by_coarsening(const Bag& bag, WorkBudget budget) {
  for (int modulus = 2; modulus <= std::min(4, bag.lengths.front()); ++modulus) {
    std::vector<int> lengths;
    const auto coarse = coarsened(bag, modulus, lengths);
    if (coarse && plain_search(*coarse, budget).refutation) return Outcome::refuted({});
  }
  return {};
}

Outcome by_trial(const Bag& bag, WorkBudget budget) {
  return Trial(bag, Certificates::full).settle(budget);
}

enum class Power : std::uint8_t { refutes, packs, settles_some, settles_all };

struct Technique {
  std::string name;
  Power power;
  std::function<Outcome(const Bag&, WorkBudget)> run;
  bool certifies = true;
};

void expect_packs(const Packing& packing, Bag bag) {
  for (int index = 0; index < packing.patterns.size(); ++index) {
    const std::vector<int> lengths(bag.lengths.begin(), bag.lengths.end());
    EXPECT_EQ(weigh(packing.patterns[index], lengths), bag.length);
    bag.take(packing.patterns[index], packing.times[index]);
  }
  EXPECT_EQ(bag.copies, std::vector<int>(bag.kinds()));
}

class Alone : public testing::TestWithParam<Technique> {
 protected:
  /// Runs the technique, and checks whatever it claims.
  Outcome attempt(const Pieces& pieces, std::int64_t length, bool packs, std::int64_t work) {
    const WorkBudget budget = WorkBudget(counter_).at_most(work);
    Tally tally = tally_of(pieces, std::ranges::max(pieces), budget);
    for (int& piece : tally.lengths) piece *= tally.unit;
    const Bag bag{tally.lengths, tally.copies, length, static_cast<int>(total_of(pieces) / length)};
    Outcome outcome = GetParam().run(bag, budget);
    if (outcome.packing) expect_packs(*outcome.packing, bag);
    if (outcome.refutation && GetParam().certifies) {
      const auto verdict = CertificateChecker({pieces}).check({length, *outcome.refutation});
      EXPECT_EQ(verdict.status, CertificateVerdict::Status::confirmed) << verdict.why;
    }
    EXPECT_FALSE(packs && outcome.refutation) << testing::PrintToString(pieces) << length;
    packed_ += outcome.packing ? 1 : 0;
    refuted_ += outcome.refutation ? 1 : 0;
    return outcome;
  }

  void compare_with_naive(const Pieces& pieces) {
    for (const std::int64_t length : candidate_lengths(checked_totals(pieces))) {
      const Outcome outcome = attempt(pieces, length, naive_packs({pieces}, length), 1'000'000'000);
      EXPECT_TRUE(outcome.settled() || GetParam().power != Power::settles_all);
    }
  }

  /// A technique that never fires would pass every other check.
  void expect_it_fired() const {
    EXPECT_TRUE(packed_ >= 20 || GetParam().power == Power::refutes) << packed_;
    EXPECT_TRUE(refuted_ >= 20 || GetParam().power == Power::packs) << refuted_;
  }

 private:
  KeepGoing never_stop_;
  Progress progress_;
  WorkCounter counter_{never_stop_, progress_};
  int packed_ = 0;
  int refuted_ = 0;
};

TEST_P(Alone, AgreesWithNaiveOnEverySmallMultiset) {
  for_each_multiset(7, 6, [&](const Pieces& pieces) { compare_with_naive(pieces); });
  for_each_multiset(10, 3, [&](const Pieces& pieces) { compare_with_naive(pieces); });
  expect_it_fired();
}

TEST_P(Alone, AgreesWithNaiveOnNearMisses) {
  Dice dice(1);
  for (int round = 0; round < 150; ++round) {
    Pieces pieces = round % 2 == 0 ? dice.triples(4, dice.between(20, 100))
                                   : dice.pieces(dice.between(8, 12), 2, dice.between(5, 30));
    ++pieces.front();
    --pieces.back();
    for (int& piece : pieces) piece *= round % 5 == 0 ? 2 : 1;
    compare_with_naive(pieces);
  }
  expect_it_fired();
}

TEST_P(Alone, NeverRefutesAPlantedPacking) {
  Dice dice(2);
  for (int round = 0; round < 100; ++round) {
    const int length = dice.between(20, 100);
    const int sticks = dice.between(2, round % 10 == 0 ? 300 : 15);
    attempt(round % 2 == 0 ? dice.triples(sticks, length) : dice.cut(sticks, length, 50), length,
            true, 500'000);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Sticks, Alone,
    testing::Values(Technique{"count", Power::refutes, refute_by_count},
                    Technique{"remainder", Power::refutes, refute_by_remainder},
                    Technique{"subset_sums", Power::refutes, refute_by_subset_sums},
                    Technique{"lp", Power::refutes, by_lp},
                    Technique{"lattice", Power::refutes, by_lattice},
                    Technique{"coarsening", Power::refutes, by_coarsening, false},
                    Technique{"local_search", Power::packs, by_local_search},
                    Technique{"dive", Power::packs, by_diving},
                    Technique{"plain_search", Power::settles_all, plain_search, false},
                    Technique{"tree_search", Power::settles_all, by_tree_search},
                    Technique{"triples", Power::settles_some, by_triples},
                    Technique{"sieve", Power::settles_all, by_sieved_search},
                    Technique{"short_table", Power::settles_all, by_search_with_short_table},
                    Technique{"pairs", Power::settles_all, by_pairs, false},
                    Technique{"safe_dealing", Power::settles_all, by_safe_dealing, false},
                    Technique{"trial", Power::settles_all, by_trial}),
    [](const auto& instance) { return instance.param.name; });

/// Imposes cuts while it finds any. Returns the node with the packing's sticks taken.
Node cut_and_then_packed(const Bag& bag, const Packing& packing, WorkBudget budget) {
  Node node(bag, Sieve(bag, budget).list(bag, budget).value());
  NodeLp lp(bag);
  while (std::ssize(node.quotas()) < Node::max_quotas && lp.mean_pattern_fits(node, 0, budget)) {
    const std::optional<Cut> cut = find_cut(node, lp, node.live(), 3, budget);
    if (!cut) break;
    node.impose(cut->quota, cut->shares, budget);
  }
  for (int stick = 0; stick < packing.patterns.size(); ++stick) {
    int index = 0;
    while (!std::ranges::equal(node.patterns()[index], packing.patterns[stick])) ++index;
    node.take(index, budget);
  }
  return node;
}

TEST(SticksCuts, NeverCutOffAPacking) {
  const KeepGoing never_stop;
  const Progress progress;
  WorkCounter counter(never_stop, progress);
  const WorkBudget budget(counter);
  Dice dice(3);
  std::size_t cuts = 0;
  for (int round = 0; round < 1000; ++round) {
    const int length = dice.between(40, 100);
    const Pieces pieces = dice.triples(dice.between(5, 14), length);
    const Tally tally = tally_of(pieces, std::ranges::max(pieces), budget);
    const Bag bag{tally.lengths, tally.copies, length / tally.unit,
                  static_cast<int>(pieces.size() / 3)};
    const Node node = cut_and_then_packed(bag, by_tree_search(bag, budget).packing.value(), budget);
    for (const Quota& quota : node.quotas()) ASSERT_LE(quota.amount, 0) << round;
    cuts += node.quotas().size();
  }
  EXPECT_GT(cuts, 50);
}

TEST(SticksMemo, TellsApartBagsWhoseDigitsRunTogether) {
  const std::vector<int> lengths{3, 2};
  Memo memo;
  memo.add({lengths, {128, 1}});
  EXPECT_TRUE(memo.contains({lengths, {128, 1}}));
  for (const std::vector<int>& other : {Pieces{0, 129}, {0, 1}, {1, 128}, {256, 1}, {384, 1}}) {
    EXPECT_FALSE(memo.contains({lengths, other}));
  }
}

}  // namespace
}  // namespace prunery::sticks::solver
