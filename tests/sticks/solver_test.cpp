#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "builtin/sticks/certificate.hpp"
#include "builtin/sticks/classic.hpp"
#include "sticks/cases.hpp"

namespace prunery::sticks {
namespace {

std::int64_t naive(const Instance& instance) {
  if (instance.pieces.empty()) return 0;
  const auto total =
      std::accumulate(instance.pieces.begin(), instance.pieces.end(), std::int64_t{0});
  std::int64_t length = std::ranges::max(instance.pieces);
  while (total % length != 0 || !naive_packs(instance, length)) ++length;
  return length;
}

std::vector<int> copies_by_length(const Pieces& pieces) {
  std::vector<int> copies(std::ranges::max(pieces) + 1);
  for (const int piece : pieces) ++copies[piece];
  return copies;
}

/// The length, once the packing and every certificate have been checked.
std::int64_t proved_length(const Pieces& pieces) {
  const Solution solution = solve({pieces});
  Pieces used;
  for (const Pieces& stick : solution.sticks) {
    EXPECT_EQ(total_of(stick), solution.length);
    EXPECT_TRUE(std::ranges::is_sorted(stick, std::greater{}));
    used.insert(used.end(), stick.begin(), stick.end());
  }
  EXPECT_EQ(copies_by_length(used), copies_by_length(pieces));

  const CertificateChecker checker({pieces});
  std::vector<std::int64_t> lengths;
  for (const Refutation& refutation : solution.refutations) {
    const CertificateVerdict verdict = checker.check(refutation);
    EXPECT_EQ(verdict.status, CertificateVerdict::Status::confirmed)
        << testing::PrintToString(pieces) << refutation.length << ": " << verdict.why;
    lengths.push_back(refutation.length);
  }
  std::vector<std::int64_t> shorter = checker.candidates();
  std::erase_if(shorter, [&](std::int64_t length) { return length >= solution.length; });
  EXPECT_EQ(lengths, shorter);
  EXPECT_EQ(answer({pieces}), solution.length);
  return solution.length;
}

TEST(Sticks, AnswersTheKnownCases) {
  EXPECT_EQ(proved_length({5, 2, 1, 5, 2, 1, 5, 2, 1}), 6);
  EXPECT_EQ(proved_length({1, 2, 3, 4}), 5);
  EXPECT_EQ(proved_length({4, 3, 3, 2}), 6);
  EXPECT_EQ(proved_length({3, 3, 2, 2, 2, 2}), 7);
  EXPECT_EQ(proved_length({8, 13, 6, 4, 2, 3}), 18);
  EXPECT_EQ(proved_length({63, 2, 44, 12, 60, 35, 60}), 276);
  EXPECT_EQ(answer({}), 0);
  EXPECT_TRUE(solve({}).sticks.empty());
}

TEST(Sticks, RefusesPiecesPastTheLimits) {
  for (const int piece : {0, -1, max_piece_length + 1}) {
    EXPECT_THROW(static_cast<void>(answer({{1, piece}})), std::invalid_argument);
  }
  EXPECT_THROW(static_cast<void>(solve({Pieces(max_pieces + 1, 1)})), std::invalid_argument);
}

TEST(Sticks, AgreesWithNaiveOnEverySmallMultiset) {
  for_each_multiset(7, 8, [](const Pieces& pieces) {
    ASSERT_EQ(proved_length(pieces), naive({pieces})) << testing::PrintToString(pieces);
  });
}

TEST(Sticks, AgreesWithNaiveOnBothSidesOfTheSwitchFromPlainSearch) {
  Dice dice(4);
  for (int round = 0; round < 150; ++round) {
    const int longest = round % 10 == 0 ? 20'000 : dice.between(4, 50);
    Pieces pieces = dice.pieces(dice.between(13, 16), dice.between(1, longest / 2), longest);
    pieces.back() += static_cast<int>(12 - total_of(pieces) % 12);
    for (int& piece : pieces) piece *= round % 7 == 0 ? 6 : 1;
    const std::int64_t expected = naive({pieces});
    ASSERT_EQ(answer({pieces}), expected) << testing::PrintToString(pieces);
    ASSERT_EQ(solve({pieces}).length, expected) << testing::PrintToString(pieces);
  }
}

TEST(Sticks, CertifiesRandomCasesOfTheJudgesSize) {
  Dice dice(5);
  for (int round = 0; round < 200; ++round) {
    const int length = dice.between(60, 100);
    EXPECT_LE(proved_length(dice.triples(21, length)), length);
    proved_length(dice.pieces(64, dice.between(1, 30), 50));
  }
}

TEST(Sticks, CertifiesLengthsThatOnlyASearchRefutes) {
  EXPECT_EQ(proved_length(needs_pairs), 184);
  EXPECT_EQ(proved_length(hard_for_pairs), 150);
  EXPECT_EQ(proved_length(needs_cuts), 218);
  Pieces tripled = needs_pairs;
  for (int& piece : tripled) piece *= 3;
  EXPECT_EQ(proved_length(tripled), 3 * 184);
}

TEST(Sticks, CertifiesWhatIsLeftAfterForcedTriples) {
  // The longest piece left makes 10,000 only with the two shortest. That leaves these six, which
  // do not make two sticks of 10,000.
  Pieces pieces{3130, 3131, 3133, 3534, 3535, 3537};
  for (int step = 0; step < 20; ++step) {
    const int shorter = 1500 + 37 * step;
    pieces.insert(pieces.end(), {10'000 - 2 * shorter - 1, shorter + 1, shorter});
  }
  EXPECT_GT(proved_length(pieces), 10'000);
  const Solution solution = solve({pieces});
  const auto refutation = std::ranges::find(solution.refutations, 10'000, &Refutation::length);
  EXPECT_THAT(std::get<Refutation::Search>(refutation->reason).proof.value().triples,
              testing::Not(testing::IsEmpty()));
}

TEST(Sticks, GoesFarPastTheJudgesLimits) {
  Dice dice(6);
  EXPECT_EQ(proved_length(dice.triples(167, 1000)), 1000);
  EXPECT_EQ(proved_length(dice.triples(30'000, 100)), 100);
  EXPECT_EQ(proved_length(dice.cut(7, 400'009, 50)), 400'009);
  EXPECT_EQ(proved_length(dice.cut(5, 3'000'017, max_piece_length)), 3'000'017);
  EXPECT_EQ(answer({Pieces(max_pieces, max_piece_length)}), max_piece_length);
}

TEST(Sticks, FindsLengthsPastThirtyTwoBits) {
  Pieces pieces(5000, max_piece_length);
  pieces.push_back(1);
  EXPECT_EQ(proved_length(pieces), 5'000'000'001);
}

TEST(Sticks, GivesTheSamePackingEveryTime) {
  const Instance instance{Dice(7).triples(40, 300)};
  EXPECT_EQ(solve(instance).sticks, solve(instance).sticks);
}

TEST(Sticks, StopsWithAGoodPackingAndTheOpenLengths) {
  // Triples this sparse are very hard to find, but sticks of twenty-odd pieces are easy.
  const Instance instance{Dice(8).triples(420, 2'000'003)};
  const std::int64_t total = total_of(instance.pieces);
  int calls = 0;
  try {
    static_cast<void>(answer(instance, [&](const Progress& progress) {
      return progress.best > total / 10 && ++calls < 2000;
    }));
    FAIL() << "it was not stopped";
  } catch (const Stopped& stopped) {
    EXPECT_LE(stopped.progress.best, total / 10);
    EXPECT_EQ(total % stopped.progress.best, 0);
    EXPECT_THAT(stopped.progress.open, testing::Contains(2'000'003));
    EXPECT_TRUE(std::ranges::is_sorted(stopped.progress.open));
    EXPECT_LT(stopped.progress.open.back(), stopped.progress.best);
  }
}

}  // namespace
}  // namespace prunery::sticks
