#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/hunt.hpp"

namespace prunery::judge {

struct StressReport {
  std::string path;
  std::uint64_t seed = 0;
  Verdict verdict = Verdict::accepted;
  std::string compile_errors;
  Effort effort;
  std::optional<Failure> failure;  ///< Shrunk.
  std::size_t bytes_before_shrinking = 0;
  std::vector<Finding> diagnosis;
  std::vector<Finding> notes;  ///< Worth knowing, but no part of the verdict.
};

/// Builds the program, hunts for a failure for `seconds`, and shrinks and diagnoses it.
StressReport stress(const Workshop& workshop, const Task& task, const std::string& path,
                    Limits limits, std::uint64_t seed, double seconds, const Progress& progress);

}  // namespace prunery::judge
