#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

/// Sticks. Equal sticks were cut into pieces. Find the shortest length that they can have had.
namespace prunery::sticks {

inline constexpr int max_pieces = 10'000'000;
inline constexpr int max_piece_length = 1'000'000;

struct Instance {
  std::vector<int> pieces;  ///< Up to max_pieces, each 1 to max_piece_length. None gives length 0.
};

/// Why no packing has sticks of this length.
struct Refutation {
  std::int64_t length = 0;
};

struct Solution {
  std::int64_t length = 0;
  std::vector<std::vector<int>> sticks;  ///< The pieces of each stick.
  std::vector<Refutation> refutations;   ///< One for each smaller candidate length, ascending.
};

/// What is known while the search runs.
struct Progress {
  std::int64_t best = 0;           ///< The shortest length with a known packing.
  std::vector<std::int64_t> open;  ///< The shorter lengths not yet refuted, ascending.
};

/// Called every few milliseconds of long work. Return false to stop it.
using KeepGoing = std::function<bool(const Progress&)>;

/// Thrown when a KeepGoing returns false.
struct Stopped : std::runtime_error {
  explicit Stopped(Progress known)
      : std::runtime_error("stopped before the length was proved"), progress(std::move(known)) {}
  Progress progress;
};

/// The shortest length. The problem is NP-hard, so the worst case takes exponential time.
/// Throws std::invalid_argument if the instance breaks a constraint above.
[[nodiscard]] std::int64_t answer(const Instance& instance, const KeepGoing& keep_going = {});

/// As answer(), with a packing and the reason why each shorter length fails.
[[nodiscard]] Solution solve(const Instance& instance, const KeepGoing& keep_going = {});

}  // namespace prunery::sticks
