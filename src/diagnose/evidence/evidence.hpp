#pragma once

// What can be learnt of a faulty line without changing the program.

#include <optional>
#include <span>
#include <string>

#include "diagnose/clue.hpp"
#include "diagnose/variants/variants.hpp"

namespace prunery::diagnose {

/// Traces of the program as it is. The first failing one is of the input that the report shows.
struct Coverage {
  struct Run {
    const Test* test = nullptr;
    Trace trace;
  };
  std::vector<Run> failing;
  std::vector<Run> passing;

  /// True if there is no trace to tell.
  [[nodiscard]] bool reaches(int clause) const;
  [[nodiscard]] bool reaches_line(const Code& code, int line) const;
};

Coverage cover(const engine::Submission& submission, const Code& code, const Symptoms& symptoms,
               const Deadline& deadline);

/// Lines that failing runs reach and passing runs seldom do.
Clues coverage_clues(const Code& code, const Coverage& coverage);
/// The loop that does not end, or the line where the time goes.
Clues time_clues(const Code& code, const Coverage& coverage);

/// The compiler's warnings that matter, on lines that the failing run reached.
Clues warning_clues(const run::Program& program, const Code& code, const Coverage& coverage);

/// The clauses that print the words without which the output would be right.
Clues stray_output_clues(const run::Program& program, const engine::Failure& failure);

/// From what Python, Java, Go or Rust printed as it crashed.
std::optional<Finding> traceback_finding(const run::Program& program,
                                         const engine::Outcome& outcome);

struct SanitizerReport {
  enum class Kind : std::uint8_t { overrun, overflow, other };
  Kind kind = Kind::other;
  int line = 0;
  std::string message;
  const Variable* array = nullptr;  ///< The one that was overrun, if it is known.
  const Test* test = nullptr;
};

struct SanitizerResult {
  bool available = false;
  std::optional<SanitizerReport> report;  ///< On the first test that gives one.
};

/// For C and C++.
SanitizerResult run_sanitizers(const engine::Submission& submission, const Code& code,
                               std::span<const Test* const> tests);

}  // namespace prunery::diagnose
