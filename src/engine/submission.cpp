#include "engine/submission.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "problem/suite.hpp"
#include "text/text.hpp"

namespace prunery::engine {
namespace {

std::vector<std::size_t> words_by_line(std::string_view text) {
  std::vector<std::size_t> counts;
  for (const std::string_view line : lines_of(trimmed_end(text)))
    counts.push_back(words_of(line).size());
  return counts;
}

}  // namespace

Outcome Submission::run_with(const Test& test, run::RunOptions options) const {
  options.expected = expected_output(test);
  Outcome outcome = run::run_program(runner, program, test.input, options);
  if (!outcome.passed() || !test.answer) return outcome;
  Ruling ruling = problem.answers().check(test.input, outcome.output, *test.answer);
  outcome.compared = ruling.kind != Ruling::Kind::undecided;
  if (ruling.kind == Ruling::Kind::wrong) {
    outcome.verdict = Verdict::wrong_answer;
    outcome.detail = std::move(ruling.message);
  } else if (outcome.output != *test.answer && problem.answers().comparison()) {
    outcome.has_other_lines =
        outcome.compared && words_by_line(outcome.output) != words_by_line(*test.answer);
  }
  return outcome;
}

Outcome Submission::run(const Test& test, double patience) const {
  Outcome outcome = run_with(test, {.limits = limits, .patience = patience});
  if (outcome.verdict != Verdict::wrong_answer || !test.is_provisional) return outcome;
  const Test exact = with_answer(problem.answers(), {.input = test.input});
  if (exact.answer == test.answer) return outcome;
  // Even if it fails again, a report would show the wrong answer, so it counts as not compared.
  outcome = run_with(exact, {.limits = limits, .patience = patience});
  if (outcome.verdict != Verdict::wrong_answer) return outcome;
  return run_with({.input = test.input}, {.limits = limits, .patience = patience});
}

Outcome Submission::run_quickly(const Test& test, double patience) const {
  return run_with(test,
                  {.limits = limits, .patience = patience, .may_reuse = true, .may_rewind = true});
}

bool Submission::may_blame(std::string_view input) const {
  return problem.inputs().is_legal(input) && (!is_credible || is_credible(input));
}

Work Submission::cost(std::size_t input_bytes, double timed_out_at) const {
  const Work limit = std::llround(timed_out_at * static_cast<double>(limits.cpu_ms));
  const Work waiting = timed_out_at > 0 ? std::max(limit, budget::least_ms_of_timeout) : 0;
  return program.start_cost() + static_cast<Work>(input_bytes / budget::bytes_per_work) +
         waiting * budget::per_ms_of_timeout;
}

std::optional<std::string_view> Submission::expected_output(const Test& test) const {
  if (problem.facts().has_checker) return std::nullopt;
  return test.answer;
}

Test answered(const Problem& problem, std::string input, double patience) {
  return with_answer(problem.answers(), {.input = std::move(input)}, patience,
                     &Answers::quick_answer);
}

}  // namespace prunery::engine
