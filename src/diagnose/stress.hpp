#pragma once

// The whole way from a program to its failing input, the faulty line and a repair.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "diagnose/examine.hpp"
#include "diagnose/self_checks.hpp"
#include "engine/hunt.hpp"
#include "trace/trace.hpp"

namespace prunery::diagnose {

struct StressReport {
  Verdict verdict = Verdict::accepted;
  engine::Tally tally;
  std::optional<engine::Failure> failure;  ///< Shrunk.
  bool legal = true;                       ///< False if the failure rests on a draft.
  bool answer_is_settled = true;  ///< False if a wrong answer rests on one reference alone.
  Findings unchecked;             ///< Without a failure, any of these makes the verdict UNSURE.
  std::string pattern;  ///< A large input in a few words. Empty if it follows none that is known.
  std::size_t bytes_before_shrinking = 0;
  Findings diagnosis;
  Findings notes;  ///< Worth knowing, but no part of the verdict.
  /// Why some judges would take this output. The lines and the repair hold only if this one does
  /// not.
  std::optional<Finding> leniency;
  Oracle oracle = Oracle::problem;

  // See Examination.
  Findings lines;
  std::optional<Repair> repair;
  RepairSearch repair_search = RepairSearch::skipped;
  std::int64_t edits_tried = 0;
  std::vector<Improvement> improvements;

  // The runs on the failing input, step by step.
  std::optional<trace::Trace> trace;
  std::optional<trace::Trace> repaired_trace;

  /// The diagnosis, without what `lines` says in the same words.
  [[nodiscard]] Findings findings_beyond_lines() const;
};

struct StressOptions {
  engine::HuntOptions hunt;
  /// Inputs to run first. If the program fails one, there is no hunt.
  std::vector<Test> given;
  ExamineOptions examine;
  bool traces = false;         ///< It takes a further build,
  bool traces_repair = false;  ///< and so does this.
  /// Called once the failing input is known, before the slower work of explaining it.
  std::function<void(const StressReport&)> on_failure;
};

/// A program that did not compile gets CE, with its notes as the diagnosis.
StressReport stress(const engine::Submission& submission, const StressOptions& options,
                    const ShowProgress& progress);

}  // namespace prunery::diagnose
