// When no small edit helps, the failure itself can still be described. Each sentence here rests on
// an experiment with many small inputs, and gives its counts so that a student can weigh it.

#include <algorithm>
#include <array>
#include <set>

#include "diagnose/probes/probes.hpp"
#include "engine/ordered_search.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

constexpr std::size_t cases_surveyed = 1'500;
/// Twelve failures on one side by chance are rarer than one in two thousand.
constexpr std::int64_t fewest_failures = 12;
/// If a trait did not matter, so many of the inputs without it would have failed.
constexpr double least_failures_expected = 8;
constexpr std::size_t longest_quoted_input = 80;

std::string with_slashes(std::string_view input) {
  return joined(lines_of(trimmed_end(input)), " / ");
}

bool is_wrong(const Failure& run) { return run.outcome.verdict == Verdict::wrong_answer; }

/// Different small cases, each alone, on which the output was compared.
std::vector<Failure> survey(const Submission& submission, const Deadline& backstop) {
  const Problem& problem = submission.problem;
  CaseTexts cases = engine::draw_cases(problem, default_seed, Sizes::small, cases_surveyed);
  std::set<std::string> seen;
  std::erase_if(cases, [&](const std::string& each) { return !seen.insert(each).second; });
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    Failure run{engine::test_of(problem, cases[index])};
    if (!run.test.answer) return {.work = submission.cost(run)};
    run.outcome = submission.run_quickly(run.test, brief_patience);
    const engine::Work work = submission.cost(run);
    if (!run.outcome.compared || (is_wrong(run) && !submission.may_blame(run.test.input)))
      return {.work = work};
    return {work, std::move(run)};
  };
  std::vector<Failure> runs;
  engine::Work work = engine::budget::survey;
  engine::search_in_order(cases.size(), work, backstop, attempt,
                          [&](std::size_t, engine::Attempt tried) {
                            if (tried.run) runs.push_back(std::move(*tried.run));
                            return true;
                          });
  return runs;
}

std::optional<Finding> errs_on_one_side(std::span<const Failure> runs) {
  std::int64_t too_large = 0;
  std::int64_t too_small = 0;
  for (const Failure& run : runs) {
    if (!is_wrong(run)) continue;
    const auto given = as_number(trimmed_end(run.outcome.output));
    const auto right = as_number(trimmed_end(*run.test.answer));
    if (!given || !right) return std::nullopt;
    // -1 stands for "none", which is neither large nor small.
    if (*given != -1 && *right != -1) ++(*given > *right ? too_large : too_small);
  }
  if (std::min(too_large, too_small) > 0 || too_large + too_small < fewest_failures)
    return std::nullopt;
  const std::initializer_list<Gap> gaps = {{"total", with_commas(std::ssize(runs))},
                                           {"wrong", with_commas(too_large + too_small)}};
  if (too_large > 0) {
    return Finding{
        "never_too_small",
        tr("On {total} small inputs your answer was too large {wrong} times, and never too small. "
           "If the problem asks for the least, your program misses a better choice, as a greedy "
           "rule does. Otherwise it counts or allows something that it should not.",
           gaps)};
  }
  return Finding{
      "never_too_large",
      tr("On {total} small inputs your answer was too small {wrong} times, and never too large. If "
         "the problem asks for the most or for a count, your program misses a case, as a greedy "
         "rule does. Otherwise it allows something that it should not.",
         gaps)};
}

/// The numbers of an input, without a first line that only gives its sizes.
std::vector<std::int64_t> values_in(std::string_view input) {
  if (lines_of(input).size() > 1) input.remove_prefix(input.find('\n'));
  std::vector<std::int64_t> values;
  for (const std::string_view word : words_of(input)) {
    if (const auto number = as_number(word)) values.push_back(*number);
  }
  return values;
}

struct Trait {
  std::string_view id;
  std::string_view words;
  bool (*holds)(const std::vector<std::int64_t>& values);
};

constexpr auto traits = std::to_array<Trait>({
    {"only_with_ties", translatable("two equal numbers"),
     [](const auto& values) {
       return std::set(values.begin(), values.end()).size() < values.size();
     }},
    {"only_with_zero", translatable("a 0"),
     [](const auto& values) { return std::ranges::count(values, 0) > 0; }},
    {"only_with_one", translatable("a 1"),
     [](const auto& values) { return std::ranges::count(values, 1) > 0; }},
    {"only_with_negatives", translatable("a number below 0"),
     [](const auto& values) {
       return std::ranges::any_of(values, [](std::int64_t value) { return value < 0; });
     }},
});

/// How many inputs lack the trait, if every failure has it and that is not chance.
std::optional<std::int64_t> passes_without(std::span<const Failure> runs,
                                           const std::function<bool(const Failure&)>& has_trait) {
  std::int64_t failures = 0;
  std::int64_t with = 0;
  for (const Failure& run : runs) {
    const bool has = has_trait(run);
    if (is_wrong(run) && !has) return std::nullopt;
    failures += is_wrong(run) ? 1 : 0;
    with += has ? 1 : 0;
  }
  const std::int64_t without = std::ssize(runs) - with;
  if (failures < fewest_failures ||
      static_cast<double>(without * failures) < least_failures_expected * static_cast<double>(with))
    return std::nullopt;
  return without;
}

std::optional<Finding> needs_a_size(const Problem& problem, std::span<const Failure> runs,
                                    const Failure& shown) {
  const std::vector<Measure> measures = problem.inputs().measures(shown.test.input);
  for (std::size_t index = 0; index < measures.size() && measures[index].is_size; ++index) {
    const auto is_large = [&](const Failure& run) {
      const std::vector<Measure> own = problem.inputs().measures(run.test.input);
      return index >= own.size() || own[index].value >= measures[index].value;
    };
    if (const auto passed = passes_without(runs, is_large)) {
      return Finding{"only_from_size", tr("It goes wrong only from {quantity} = {value} on: it "
                                          "passed all {passed} inputs tried where that is less.",
                                          {{"quantity", measures[index].name},
                                           {"value", measures[index].value},
                                           {"passed", with_commas(*passed)}})};
    }
  }
  return std::nullopt;
}

std::optional<Finding> needs_a_trait(std::span<const Failure> runs, const Failure& shown) {
  for (const Trait& trait : traits) {
    const auto has_trait = [&](const Failure& run) {
      return trait.holds(values_in(run.test.input));
    };
    if (const auto passed = has_trait(shown) ? passes_without(runs, has_trait) : std::nullopt) {
      return Finding{
          std::string(trait.id),
          tr("Every small input that it failed holds {trait}. It passed all {passed} that do not.",
             {{"trait", tr(trait.words)}, {"passed", with_commas(*passed)}})};
    }
  }
  return std::nullopt;
}

/// Changes each number in turn, which shows those that do not matter and a neighbour that passes.
Findings vary_each_number(const Submission& submission, const Failure& shown,
                          const Deadline& backstop) {
  constexpr int fewest_variations = 4;
  const std::string& input = shown.test.input;
  std::string marked;
  std::size_t copied = 0;
  std::optional<std::string> neighbour;
  for (const std::string_view word : words_of(input)) {
    const auto value = as_number(word);
    if (!value || std::abs(*value) > INT32_MAX) continue;
    const std::size_t start = word.data() - input.data();
    int failed = 0;
    bool matters = false;
    for (const std::int64_t other : {*value + 1, *value - 1, *value + 2, *value + 5,
                                     2 * *value + 11, *value / 2 - 3, 10 * *value + 97}) {
      std::string changed = std::string(input).replace(start, word.size(), std::to_string(other));
      if (matters || backstop.passed() || !submission.may_blame(changed)) continue;
      const Test test = engine::answered(submission.problem, std::move(changed));
      const engine::Outcome outcome = submission.run_quickly(test, brief_patience);
      matters = outcome.verdict != Verdict::wrong_answer;
      failed += matters ? 0 : 1;
      if (outcome.passed() && outcome.compared && !neighbour && std::abs(other - *value) == 1)
        neighbour = test.input;
    }
    if (matters || failed < fewest_variations) continue;
    marked += input.substr(copied, start - copied) + '*';
    copied = start + word.size();
  }
  Findings findings;
  if (neighbour) {
    findings.push_back(
        {"nearest_pass", tr("It passes this input, which differs in one number: {input}",
                            {{"input", with_slashes(*neighbour)}})});
  }
  if (copied > 0) {
    findings.push_back(
        {"free_values",
         tr("It still failed with each other value that was tried in place of a *: {input}",
            {{"input", with_slashes(marked + input.substr(copied))}})});
  }
  return findings;
}

}  // namespace

Findings portrait_of(const Submission& submission, const Failure& failure,
                     const Deadline& backstop) {
  const Problem& problem = submission.problem;
  if (!is_wrong(failure) || !problem.facts().makes_inputs ||
      !problem.inputs().is_legal(failure.test.input) ||
      problem.inputs().split(failure.test.input).size() > 1)
    return {};
  const std::vector<Failure> runs = survey(submission, backstop);
  Findings findings;
  for (const auto& finding : {errs_on_one_side(runs), needs_a_size(problem, runs, failure),
                              needs_a_trait(runs, failure)}) {
    if (finding) findings.push_back(*finding);
  }
  if (failure.test.input.size() > longest_quoted_input) return findings;
  for (Finding& finding : vary_each_number(submission, failure, backstop))
    findings.push_back(std::move(finding));
  return findings;
}

}  // namespace prunery::diagnose
