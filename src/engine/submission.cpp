#include "engine/submission.hpp"

#include <cmath>

#include <utility>
#include "text/text.hpp"

namespace prunery::engine {
namespace {

std::vector<std::size_t> words_by_line(std::string_view text) {
  std::vector<std::size_t> counts;
  for (const std::string_view line : lines_of(trimmed_end(text)))
    counts.push_back(words_of(line).size());
  return counts;
}

Outcome checked_run(const Submission& submission, const Test& test, double patience,
                    bool may_reuse) {
  const run::RunOptions options{.limits = submission.limits,
                                .patience = patience,
                                .expected = submission.expected_output(test),
                                .may_reuse = may_reuse};
  Outcome outcome = run::run_program(submission.runner, submission.program, test.input, options);
  if (!outcome.passed() || !test.answer) return outcome;
  Ruling ruling = submission.problem.answers().check(test.input, outcome.output, *test.answer);
  outcome.compared = ruling.kind != Ruling::Kind::undecided;
  if (ruling.kind == Ruling::Kind::wrong) {
    outcome.verdict = Verdict::wrong_answer;
    outcome.detail = std::move(ruling.message);
  } else if (outcome.output != *test.answer && submission.problem.answers().comparison()) {
    outcome.has_other_lines =
        outcome.compared && words_by_line(outcome.output) != words_by_line(*test.answer);
  }
  return outcome;
}

}  // namespace

Outcome Submission::run(const Test& test, double patience) const {
  return checked_run(*this, test, patience, false);
}

Outcome Submission::run_quickly(const Test& test, double patience) const {
  return checked_run(*this, test, patience, true);
}

bool Submission::may_blame(std::string_view input) const {
  return problem.inputs().is_legal(input) && (!is_credible || is_credible(input));
}

Work Submission::cost(std::size_t input_bytes, double timed_out_at) const {
  const Work waiting = std::llround(timed_out_at * static_cast<double>(limits.cpu_ms));
  return (program.starts_fast() ? 1 : budget::slow_start) +
         static_cast<Work>(input_bytes / budget::bytes_per_work) +
         waiting * budget::per_ms_of_timeout;
}

std::optional<std::string_view> Submission::expected_output(const Test& test) const {
  if (problem.facts().has_checker) return std::nullopt;
  return test.answer;
}

Test answered(const Problem& problem, std::string input, double patience) {
  try {
    auto [answer, trouble] = problem.answers().answer(input, patience);
    return {.input = std::move(input), .answer = std::move(answer), .trouble = trouble};
  } catch (const NoReference&) {
    return {.input = std::move(input)};
  }
}

}  // namespace prunery::engine
