// Each success costs the whole time limit, so there is time for only a few. The first is sought
// among many inputs in rising size, where those that pass cost little. If the input is still large,
// its bytes tell a person nothing: a pattern that grows too fast takes its place. Otherwise a
// descent against a short limit leaves a trail of smaller ones, and the second is sought along
// that.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>
#include <utility>

#include "engine/cases.hpp"
#include "engine/climber.hpp"
#include "engine/descent.hpp"
#include "engine/ordered_search.hpp"

namespace prunery::engine {
namespace {

constexpr std::size_t other_cases_drawn = 400;
constexpr double patience_while_descending = 0.03;
/// What is reported must be well over the limit, or it would pass on the next run.
constexpr double patience_to_confirm = 1.3;
/// After a run that took this share of the limit and passed, the next input must be much larger.
constexpr double share_of_near_miss = 0.1;
constexpr double growth_after_near_miss = 1.25;
constexpr std::size_t patterns_tried = 2;
/// A size that is reckoned to take this long is surely too slow.
constexpr double times_the_limit = 2;
/// Below this there is little to gain from another kind of input.
constexpr std::size_t readable_bytes = 200;
/// On so short an input it is no growth, but a loop that never ends.
constexpr std::size_t bytes_of_a_hang = 40;

/// The smallest of the inputs that is well over the limit, if one is found in time.
std::optional<Failure> smallest_too_slow(const Submission& submission,
                                         std::vector<std::string> inputs, bool hard,
                                         const Deadline& backstop) {
  const Problem& problem = submission.problem;
  std::ranges::sort(inputs, is_simpler);
  std::atomic<double> least_bytes = 0;
  const auto attempt = [&](std::size_t index) -> Attempt {
    const std::string& input = inputs[index];
    const auto bytes = static_cast<double>(input.size());
    if (bytes < least_bytes || problem.generator().defeats_textbook(input) != hard) return {};
    Failure tried{answered(problem, input, patience_while_descending)};
    if (!is_usable(problem, tried.test) || !problem.inputs().is_legal(input))
      return {.work = submission.cost(tried)};
    tried.outcome = submission.run(tried.test, patience_to_confirm);
    const double share_of_limit = static_cast<double>(tried.outcome.cpu_us) / 1000 /
                                  static_cast<double>(submission.limits.cpu_ms);
    if (share_of_limit > share_of_near_miss) least_bytes = growth_after_near_miss * bytes;
    const bool is_too_slow = is_slow(tried.outcome.verdict);
    return {submission.cost(tried), std::move(tried), is_too_slow};
  };
  std::optional<Failure> smallest;
  Work work = budget::search_for_smaller_timeout;
  search_in_order(inputs.size(), work, backstop, attempt, [&](std::size_t, Attempt tried) {
    if (tried.is_last) smallest = std::move(tried.run);
    return true;
  });
  return smallest;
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

/// To 1, 2 or 5 times a power of ten, so that noise in the time seldom changes it.
std::int64_t rounded_up(std::int64_t size, std::int64_t largest) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t digit : {1, 2, 5}) {
      if (digit * power >= size) return std::min(digit * power, largest);
    }
  }
}

/// A pattern whose work grows too fast, at about the least size that is well over the limit.
struct SlowPattern {
  Failure failure;
  Growth growth;
};

std::optional<SlowPattern> slow_pattern(const Submission& submission, const Failure& failure,
                                        std::uint64_t seed) {
  const Problem& problem = submission.problem;
  const format::Description& description = *problem.inputs().description();
  const Meter meter(submission.runner, submission.program, submission.limits);
  const std::int64_t largest = format::largest_size(description);
  const std::vector<format::Recipe> recipes =
      failure.test.recipe ? std::vector{*failure.test.recipe}
                          : Climber(submission, meter).costliest_plain(patterns_tried, seed);
  for (const format::Recipe& recipe : recipes) {
    const auto input_of = [&](std::int64_t size) {
      return format::make(description, recipe, size);
    };
    const std::optional<Growth> growth = measure_growth(submission, meter, input_of, largest);
    if (!growth) continue;
    const double limit =
        static_cast<double>(submission.program.allowed(submission.limits).cpu_ms) / 1000;
    const auto enough = std::llround(
        std::min(growth->size_that_takes(times_the_limit * limit), static_cast<double>(largest)));
    for (const std::int64_t size : std::set<std::int64_t>{rounded_up(enough, largest), largest}) {
      std::optional<std::string> input = input_of(size);
      if (!input || !submission.may_blame(*input)) continue;
      Failure tried{answered(problem, std::move(*input))};
      tried.test.recipe = recipe;
      if (is_usable(problem, tried.test))
        tried.outcome = submission.run(tried.test, patience_to_confirm);
      if (is_slow(tried.outcome.verdict)) return SlowPattern{std::move(tried), *growth};
    }
  }
  return std::nullopt;
}

}  // namespace

Shrunk shrink_slow(const Submission& submission, const Failure& failure, std::uint64_t seed,
                   const Deadline& backstop) {
  const Problem& problem = submission.problem;
  const bool hard = problem.generator().defeats_textbook(failure.test.input);
  Failure best = failure;
  const auto improve = [&](std::vector<std::string> inputs) {
    std::optional<Failure> smaller =
        smallest_too_slow(submission, std::move(inputs), hard, backstop);
    if (smaller) best = std::move(*smaller);
    return smaller.has_value();
  };
  const bool found_other =
      !hard && best.test.input.size() > readable_bytes &&
      improve(smaller_files(problem, draw_cases(problem, ~seed, Sizes::mixed, other_cases_drawn),
                            best));
  if (!found_other) improve(smaller_files(problem, problem.inputs().split(best.test.input), best));

  std::optional<SlowPattern> pattern;
  if (best.test.input.size() > bytes_of_a_hang && best.outcome.verdict == Verdict::time_limit &&
      problem.inputs().description() != nullptr && !problem.facts().has_short_inputs)
    pattern = slow_pattern(submission, best, seed);
  if (pattern && !pattern->growth.is_exponential && best.test.input.size() > readable_bytes)
    return {.failure = std::move(pattern->failure), .growth = pattern->growth};

  Descent descent =
      descend(submission, best, patience_while_descending, budget::slow_descent, backstop);
  // A hang lasts to the trail's end. A blow-up fades along it.
  std::vector<std::string> trail;
  for (std::size_t step = descent.trail.size() - 1; step > 0; step = step * 3 / 4)
    trail.push_back(descent.trail[step].test.input);
  improve(std::move(trail));
  if (!best.test.answer) best.test.answer = answered(problem, best.test.input).answer;
  return {.failure = std::move(best),
          .near_misses = std::move(descent.near_misses),
          .growth = pattern && pattern->growth.is_exponential ? std::optional(pattern->growth)
                                                              : std::nullopt,
          .cut_short = backstop.passed()};
}

}  // namespace prunery::engine
