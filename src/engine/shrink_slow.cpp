// Each success costs the whole time limit, so there is time for only a few. The first is sought
// among many inputs in rising size, where those that pass cost little. Then a descent against a
// short limit leaves a trail of smaller ones, and the second is sought along that.

#include "engine/shrink_slow.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/parallel.hpp"
#include "engine/cases.hpp"
#include "engine/descent.hpp"

namespace prunery::engine {
namespace {

constexpr std::size_t other_cases_drawn = 400;
constexpr double seconds_to_descend = 1.5;
constexpr double seconds_per_search = 2.5;
constexpr double patience_while_descending = 0.03;
/// What is reported must be well over the limit, or it would pass on the next run.
constexpr double patience_to_confirm = 1.3;
/// After a run that was costly and still passed, the next input must be this much larger.
constexpr double growth_after_near_miss = 1.25;
/// Below this there is little to gain from another kind of input.
constexpr std::size_t readable_bytes = 200;

/// The smallest of the inputs that is well over the limit, if one is found in time.
std::optional<Failure> smallest_too_slow(const Submission& submission,
                                         std::vector<std::string> inputs, bool hard) {
  const Problem& problem = submission.problem;
  std::ranges::sort(inputs, is_simpler);
  const Deadline deadline(seconds_per_search);
  std::vector<std::optional<Failure>> failures(inputs.size());
  std::atomic<double> least_bytes = 0;
  for_each_parallel(inputs.size(), [&](std::size_t index) {
    const auto bytes = static_cast<double>(inputs[index].size());
    if (bytes < least_bytes || problem.generator().defeats_textbook(inputs[index]) != hard)
      return true;
    Failure tried{answered(problem, inputs[index], patience_while_descending)};
    if (!is_usable(problem, tried.test) || !problem.inputs().is_legal(tried.test.input))
      return true;
    tried.outcome = submission.run(tried.test, patience_to_confirm);
    if (is_slow(tried.outcome.verdict)) {
      failures[index] = std::move(tried);
      return false;
    }
    if (tried.outcome.cpu_us / 100 > submission.limits.cpu_ms)  // A tenth of the limit.
      least_bytes = growth_after_near_miss * bytes;
    return !deadline.passed();
  });
  const auto first = std::ranges::find(failures, true, &std::optional<Failure>::has_value);
  return first == failures.end() ? std::nullopt : std::move(*first);
}

/// Those of the cases that make a smaller file, each alone.
std::vector<std::string> smaller_files(const Problem& problem, const CaseTexts& cases,
                                       const Failure& failure) {
  std::vector<std::string> inputs;
  for (const std::string& each : cases) {
    std::string input = problem.inputs().join({&each, 1});
    if (input.size() < failure.test.input.size()) inputs.push_back(std::move(input));
  }
  return inputs;
}

}  // namespace

Shrunk shrink_slow(const Submission& submission, const Failure& failure, std::uint64_t seed) {
  const Problem& problem = submission.problem;
  const bool hard = problem.generator().defeats_textbook(failure.test.input);
  Failure best = failure;
  const auto improve = [&](std::vector<std::string> inputs) {
    std::optional<Failure> smaller = smallest_too_slow(submission, std::move(inputs), hard);
    if (smaller) best = std::move(*smaller);
    return smaller.has_value();
  };
  const bool found_other =
      !hard && best.test.input.size() > readable_bytes &&
      improve(smaller_files(problem, draw_cases(problem, ~seed, Sizes::mixed, other_cases_drawn),
                            best));
  if (!found_other) improve(smaller_files(problem, problem.inputs().split(best.test.input), best));

  Descent descent =
      descend(submission, best, patience_while_descending, Deadline(seconds_to_descend));
  // A hang lasts to the trail's end. A blow-up fades along it.
  std::vector<std::string> trail;
  for (std::size_t step = descent.trail.size() - 1; step > 0; step = step * 3 / 4)
    trail.push_back(descent.trail[step].test.input);
  improve(std::move(trail));
  if (!best.test.answer) best.test.answer = problem.answers().answer(best.test.input, 1).answer;
  return {.failure = std::move(best), .near_misses = std::move(descent.near_misses)};
}

}  // namespace prunery::engine
