#include "diagnose/repair/examiner.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

#include "engine/cases.hpp"
#include "engine/ordered_search.hpp"

namespace prunery::diagnose {
namespace {

constexpr std::size_t fresh_files_of_one_case = 150;
constexpr std::size_t fresh_files_of_cases = 8;
/// A program with a slow set-up gets only so many of those as fit into this.
constexpr engine::Work work_for_fresh_files = 3'000;
/// A share of the time limit, for the reference on a small input.
constexpr double patience_for_fresh_files = 0.1;
/// Work does not count what a program does with a small input, which may take seconds. So no hunt
/// for tests gets more than this share of the time.
constexpr double share_for_a_step = 0.15;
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

Trace Examiner::run(const run::Program& program, const Test& test, std::int64_t most_kb) const {
  engine::Submission changed = submission_.with(program);
  changed.limits.memory_kb = std::min(changed.limits.memory_kb, most_kb);
  const double patience =
      patience_within(effort_.backstop.left() + Effort::seconds_of_grace, changed);
  const engine::Outcome outcome = changed.run_quickly(test, patience);
  // If the search's own time ended the run, the examination ends too, and shows no repair.
  const bool is_cut_short = patience < 1 && outcome.verdict == Verdict::time_limit &&
                            effort_.backstop.left() + Effort::seconds_of_grace <= 0;
  return {.passed = outcome.passed() || is_cut_short,
          .ran_out = is_slow(outcome.verdict),
          .work = set_up_ + submission_.cost(test.input.size(),
                                             outcome.verdict == Verdict::time_limit ? 1 : 0)};
}

Deadline Examiner::backstop_of_a_step() const {
  const Deadline& whole = effort_.backstop;
  return Deadline(std::min(whole.left() + Effort::seconds_of_grace,
                           share_for_a_step * (whole.elapsed() + whole.left())));
}

void Examiner::add_fresh_tests() {
  const Problem& problem = submission_.problem;
  if (std::exchange(has_fresh_tests_, true) || !problem.facts().makes_inputs) return;
  const std::size_t cases = std::min(problem.facts().most_cases, fair_file.cases);
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    Random random(~seed_, index);
    std::optional<std::string> input = problem.generator().draw(random, Sizes::small, cases);
    if (!input) return {};
    Test test = engine::answered(problem, std::move(*input), patience_for_fresh_files);
    const bool waited = test.trouble == Answered::Trouble::too_slow;
    return {submission_.cost(0, waited ? patience_for_fresh_files : 0) + set_up_,
            engine::Failure{std::move(test)}};
  };
  std::vector<Test> made;
  engine::Work work = work_for_fresh_files;
  engine::search_in_order(cases == 1 ? fresh_files_of_one_case : fresh_files_of_cases, work,
                          backstop_of_a_step(), attempt, [&](std::size_t, engine::Attempt tried) {
                            if (tried.run && tried.run->test.answer)
                              made.push_back(std::move(tried.run->test));
                            return true;
                          });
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

void Examiner::add(std::vector<Test> more) {
  std::ranges::stable_sort(more, {}, [](const Test& test) { return test.input.size(); });
  for (Test& test : more) tests_.push_back(&owned_.emplace_back(std::move(test)));
}

const Test* Examiner::put_first(const Test& test) {
  const Test* const kept = std::erase(tests_, &test) > 0 ? &test : &owned_.emplace_back(test);
  tests_.push_front(kept);
  return kept;
}

const Test* Examiner::first_failed(const std::function<Trace(const Test&)>& attempt,
                                   engine::Work most_work) {
  add_fresh_tests();
  const auto try_one = [&](std::size_t index) -> engine::Attempt {
    const Test& test = *tests_[index];
    const Trace trace = attempt(test);
    return {.work = trace.work,
            .is_last = !trace.passed && (test.stored || submission_.may_blame(test.input))};
  };
  const Test* failed = nullptr;
  engine::search_in_order(tests_.size(), most_work,
                          Deadline(effort_.backstop.left() + Effort::seconds_of_grace), try_one,
                          [&](std::size_t index, const engine::Attempt& tried) {
                            effort_.work_left -= tried.work;
                            if (tried.is_last) failed = tests_[index];
                            return true;
                          });
  return failed == nullptr ? nullptr : put_first(*failed);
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

Examiner::Result Examiner::examine(const run::Program& program, double cost) {
  const Problem& problem = submission_.problem;
  if (const Test* failed = first_failed([&](const Test& test) { return run(program, test); }))
    return {.failed = failed};
  if (const Test* failed = first_failed_in_suite(program)) return {.failed = failed};
  const double seconds = backstop_of_a_step().left();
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
      std::log(static_cast<double>(std::max<std::int64_t>(cases, 1))) / std::log(3);
  return {.cases_passed = cost <= believed ? std::max<std::int64_t>(cases, 1) : 0};
}

}  // namespace prunery::diagnose
