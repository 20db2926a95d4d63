#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "engine/unchecked.hpp"

namespace prunery::engine {

/// What a hunt tried. A case that came up twice counts once.
struct Tally {
  std::int64_t cases = 0;
  std::int64_t small_cases = 0;
  std::int64_t runs = 0;
  Work work = 0;
  double seconds = 0;
  bool small_exhausted = false;  ///< It ran out of new small cases.
  Comparisons comparisons;
};

struct HuntOptions {
  std::uint64_t seed = default_seed;
  double seconds = 0;       ///< For the search beyond the suite, which always finishes.
  bool suite = true;        ///< False if the caller has run it already.
  bool hard = true;         ///< Whether to try inputs that defeat the textbook search.
  bool small_only = false;  ///< Only the few short files of small cases, and the tiny inputs.
  bool learns = false;      ///< Whether it may build the programs again, to learn from their runs.
  Work most_work = std::numeric_limits<Work>::max();  ///< Beyond the suite, like `seconds`.
};

struct HuntResult {
  std::optional<Failure> failure;
  Tally tally;
  std::vector<Test> passed;  ///< Some dozens of the tests that it passed, small and large.
  /// Of the suite. An extra input that the reference did not answer is no gap in the plan.
  Findings unchecked;
};

/// Runs the program on file after file until it fails, the time is up, or nothing new is left.
/// Each file depends only on the seed and its place in line, and the earliest failure wins, so a
/// hunt can be repeated.
HuntResult hunt(const Submission& submission, const HuntOptions& options,
                const ShowProgress& progress);

}  // namespace prunery::engine
