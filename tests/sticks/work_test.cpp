// Pinned work counts, which catch a lost pruning without timing anything. A count may be a quarter
// higher, since platforms round floating point differently and so steer the search differently.

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "solvers/sticks/solver.hpp"
#include "sticks/cases.hpp"

namespace prunery::sticks::solver {
namespace {

/// Stops a solver that has lost its way, so that the test fails and does not hang.
Report run_briefly(const Pieces& pieces) {
  int polls = 0;
  return run({pieces}, Certificates::none, [&](const Progress&) { return ++polls < 1000; });
}

void expect_work(std::int64_t work, std::int64_t pinned) { EXPECT_LE(work, pinned + pinned / 4); }

struct HardCase {
  std::string name;
  std::int64_t length;
  std::int64_t work;
  Pieces pieces;
};

// bench/sticks_climber.cpp found these against the solver without what each is named for. All have
// a length that the LP accepts and no packing fills.
TEST(SticksWork, OnClimbedCases) {
  const std::vector<HardCase> cases{
      {"needs_the_sieve", 84, 1'200'000, {1,  2,  2,  2,  3,  3,  4,  4,  5,  5,  6,  7,  7,
                                          8,  9,  9,  10, 11, 11, 13, 13, 13, 14, 15, 16, 17,
                                          17, 18, 18, 19, 21, 21, 21, 23, 23, 25, 25, 28, 30,
                                          30, 31, 32, 32, 32, 32, 37, 39, 41, 41, 41, 41, 41,
                                          41, 43, 43, 43, 43, 45, 46, 46, 47, 48, 48, 50}},
      {"needs_the_sieve_with_long_sticks",
       237,
       1'310'000,
       {1,  1,  2,  3,  4,  5,  8,  12, 14, 19, 20, 22, 23, 24, 26, 27, 28, 30,
        31, 31, 32, 36, 37, 40, 41, 46, 46, 46, 46, 47, 47, 47, 47, 47, 47, 47,
        47, 47, 47, 47, 48, 48, 48, 48, 48, 48, 48, 48, 48, 48, 49, 49, 50, 50}},
      {"needs_failures_counted",
       125,
       1'200'000,
       {2,  2,  4,  6,  7,  8,  8,  9,  16, 16, 17, 19, 20, 21, 23, 23, 23, 23, 25, 25, 25, 27,
        27, 29, 29, 29, 30, 31, 31, 31, 33, 33, 33, 34, 35, 35, 35, 35, 35, 36, 39, 39, 40, 41,
        41, 41, 41, 41, 41, 42, 42, 43, 45, 46, 47, 47, 48, 49, 49, 49, 49, 50, 50, 50}},
      {"needs_a_good_branching_order",
       119,
       1'000'000,
       {3,  5,  5,  6,  11, 15, 15, 20, 21, 22, 23, 23, 24, 25, 26, 27, 28, 28, 29, 29, 30, 30,
        31, 31, 32, 33, 34, 34, 34, 35, 35, 36, 36, 37, 38, 38, 38, 38, 39, 39, 40, 40, 40, 41,
        41, 41, 41, 42, 43, 44, 44, 44, 44, 44, 44, 45, 45, 45, 47, 48, 48, 49, 49, 50}},
      {"needs_the_mean_taken_twice",
       150,
       3'000'000,
       {2,  4,  9,  9,  11, 15, 17, 19, 21, 25, 26, 28, 29, 30, 31, 31, 32, 32, 32, 32,
        32, 33, 34, 34, 34, 34, 34, 35, 36, 36, 36, 36, 36, 36, 38, 38, 38, 38, 38, 38,
        38, 39, 40, 40, 40, 40, 40, 40, 41, 42, 42, 42, 42, 43, 44, 44, 46, 49, 49}},
      // Rounding can double these, but a search without splits or cuts takes far more.
      {"needs_pairs", 184, 4'000'000, needs_pairs},
      {"hard_for_pairs", 150, 4'000'000, hard_for_pairs},
      {"needs_cuts", 218, 4'000'000, needs_cuts},
      {"needs_many_bases", 162, 12'000'000, {3,  3,  3,  4,  4,  7,  8,  10, 11, 14, 16, 18,
                                             18, 23, 26, 26, 29, 30, 31, 32, 33, 34, 34, 35,
                                             36, 36, 36, 36, 36, 36, 37, 37, 37, 37, 38, 39,
                                             40, 40, 40, 40, 40, 40, 40, 40, 42, 42, 43, 43,
                                             43, 45, 46, 46, 46, 46, 47, 47, 48, 48, 49, 50}},
  };
  for (const HardCase& hard : cases) {
    SCOPED_TRACE(hard.name);
    const Report report = run_briefly(hard.pieces);
    EXPECT_EQ(report.solution.length, hard.length);
    expect_work(report.work, hard.work);
  }
}

// A dive is nearly free here, and the three long sticks that it leaves are not.
TEST(SticksWork, OnFewLongSticksWithFewShortPieces) {
  Pieces pieces{1, 2, 2, 2};
  int piece = 38;
  for (const int copies : {1, 2, 1, 3, 3, 4, 3, 10, 2, 12, 7, 3, 2})
    pieces.insert(pieces.end(), copies, piece++);
  const Report report = run_briefly(pieces);
  EXPECT_EQ(report.solution.length, 481);
  expect_work(report.work, 4'000'000);
}

TEST(SticksWork, OnRandomCasesOfTheJudgesSize) {
  Dice dice(9);
  std::int64_t work = 0;
  for (int round = 0; round < 300; ++round) {
    work += run_briefly(dice.pieces(64, dice.between(1, 30), 50)).work;
    work += run_briefly(dice.triples(21, dice.between(60, 100))).work;
  }
  expect_work(work, 7'370'000);
}

TEST(SticksWork, OnLongTriples) {
  Dice dice(10);
  std::int64_t work = 0;
  for (int round = 0; round < 10; ++round) work += run_briefly(dice.triples(167, 1000)).work;
  expect_work(work, 2'090'000);
}

TEST(SticksWork, OnAMillionMultiplesOfSevenWithSomeStrays) {
  Dice dice(11);
  Pieces pieces = dice.pieces(1'000'000, 1, 7);
  for (int& piece : pieces) piece *= 7;
  for (const int stray : dice.pieces(2000, 1, 50)) pieces.push_back(stray);
  // A total with many divisors.
  for (std::int64_t total = total_of(pieces); total % 360 != 0; total += 7) pieces.push_back(7);
  expect_work(run_briefly(pieces).work, 7'300'000);
}

// A stick of 1,070 is no multiple of 4. The strays can serve 249 such sticks, and 245 are needed.
TEST(SticksWork, OnMultiplesOfFourWithBarelyEnoughStrays) {
  const std::vector copies_by_length{11,  15,  13,  777, 9,   11,  13,  785, 7,   12,  9,   787, 14,
                                     9,   12,  788, 9,   8,   9,   801, 6,   10,  9,   802, 15,  10,
                                     6,   800, 8,   9,   9,   776, 11,  8,   11,  798, 7,   8,   10,
                                     839, 13,  14,  5,   855, 11,  9,   4,   823, 9,   6};
  Pieces pieces;
  int piece = 0;
  for (const int copies : copies_by_length) pieces.insert(pieces.end(), copies, ++piece);
  const Report report = run_briefly(pieces);
  EXPECT_EQ(report.solution.length, 1070);
  expect_work(report.work, 8'580'000);
}

}  // namespace
}  // namespace prunery::sticks::solver
