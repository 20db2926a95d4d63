#pragma once

// Idea: once the first card's flip is chosen, every other flip is forced. Card i + 1 is the last
// one that can turn card i, so  flip[i + 1] = down[i] ^ flip[i] ^ flip[i - 1].
// Exact: flips commute and cancel in pairs, so these two candidates are the only ones. A candidate
// works if it needs no flip past the last card.
// A word at a time: over GF(2) the rule divides by 1 + z + z^2 = (1 + z^3) / (1 + z), and dividing
// by 1 + z^3 is a prefix xor with stride 3. Time O(cards / 64), memory O(1).

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

#include "solvers/kernel/vector_path.hpp"

namespace prunery::cards {

/// Bit i says whether the card after card i is flipped, when nothing before them was.
constexpr std::uint64_t forced_flips(std::uint64_t down_bits) {
  std::uint64_t flips = down_bits ^ down_bits << 1;
  // Written out, because a loop here would keep a loop over rows from being vectorised.
  flips ^= flips << 3;
  flips ^= flips << 6;
  flips ^= flips << 12;
  flips ^= flips << 24;
  return flips ^ flips << 48;
}

class Sweep {
 public:
  explicit Sweep(bool flip_first_card) : next_flip_(flip_first_card ? 1 : 0) {}

  /// Passes `count` more cards, 1 to 64, given their forced_flips(). Returns which are flipped.
  std::uint64_t pass(std::uint64_t forced, int count) {
    // The rule is linear, so the two flips carried in add their own consequences.
    const std::uint64_t following =
        forced ^ (-last_flip_ & forced_flips(0b01)) ^ (-next_flip_ & forced_flips(0b11));
    const std::uint64_t flipped = (following << 1 | next_flip_) & lowest_bits(count);
    last_flip_ = flipped >> (count - 1);
    next_flip_ = following >> (count - 1) & 1;
    flips_ += std::popcount(flipped);
    return flipped;
  }

  static constexpr std::int64_t impossible = std::numeric_limits<std::int64_t>::max();

  /// The number of flips if the row ends here, or `impossible`.
  [[nodiscard]] std::int64_t cost() const {
    return flips_ | static_cast<std::int64_t>(-next_flip_ >> 1);
  }

 private:
  std::uint64_t last_flip_ = 0;
  std::uint64_t next_flip_;
  std::int64_t flips_ = 0;
};

class BothSweeps {
 public:
  void pass(std::uint64_t down_bits, int count) {
    const std::uint64_t forced = forced_flips(down_bits);
    leaving_first_.pass(forced, count);
    flipping_first_.pass(forced, count);
  }

  [[nodiscard]] bool best_flips_first_card() const {
    return flipping_first_.cost() < leaving_first_.cost();
  }

  [[nodiscard]] std::int64_t cost() const {
    return std::min(leaving_first_.cost(), flipping_first_.cost());
  }

  [[nodiscard]] std::optional<std::int64_t> fewest_flips() const {
    if (cost() == Sweep::impossible) return std::nullopt;
    return cost();
  }

 private:
  Sweep leaving_first_{false};
  Sweep flipping_first_{true};
};

}  // namespace prunery::cards
