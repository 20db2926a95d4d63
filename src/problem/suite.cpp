#include "problem/suite.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace prunery {

Test with_answer(const Answers& answers, Test test, double patience,
                 decltype(&Answers::answer) ask) {
  if (test.answer) return test;
  try {
    auto [answer, trouble, is_provisional, cpu_ms] = (answers.*ask)(test.input, patience);
    test.answer = std::move(answer);
    test.trouble = trouble;
    test.is_provisional = is_provisional;
    test.answering_ms = cpu_ms;
  } catch (const NoReference&) {  // NOLINT(bugprone-empty-catch): a crash shows without an answer.
  }
  return test;
}

SuitePlan::SuitePlan(const Problem& problem, std::span<const Test> stored)
    : problem_(problem), stored_(stored) {
  for (const Test& test : stored)
    tests_.emplace_back([&problem, &test] { return with_answer(problem.answers(), test); });
}

void SuitePlan::add(std::string_view name, const std::string& description,
                    std::vector<MakeInput> inputs) {
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    Test blank{
        .name = inputs.size() == 1 ? std::string(name) : fmt::format("{}-{}", name, index + 1),
        .description = description};
    // An exported suite comes back as stored tests with these very names.
    while (std::ranges::count(stored_, blank.name, &Test::name) > 0) blank.name += "-new";
    tests_.emplace_back([&answers = problem_.answers(), stored = stored_, blank,
                         make = std::move(inputs[index])]() -> std::optional<Test> {
      std::optional<std::string> input = make();
      if (!input || std::ranges::count(stored, *input, &Test::input) > 0) return std::nullopt;
      Test test = blank;
      test.input = std::move(*input);
      return with_answer(answers, std::move(test));
    });
  }
}

void SuitePlan::add_cases(std::string_view name, const std::string& description,
                          std::span<const std::string> cases) {
  std::vector<MakeInput> inputs;
  for (const CaseTexts& file : fair_files(cases, problem_.facts().most_cases))
    inputs.emplace_back([input = problem_.inputs().join(file)] { return input; });
  add(name, description, std::move(inputs));
}

}  // namespace prunery
