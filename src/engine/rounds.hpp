#pragma once

// The files that a hunt tries, stage by stage. One file is a round.

#include <cstddef>
#include <functional>
#include <optional>

#include "engine/hunt.hpp"

namespace prunery::engine {

struct Round {
  Test test;
  bool small = false;
  /// A test of the suite. It has its answer already, and is run whole, as `judge` would run it.
  bool of_suite = false;
  bool is_whole = false;  ///< Its cases are not thinned out, even if they have been tried before.
  /// A right program may be too slow for it, and no judge is known to have such a file.
  bool oversized = false;
};

/// What the hunt has learnt, which spares the making of rounds that it would throw away.
struct Outlook {
  bool small_exhausted = false;
  bool fair_files_only = false;
  bool has_slow_failure = false;
};

/// A round, if one was found, and the work of making it. That is beyond the round's own run.
struct Made {
  std::optional<Round> round;
  Work work = 1;
};

struct Stage {
  std::size_t rounds = 0;
  std::function<Made(std::size_t index, Random&, Outlook)> make;
};

/// A few short files of small cases, which catch most faults at once.
Stage opening_stage(const Problem& problem);
Stage suite_stage(const Problem& problem, std::uint64_t seed);
Stage tiny_stage(const Problem& problem);
Stage hard_stage(const Problem& problem);
/// Long files of small cases without end, with a file of large ones now and then.
Stage endless_stage(const Submission& submission, bool hard);

}  // namespace prunery::engine
