#include "engine/judge.hpp"

#include <algorithm>
#include <atomic>

#include "base/parallel.hpp"

namespace prunery::engine {
namespace {

/// Each further one would cost the whole time limit, and tell nothing new.
constexpr int most_timeouts = 3;

bool timed_out(const std::optional<Outcome>& outcome) {
  return outcome && outcome->verdict == Verdict::time_limit;
}

}  // namespace

std::optional<std::size_t> Scorecard::first_failure() const {
  const auto failed =
      std::ranges::find_if(outcomes, [](const auto& run) { return run && !run->passed(); });
  if (failed == outcomes.end()) return std::nullopt;
  return failed - outcomes.begin();
}

Verdict Scorecard::verdict() const {
  const auto failed = first_failure();
  if (failed) return outcomes[*failed]->verdict;
  return unchecked.empty() ? Verdict::accepted : Verdict::unsure;
}

std::size_t Scorecard::passed() const {
  return std::ranges::count_if(
      outcomes, [](const auto& run) { return run && verdict_of(*run) == Verdict::accepted; });
}

std::int64_t Scorecard::longest_ms() const {
  std::int64_t longest = 0;
  for (const auto& run : outcomes) longest = std::max(longest, run ? run->cpu_us / 1000 : 0);
  return longest;
}

std::int64_t Scorecard::peak_kb() const {
  std::int64_t peak = 0;
  for (const auto& run : outcomes) peak = std::max(peak, run ? run->peak_kb : 0);
  return peak;
}

Verdict verdict_of(const Outcome& outcome) {
  return outcome.passed() && !outcome.compared ? Verdict::unsure : outcome.verdict;
}

Scorecard judge(const Submission& submission, std::span<const Test> suite,
                const ShowProgress& progress, Plan plan) {
  const Problem& problem = submission.problem;
  Scorecard card;
  card.outcomes.resize(suite.size());
  std::atomic<int> timeouts = 0;
  for_each_parallel(suite.size(), [&](std::size_t index) {
    progress({Phase::judging, static_cast<std::int64_t>(index), std::ssize(suite),
              submission.program.path.string()});
    if (!is_usable(problem, suite[index])) return true;
    std::optional<Outcome>& outcome = card.outcomes[index] = submission.run(suite[index]);
    // Time is noisy, so the first timeout must happen twice.
    if (timed_out(outcome) && timeouts == 0) outcome = submission.run(suite[index]);
    return !timed_out(outcome) || ++timeouts < most_timeouts;
  });
  // What other cores ran after the last timeout is dropped, so that any machine gives one score.
  int earlier_timeouts = 0;
  for (std::optional<Outcome>& outcome : card.outcomes) {
    if (earlier_timeouts == most_timeouts) outcome.reset();
    earlier_timeouts += timed_out(outcome) ? 1 : 0;
  }
  Comparisons comparisons;
  bool passed_stored_tests = true;
  for (std::size_t index = 0; index < suite.size(); ++index) {
    const std::optional<Outcome>& outcome = card.outcomes[index];
    comparisons.add(problem, suite[index], outcome ? &*outcome : nullptr);
    if (suite[index].stored && !(outcome && outcome->compared)) passed_stored_tests = false;
  }
  // With the judge's own data, the verdict is the one that the judge would give.
  const bool is_plain =
      plan == Plan::problems_own && problem.facts().has_judges_tests && passed_stored_tests;
  if (!is_plain) card.unchecked = unchecked(problem, comparisons, plan);
  card.notes = notes_on(comparisons);
  return card;
}

}  // namespace prunery::engine
