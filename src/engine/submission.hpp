#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/budgets.hpp"
#include "problem/problem.hpp"
#include "run/program.hpp"

namespace prunery::engine {

/// A run, with its output checked. For Wrong Answer, `detail` has the checker's words.
struct Outcome : run::Outcome {
  Outcome() = default;
  Outcome(run::Outcome ran) : run::Outcome(std::move(ran)) {}

  /// False if it passed only because the test has no answer, or the checker could not decide.
  bool compared = false;
  bool has_other_lines =
      false;      ///< It is right, but its words stand on other lines than the answer's.
  Work work = 0;  ///< What the run counts as.
};

/// An input, and what the program did on it.
struct Failure {
  Test test;
  Outcome outcome;
};

/// A built program, and what it is held to.
struct Submission {
  const run::Runner& runner;
  const Problem& problem;
  const run::Program& program;
  run::Limits limits;  ///< The judge's, before any allowance.
  /// A further test of an input that only a draft allows. May be empty.
  std::function<bool(std::string_view input)> is_credible;

  /// Whether a failure on this input may be reported. It may be slow, so ask only after one.
  [[nodiscard]] bool may_blame(std::string_view input) const;

  /// In a fresh process. `patience` scales the time limit; above 1, the memory limit too.
  /// A test without an answer can get any verdict but Wrong Answer.
  [[nodiscard]] Outcome run(const Test& test, double patience = 1) const;

  /// The same, in the fastest way. Confirm a failure with run() before it is reported.
  [[nodiscard]] Outcome run_quickly(const Test& test, double patience = 1) const;

  /// As run(), with the caller's limits, environment and files. It fills in `expected`.
  [[nodiscard]] Outcome run_with(const Test& test, run::RunOptions options) const;

  /// The same with another program, which must outlive it.
  [[nodiscard]] Submission with(const run::Program& other) const {
    return {runner, problem, other, limits, is_credible};
  }

  /// What a run on so many bytes counts as, with its answer, unless either takes long.
  [[nodiscard]] Work cost(std::size_t input_bytes) const;
  /// What it took to answer a test and, if that was done, to run it.
  [[nodiscard]] Work cost(const Test& test, const Outcome& outcome) const;
  [[nodiscard]] Work cost(const Failure& run) const { return cost(run.test, run.outcome); }

  /// For RunOptions::expected. A checker may accept an output far longer than the test's answer.
  [[nodiscard]] std::optional<std::string_view> expected_output(const Test& test) const;
};

/// The input with the reference's answer, if it gives one.
Test answered(const Problem& problem, std::string input, double patience = 1);

}  // namespace prunery::engine
