#pragma once

// A verdict claims only what was checked. This is the account of what was not.

#include <cstdint>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "engine/submission.hpp"

namespace prunery::engine {

/// How many tests came to a comparison of outputs, and why the others did not.
struct Comparisons {
  std::int64_t compared = 0;
  std::int64_t too_slow = 0;  ///< The reference was.
  std::int64_t crashed = 0;   ///< The reference did.
  std::int64_t no_reference = 0;
  std::int64_t undecided = 0;
  std::vector<std::string> missed_tests;  ///< The names of those that were not compared.
  std::string largest_compared;
  bool has_other_lines = false;  ///< See Outcome.

  /// `outcome` is null if the program was not run on it.
  void add(const Problem& problem, const Test& test, const Outcome* outcome);
};

/// Whose tests were run.
enum class Plan : std::uint8_t { problems_own, given_by_user };

/// Each says what could not be checked, and what to do about it. Empty if all was.
Findings unchecked(const Problem& problem, const Comparisons& comparisons,
                   Plan plan = Plan::problems_own);

/// What passed here, and may not pass on a stricter judge.
Findings notes_on(const Comparisons& comparisons);

/// A sentence on the largest input that was compared. Empty if none was.
std::string how_far_compared(const Problem& problem, const Comparisons& comparisons);

/// A sentence on how to make a draft sure.
std::string how_to_confirm(const Problem& problem);

}  // namespace prunery::engine
