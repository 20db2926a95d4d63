#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/growth.hpp"
#include "engine/submission.hpp"

namespace prunery::engine {

struct Shrunk {
  Failure failure;
  std::vector<Test> near_misses;     ///< Inputs a step away from a failing one, that pass.
  std::vector<Test> other_failures;  ///< Small inputs that failed in the same way.
  /// For a timeout that comes with size alone. It was measured on the failure's own pattern, if
  /// that has one.
  std::optional<Growth> growth;
  bool cut_short = false;  ///< By the clock, so another run may end elsewhere.
};

/// A legal file that fails in the same way. Unless a budget runs out, none of the problem's
/// simplifications of it does.
Shrunk shrink(const Submission& submission, const Failure& failure, std::uint64_t seed,
              double backstop_seconds = budget::seconds_to_shrink);

}  // namespace prunery::engine
