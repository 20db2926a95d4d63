#include "builtin/common/builtin_problem.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "trials/trials.hpp"

namespace prunery {
namespace {

constexpr std::int64_t many_steps = 300'000;

std::vector<prunery::Test> builtin_suite(const Task& task, const SuiteOptions& options = {}) {
  return make_suite(*builtin_problem(task, Edition::widest), options);
}

bool catches(const Task& task, const std::vector<prunery::Test>& suite, const Mistake& mistake) {
  for (const prunery::Test& test : suite) {
    if (is_slow(mistake.verdict) && !test.name.starts_with(mistake.defeated_by)) continue;
    for (const Case& each : read_cases(task, test.input)) {
      const auto given = answer_within(many_steps, task, mistake, each);
      if (is_slow(mistake.verdict) ? !given
                                   : given && *given != task.problem.answer(each, task.judge, {}))
        return true;
    }
  }
  return false;
}

TEST(Families, AreLegalAtEverySize) {
  for (const Task& task : different_tasks()) {
    const auto problem = builtin_problem(task, Edition::widest);
    const Scale scale = task.problem.testing.scale(task.judge);
    for (const CaseMaker& family : families_of(task)) {
      Random random(1);
      for (int draw = 0; draw < 300 + scale.largest; ++draw) {
        const int size = draw < 300 ? 1 + draw % scale.small : draw - 299;
        const Case instance = family.make(random, size, task.judge);
        const std::string text = input_file(task, {&instance, 1});
        ASSERT_TRUE(problem->inputs().is_legal(text)) << task.name() << ' ' << family.name << '\n'
                                                      << text;
      }
    }
  }
}

TEST(Suite, IsLegalAndCatchesEveryMistakeWithAnySeed) {
  for (const Task& task : different_tasks()) {
    for (const std::uint64_t seed : {default_seed, std::uint64_t{2024}}) {
      SCOPED_TRACE(fmt::format("{}, seed {}", task.name(), seed));
      const auto problem = builtin_problem(task, Edition::widest);
      const auto suite = make_suite(*problem, {seed});
      std::set<std::string> names;
      for (const prunery::Test& test : suite) {
        EXPECT_TRUE(problem->inputs().is_legal(test.input)) << test.name;
        EXPECT_TRUE(names.insert(test.name).second) << test.name;
      }
      for (const Mistake& mistake : mistakes_of(task)) {
        EXPECT_EQ(catches(task, suite, mistake), !mistake.needs_hard_suite) << mistake.id;
      }
    }
  }
}

TEST(Suite, HardTestsCatchTheRestAndDefeatTheTextbook) {
  for (const char* name : {"sticks", "luogu1120"}) {
    const Task task = task_named(name);
    const auto suite = builtin_suite(task, {.hard = true});
    for (const Mistake& mistake : mistakes_of(task)) {
      EXPECT_TRUE(catches(task, suite, mistake)) << mistake.id;
    }
    const auto is_hard = [&](const prunery::Test& test) {
      return std::ranges::any_of(read_cases(task, test.input),
                                 [&](const Case& each) { return defeats_textbook(task, each); });
    };
    EXPECT_TRUE(std::ranges::any_of(suite, is_hard));
    EXPECT_TRUE(std::ranges::none_of(builtin_suite(task), is_hard));
  }
}

TEST(Materials, HoldEachWrongSolverAlone) {
  for (const Task& task : different_tasks()) {
    for (const auto& [source, verdict] : builtin_materials(task).wrong_programs) {
      for (const Mistake& mistake : task.problem.testing.mistakes()) {
        EXPECT_EQ(contains(source.text, fmt::format("\nnamespace {} {{", mistake.id)),
                  source.name == fmt::format("{}.cpp", mistake.id));
      }
    }
  }
}

TEST(Suite, DependsOnItsSeedAlone) {
  const Task task = task_named("lift");
  EXPECT_EQ(builtin_suite(task, {5})[1].input, builtin_suite(task, {5})[1].input);
  EXPECT_NE(builtin_suite(task, {5})[1].input, builtin_suite(task, {6})[1].input);
}

}  // namespace
}  // namespace prunery
