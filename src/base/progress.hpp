#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace prunery {

enum class Phase : std::uint8_t {
  compiling,
  making_tests,
  judging,
  hunting,
  hunting_after_timeout,
  shrinking,
  explaining,
  repairing,
  testing_repair,
  checking_for_hidden_faults,
  marking,
};

/// Where the work stands. report/progress.hpp puts it into words.
struct Progress {
  Phase phase = Phase::compiling;
  std::int64_t done = 0;
  std::int64_t total = 0;  ///< 0 if it is not known.
  std::string subject;     ///< The program or the problem, if the phase has one.
};

/// It is called from any thread.
using ShowProgress = std::function<void(const Progress&)>;

}  // namespace prunery
