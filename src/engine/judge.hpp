#pragma once

// Runs a program on a suite.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/progress.hpp"
#include "engine/unchecked.hpp"

namespace prunery::engine {

struct Scorecard {
  std::vector<std::optional<Outcome>> outcomes;  ///< One per test; nothing if it was not run.
  /// With no failure, any of these makes the verdict UNSURE.
  Findings unchecked;
  Findings notes;

  [[nodiscard]] std::optional<std::size_t> first_failure() const;
  [[nodiscard]] Verdict verdict() const;
  /// A test whose output was not compared is not among them.
  [[nodiscard]] std::size_t passed() const;
  [[nodiscard]] std::int64_t longest_ms() const;
  [[nodiscard]] std::int64_t peak_kb() const;
};

/// The program must have compiled. One that runs out of time again and again is spared the rest.
/// Tests that are not usable are not run.
Scorecard judge(const Submission& submission, std::span<const Test> suite,
                const ShowProgress& progress, Plan plan = Plan::problems_own);

/// That of one test: UNSURE if it passed without a comparison.
Verdict verdict_of(const Outcome& outcome);

}  // namespace prunery::engine
