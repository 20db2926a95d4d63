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
      work_per_run_(dossier.coverage.shown().ran_out ? 0 : dossier.coverage.shown().work),
      brief_suite_(submission_.problem.tests().suite({.brief = true})),
      full_suite_(submission_.problem.tests().suite({})) {
  for (const Coverage::Run& failing : dossier.coverage.failing) tests_.push_back(failing.test);
  if (std::ranges::count(tests_, &dossier.as_found.test) == 0)
    tests_.push_back(&dossier.as_found.test);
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
          .work = outcome.work};
}

void Examiner::add_fresh_tests() {
  if (std::exchange(has_fresh_tests_, true)) return;
  const std::size_t cases = std::min(submission_.problem.facts().most_cases, fair_file.cases);
  add(engine::small_tests(submission_,
                          {.seed = ~seed_,
                           .draws = cases == 1 ? fresh_files_of_one_case : fresh_files_of_cases,
                           .cases_each = cases,
                           .most_work = work_for_fresh_files,
                           .work_per_run = work_per_run_},
                          effort_.backstop));
}

const Test* Examiner::first_failed_in(Suite& unmade, const run::Program& program) {
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    std::optional<Test> test = unmade[index]();
    if (!test) return {};
    if (!is_usable(submission_.problem, *test)) return {.work = submission_.cost(*test, {})};
    const Trace trace = run(program, *test);
    const bool fails = !trace.passed && (test->stored || submission_.may_blame(test->input));
    return {trace.work, engine::Failure{std::move(*test)}, fails};
  };
  const Test* failed = nullptr;
  std::ptrdiff_t made = 0;
  engine::Work unlimited = std::numeric_limits<engine::Work>::max();
  engine::search_in_order(unmade.size(), unlimited,
                          Deadline(effort_.backstop.left() + Effort::seconds_of_grace), attempt,
                          [&](std::size_t, engine::Attempt tried) {
                            ++made;
                            effort_.work_left -= tried.work;
                            if (tried.run) add({std::move(tried.run->test)});
                            if (tried.is_last) failed = put_first(owned_.back());
                            return true;
                          });
  unmade.erase(unmade.begin(), unmade.begin() + made);
  return failed;
}

void Examiner::add(std::vector<Test> more) {
  std::ranges::stable_sort(more, {}, [](const Test& test) {
    return std::pair(test.answering_ms > engine::budget::ms_of_any_run, test.input.size());
  });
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

Examiner::Result Examiner::examine(const run::Program& program, double cost, bool size_matters) {
  const Problem& problem = submission_.problem;
  if (const Test* failed = first_failed([&](const Test& test) { return run(program, test); }))
    return {.failed = failed};
  const double seconds = effort_.backstop.left() + Effort::seconds_of_grace;
  if (seconds <= 0) return {};

  const engine::HuntResult hunted =
      engine::hunt(submission_.with(program),
                   {.seed = seed_ + 1,
                    .seconds = seconds,
                    .suite = false,
                    .hard = false,
                    .most_work = std::llround(std::clamp(cost, 1.0, most_cost_hunted) *
                                              engine::budget::repair_hunt_per_cost)},
                   [](const Progress&) {});
  effort_.work_left -= hunted.tally.work;
  if (hunted.failure && !(is_slow(hunted.failure->outcome.verdict) &&
                          problem.generator().defeats_textbook(hunted.failure->test.input)))
    return {.failed = put_first(hunted.failure->test)};
  Suite& suite = size_matters ? full_suite_ : brief_suite_;
  if (const Test* failed = first_failed_in(suite, program)) return {.failed = failed};
  if (!suite.empty()) return {};
  // The hunt may have drawn the same cases again, so the two counts are not added.
  const std::int64_t cases =
      std::max(cases_in_tests(), problem.facts().has_reference ? hunted.tally.cases : 0);
  const double believed =
      cost_believed_at_once +
      std::log(static_cast<double>(std::max<std::int64_t>(cases, 1))) / std::log(3);
  return {.cases_passed = cost <= believed ? std::max<std::int64_t>(cases, 1) : 0};
}

}  // namespace prunery::diagnose
