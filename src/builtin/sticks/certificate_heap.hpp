// What the checks of all the certificates share.

#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <stdexcept>
#include "prunery/sticks_proof.hpp"

namespace prunery::sticks::certificate {

/// A number for each piece length.
using ByPiece = std::map<std::int64_t, std::int64_t>;

/// The claim under test: these pieces do not make `sticks` sticks of `length`.
struct Heap {
  ByPiece copies;
  std::int64_t length = 0;
  std::int64_t sticks = 0;
};

/// The certificate does not prove its claim. The message is a clause that says why.
struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Checking the certificate would pass one of the limits below.
struct TooLarge : std::exception {};

/// With at most 10^7 pieces, no sum of such weights reaches 2^60.
inline constexpr std::int64_t max_weight = 100'000'000'000;
/// At 8 bytes a cell, 128 MB.
inline constexpr std::int64_t max_table_cells = 1 << 24;

/// The steps that one certificate may take, which come to a few seconds.
class Allowance {
 public:
  void spend(std::int64_t steps) {
    left_ -= steps;
    if (left_ < 0) throw TooLarge();
  }

 private:
  std::int64_t left_ = 4'000'000'000;
};

[[nodiscard]] inline bool within(std::int64_t value, std::int64_t bound) {
  return -bound <= value && value <= bound;
}

/// Throws a Flaw unless the pieces have a length, if only with no copy left.
void expect_piece(const ByPiece& copies, std::int64_t piece);

/// Throws a Flaw if a piece is unknown or comes twice, and TooLarge if a weight is past the bound.
[[nodiscard]] ByPiece checked_weights(const ByPiece& copies, const Proof::Weights& listed,
                                      std::int64_t bound);

/// The weight of a sum that no set of pieces makes.
inline constexpr std::int64_t no_set = std::numeric_limits<std::int64_t>::min();

/// `heaviest[sum]` is the greatest weight of a set of pieces that adds up to `sum`. This lets the
/// sets use some more pieces.
void admit(std::span<std::int64_t> heaviest, std::int64_t piece, std::int64_t copies,
           std::int64_t weight, Allowance& allowance);

/// Whether some of the pieces add up to the sum.
[[nodiscard]] bool can_make(const ByPiece& copies, std::int64_t sum, Allowance& allowance);

/// Returns only if the proof shows that the heap has no packing. Throws Flaw or TooLarge.
void check_proof(Heap heap, const Proof& proof);

}  // namespace prunery::sticks::certificate
