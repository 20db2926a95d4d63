#pragma once

// A build of a program that says what a run did: which places it reached, how near its comparisons
// came, and how many steps it took. Nothing here is a verdict. It only shows where to look.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/budgets.hpp"
#include "run/program.hpp"

namespace prunery::engine {

struct Reading {
  /// A branch or a comparison.
  struct Place {
    std::uint64_t id = 0;
    std::uint64_t count = 0;
    std::uint64_t distance = 0;  ///< The least between the two sides.
    std::uint64_t largest = 0;   ///< The greatest size of the side that varies.
    std::int64_t operand = 0;    ///< The other side, when the two were nearest.
  };
  std::int64_t steps = 0;
  std::int64_t stack_bytes = 0;
  bool ran_out = false;  ///< It was stopped at its limit of steps.
  Work work = 0;         ///< What the run counts as.
  std::vector<Place> places;
  std::string output;
};

/// Roughly, for a compiled program. A step is one basic block.
inline constexpr std::int64_t steps_per_ms = 500'000;

class Meter {
 public:
  /// Builds the program again. The runner and the program must outlive the meter.
  Meter(const run::Runner& runner, const run::Program& program, run::Limits limits);

  /// False for a language or a compiler that has no such build.
  [[nodiscard]] bool sees_places() const { return metered_.has_value(); }
  /// If not, cost() reckons the steps from the time, so they vary a little from run to run.
  [[nodiscard]] bool counts_steps() const { return counts_steps_; }

  /// The places that a small input reaches. Only if sees_places().
  [[nodiscard]] Reading places(std::string_view input) const;
  [[nodiscard]] Reading cost(std::string_view input, std::int64_t most_steps) const;

 private:
  [[nodiscard]] Work work_of(std::string_view input, std::int64_t steps) const;
  [[nodiscard]] Reading read(std::string_view input, std::int64_t most_steps) const;

  const run::Runner& runner_;
  const run::Program& program_;
  run::Limits limits_;
  std::optional<run::Program> metered_;
  bool counts_steps_ = false;
};

}  // namespace prunery::engine
