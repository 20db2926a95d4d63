#include "export/contents.hpp"

#include <algorithm>
#include <iterator>

#include "text/messages.hpp"

namespace prunery::package {
namespace {

constexpr std::int64_t hydro_total_ms = 60'000;
constexpr std::int64_t hydro_most_tests = 100;

/// A test this short takes no time, so several can share one time limit.
constexpr std::size_t small_test_bytes = 8 << 10;

/// The two as one test, if that is legal.
std::optional<Test> joined_tests(const Problem& problem, const Test& first, const Test& second) {
  std::vector<std::string> cases = problem.inputs().split(first.input);
  std::ranges::move(problem.inputs().split(second.input), std::back_inserter(cases));
  if (cases.size() > problem.facts().most_cases) return std::nullopt;
  Test test{
      .input = problem.inputs().join(cases), .name = first.name, .description = "Small cases"};
  if (!problem.inputs().is_legal(test.input)) return std::nullopt;
  test.answer = problem.answers().answer(test.input, 1).answer;
  return test.answer ? std::optional(std::move(test)) : std::nullopt;
}

/// A suite starts with its small tests.
void join_small_tests(const Problem& problem, std::vector<Test>& tests, std::size_t room) {
  for (std::size_t at = 0; tests.size() > room && at + 1 < tests.size();) {
    if (tests[at + 1].input.size() > small_test_bytes) return;
    if (std::optional<Test> both = joined_tests(problem, tests[at], tests[at + 1])) {
      tests[at] = std::move(*both);
      tests.erase(tests.begin() + static_cast<std::ptrdiff_t>(at) + 1);
    } else {
      ++at;
    }
  }
}

}  // namespace

void fit_into_hydro(Contents& contents, std::int64_t ms_per_test,
                    std::vector<std::string>& warnings) {
  const std::int64_t most = std::min(hydro_total_ms / ms_per_test, hydro_most_tests);
  if (std::ssize(contents.samples) + std::ssize(contents.secret) <= most) return;
  const std::int64_t stored =
      std::ssize(contents.samples) + std::ranges::count_if(contents.secret, &Test::stored);
  // The first generated test and the last are the least that still makes a suite.
  const std::int64_t generated_count =
      std::ssize(contents.samples) + std::ssize(contents.secret) - stored;
  if (stored + std::min<std::int64_t>(generated_count, 2) > most) {
    warnings.push_back(
        tr("Hydro runs at most {most} tests at this time limit, and {problem} has "
           "more. For Hydro, raise its total_time_limit.",
           {{"most", most}, {"problem", contents.problem.facts().name}}));
    return;
  }
  std::vector<Test> generated;
  std::vector<Test> kept;
  for (Test& test : contents.secret) (test.stored ? kept : generated).push_back(std::move(test));
  const std::size_t room = most - stored;
  if (contents.problem.facts().most_cases > 1) join_small_tests(contents.problem, generated, room);
  for (std::size_t step = 0; step < room; ++step) {
    kept.push_back(std::move(generated[step * (generated.size() - 1) / (room - 1)]));
  }
  contents.secret = std::move(kept);
  if (generated.size() == room) return;
  warnings.push_back(
      tr_n("{count} generated test of {problem} is left out, because Hydro runs at most {most} "
           "tests at this time limit.",
           "{count} generated tests of {problem} are left out, because Hydro runs at most {most} "
           "tests at this time limit.",
           static_cast<std::int64_t>(generated.size() - room),
           {{"most", most}, {"problem", contents.problem.facts().name}}));
}

}  // namespace prunery::package
