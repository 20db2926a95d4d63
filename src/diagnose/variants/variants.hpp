#pragma once

// Runs a program, or the program with one edit, while counting its steps. A step is one clause of
// C run. Nothing here is a verdict: what is reported has been run on its own.

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "diagnose/repair/edits.hpp"
#include "engine/submission.hpp"

namespace prunery::diagnose {

struct Trial {
  const Test* test = nullptr;
  std::int64_t steps = 0;   ///< The run is stopped after so many,
  std::int64_t cpu_ms = 0;  ///< or after so long, for work that is not counted in steps.
  std::int64_t memory_kb = 0;
};

struct Trace {
  bool passed = false;
  bool ran_out = false;
  std::int64_t steps = 0;
  std::int64_t cpu_ms = 0;
  std::int64_t peak_kb = 0;
  engine::Work work = 0;
  std::int64_t depth = 0;          ///< About that of its deepest recursion, in C and C++.
  std::vector<std::int64_t> hits;  ///< By clause. Empty with an edit, or if the run left no trace.
};

class Variants {
 public:
  /// The arguments must outlive it. An edit that does not compile is left out.
  Variants(const engine::Submission& submission, const Code& code, std::span<const Edit> edits,
           const Deadline& deadline);

  /// False if not even the original could be built with counters.
  [[nodiscard]] bool works() const { return !program_.compile_errors; }
  [[nodiscard]] bool has(int edit) const { return works() && numbers_[edit] != 0; }
  /// What building them took.
  [[nodiscard]] engine::Work work() const { return work_; }

  /// `edit` is a place among the edits, or `none` for the original. Any thread may call it.
  [[nodiscard]] Trace run(const Trial& trial, int edit) const;

 private:
  void build_woven();
  [[nodiscard]] std::vector<std::int64_t> hits_from(std::span<const std::int64_t> pairs) const;

  const engine::Submission& submission_;
  const Code& code_;
  std::span<const Edit> edits_;
  const Deadline& deadline_;
  run::Program program_;
  std::vector<int> numbers_;  ///< By edit: what chooses it, or 0.
  engine::Work work_ = 0;
};

/// Whether the edit can be one of many in a build, and so is cheap to try. If so, about how many
/// bytes it adds; if not, 0.
std::size_t bytes_as_variant(const Code& code, const Edit& edit);

/// The share of its time limit that a run may have, if it is to end within so many seconds.
double patience_within(double seconds, const engine::Submission& submission);

engine::Work work_to_build(const Dialect& dialect);

}  // namespace prunery::diagnose
