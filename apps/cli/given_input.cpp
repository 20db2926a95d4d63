#include "cli/given_input.hpp"

#include <filesystem>
#include <stdexcept>
#include <utility>

#include "engine/submission.hpp"
#include "problem/folder.hpp"
#include "problem/stored_tests.hpp"
#include "text/messages.hpp"

namespace prunery::cli {
namespace {

std::string legal_form(const Problem& problem, const std::string& name, const std::string& input) {
  try {
    std::string tidy = problem.inputs().tidied(input);
    TextSource source(tidy);
    problem.inputs().validate(source);
    return tidy;
  } catch (const InputError& error) {
    // The user knows better than a draft.
    if (problem.facts().legality == Legality::guessed) return input;
    throw std::invalid_argument(
        tr("{file} is not a legal input: {cause}", {{"file", name}, {"cause", error.what()}}));
  }
}

Test with_answer(const Problem& problem, const std::string& name, std::string input) {
  auto [answer, trouble] = problem.answers().answer(input, 1);
  if (trouble == Answered::Trouble::crashed)
    throw FaultyProblem(tr("the reference crashes on {file}", {{"file", name}}));
  return {.input = std::move(input), .answer = std::move(answer), .trouble = trouble};
}

}  // namespace

Test given_test(const Problem& problem, const std::string& path) {
  Test test = with_answer(problem, path, legal_form(problem, path, read_plain_text(path)));
  test.name = path;
  test.stored = true;
  return test;
}

std::vector<Test> given_tests(const Problem& problem, const std::string& folder) {
  std::vector<Test> tests = stored_tests(folder);
  if (tests.empty()) {
    throw std::invalid_argument(
        tr("{folder} holds no tests: they are files such as 1.in and 1.ans", {{"folder", folder}}));
  }
  for (Test& test : tests) {
    const std::string name = (std::filesystem::path(folder) / (test.name + ".in")).string();
    test.input = legal_form(problem, name, test.input);
    Test reference;
    try {
      reference = with_answer(problem, name, test.input);
    } catch (const NoReference&) {
      if (!test.answer) throw;
    }
    if (test.answer && reference.answer &&
        !problem.answers().accepts(test.input, *reference.answer, *test.answer)) {
      throw FaultyProblem(
          tr("the stored answer to {file} differs from the reference's", {{"file", name}}));
    }
    if (!test.answer) test.answer = reference.answer;
  }
  return tests;
}

}  // namespace prunery::cli
