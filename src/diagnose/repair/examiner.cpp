#include "diagnose/repair/examiner.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

#include "base/parallel.hpp"
#include "diagnose/repair/neighbours.hpp"
#include "engine/cases.hpp"
#include "engine/ordered_search.hpp"

namespace prunery::diagnose {
namespace {

constexpr engine::Work fresh_files_of_one_case = 150;
constexpr engine::Work fresh_files_of_cases = 8;
/// A program with a slow set-up gets only so many of those as fit into this.
constexpr engine::Work work_for_fresh_files = 3'000;
/// A share of the time limit, for the reference on a small input.
constexpr double patience_for_fresh_files = 0.1;
/// Each case passed makes luck less likely, as each unit of cost makes an edit three times as
/// rare. So much cost is believed on a single case.
constexpr double cost_believed_at_once = 1.5;
constexpr double most_cost_hunted = 4;

}  // namespace

Examiner::Examiner(const Dossier& dossier, std::uint64_t seed, Effort& effort)
    : submission_(dossier.submission),
      dialect_(*dossier.code.dialect),
      seed_(seed),
      effort_(effort),
      set_up_(dossier.coverage.shown().ran_out
                  ? 0
                  : dossier.coverage.shown().steps / engine::budget::steps_per_work),
      unmade_(submission_.problem.tests().suite({})) {
  for (const Coverage::Run& failing : dossier.coverage.failing) tests_.push_back(failing.test);
}

run::Program Examiner::build(std::string source) const {
  effort_.work_left -= work_to_build(dialect_);
  return run::rebuild(submission_.runner, submission_.program, std::move(source));
}

Trace Examiner::run(const run::Program& program, const Test& test) const {
  const engine::Outcome outcome = submission_.with(program).run_quickly(test);
  return {.passed = outcome.passed(),
          .ran_out = is_slow(outcome.verdict),
          .work = set_up_ + submission_.cost(test.input.size(),
                                             outcome.verdict == Verdict::time_limit ? 1 : 0)};
}

std::size_t Examiner::fresh_files() const {
  const bool has_one_case = submission_.problem.facts().most_cases == 1;
  return std::min(has_one_case ? fresh_files_of_one_case : fresh_files_of_cases,
                  work_for_fresh_files / (1 + set_up_));
}

void Examiner::add_fresh_tests() {
  if (std::exchange(has_fresh_tests_, true)) return;
  const Problem& problem = submission_.problem;
  const std::size_t cases = std::min(problem.facts().most_cases, fair_file.cases);
  std::vector<Test> made(problem.facts().makes_inputs ? fresh_files() : 0);
  for_each_parallel(made.size(), [&](std::size_t index) {
    Random random(~seed_, index);
    if (auto input = problem.generator().draw(random, Sizes::small, cases))
      made[index] = engine::answered(problem, std::move(*input), patience_for_fresh_files);
    return !effort_.backstop.passed();
  });
  std::erase_if(made, [](const Test& test) { return !test.answer; });
  add(std::move(made));
}

const Test* Examiner::first_failed_in_suite(const run::Program& program) {
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    std::optional<Test> test = unmade_[index]();
    if (!test) return {};
    const Trace trace = run(program, *test);
    const bool fails = !trace.passed && (test->stored || submission_.may_blame(test->input));
    return {trace.work, engine::Failure{std::move(*test)}, fails};
  };
  const Test* failed = nullptr;
  std::ptrdiff_t made = 0;
  engine::Work unlimited = std::numeric_limits<engine::Work>::max();
  engine::search_in_order(unmade_.size(), unlimited,
                          Deadline(effort_.backstop.left() + Effort::seconds_of_grace), attempt,
                          [&](std::size_t, engine::Attempt tried) {
                            ++made;
                            effort_.work_left -= tried.work;
                            if (tried.run) add({std::move(tried.run->test)});
                            if (tried.is_last) failed = put_first(owned_.back());
                            return true;
                          });
  unmade_.erase(unmade_.begin(), unmade_.begin() + made);
  return failed;
}

void Examiner::add_neighbours() {
  constexpr std::size_t longest_model_bytes = 400;
  const Problem& problem = submission_.problem;
  std::vector<Test>& made = neighbours_.emplace();
  if (problem.facts().makes_inputs || !problem.facts().has_reference) return;
  std::vector<std::string> models;
  for (const auto& stored : problem.tests().suite({})) {
    std::optional<Test> test = stored();
    if (test && test->input.size() <= longest_model_bytes) models.push_back(std::move(test->input));
  }
  std::vector<std::string> inputs = neighbours_of(models, fresh_files(), seed_);
  made.resize(inputs.size());
  engine::Work work = work_for_fresh_files;
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    Test test = engine::answered(problem, std::move(inputs[index]), patience_for_fresh_files);
    const double waited =
        test.trouble == Answered::Trouble::too_slow ? patience_for_fresh_files : 0;
    return {submission_.cost(0, waited), engine::Failure{std::move(test)}};
  };
  engine::search_in_order(inputs.size(), work, effort_.backstop, attempt,
                          [&](std::size_t index, engine::Attempt tried) {
                            made[index] = std::move(tried.run->test);
                            return true;
                          });
  std::erase_if(made, [](const Test& test) { return !test.answer; });
}

std::optional<std::int64_t> Examiner::neighbours_passed(
    const std::function<Trace(const Test&)>& attempt) {
  if (!neighbours_) add_neighbours();
  for (Test& test : *neighbours_) {
    const Trace trace = attempt(test);
    effort_.work_left -= trace.work;
    if (trace.passed) continue;
    std::swap(test, neighbours_->front());
    return std::nullopt;
  }
  return std::ssize(*neighbours_);
}

void Examiner::add(std::vector<Test> more) {
  std::ranges::stable_sort(more, {}, [](const Test& test) { return test.input.size(); });
  for (Test& test : more) tests_.push_back(&owned_.emplace_back(std::move(test)));
}

const Test* Examiner::put_first(const Test& test) {
  const Test* const kept = std::erase(tests_, &test) > 0 ? &test : &owned_.emplace_back(test);
  tests_.push_front(kept);
  return kept;
}

const Test* Examiner::first_failed(const std::function<Trace(const Test&)>& attempt) {
  add_fresh_tests();
  std::vector<Trace> traces(tests_.size(), {.passed = true});
  for_each_parallel(tests_.size(), [&](std::size_t index) {
    const Test& test = *tests_[index];
    Trace& trace = traces[index] = attempt(test);
    trace.passed = trace.passed || (!test.stored && !submission_.may_blame(test.input));
    return trace.passed && effort_.backstop.left() > -Effort::seconds_of_grace;
  });
  // What other cores ran beyond the first failure is not counted.
  for (std::size_t index = 0; index < tests_.size(); ++index) {
    effort_.work_left -= traces[index].work;
    if (!traces[index].passed) return put_first(*tests_[index]);
  }
  return nullptr;
}

std::int64_t Examiner::cases_in_tests() const {
  const Problem& problem = submission_.problem;
  std::set<std::string> cases;
  for (const Test* test : tests_) {
    if (!test->answer) continue;
    const bool splits = problem.facts().most_cases > 1 && problem.inputs().is_legal(test->input);
    for (std::string& each : splits ? problem.inputs().split(test->input) : CaseTexts{test->input})
      cases.insert(std::move(each));
  }
  return std::ssize(cases);
}

Examiner::Result Examiner::examine(const run::Program& program, double cost,
                                   std::int64_t neighbours) {
  const Problem& problem = submission_.problem;
  if (const Test* failed = first_failed([&](const Test& test) { return run(program, test); }))
    return {.failed = failed};
  if (const Test* failed = first_failed_in_suite(program)) return {.failed = failed};
  const double seconds = effort_.backstop.left() + Effort::seconds_of_grace;
  if (seconds <= 0 || !unmade_.empty()) return {};

  const engine::Work work =
      std::llround(std::clamp(cost, 1.0, most_cost_hunted) * engine::budget::repair_hunt_per_cost);
  const engine::Work usual = submission_.cost(0);
  const engine::HuntResult hunted =
      engine::hunt(submission_.with(program),
                   {.seed = seed_ + 1,
                    .seconds = seconds,
                    .suite = false,
                    .hard = false,
                    .most_work = 1 + work * usual / (usual + set_up_)},
                   [](const Progress&) {});
  effort_.work_left -= std::min(work, hunted.tally.runs * (usual + set_up_));
  if (hunted.failure && !(is_slow(hunted.failure->outcome.verdict) &&
                          problem.generator().defeats_textbook(hunted.failure->test.input)))
    return {.failed = put_first(hunted.failure->test)};
  // The hunt may have drawn the same cases again, so the two counts are not added.
  const std::int64_t cases =
      std::max(cases_in_tests(), problem.facts().has_reference ? hunted.tally.cases : 0);
  const double believed =
      cost_believed_at_once +
      std::log(static_cast<double>(std::max<std::int64_t>(cases + neighbours, 1))) / std::log(3);
  return {.cases_passed = cost <= believed ? std::max<std::int64_t>(cases, 1) : 0};
}

}  // namespace prunery::diagnose
