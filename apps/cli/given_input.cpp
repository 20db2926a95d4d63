#include "cli/given_input.hpp"

#include <stdexcept>
#include <utility>

#include "cli/terminal.hpp"
#include "problem/stored_tests.hpp"
#include "problem/suite.hpp"
#include "text/files.hpp"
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

/// With the reference's answer, if there is a reference.
Test answered_test(const Problem& problem, const std::string& name, std::string input) {
  Test test =
      with_answer(problem.answers(), {.input = std::move(input), .name = name, .stored = true});
  if (test.trouble == Answered::Trouble::crashed)
    throw FaultyProblem(tr("the reference crashes on {file}", {{"file", name}}));
  return test;
}

/// The user's own answer outranks the reference's, but if they differ, one of them is wrong.
Test completed(const Problem& problem, const std::string& file, Test test) {
  const Test reference = answered_test(problem, file, legal_form(problem, file, test.input));
  if (test.answer && reference.answer &&
      !problem.answers().accepts(reference.input, *reference.answer, *test.answer)) {
    throw FaultyProblem(
        tr("the stored answer to {file} differs from the reference's", {{"file", file}}));
  }
  test.input = reference.input;
  if (test.answer) return test;
  test.answer = reference.answer;
  test.trouble = reference.trouble;
  return test;
}

}  // namespace

Test given_test(const Problem& problem, const std::string& path) {
  CleanSample sample = clean_sample(read_plain_text(path));
  return completed(problem, path,
                   {.input = std::move(sample.text),
                    .answer = std::move(sample.answer),
                    .name = path,
                    .stored = true});
}

std::vector<Test> given_tests(const Problem& problem, const std::string& folder) {
  if (!fs::is_directory(folder))
    throw std::runtime_error(tr("There is no folder {folder}.", {{"folder", folder}}));
  const FoundTests found = tests_among(folder, files_under(folder));
  if (!found.halves.empty()) throw std::invalid_argument(unpaired(folder, found.halves));
  if (found.tests.empty()) {
    throw std::invalid_argument(
        tr("{folder} holds no tests: they are files such as 1.in and 1.ans", {{"folder", folder}}));
  }
  if (!found.others.empty()) {
    print_warning(tr("These files in {folder} are not used: {files}.",
                     {{"folder", folder}, {"files", names_in(folder, found.others)}}));
  }
  std::vector<Test> tests = read_tests(found.tests);
  for (std::size_t index = 0; index < tests.size(); ++index)
    tests[index] = completed(problem, found.tests[index].input.string(), std::move(tests[index]));
  return tests;
}

}  // namespace prunery::cli
