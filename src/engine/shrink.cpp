#include "engine/shrink.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "engine/cases.hpp"
#include "engine/descent.hpp"
#include "engine/hunt.hpp"
#include "engine/ordered_search.hpp"

namespace prunery::engine {
namespace {

constexpr std::size_t most_fresh_files = 60;
constexpr std::size_t most_fresh_files_when_huge = 600;
constexpr std::size_t most_fresh_starts = 6;
/// An input this short is read at a glance, so waiting for a shorter one is no gain.
constexpr std::size_t short_enough_bytes = 20;
constexpr std::size_t bytes_worth_a_hunt = 150;
/// About a screenful.
constexpr std::size_t readable_stored_bytes = 2000;
constexpr std::size_t most_other_failures = 12;

/// A simpler file that hangs is of no use, so there is no need to wait for it. There are only two
/// steps, so that noise in the time seldom changes anything.
double patience_for(const Submission& submission, const Outcome& outcome) {
  constexpr double brief = 0.2;
  const bool was_quick = outcome.cpu_us / 1000 < submission.limits.cpu_ms / 20;
  return was_quick ? brief : 1;
}

/// The program is not run if the reference leaves the input unusable.
Failure tried_on(const Submission& submission, std::string input, double patience) {
  Failure tried{answered(submission.problem, std::move(input))};
  if (is_usable(submission.problem, tried.test))
    tried.outcome = submission.run_quickly(tried.test, patience);
  return tried;
}

const std::string& smallest_input(const Descent& descent) {
  return descent.trail.back().test.input;
}

/// Small inputs, drawn afresh, that fail as this one does.
std::vector<Failure> small_failures_like(const Submission& submission, const Failure& failure,
                                         double patience, std::size_t files, std::uint64_t seed,
                                         const Deadline& backstop) {
  const Problem& problem = submission.problem;
  const auto attempt = [&](std::size_t index) -> Attempt {
    Random random(~seed, index);
    auto input = problem.generator().draw_quickly(
        random, Sizes::small, std::min(fair_file.cases, problem.facts().most_cases));
    if (!input) return {.work = 1};
    Failure other = tried_on(submission, std::move(*input), patience);
    return {submission.cost(other), std::move(other)};
  };
  std::vector<Failure> failures;
  Work work = budget::fresh_failures;
  search_in_order(files, work, backstop, attempt, [&](std::size_t, Attempt tried) {
    if (tried.run && fails_alike(tried.run->outcome, failure.outcome) &&
        submission.may_blame(tried.run->test.input))
      failures.push_back(std::move(*tried.run));
    return failures.size() < most_fresh_starts;
  });
  return failures;
}

/// With its amounts at their highest, if it then still fails alike.
std::optional<Failure> heightened(const Submission& submission, const Failure& failure,
                                  double patience) {
  const format::Description* const description = submission.problem.inputs().description();
  if (description == nullptr) return std::nullopt;
  auto input = format::with_highest_amounts(*description, failure.test.input);
  if (!input || *input == failure.test.input || !submission.may_blame(*input)) return std::nullopt;
  Failure other = tried_on(submission, std::move(*input), patience);
  return fails_alike(other.outcome, failure.outcome) ? std::optional(std::move(other))
                                                     : std::nullopt;
}

std::vector<Descent> descents_from(const Submission& submission, const Failure& failure,
                                   std::uint64_t seed, const Deadline& backstop) {
  const double patience = patience_for(submission, failure.outcome);
  // Each step down from a huge input is slow, and a small one may show the same fault.
  const bool is_huge = failure.test.input.size() > fair_file.bytes;
  std::vector<Descent> descents;
  const Work work =
      std::max(budget::first_descent, budget::fewest_runs_of_descent * submission.cost(failure));
  if (!is_huge) descents.push_back(descend(submission, failure, patience, work, backstop));
  const auto is_done = [&] {
    return !descents.empty() && smallest_input(descents.back()).size() <= short_enough_bytes;
  };
  if (is_done()) return descents;

  const std::vector<Failure> others =
      small_failures_like(submission, failure, patience,
                          is_huge ? most_fresh_files_when_huge : most_fresh_files, seed, backstop);
  for (const Failure& other : others) {
    if (!is_done())
      descents.push_back(descend(submission, other, patience, budget::fresh_descent, backstop));
  }
  if (descents.empty()) descents.push_back(descend(submission, failure, patience, work, backstop));
  std::ranges::stable_sort(descents, is_simpler, smallest_input);
  if (smallest_input(descents.front()).size() > bytes_worth_a_hunt / 2) {
    if (const auto higher = heightened(submission, descents.front().trail.back(), patience))
      descents.push_back(descend(submission, *higher, patience, budget::fresh_descent, backstop));
    std::ranges::stable_sort(descents, is_simpler, smallest_input);
  }
  const std::size_t bytes = smallest_input(descents.front()).size();
  if (bytes <= bytes_worth_a_hunt) return descents;

  // What is left may need its size only by accident, so a hunt looks below it.
  Submission smaller = submission;
  smaller.is_credible = [&](std::string_view input) {
    return input.size() < bytes && submission.may_blame(input);
  };
  const auto found = hunt(smaller,
                          {.seed = ~seed,
                           .seconds = backstop.left(),
                           .suite = false,
                           .hard = false,
                           .most_work = budget::hunt_below},
                          [](const Progress&) {})
                         .failure;
  if (found && fails_alike(found->outcome, failure.outcome))
    descents.insert(descents.begin(),
                    descend(submission, *found, patience, budget::fresh_descent, backstop));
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

Shrunk shrink(const Submission& submission, const Failure& failure, std::uint64_t seed,
              double backstop_seconds) {
  const Problem& problem = submission.problem;
  // What is cut from a stored test under a draft is no longer surely legal.
  const bool would_lose_trust = failure.test.stored &&
                                problem.facts().legality == Legality::guessed &&
                                failure.test.input.size() <= readable_stored_bytes;
  if (would_lose_trust || !problem.facts().makes_inputs ||
      !problem.inputs().is_legal(failure.test.input))
    return {.failure = failure};
  const Deadline backstop(backstop_seconds);
  if (is_slow(failure.outcome.verdict)) return shrink_slow(submission, failure, seed, backstop);

  std::vector<Descent> descents = descents_from(submission, failure, seed, backstop);
  Failure smallest = last_confirmed(submission, descents.front()).value_or(failure);
  if (smallest.test.input != smallest_input(descents.front())) {
    // The copies have led astray, so the rest of the way is gone with fresh processes.
    const Descent rest = descend(submission, smallest, patience_for(submission, smallest.outcome),
                                 budget::fresh_descent, backstop, Runs::fresh);
    smallest = last_confirmed(submission, rest).value_or(smallest);
  }
  Shrunk shrunk{.failure = std::move(smallest),
                .near_misses = std::move(descents.front().near_misses),
                .cut_short = backstop.passed()};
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
