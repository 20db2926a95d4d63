#include <gmock/gmock.h>

#include <algorithm>

#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "trials/trials.hpp"

namespace prunery {
namespace {

struct Example {
  const char* task;
  const char* mistake;
  const char* input;
  Answer right;
  Answer wrong;
};

TEST(Mistakes, GiveTheWrongAnswersThatPeopleGot) {
  constexpr Answer none;
  const std::vector<Example> examples = {
      {"cheese", "turns_a_corner", "2 2 0 0 0 1", 0, 1},
      {"cheese", "moves_exactly_k", "2 2 0 0 1 0", 1, 0},
      {"cheese", "memo_hit_returns_zero", "2 1 0 1 3 2", 6, 3},
      {"cheese", "empty_start", "2 1 0 0 1 0", 1, 0},
      {"escape", "takes_exit_ahead", "1 4 4 #### ##.# #@.. ####", none, 2},
      {"escape", "visited_without_heading", "1 4 4 #### #..# #@.. ####", 4, none},
      {"escape", "visited_side_is_wall", "1 5 5 ##### #..## #..@# #..## ##.##", none, 11},
      {"escape", "turns_round", "1 4 4 #### ##.# #@.. ####", none, 4},
      {"lift", "bounds_by_target", "3 1 2 2 2 1", 2, none},
      {"lift", "start_is_target", "1 1 1 0", 0, 1},
      {"cards", "first_only_if_down", "001", 2, none},
      {"cards", "flips_pairs", "010", 3, none},
      {"cards", "ignores_last_card", "10000000000000000000", none, 13},
      {"sticks", "first_divisor", "4 4 3 3 2", 6, 4},
      {"sticks", "subset_sums_only", "4 4 3 3 2", 6, 4},
      {"sticks", "greedy", "6 3 3 2 2 2 2", 7, 14},
      {"sticks", "skips_too_many", "6 8 13 6 4 2 3", 18, 36},
      {"cerc95", "counts_long_pieces", "7 63 2 44 12 60 35 60", 93, 276},
  };
  for (const Example& example : examples) {
    SCOPED_TRACE(example.mistake);
    const Task task = task_named(example.task);
    const auto mistakes = mistakes_of(task);
    const auto mistake = std::ranges::find(mistakes, example.mistake, &Mistake::id);
    ASSERT_NE(mistake, mistakes.end());
    const Case instance = read_cases(task, example.input).front();
    StepBudget budget;
    EXPECT_EQ(task.problem.answer(instance, task.judge, {}), example.right);
    EXPECT_EQ(mistake->answer(instance, task.judge, budget, 0), example.wrong);
  }
}

TEST(Mistakes, SlowOnesAreRightWhenTheyFinish) {
  for (const Task& task : different_tasks()) {
    const Cases cases = Sampler(task, Random(3)).draw_many(Sizes::small, {1000, 1});
    for (const Mistake& mistake : mistakes_of(task)) {
      if (!is_slow(mistake.verdict)) continue;
      std::size_t finished = 0;
      for (const Case& each : cases) {
        const auto given = answer_within(2000, task, mistake, each);
        if (!given) continue;
        ++finished;
        ASSERT_EQ(*given, task.problem.answer(each, task.judge, {})) << mistake.id << '\n'
                                                                     << text_of(task, each);
      }
      EXPECT_GT(finished, cases.size() / 2) << mistake.id;
    }
  }
}

TEST(Mistakes, ASlowOnesFamilyDefeatsItButNoMilderOne) {
  constexpr std::int64_t steps = 200'000;
  for (const Classic& problem : all_classics()) {
    const Task task{problem, problem.judges.front()};
    for (const Mistake& mistake : mistakes_of(task)) {
      if (!is_slow(mistake.verdict)) continue;
      const CaseMaker family = family_named(task, mistake.defeated_by);
      for (const Case& each :
           Sampler(task, Random(4)).draw_many(Sizes::largest, {8, fair_file.bytes}, &family)) {
        for (const Mistake& other : mistakes_of(task)) {
          if (!is_slow(other.verdict) || other.severity > mistake.severity) continue;
          EXPECT_EQ(!answer_within(steps, task, other, each), other.id == mistake.id)
              << other.id << " on " << family.name;
        }
      }
    }
  }
}

}  // namespace
}  // namespace prunery
