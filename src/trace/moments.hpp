#pragma once

// The few steps of a trace that matter. Nothing is found in a trace that is not faithful.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "trace/trace.hpp"

namespace prunery::trace {

struct Moment {
  int step = 0;  ///< Its index in the trace.
  int line = 0;
  std::string source;  ///< Of that line.
  std::vector<Assignment> assigned;
  std::vector<Assignment> used;  ///< What the line's values held just before.
  std::string result;
  std::string read;
  std::string printed;
};

Moment moment_at(const Trace& trace, int step);

/// The step that printed a word, then the assignment that its value came from, and so on back.
using Origin = std::vector<Moment>;

std::optional<Origin> origin_of(const Trace& trace, std::size_t offset_in_output);

/// Each run's first step that sets or prints what the other's does not. One is missing if that run
/// has ended.
struct Parting {
  std::optional<Moment> own;
  std::optional<Moment> repaired;
};

std::optional<Parting> parting_of(const Trace& own, const Trace& repaired);

}  // namespace prunery::trace
