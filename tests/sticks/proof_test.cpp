// The checker of proof trees, on trees that the solver did not write.

#include <gmock/gmock.h>

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "builtin/sticks/certificate.hpp"
#include "builtin/sticks/classic.hpp"
#include "sticks/cases.hpp"

namespace prunery::sticks::proof_test {
namespace {

using enum CertificateVerdict::Status;
using Weigh = Proof::Weigh;
using Cut = Proof::Cut;
using Take = Proof::Take;
using Split = Proof::Split;
using Stuck = Proof::Stuck;
using Divide = Proof::Divide;
using Steps = std::vector<Proof::Step>;

/// The only patterns of 6 are {5, 1} and {3, 2, 1}.
CertificateVerdict verdict_on(Proof proof) {
  return CertificateChecker({{5, 5, 3, 2, 2, 1}}).check({6, Refutation::Search{std::move(proof)}});
}

TEST(SticksProof, ConfirmsEachKindOfStep) {
  for (const Proof& proof : std::vector<Proof>{
           {.steps = {Take{{5, 1}}, Stuck{5}, Stuck{5}}},
           {.steps = {Weigh{{{1, -1}, {5, 1}}, {}}, Stuck{2}}},
           {.steps = {Divide{{{2, 1}, {3, 1}}, 2}}},
           {.steps = {Split{{5, 1}, 2}, Weigh{{{1, -1}}, {1}}, Stuck{5}, Weigh{{{5, 1}}, {-1}},
                      Stuck{5}}},
           {.steps = {Split{{5, 1}, 1}, Take{{5, 1}}, Stuck{5}, Stuck{5}, Stuck{5}}},
           {.sieve = {{{1, -1}, {5, 1}}}, .steps = {Stuck{2}}},
           {.triples = {{3, 2, 1}}, .steps = {Stuck{5}}},
       }) {
    const CertificateVerdict verdict = verdict_on(proof);
    EXPECT_EQ(verdict.status, confirmed) << verdict.why;
  }
}

// Both patterns weigh 0 here, and the pieces 1 or -1. In twos, that rounds up to 1 or to 0.
TEST(SticksProof, RoundsACutUp) {
  const auto status_with = [](std::int64_t sign) {
    return verdict_on({.steps = {Cut{{{2, sign}, {3, -sign}}, {}, 2}, Weigh{{}, {1}}, Stuck{2}}})
        .status;
  };
  EXPECT_EQ(status_with(1), confirmed);
  EXPECT_EQ(status_with(-1), wrong);
}

TEST(SticksProof, NamesEachFlaw) {
  for (const auto& [proof, flaw] : std::vector<std::pair<Proof, std::string>>{
           {{}, "ends before"},
           {{.steps = {Take{{5, 1}}, Stuck{5}}}, "ends before"},
           {{.steps = {Take{{5, 1}}, Stuck{5}, Stuck{5}, Stuck{5}}}, "step 4"},
           {{.steps = {Take{{5, 1}}, Stuck{1}}}, "no piece of length 1 is left"},
           {{.steps = {Take{{5, 1}}, Stuck{5}, Stuck{3}}}, "3 is still in a live pattern"},
           {{.steps = {Take{{5, 1}}, Take{{5, 1}}}}, "not a live pattern"},
           {{.steps = {Take{{5, 2}}}}, "not a live pattern"},
           {{.steps = {Stuck{4}}}, "no piece of length 4"},
           {{.steps = {Weigh{{{5, 1}}, {}}, Stuck{5}}}, "still in a live pattern"},
           {{.steps = {Weigh{{{5, 1}, {5, 1}}, {}}}}, "two weights"},
           {{.steps = {Weigh{{}, {1}}}}, "one bonus for each quota"},
           {{.steps = {Split{{5, 1}, 2}, Weigh{{{5, 1}}, {-1}}}}, "wrong sign"},
           {{.steps = {Split{{5, 1}, 2}, Weigh{{{1, -1}}, {1}}, Stuck{5}, Weigh{{{1, -1}}, {1}}}},
            "wrong sign"},
           {{.steps = {Split{{5, 1}, 2}, Weigh{{{1, -1}}, {1}}, Stuck{5}, Stuck{5}}}, "step 4"},
           {{.steps = {Split{{5, 1}, 0}}}, "not from 1 to 3"},
           {{.steps = {Split{{5, 1}, 4}}}, "not from 1 to 3"},
           {{.steps = {Divide{{{3, 1}}, 2}}}, "does not divide"},
           {{.steps = {Divide{{{3, 2}}, 2}}}, "divides the weight of the pieces"},
           {{.steps = {Divide{{{3, 1}}, 0}}}, "less than 2"},
           {{.steps = {Cut{{{3, 1}}, {}, 1}}}, "less than 2"},
           {{.steps = {Cut{{{3, 1}}, {1}, 2}}}, "one bonus for each quota"},
           {{.steps = {Cut{{{3, 1}}, {}, 2}, Cut{{{3, 1}}, {-1}, 2}}}, "wrong sign"},
           {{.sieve = {{{5, 1}}}, .steps = {Stuck{5}}}, "still in a live pattern"},
           {{.triples = {{3, 2, 2}}}, "do not make a stick"},
           {{.triples = {{2, 2, 2}}}, "no piece of length 2"},
           {{.triples = {{1, 2, 3}}}, "1 can make a stick without"},
       }) {
    const CertificateVerdict verdict = verdict_on(proof);
    EXPECT_EQ(verdict.status, wrong) << flaw;
    EXPECT_THAT(verdict.why, testing::HasSubstr(flaw));
  }
}

TEST(SticksProof, LeavesUnconfirmedWhatIsTooLarge) {
  constexpr auto huge = std::numeric_limits<std::int64_t>::max();
  for (const Proof& proof : std::vector<Proof>{
           {.sieve = {{{5, huge}}}},
           {.sieve = std::vector<Proof::Weights>(1'000'000)},
           {.steps = {Weigh{{{5, -huge - 1}}, {}}}},
           {.steps = {Split{{5}, 1}, Weigh{{}, {huge}}}},
           {.steps = Steps(65, Split{{5}, 1})},
           {.steps = {Cut{{{5, 256}}, {}, 2}}},
       }) {
    EXPECT_EQ(verdict_on(proof).status, unconfirmed);
  }
}

TEST(SticksProof, NeedsEveryBranchOfARealProof) {
  const CertificateChecker checker({needs_pairs});
  int tried = 0;
  for (const Refutation& refutation : solve({needs_pairs}).refutations) {
    const auto* search = std::get_if<Refutation::Search>(&refutation.reason);
    for (int index = 0; search != nullptr && index < std::ssize(search->proof.value().steps);
         ++index) {
      Proof spoiled = *search->proof;
      if (std::holds_alternative<Weigh>(spoiled.steps[index]) ||
          std::holds_alternative<Cut>(spoiled.steps[index]))
        continue;
      spoiled.steps.erase(spoiled.steps.begin() + index);
      ++tried;
      EXPECT_EQ(
          checker
              .check({refutation.length, Refutation::Search{spoiled}, refutation.pairs_set_aside})
              .status,
          wrong)
          << index;
    }
  }
  EXPECT_GE(tried, 3);
}

Proof::Step random_step(Dice& dice, const Pieces& pieces, std::int64_t length) {
  const auto piece = [&] { return pieces[dice.between(0, static_cast<int>(pieces.size()) - 1)]; };
  const Proof::Weights weights{{piece(), dice.between(-2, 2)}, {piece(), dice.between(-2, 2)}};
  switch (dice.between(0, 8)) {
    case 0:
      return Split{{piece(), piece()}, dice.between(1, 2)};
    case 1:
      return Divide{weights, dice.between(2, 3)};
    case 2: {
      Pieces stick;
      while (total_of(stick) < length) stick.push_back(piece());
      return Take{stick};
    }
    case 3:
    case 4:
      return Stuck{piece()};
    default: {
      std::vector<std::int64_t> bonuses(dice.between(0, 2));
      for (std::int64_t& bonus : bonuses) bonus = dice.between(-2, 2);
      if (dice.between(0, 2) == 0) return Cut{weights, bonuses, dice.between(2, 3)};
      return Weigh{weights, bonuses};
    }
  }
}

/// Keeps each random step in which the checker finds no flaw, in the hope of closing the tree.
bool forges_a_proof(Dice& dice, const Pieces& pieces, std::int64_t length) {
  const CertificateChecker checker({pieces});
  Proof proof;
  for (int tries = 0; tries < 100; ++tries) {
    proof.steps.push_back(random_step(dice, pieces, length));
    const CertificateVerdict verdict = checker.check({length, Refutation::Search{proof}});
    if (verdict.status == confirmed) return true;
    if (!verdict.why.starts_with("the proof ends")) proof.steps.pop_back();
  }
  return false;
}

TEST(SticksProof, CannotBeForgedForALengthThatPacks) {
  Dice dice(12);
  int forged = 0;
  for_each_multiset(6, 5, [&](const Pieces& pieces) {
    for (const std::int64_t length : CertificateChecker({pieces}).candidates()) {
      if (length == total_of(pieces) || !forges_a_proof(dice, pieces, length)) continue;
      ++forged;
      ASSERT_FALSE(naive_packs({pieces}, length)) << testing::PrintToString(pieces) << length;
    }
  });
  EXPECT_GT(forged, 50);
}

}  // namespace
}  // namespace prunery::sticks::proof_test
