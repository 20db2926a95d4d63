#pragma once

// The one shrinking loop. It takes the first simpler input that fails in the same way, and goes on
// from there. Every step makes the text shorter, or as long and earlier in byte order, so it ends.

#include <string>
#include <vector>

#include "base/deadline.hpp"
#include "engine/shrink.hpp"

namespace prunery::engine {

enum class Runs : std::uint8_t { quick, fresh };

struct Descent {
  std::vector<Failure> trail;     ///< From the first failure to the smallest.
  std::vector<Test> near_misses;  ///< The last tries that passed.
};

/// Each run has this patience. Confirm what quick runs have found before it is reported.
Descent descend(const Submission& submission, const Failure& failure, double patience, Work work,
                const Deadline& backstop, Runs runs = Runs::quick);

/// shrink(), for a program that runs out of time or memory.
Shrunk shrink_slow(const Submission& submission, const Failure& failure, std::uint64_t seed,
                   const Deadline& backstop);

bool fails_alike(const Outcome& outcome, const Outcome& other);

}  // namespace prunery::engine
