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

/// For a run that has taken far longer than its input explains.
Work for_slowness(std::int64_t cpu_ms, Work usual) {
  return std::max<Work>(
      0, (cpu_ms - budget::ms_of_any_run) * budget::per_ms - budget::times_the_usual * usual);
}

Work work_of(const Outcome& outcome, const run::Limits& allowed, double patience, Work usual) {
  if (!is_slow(outcome.verdict)) return usual + for_slowness(outcome.cpu_us / 1000, usual);
  const Work ms = outcome.verdict == Verdict::time_limit
                      ? std::llround(patience * static_cast<double>(allowed.cpu_ms))
                      : allowed.memory_kb / budget::kb_filled_per_ms;
  return usual + std::max(ms, budget::least_ms_of_timeout) * budget::per_ms;
}

}  // namespace

Outcome Submission::run_with(const Test& test, run::RunOptions options) const {
  options.expected = expected_output(test);
  Outcome outcome = run::run_program(runner, program, test.input, options);
  outcome.work =
      work_of(outcome, program.allowed(options.limits), options.patience, cost(test.input.size()));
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
  return run_with(test, {.limits = limits, .patience = patience, .start = run::Start::fastest});
}

bool Submission::may_blame(std::string_view input) const {
  return problem.inputs().is_legal(input) && (!is_credible || is_credible(input));
}

Work Submission::cost(std::size_t input_bytes) const {
  const int slowness = run::language_of(program.language).cost_of_bytes;
  return program.start_cost() + static_cast<Work>(slowness * input_bytes / budget::bytes_per_work);
}

Work Submission::cost(const Test& test, const Outcome& outcome) const {
  const Work running = std::max(outcome.work, cost(test.input.size()));
  if (test.answering_ms <= budget::ms_of_any_run) return running;
  return running + for_slowness(test.answering_ms,
                                with(*problem.answers().reference()).cost(test.input.size()));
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
