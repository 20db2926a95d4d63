#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

#include "diagnose/probes/probes.hpp"
#include "engine/hunt.hpp"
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

/// Whether a hunt finds no failure in which that quantity is at most `bound`.
bool passes_hunt_below(const Submission& submission, std::size_t measure, std::int64_t bound) {
  Submission below = submission;
  below.is_credible = [&](std::string_view input) {
    const std::vector<Measure> measures = submission.problem.inputs().measures(input);
    return measure < measures.size() && measures[measure].value <= bound;
  };
  const engine::HuntOptions options{.seconds = engine::budget::seconds_to_probe,
                                    .suite = false,
                                    .hard = false,
                                    .most_work = engine::budget::hunt_below};
  return !engine::hunt(below, options, [](const Progress&) {}).failure;
}

/// Such as "4" or "2.1".
std::string roughly(double number) {
  constexpr double close = 0.07;
  const double whole = std::round(number);
  return number >= 10 || std::abs(number - whole) < close * whole ? with_commas(std::llround(whole))
                                                                  : fmt::format("{:.1f}", number);
}

}  // namespace

Findings fails_only_when_large(const Submission& submission, const Failure& failure) {
  const Problem& problem = submission.problem;
  const bool can_compare =
      problem.facts().has_reference || failure.outcome.verdict != Verdict::wrong_answer;
  if (!can_compare || problem.facts().legality == Legality::guessed ||
      problem.inputs().split(failure.test.input).size() > 1)
    return {};
  const bool slow = is_slow(failure.outcome.verdict);
  // The claim takes hundreds of runs of about that size.
  constexpr std::int64_t longest_run_us = 500'000;
  if (!slow && failure.outcome.cpu_us > longest_run_us) return {};
  const std::vector<Measure> measures = problem.inputs().measures(failure.test.input);
  std::vector<MeasuredCase> cases;
  for (std::size_t index = 0; index < measures.size(); ++index) {
    const Measure& measure = measures[index];
    const bool at_limit = measure.value >= measure.limit - measure.limit / 20;
    if (measure.value <= small_quantity || (slow && !(at_limit && measure.is_size))) continue;
    if (cases.empty()) cases = measured_cases(problem);
    if (slow && !is_slow_on_any_as_large(submission, cases, index, measure.value)) continue;
    for (const std::int64_t bound : {measure.value, measure.value - measure.value / 10}) {
      const auto passed = passes_up_to(submission, cases, index, bound);
      if (passed && (slow || passes_hunt_below(submission, index, *passed)))
        return {size_finding(measure, *passed, at_limit, slow)};
    }
  }
  return {};
}

Finding growth_finding(const Problem& problem, const Failure& failure,
                       const engine::Growth& growth) {
  const std::vector<Measure> measures = problem.inputs().measures(failure.test.input);
  const auto& [from, to, seconds, is_exponential] = growth;
  if (is_exponential) {
    return {"exponential_time",
            tr("Your program's time grows exponentially: at size {last_size} it does {factor} "
               "times the work of size {first_size}. A faster machine will not help, so look for "
               "work that is done again and again.",
               {{"factor", with_commas(to.steps / from.steps)},
                {"first_size", from.size},
                {"last_size", to.size}})};
  }
  // The size that the pattern has pushed furthest.
  const auto main = std::ranges::max_element(
      measures, {}, [](const Measure& each) { return each.is_size ? each.value : 0; });
  const std::int64_t largest = main->limit;
  constexpr double beyond_reckoning = 1e12;
  return {
      "growth",
      tr("Doubling {quantity} makes your program take {factor} times as long. At the largest size, "
         "{limit}, that comes to about {seconds} s. It needs a method that does less work.",
         {{"quantity", main->name},
          {"factor", roughly(std::exp2(growth.degree()))},
          {"limit", with_commas(largest)},
          {"seconds", roughly(std::min(beyond_reckoning, growth.seconds_at(largest)))}})};
}

Findings grows_exponentially(const Submission& submission, const Failure& failure) {
  const Problem& problem = submission.problem;
  // Where inputs can be large, the shrinker has measured the growth on a pattern of its own.
  if (!is_slow(failure.outcome.verdict) || !problem.facts().has_short_inputs) return {};
  const std::vector<Measure> measures = problem.inputs().measures(failure.test.input);
  const auto is_small = [](const Measure& measure) {
    return !measure.is_size || measure.value <= small_quantity / 2;
  };
  // On a small case, it is a hang.
  if (std::ranges::all_of(measures, is_small)) return {};
  const engine::Meter meter(submission.runner, submission.program, submission.limits);
  for (const std::string& family : problem.generator().families()) {
    const auto growth_with = [&](std::uint64_t seed) {
      const auto input_of = [&](std::int64_t size) -> std::optional<std::string> {
        std::string input;
        problem.generator().generate({.family = family, .seed = seed, .size = size, .cases = 1},
                                     [&](std::string_view part) { input += part; });
        if (!problem.inputs().is_legal(input) || problem.generator().defeats_textbook(input))
          return std::nullopt;
        return input;
      };
      return engine::measure_growth(submission, meter, input_of, measures.front().limit)
          .value_or(engine::Growth{});
    };
    // Luck may make a family's inputs harder and harder once, but hardly twice.
    if (const engine::Growth growth = growth_with(1);
        growth.is_exponential && growth_with(2).is_exponential)
      return {growth_finding(problem, failure, growth)};
  }
  return {};
}

}  // namespace prunery::diagnose
