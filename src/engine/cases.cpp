#include "engine/cases.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/ordered_search.hpp"
#include "text/text.hpp"

namespace prunery::engine {

Test test_of(const Problem& problem, std::span<const std::string> cases) {
  return answered(problem, problem.inputs().join(cases));
}

Test test_of(const Problem& problem, const std::string& one_case) {
  return test_of(problem, {&one_case, 1});
}

CaseTexts draw_cases(const Problem& problem, std::uint64_t seed, Sizes sizes, std::size_t count) {
  // Making and holding this much takes about a tenth of a second.
  constexpr std::size_t most_bytes = 10'000'000;
  const std::size_t per_file =
      sizes == Sizes::small ? std::min(fair_file.cases, problem.facts().most_cases) : 1;
  Random random(seed);
  CaseTexts cases;
  std::size_t bytes = 0;
  for (std::size_t draws = 0; draws < count && cases.size() < count && bytes < most_bytes;
       ++draws) {
    const auto input =
        problem.generator().draw_quickly(random, sizes, std::min(per_file, count - cases.size()));
    if (!input) continue;
    bytes += input->size();
    for (std::string& each : problem.inputs().split(*input)) cases.push_back(std::move(each));
  }
  return cases;
}

std::vector<Test> small_tests(const Submission& submission, SmallTests wanted,
                              const Deadline& backstop) {
  /// A share of the time limit.
  constexpr double patience_with_reference = 0.1;
  const Problem& problem = submission.problem;
  if (!problem.facts().makes_inputs || !problem.facts().has_reference) return {};
  const auto attempt = [&](std::size_t index) -> Attempt {
    Random random(wanted.seed, index);
    auto input = problem.generator().draw(random, Sizes::small, wanted.cases_each);
    if (!input) return {};
    Failure unrun{answered(problem, std::move(*input), patience_with_reference)};
    unrun.outcome.work = wanted.work_per_run;
    return {submission.cost(unrun), std::move(unrun)};
  };
  std::vector<Test> tests;
  std::set<std::string> seen;
  search_in_order(
      wanted.draws, wanted.most_work, backstop, attempt, [&](std::size_t, Attempt tried) {
        if (tried.run && tried.run->test.answer && seen.insert(tried.run->test.input).second)
          tests.push_back(std::move(tried.run->test));
        return true;
      });
  return tests;
}

std::vector<std::string_view> answer_lines(std::string_view output) {
  std::vector<std::string_view> lines = lines_of(output);
  std::ranges::transform(lines, lines.begin(), trimmed_end);
  std::erase(lines, "");
  return lines;
}

std::size_t right_lines(std::string_view output, std::string_view expected) {
  const std::vector<std::string_view> given = answer_lines(output);
  const std::vector<std::string_view> right = answer_lines(expected);
  return std::ranges::mismatch(given, right).in1 - given.begin();
}

std::size_t first_wrong_case(const Failure& failure, std::size_t cases) {
  const auto& answer = failure.test.answer;
  // A program that was stopped may have had answers waiting in its buffer.
  if (failure.outcome.verdict != Verdict::wrong_answer || answer_lines(*answer).size() != cases)
    return cases - 1;
  return std::min(right_lines(failure.outcome.output, *answer), cases - 1);
}

}  // namespace prunery::engine
