#include "problem/problem.hpp"

#include <algorithm>
#include <utility>

#include "base/parallel.hpp"

namespace prunery {

std::vector<std::unique_ptr<Problem>> KnownMistakes::other_framings() const { return {}; }

const KnownMistakes& Problem::mistakes() const {
  static const KnownMistakes none;
  return none;
}

bool Inputs::is_legal(std::string_view input) const {
  TextSource source(input);
  try {
    validate(source);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::vector<CaseTexts> fair_files(std::span<const std::string> cases, std::size_t most_cases) {
  const std::size_t most = std::min(fair_file.cases, most_cases);
  std::vector<CaseTexts> files;
  std::size_t bytes = 0;
  for (const std::string& each : cases) {
    if (files.empty() || files.back().size() == most || bytes >= fair_file.bytes) {
      files.emplace_back();
      bytes = 0;
    }
    files.back().push_back(each);
    bytes += each.size();
  }
  return files;
}

bool is_surely_legal(const Problem& problem, const Test& test) {
  return test.stored || problem.facts().legality == Legality::confirmed;
}

bool is_usable(const Problem& problem, const Test& test) {
  return test.answer || !problem.facts().has_reference ||
         (test.trouble != Answered::Trouble::crashed && is_surely_legal(problem, test));
}

std::vector<Test> make_suite(const Problem& problem, const SuiteOptions& options) {
  const auto makers = problem.tests().suite(options);
  std::vector<std::optional<Test>> made(makers.size());
  for_each_parallel(makers.size(), [&](std::size_t index) {
    made[index] = makers[index]();
    return true;
  });
  std::vector<Test> suite;
  for (std::optional<Test>& test : made) {
    if (test) suite.push_back(std::move(*test));
  }
  return suite;
}

}  // namespace prunery
