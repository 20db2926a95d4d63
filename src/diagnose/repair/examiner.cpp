#include "diagnose/repair/examiner.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "base/deadline.hpp"
#include "base/parallel.hpp"
#include "engine/cases.hpp"

namespace prunery::diagnose {
namespace {

constexpr double seconds_for_fresh_tests = 0.3;
constexpr std::size_t fresh_files_of_one_case = 150;
constexpr std::size_t fresh_files_of_cases = 8;

}  // namespace

run::Program Examiner::build(std::string source) const {
  return run::rebuild(submission_.runner, submission_.program, std::move(source));
}

bool Examiner::passes(const run::Program& program, const Test& test) const {
  const engine::Submission changed{submission_.runner, submission_.problem, program,
                                   submission_.limits};
  return !program.compile_errors && changed.run(test).passed();
}

const std::vector<Test>& Examiner::tests() {
  if (tests_) return *tests_;
  const Problem& problem = submission_.problem;
  tests_ = make_suite(problem, {});
  const std::size_t cases = std::min(problem.facts().most_cases, fair_file.cases);
  std::vector<std::optional<Test>> fresh(cases == 1 ? fresh_files_of_one_case
                                                    : fresh_files_of_cases);
  const Deadline deadline(seconds_for_fresh_tests);
  for_each_parallel(fresh.size(), [&](std::size_t index) {
    Random random(~seed_, index);
    if (auto input = problem.generator().draw(random, Sizes::small, cases))
      fresh[index] = engine::answered(problem, std::move(*input), 0.1);
    return !deadline.passed();
  });
  for (std::optional<Test>& test : fresh) {
    if (test && test->answer) tests_->push_back(std::move(*test));
  }
  return *tests_;
}

Examiner::Result Examiner::examine(const run::Program& program, std::span<const Test* const> known,
                                   double hunt_seconds) {
  const Problem& problem = submission_.problem;
  std::vector<const Test*> all(known.begin(), known.end());
  for (const Test& test : found_) all.push_back(&test);
  for (const Test& test : tests()) all.push_back(&test);
  Result result;
  std::mutex mutex;
  for_each_parallel(all.size(), [&](std::size_t index) {
    if (passes(program, *all[index])) return true;
    const std::scoped_lock lock(mutex);
    result.failed = all[index];
    return false;
  });
  if (result.failed != nullptr) return result;

  const engine::Submission changed{submission_.runner, problem, program, submission_.limits};
  engine::HuntResult hunted = engine::hunt(
      changed, {.seed = seed_ + 1, .seconds = hunt_seconds, .suite = false, .hard = false},
      [](const Progress&) {});
  if (hunted.failure && !(is_slow(hunted.failure->outcome.verdict) &&
                          problem.generator().defeats_textbook(hunted.failure->test.input)))
    return {.failed = &found_.emplace_back(std::move(hunted.failure->test))};
  // The hunt may have drawn the same cases again, so the two counts are not added.
  std::set<std::string> cases;
  for (const Test* test : all) {
    for (std::string& each : problem.inputs().is_legal(test->input)
                                 ? problem.inputs().split(test->input)
                                 : CaseTexts{test->input})
      cases.insert(std::move(each));
  }
  return {.cases_passed = std::max<std::int64_t>(std::ssize(cases), hunted.tally.cases)};
}

}  // namespace prunery::diagnose
