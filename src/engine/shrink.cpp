#include "engine/shrink.hpp"

#include <algorithm>
#include <atomic>
#include <ranges>
#include <utility>

#include "base/parallel.hpp"
#include "engine/cases.hpp"
#include "engine/descent.hpp"
#include "engine/shrink_slow.hpp"

namespace prunery::engine {
namespace {

constexpr double seconds_to_shrink = 6;
/// A descent can get stuck, and one from another failure may end lower.
constexpr double seconds_for_fresh_starts = 1.5;
constexpr double seconds_for_fresh_files = 1;
constexpr std::size_t most_fresh_files = 60;
constexpr std::size_t most_fresh_files_when_huge = 1500;
constexpr std::size_t most_fresh_starts = 6;
/// An input this short is read at a glance, so waiting for a shorter one is no gain.
constexpr std::size_t short_enough_bytes = 20;
/// About a screenful.
constexpr std::size_t readable_stored_bytes = 2000;
constexpr std::size_t most_other_failures = 12;

/// A simpler file that hangs is of no use, so there is no need to wait for it.
double patience_for(const Submission& submission, const Outcome& outcome) {
  constexpr double least_patience = 0.1;
  const double share_taken =
      static_cast<double>(outcome.cpu_us) / 1000 / static_cast<double>(submission.limits.cpu_ms);
  return std::clamp(3 * share_taken, least_patience, 1.0);
}

const std::string& smallest_input(const Descent& descent) {
  return descent.trail.back().test.input;
}

/// Small inputs, drawn afresh, that fail as this one does.
std::vector<Failure> small_failures_like(const Submission& submission, const Failure& failure,
                                         double patience, std::size_t files, std::uint64_t seed) {
  const Problem& problem = submission.problem;
  const Deadline deadline(seconds_for_fresh_files);
  std::vector<std::optional<Failure>> tries(files);
  std::atomic<std::size_t> found = 0;
  for_each_parallel(files, [&](std::size_t index) {
    Random random(~seed, index);
    auto input = problem.generator().draw(random, Sizes::small,
                                          std::min(fair_file.cases, problem.facts().most_cases));
    Failure other{input ? answered(problem, std::move(*input)) : Test()};
    if (other.test.answer) other.outcome = submission.run_quickly(other.test, patience);
    if (fails_alike(other.outcome, failure.outcome)) {
      tries[index] = std::move(other);
      ++found;
    }
    return found < most_fresh_starts && !deadline.passed();
  });
  std::vector<Failure> failures;
  for (std::optional<Failure>& each : tries) {
    if (each && failures.size() < most_fresh_starts) failures.push_back(std::move(*each));
  }
  return failures;
}

std::vector<Descent> descents_from(const Submission& submission, const Failure& failure,
                                   std::uint64_t seed) {
  const double patience = patience_for(submission, failure.outcome);
  const Deadline deadline(seconds_to_shrink);
  // Each step down from a huge input is slow, and a small one may show the same fault.
  const bool is_huge = failure.test.input.size() > fair_file.bytes;
  std::vector<Descent> descents;
  if (!is_huge) descents.push_back(descend(submission, failure, patience, deadline));
  const auto is_done = [&] {
    return !descents.empty() && smallest_input(descents.back()).size() <= short_enough_bytes;
  };
  if (is_done()) return descents;

  const std::vector<Failure> others = small_failures_like(
      submission, failure, patience, is_huge ? most_fresh_files_when_huge : most_fresh_files, seed);
  const Deadline fresh_deadline(seconds_for_fresh_starts);
  for (const Failure& other : others) {
    if (!is_done() && !fresh_deadline.passed())
      descents.push_back(descend(submission, other, patience, fresh_deadline));
  }
  if (descents.empty()) descents.push_back(descend(submission, failure, patience, deadline));
  std::ranges::stable_sort(descents, is_simpler, smallest_input);
  return descents;
}

/// The last failure of the trail that a fresh process repeats. A program that reads memory which
/// it never set may fail only as a copy of another process.
std::optional<Failure> last_confirmed(const Submission& submission, const Descent& descent) {
  for (std::size_t steps = descent.trail.size(); steps > 0; steps = steps * 3 / 4) {
    const Failure& found = descent.trail[steps - 1];
    Failure again{found.test.answer ? found.test : answered(submission.problem, found.test.input)};
    if (!is_usable(submission.problem, again.test)) continue;
    again.outcome = submission.run(again.test);
    if (fails_alike(again.outcome, found.outcome)) return again;
  }
  return std::nullopt;
}

}  // namespace

Shrunk shrink(const Submission& submission, const Failure& failure, std::uint64_t seed) {
  const Problem& problem = submission.problem;
  // What is cut from a stored test under a draft is no longer surely legal.
  const bool would_lose_trust = failure.test.stored &&
                                problem.facts().legality == Legality::guessed &&
                                failure.test.input.size() <= readable_stored_bytes;
  if (would_lose_trust || !problem.facts().makes_inputs ||
      !problem.inputs().is_legal(failure.test.input))
    return {.failure = failure};
  if (is_slow(failure.outcome.verdict)) return shrink_slow(submission, failure, seed);

  std::vector<Descent> descents = descents_from(submission, failure, seed);
  Shrunk shrunk{.failure = last_confirmed(submission, descents.front()).value_or(failure),
                .near_misses = std::move(descents.front().near_misses)};
  const std::size_t share = most_other_failures / descents.size();
  for (Descent& descent : descents) {
    for (Failure& other : descent.trail | std::views::reverse | std::views::take(share)) {
      if (other.test.input != shrunk.failure.test.input)
        shrunk.other_failures.push_back(std::move(other.test));
    }
  }
  return shrunk;
}

}  // namespace prunery::engine
