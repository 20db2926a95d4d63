#pragma once

// What can be learnt of a faulty line without changing the program.

#include <optional>
#include <span>
#include <string>

#include "diagnose/examine.hpp"
#include "diagnose/variants/variants.hpp"

namespace prunery::diagnose {

/// For Finding::weight.
namespace weight {
inline constexpr double repair = 10;  // It outranks any sum of the others.
inline constexpr double stray_output = 0.9;
inline constexpr double probe = 0.8;
inline constexpr double sure_warning = 0.8;
inline constexpr double helpful_edit = 1.2;
inline constexpr double rival_edit = 0.6;
inline constexpr double crash_site = 0.55;
inline constexpr double endless_loop = 0.55;
inline constexpr double overrun_array = 0.5;
inline constexpr double fair_warning = 0.5;
inline constexpr double only_in_failing_runs = 0.35;
inline constexpr double likely_warning = 0.3;
inline constexpr double hot_spot = 0.3;
inline constexpr double idle_loop = 0.2;
inline constexpr double most_helpful_line = 0.15;
/// A line with less in all is not shown.
inline constexpr double least_shown = 0.12;
}  // namespace weight

double weight_on(const Findings& findings, int line);

/// Traces of the program as it is. The first failing one is of the input that the report shows.
struct Coverage {
  struct Run {
    const Test* test = nullptr;
    Trace trace;
  };
  std::vector<Run> failing;
  std::vector<Run> passing;
  /// By clause: whether that input may depend on it. A macro or a global counts if it is named.
  std::vector<bool> reached;
  std::vector<Test> more_tests;  ///< Some of the runs point to these.

  [[nodiscard]] const Trace& shown() const { return failing.front().trace; }
  [[nodiscard]] bool reaches_line(const Code& code, int line) const;
};

Coverage cover(const engine::Submission& submission, const Code& code, const Symptoms& symptoms,
               const Deadline& deadline);

/// Lines that failing runs reach and passing runs seldom do.
Findings coverage_findings(const Code& code, const Coverage& coverage);
/// Loops that the failing run came to, and that no run entered.
Findings idle_loops(const Code& code, const Coverage& coverage);
/// The call that does not return, if the failing run was stopped for its depth.
std::optional<Finding> endless_recursion(const Code& code, const Coverage& coverage);
/// The loop that does not end, or the line where the time goes.
Findings time_findings(const Code& code, const Coverage& coverage);

/// The compiler's warnings that matter, on lines that the failing run reached. Weightiest first.
Findings warning_findings(const run::Program& program, const Code& code, const Coverage& coverage);

/// The lines that print the words without which the output would be right.
Findings stray_output(const Code& code, const engine::Failure& failure);

/// From what Python, Java, Go or Rust printed as it crashed.
std::optional<Finding> traceback_finding(const run::Program& program,
                                         const engine::Outcome& outcome);

struct SanitizerReport {
  Finding finding;                  ///< Such as `overrun` or `overflow`.
  const Variable* array = nullptr;  ///< The one that was overrun, if it is known.
  const Test* test = nullptr;
};

struct SanitizerResult {
  bool available = false;
  bool timed_out = false;                 ///< On some test, which was then checked only in part.
  std::optional<SanitizerReport> report;  ///< On the first test that gives one.

  [[nodiscard]] bool found(std::string_view id) const { return report && report->finding.id == id; }
};

/// Not available unless the program is C or C++.
SanitizerResult run_sanitizers(const engine::Submission& submission, const Code& code,
                               std::span<const Test* const> tests);

/// All that is known of a failure before any edit is tried.
struct Dossier {
  /// The arguments must outlive it.
  Dossier(const engine::Submission& failing, const Symptoms& symptoms, const Deadline& deadline);

  const engine::Submission& submission;
  const engine::Failure& failure;
  const engine::Failure& as_found;  ///< Before shrinking.
  Code code;
  Coverage coverage;
  SanitizerResult sanitizers;
  Findings diagnosis;   ///< Under the id of what saw it.
  Findings suspicions;  ///< Each has a line, a weight, and the id of a mistake.
};

/// It has no clauses for a language whose blocks are not read.
Code code_of(const run::Program& program);

/// That part of the examination failed, for a reason that is no fault of the program.
Finding examination_failed(const std::exception& error);

}  // namespace prunery::diagnose
