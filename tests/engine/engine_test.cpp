#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "engine/descent.hpp"
#include "engine/hunt.hpp"
#include "engine/judge.hpp"
#include "engine/ordered_search.hpp"
#include "engine/pretend.hpp"

namespace prunery::engine {
namespace {

using pretend::Contest;
using pretend::ignore_progress;
using pretend::Numbers;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view array_format = "n in 1..100\na[n] in 0..1000\n";
/// Only counted work ends these searches.
constexpr double for_ever = 1e9;

std::optional<std::int64_t> sum(const Numbers& input) {
  return std::accumulate(input.begin() + 1, input.end(), std::int64_t{0});
}

std::optional<std::int64_t> sum_of_few(const Numbers& input) {
  return input[0] > 20 ? std::nullopt : sum(input);
}

pretend::Function wrong_if(const std::function<bool(const Numbers&)>& condition) {
  return [condition](const Numbers& input) {
    return *sum(input) + (condition({input.begin() + 1, input.end()}) ? 1 : 0);
  };
}

HuntResult hunt_for(const Contest& contest, Work work, std::uint64_t seed = 1) {
  return hunt(contest.submission, {.seed = seed, .seconds = for_ever, .most_work = work},
              ignore_progress);
}

std::string smallest_failure(const pretend::Function& program, std::uint64_t seed) {
  const Contest contest(array_format, sum, program);
  const HuntResult hunted = hunt_for(contest, 20'000, seed);
  if (!hunted.failure) return "none";
  const Shrunk shrunk = shrink(contest.submission, *hunted.failure, seed);
  EXPECT_FALSE(shrunk.cut_short);
  return shrunk.failure.test.input;
}

TEST(Shrink, ReachesTheExactSmallestInputFromAnySeed) {
  const std::vector<std::pair<pretend::Function, std::string>> faults = {
      {wrong_if([](const Numbers& items) { return items.size() >= 5; }), "5\n0 0 0 0 0\n"},
      {wrong_if([](const Numbers& items) { return std::ranges::max(items) >= 700; }), "1\n700\n"},
      {wrong_if([](const Numbers& items) { return !std::ranges::is_sorted(items); }), "2\n1 0\n"},
      {wrong_if([](const Numbers& items) {
         return items.size() > 2 && items.front() > 0 && items.front() == items.back();
       }),
       "3\n1 0 1\n"},
      {[](const Numbers& input) { return input[0] > 11 ? std::nullopt : sum(input); },
       "12\n0 0 0 0 0 0 0 0 0 0 0 0\n"},
  };
  for (const auto& [program, smallest] : faults) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed)
      EXPECT_EQ(smallest_failure(program, seed), smallest) << seed;
  }
}

TEST(Shrink, KeepsTheKindOfFailure) {
  // Every shorter input gets a wrong answer, which is another fault.
  const Contest contest(array_format, sum, [](const Numbers& input) {
    return input[0] >= 3 ? std::nullopt : std::optional<std::int64_t>(-1);
  });
  const prunery::Test test = answered(contest.problem, "6\n9 8 7 6 5 4\n");
  const Shrunk shrunk = shrink(contest.submission, {test, contest.submission.run(test)}, 1);
  EXPECT_EQ(shrunk.failure.test.input, "3\n0 0 0\n");
  EXPECT_EQ(shrunk.failure.outcome.verdict, Verdict::runtime_error);
}

TEST(Shrink, StopsWhenItsWorkIsSpent) {
  const Contest contest(array_format, sum,
                        wrong_if([](const Numbers& items) { return items.size() >= 5; }));
  const prunery::Test test = answered(contest.problem, "9\n900 800 700 600 500 400 300 200 100\n");
  const auto end_after = [&](Work work) {
    return descend(contest.submission, {test, contest.submission.run(test)}, 1, work,
                   Deadline(for_ever))
        .trail.back()
        .test.input;
  };
  EXPECT_EQ(end_after(0), test.input);
  EXPECT_NE(end_after(2), "5\n0 0 0 0 0\n");
  EXPECT_EQ(end_after(10'000), "5\n0 0 0 0 0\n");
}

TEST(Work, CountsTheTimeOfASlowRunButNotTheNoiseInAQuickOne) {
  Contest contest(array_format, sum, sum);
  const auto work_if_it_takes = [&](std::int64_t microseconds) {
    contest.runner.cpu_us = microseconds;
    return contest.submission.run(answered(contest.problem, "1\n5\n")).work;
  };
  EXPECT_EQ(work_if_it_takes(100), work_if_it_takes(5'000));
  EXPECT_EQ(work_if_it_takes(900'000) - work_if_it_takes(800'000), 100 * budget::per_ms);
  EXPECT_EQ(work_if_it_takes(1'100'000), work_if_it_takes(1'900'000));  // Both are stopped.
}

TEST(OrderedSearch, TakesJustThePrefixThatItsWorkPaysFor) {
  std::vector<std::size_t> taken;
  Work work = 10;
  search_in_order(
      1000, work, Deadline(for_ever), [](std::size_t) { return Attempt{.work = 3}; },
      [&](std::size_t index, const Attempt&) {
        taken.push_back(index);
        return true;
      });
  EXPECT_THAT(taken, ElementsAre(0, 1, 2, 3));
}

TEST(Hunt, TriesEachCaseOnceAndEndsWhenNoneIsLeft) {
  const Contest contest("n in 1..3\na[n] in 0..2\n", sum, sum);
  const HuntResult hunted = hunt(contest.submission, {.seconds = for_ever}, ignore_progress);
  EXPECT_FALSE(hunted.failure);
  EXPECT_TRUE(hunted.tally.small_exhausted);
  EXPECT_EQ(hunted.tally.cases, 3 + 9 + 27);
  EXPECT_THAT(hunted.unchecked, IsEmpty());
}

TEST(Hunt, RepeatsItself) {
  const Contest contest(array_format, sum, wrong_if([](const Numbers& items) {
                          return items.size() == 4 && items[2] % 50 == 37;
                        }));
  const HuntResult first = hunt_for(contest, 50'000);
  const HuntResult second = hunt_for(contest, 50'000);
  ASSERT_TRUE(first.failure && second.failure);
  EXPECT_EQ(first.failure->test.input, second.failure->test.input);
  EXPECT_EQ(first.tally.runs, second.tally.runs);
}

TEST(Hunt, BlamesNoInputThatIsNotCredible) {
  Contest contest(array_format, sum,
                  wrong_if([](const Numbers& items) { return items.size() == 2; }));
  contest.submission.is_credible = [](std::string_view input) { return !input.starts_with("2\n"); };
  EXPECT_FALSE(hunt_for(contest, 500).failure);
}

TEST(Hunt, GrowsASampleWhereNoLargePatternIsLegal) {
  // The items come in blocks x, x + 7, x + 2, of which only a sample knows.
  Contest contest("n in 3..400\na[n] in 0..10^6\n", sum,
                  wrong_if([](const Numbers& items) { return items.size() > 300; }));
  contest.problem.stored = {{.input = "3\n10 17 12\n", .answer = "39\n", .stored = true}};
  contest.problem.promise = [](const Numbers& input) {
    for (std::size_t first = 1; first + 2 < input.size(); first += 3) {
      if (input[first + 1] != input[first] + 7 || input[first + 2] != input[first] + 2)
        return false;
    }
    return true;
  };
  const auto hunted = [&](bool learns) {
    return hunt(contest.submission, {.seconds = for_ever, .learns = learns, .most_work = 30'000},
                ignore_progress);
  };
  EXPECT_FALSE(hunted(false).failure);
  EXPECT_TRUE(hunted(true).failure);
}

TEST(Hunt, FindsACrashWithoutAReference) {
  Contest contest(array_format, sum, sum_of_few);
  contest.problem.known.has_reference = false;
  const HuntResult hunted = hunt_for(contest, 500);
  ASSERT_TRUE(hunted.failure);
  EXPECT_EQ(
      pretend::numbers_of(shrink(contest.submission, *hunted.failure, 1).failure.test.input)[0],
      21);
}

Scorecard judged(const Contest& contest) {
  return judge(contest.submission, make_suite(contest.problem, {}), ignore_progress);
}

auto has_only(const char* id) { return ElementsAre(Field(&Finding::id, id)); }

TEST(Verdict, IsAcceptedOnlyIfEveryOutputWasCompared) {
  EXPECT_EQ(judged({array_format, sum, sum}).verdict(), Verdict::accepted);

  const Contest contest(array_format, sum_of_few,
                        wrong_if([](const Numbers& items) { return items.size() > 50; }));
  const Scorecard card = judged(contest);
  EXPECT_EQ(card.verdict(), Verdict::unsure);
  EXPECT_EQ(card.passed(), 1);
  ASSERT_THAT(card.unchecked, has_only("slow_reference"));
  EXPECT_THAT(card.unchecked[0].message, HasSubstr("large"));
  EXPECT_THAT(hunt_for(contest, 200).unchecked, has_only("slow_reference"));
}

TEST(Verdict, IsUnsureUnderADraftOrWithNoReference) {
  EXPECT_THAT(judged({"draft\n" + std::string(array_format), sum, sum}).unchecked,
              has_only("draft"));
  Contest contest(array_format, sum, sum);
  contest.problem.known.has_reference = false;
  EXPECT_THAT(judged(contest).unchecked, has_only("no_reference"));
  EXPECT_EQ(judged(contest).passed(), 0);
}

TEST(Verdict, IsPlainWithTheJudgesOwnTestsUnlessAnotherInputShowsADifference) {
  const auto verdict_of_program = [](const pretend::Function& program) {
    Contest contest(array_format, sum_of_few, program);
    contest.problem.known.has_judges_tests = true;
    contest.problem.stored = {{.input = "1\n999\n", .answer = "999\n", .stored = true}};
    return judged(contest).verdict();
  };
  EXPECT_EQ(verdict_of_program(sum), Verdict::accepted);
  EXPECT_EQ(verdict_of_program([](const Numbers&) { return 999; }), Verdict::wrong_answer);
}

}  // namespace
}  // namespace prunery::engine
