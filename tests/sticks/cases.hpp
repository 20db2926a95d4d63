// Inputs for the Sticks tests.

#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include "prunery/sticks.hpp"

namespace prunery::sticks {

using Pieces = std::vector<int>;

inline std::int64_t total_of(const Pieces& pieces) {
  return std::accumulate(pieces.begin(), pieces.end(), std::int64_t{0});
}

/// The same numbers on every platform, which the standard distributions are not.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

  Pieces pieces(int count, int shortest, int longest) {
    Pieces drawn(count);
    for (int& piece : drawn) piece = between(shortest, longest);
    return drawn;
  }

  /// Sticks cut at random.
  Pieces cut(int sticks, int length, int longest) {
    Pieces parts;
    for (int stick = 0; stick < sticks; ++stick) {
      for (int left = length; left > 0; left -= parts.back()) {
        parts.push_back(std::min(left, between(1, longest)));
      }
    }
    return parts;
  }

  /// Sticks cut in three, each piece between a quarter and a half.
  Pieces triples(int sticks, int length) {
    Pieces parts;
    while (std::ssize(parts) < 3 * sticks) {
      const Pieces two = pieces(2, length / 4, length / 2 - 1);
      const int third = length - two[0] - two[1];
      if (third >= length / 4 && third < length / 2)
        parts.insert(parts.end(), {two[0], two[1], third});
    }
    return parts;
  }

 private:
  std::mt19937 engine_;
};

// Climbed cases with a length that the LP accepts and no packing fills.

/// Branching on whole patterns alone takes far longer to refute 138.
inline const Pieces needs_pairs{1,  1,  2,  6,  6,  7,  7,  16, 17, 18, 18, 18, 18, 20, 23, 24,
                                26, 27, 31, 32, 35, 37, 39, 39, 40, 40, 40, 41, 41, 41, 42, 42,
                                42, 42, 42, 42, 43, 43, 43, 43, 43, 43, 43, 43, 43, 43, 43, 44,
                                44, 44, 44, 44, 44, 44, 45, 45, 45, 46, 46, 46, 46, 47, 48, 50};
/// Only the 44s, 42s and 41s tie two clusters of patterns together. Without cuts, 109 takes 13,000
/// nodes.
inline const Pieces needs_cuts{2,  2,  3,  6,  9,  11, 13, 16, 17, 18, 19, 20, 25, 27, 28, 29,
                               30, 31, 31, 32, 33, 33, 34, 34, 35, 35, 35, 36, 36, 37, 37, 38,
                               38, 38, 39, 39, 39, 40, 40, 40, 41, 41, 42, 42, 42, 42, 42, 44,
                               44, 44, 44, 44, 44, 44, 45, 46, 46, 47, 47, 47, 47, 50, 50, 50};
/// Branching on pairs, with no cuts, takes far longer to refute 110.
inline const Pieces hard_for_pairs{2,  3,  6,  7,  8,  12, 12, 14, 14, 17, 19, 20, 20, 20,
                                   21, 22, 25, 26, 26, 26, 26, 32, 32, 32, 34, 34, 34, 36,
                                   36, 36, 37, 37, 37, 40, 42, 42, 43, 43, 43, 43, 43, 43,
                                   43, 43, 43, 44, 45, 45, 46, 48, 49, 49, 50};

/// Visits every multiset of 1 to `most` pieces, none longer than `longest`.
template <typename Visit>
void for_each_multiset(int most, int longest, const Visit& visit) {
  for (Pieces pieces{1}; !pieces.empty();) {
    visit(pieces);
    if (std::ssize(pieces) < most) {
      pieces.push_back(pieces.back());
      continue;
    }
    while (!pieces.empty() && pieces.back() == longest) pieces.pop_back();
    if (!pieces.empty()) ++pieces.back();
  }
}

}  // namespace prunery::sticks
