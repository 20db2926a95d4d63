#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

#include "base/deadline.hpp"
#include "diagnose/probes/probes.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Up to here a quantity is small, whatever its limit.
constexpr std::int64_t small_quantity = 16;

struct MeasuredCase {
  std::string text;
  std::vector<Measure> measures;
};

std::vector<MeasuredCase> measured_cases(const Problem& problem) {
  constexpr std::size_t cases_drawn = 400;
  std::vector<MeasuredCase> cases;
  for (std::string& each : engine::draw_cases(problem, 2, Sizes::mixed, cases_drawn)) {
    std::vector<Measure> measures = problem.inputs().measures(problem.inputs().join({&each, 1}));
    if (!measures.empty()) cases.push_back({std::move(each), std::move(measures)});
  }
  return cases;
}

/// The value up to which the program passes, if the cases nearest below `bound` show one.
std::optional<std::int64_t> passes_up_to(const Submission& submission,
                                         std::vector<MeasuredCase>& cases, std::size_t measure,
                                         std::int64_t bound) {
  constexpr std::size_t fewest_cases = 12;
  constexpr std::size_t most_cases = 80;
  const auto value_of = [&](const MeasuredCase& each) { return each.measures[measure].value; };
  std::ranges::stable_sort(cases, std::greater(), value_of);
  const auto nearest = std::ranges::upper_bound(cases, bound, std::greater(), value_of);
  CaseTexts below;
  for (auto each = nearest; each != cases.end() && below.size() < most_cases; ++each)
    below.push_back(each->text);
  // Cases far below the bound would pass for many reasons.
  if (below.size() < fewest_cases || value_of(*nearest) < bound / 2 ||
      !passes_all(submission, below))
    return std::nullopt;
  return value_of(*nearest);
}

/// Any slow program is slowest on large cases. The size is the cause only if it is enough alone.
bool is_slow_on_any_as_large(const Submission& submission, std::span<const MeasuredCase> cases,
                             std::size_t measure, std::int64_t value) {
  constexpr int cases_tried = 4;
  int tried = 0;
  for (const MeasuredCase& each : cases) {
    if (each.measures[measure].value < value) continue;
    if (submission.run(engine::test_of(submission.problem, each.text), brief_patience).passed())
      return false;
    if (++tried == cases_tried) return true;
  }
  return false;
}

Finding size_finding(const Measure& measure, std::int64_t passed_up_to, bool at_limit, bool slow) {
  const std::initializer_list<Gap> gaps = {{"quantity", measure.name},
                                           {"value", with_commas(measure.value)},
                                           {"limit", with_commas(measure.limit)},
                                           {"passed", with_commas(passed_up_to)}};
  return {at_limit ? "only_at_limit" : "only_when_large",
          slow ? tr("Here {quantity} is {value} (the limit is {limit}). The program passed every "
                    "case tried where it is at most {passed}. Count the work and the memory at "
                    "that size, and check each bound there.",
                    gaps)
               : tr("Here {quantity} is {value} (the limit is {limit}). The program passed every "
                    "case tried where it is at most {passed}. Look for an array that is too short, "
                    "or a bound or a type that is too small.",
                    gaps)};
}

struct Timing {
  std::int64_t size = 0;
  double ms = 0;  ///< Beyond the time to start.
};

/// Times that stand out from the start-up, at rising sizes. Empty unless they end in a blow-up,
/// whose time is the last.
std::vector<Timing> timings_on(const Submission& submission, const std::string& family,
                               std::uint64_t seed, std::int64_t largest, const Deadline& deadline) {
  constexpr double least_ms = 2;
  // Room for several steps of even a steep growth.
  constexpr double blow_up_ms = 100 * least_ms;
  const double patience = std::min(1.0, blow_up_ms / static_cast<double>(submission.limits.cpu_ms));
  const Problem& problem = submission.problem;
  const auto run_at = [&](std::int64_t size) {
    Test test;
    problem.generator().generate({.family = family, .seed = seed, .size = size, .cases = 1},
                                 [&](std::string_view part) { test.input += part; });
    if (!problem.inputs().is_legal(test.input) || problem.generator().defeats_textbook(test.input))
      return engine::Outcome{};
    return submission.run(test, patience);
  };
  if (!is_slow(run_at(largest).verdict)) return {};
  const double start_up_ms = static_cast<double>(run_at(1).cpu_us) / 1000;
  std::vector<Timing> timings;
  for (std::int64_t size = 2; size <= largest && !deadline.passed(); size += 1 + size / 20) {
    const engine::Outcome outcome = run_at(size);
    const double ms = static_cast<double>(outcome.cpu_us) / 1000 - start_up_ms;
    if (ms > std::max(least_ms, start_up_ms)) {
      timings.push_back({size, ms});
    } else {
      timings.clear();
    }
    if (is_slow(outcome.verdict)) return timings;
  }
  return {};
}

/// Both halves of the series must be steep: one jump may be just a harder input.
bool is_exponential(std::span<const Timing> timings) {
  const auto is_steep = [](const Timing& from, const Timing& to) {
    // No polynomial method for such problems has this degree, and an exponential soon passes it.
    constexpr double least_degree = 7;
    constexpr double least_growth = 2.5;
    const double size_ratio = static_cast<double>(to.size) / static_cast<double>(from.size);
    return to.ms / from.ms >= std::max(least_growth, std::pow(size_ratio, least_degree));
  };
  if (timings.size() < 3) return false;
  const Timing& middle = timings[(timings.size() - 1) / 2];
  return is_steep(timings.front(), middle) && is_steep(middle, timings.back());
}

}  // namespace

Findings fails_only_when_large(const Submission& submission, const Failure& failure) {
  const Problem& problem = submission.problem;
  if (problem.facts().legality == Legality::guessed ||
      problem.inputs().split(failure.test.input).size() > 1)
    return {};
  const bool slow = is_slow(failure.outcome.verdict);
  const std::vector<Measure> measures = problem.inputs().measures(failure.test.input);
  std::vector<MeasuredCase> cases;
  for (std::size_t index = 0; index < measures.size(); ++index) {
    const Measure& measure = measures[index];
    const bool at_limit = measure.value >= measure.limit - measure.limit / 20;
    if (measure.value <= small_quantity || (slow && !(at_limit && measure.is_size))) continue;
    if (cases.empty()) cases = measured_cases(problem);
    if (slow && !is_slow_on_any_as_large(submission, cases, index, measure.value)) continue;
    for (const std::int64_t bound : {measure.value, measure.value - measure.value / 10}) {
      if (const auto passed = passes_up_to(submission, cases, index, bound))
        return {size_finding(measure, *passed, at_limit, slow)};
    }
  }
  return {};
}

Findings grows_exponentially(const Submission& submission, const Failure& failure) {
  // An exponential has blown up long before this size.
  constexpr std::int64_t largest_size_tried = 200;
  if (!is_slow(failure.outcome.verdict)) return {};
  const std::vector<Measure> measures = submission.problem.inputs().measures(failure.test.input);
  const auto is_small = [](const Measure& measure) {
    return !measure.is_size || measure.value <= small_quantity / 2;
  };
  // On a small case, it is a hang.
  if (std::ranges::all_of(measures, is_small)) return {};
  const Deadline deadline(5);
  for (const std::string& family : submission.problem.generator().families()) {
    if (deadline.passed()) break;
    const std::int64_t largest = std::min(largest_size_tried, measures.front().limit);
    const std::vector<Timing> timings = timings_on(submission, family, 1, largest, deadline);
    // Luck may make a family's inputs harder and harder once, but hardly twice.
    if (!is_exponential(timings) ||
        !is_exponential(timings_on(submission, family, 2, largest, deadline)))
      continue;
    return {
        {"exponential_time",
         tr("Your program's time grows exponentially. On the family {family} it takes {first} "
            "milliseconds at size {first_size}, but {last} or more at size {last_size}. A faster "
            "machine will not help, so look for work that is done again and again.",
            {{"family", family},
             {"first", std::llround(timings.front().ms)},
             {"first_size", timings.front().size},
             {"last", std::llround(timings.back().ms)},
             {"last_size", timings.back().size}})}};
  }
  return {};
}

}  // namespace prunery::diagnose
