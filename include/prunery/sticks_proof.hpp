#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace prunery::sticks {

/// The tree of a search that found no packing, in the order in which it was walked. A pattern is a
/// set of pieces that makes one stick. docs/sticks.md gives the rule for each part.
struct Proof {
  /// (piece, weight), ascending. Any other piece weighs 0.
  using Weights = std::vector<std::pair<int, std::int64_t>>;

  /// Strikes out the patterns that are too light for the other sticks to carry the rest.
  struct Weigh {
    Weights weights;
    std::vector<std::int64_t> bonuses;  ///< For a share of each quota, oldest quota first.
  };

  /// Adds a quota: the sticks' weights, each rounded up to a multiple of the modulus, add up to at
  /// least the total rounded up.
  struct Cut {
    Weights weights;
    std::vector<std::int64_t> bonuses;
    std::int64_t modulus = 0;
  };

  /// Opens a branch in which these pieces make a stick. After it, they do not.
  struct Take {
    std::vector<int> pieces;
  };

  /// Opens a branch in which at least so many sticks hold these pieces. After it, fewer do.
  struct Split {
    std::vector<int> pieces;
    int sticks = 0;
  };

  /// Closes a branch: no pattern is left for this piece.
  struct Stuck {
    int piece = 0;
  };

  /// Closes a branch: the modulus divides each pattern's weight, but not that of all the pieces.
  struct Divide {
    Weights weights;
    std::int64_t modulus = 0;
  };

  using Step = std::variant<Weigh, Take, Split, Stuck, Divide, Cut>;

  /// Sticks that are set aside first. The first piece of each fits in no stick without one of the
  /// other two.
  std::vector<std::array<int, 3>> triples;
  /// Each strikes out patterns as a Weigh does, before they are listed.
  std::vector<Weights> sieve;
  std::vector<Step> steps;
};

}  // namespace prunery::sticks
