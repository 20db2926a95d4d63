#pragma once

// The known mistakes, each in a namespace, after what they share: the textbook search, with a
// switch for each part. An exported submission is this file with one of them, so it is C++17.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>
#include "base/step_budget.hpp"
#include "builtin/common/judge.hpp"
#include "builtin/sticks/layout.hpp"
#include "prunery/sticks.hpp"

// NOLINTBEGIN(misc-no-recursion, modernize-use-ranges): written as students write.
namespace prunery::sticks {

/// The first divisor of the total that `fits(pieces, length)`, with the pieces longest first.
template <class Fits>
Answer first_length(const Instance& instance, const Fits& fits, bool from_shortest_piece = false) {
  std::vector<int> pieces = instance.pieces;
  if (pieces.empty()) return 0;
  std::sort(pieces.begin(), pieces.end(), std::greater<>());
  const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
  for (int length = from_shortest_piece ? pieces.back() : pieces[0]; length <= total / 2;
       ++length) {
    if (total % length == 0 && fits(pieces, length)) return length;
  }
  return total;
}

struct Habits {
  bool skips_equal_pieces = true;
  bool stops_at_first_piece = true;
  bool stops_at_exact_fit = true;
  bool restarts_each_stick = true;
  bool trusts_last_stick = false;
  bool from_shortest_piece = false;
  int extra_skip_after = 0;  ///< If not 0, a failed run of this many equal pieces hides the next.
};

struct Packer {
  const std::vector<int>& pieces;
  int length;
  const Habits& habits;
  StepBudget& budget;
  std::vector<char> used = std::vector<char>(pieces.size());

  bool fill(int sticks_left, int filled, std::size_t first) {
    if (filled == length) return fill(sticks_left - 1, 0, habits.restarts_each_stick ? 0 : first);
    if (sticks_left <= (habits.trusts_last_stick ? 1 : 0)) return true;
    budget.spend();
    for (std::size_t index = first; index < pieces.size(); ++index) {
      const int piece = pieces[index];
      if (used[index] != 0 || filled + piece > length) continue;
      used[index] = 1;
      if (fill(sticks_left, filled + piece, index + 1)) return true;
      used[index] = 0;
      if (habits.stops_at_first_piece && filled == 0) break;
      if (habits.stops_at_exact_fit && filled + piece == length) break;
      int run = 1;
      for (; habits.skips_equal_pieces && index + 1 < pieces.size() && pieces[index + 1] == piece;
           ++run) {
        ++index;
      }
      if (habits.extra_skip_after > 0 && run >= habits.extra_skip_after) ++index;
    }
    return false;
  }
};

inline Answer search_with(const Habits& habits, const Instance& instance, StepBudget& budget) {
  const auto fits = [&](const std::vector<int>& pieces, int length) {
    const int sticks = std::accumulate(pieces.begin(), pieces.end(), 0) / length;
    return Packer{pieces, length, habits, budget}.fill(sticks, 0, 0);
  };
  return first_length(instance, fits, habits.from_shortest_piece);
}

/// Takes the first divisor that no piece exceeds.
namespace first_divisor {
inline Answer answer(const Instance& instance, const Judge& judge, StepBudget&,
                     int /*variant*/ = 0) {
  return first_length(as_judged(instance, judge),
                      [](const std::vector<int>&, int) { return true; });
}
}  // namespace first_divisor

/// Checks that every multiple of the length is a subset sum. Variant 1 checks the length alone.
namespace subset_sums_only {
inline constexpr int variants = 2;

inline Answer answer(const Instance& instance, const Judge& judge, StepBudget&, int variant = 0) {
  std::vector<char> is_sum;
  return first_length(as_judged(instance, judge), [&](const std::vector<int>& pieces, int length) {
    const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
    is_sum.assign(total + 1, 0);
    is_sum[0] = 1;
    for (const int piece : pieces) {
      for (int sum = total; sum >= piece; --sum) {
        if (is_sum[sum - piece] != 0) is_sum[sum] = 1;
      }
    }
    for (int sum = length; sum <= (variant == 0 ? total : length); sum += length) {
      if (is_sum[sum] == 0) return false;
    }
    return true;
  });
}
}  // namespace subset_sums_only

/// Never takes back a choice.
namespace greedy {
enum Variant : std::uint8_t { first_fit, best_fit, emptiest_stick, stick_by_stick, variants };

inline bool place_each_piece(const std::vector<int>& pieces, int length, int variant) {
  std::vector<int> gaps(std::accumulate(pieces.begin(), pieces.end(), 0) / length, length);
  for (const int piece : pieces) {
    if (variant == best_fit) std::sort(gaps.begin(), gaps.end());
    if (variant == emptiest_stick) std::sort(gaps.rbegin(), gaps.rend());
    const auto gap =
        std::find_if(gaps.begin(), gaps.end(), [&](int room) { return room >= piece; });
    if (gap == gaps.end()) return false;
    *gap -= piece;
  }
  return true;
}

/// Searches within a stick, but never reopens a finished one.
inline bool fill_each_stick(const std::vector<int>& pieces, int length, StepBudget& budget) {
  const Habits habits;
  Packer packer{pieces, length, habits, budget};
  for (int rest = std::accumulate(pieces.begin(), pieces.end(), 0); rest > 0; rest -= length) {
    if (!packer.fill(1, 0, 0)) return false;
  }
  return true;
}

inline Answer answer(const Instance& instance, const Judge& judge, StepBudget& budget,
                     int variant = 0) {
  return first_length(as_judged(instance, judge), [&](const std::vector<int>& pieces, int length) {
    return variant == stick_by_stick ? fill_each_stick(pieces, length, budget)
                                     : place_each_piece(pieces, length, variant);
  });
}
}  // namespace greedy

/// Skips the pieces equal to one that failed, and one more. The variant's bits say whether that
/// takes two equal pieces, and which other prunings are missing.
namespace skips_too_many {
inline constexpr int variants = 8;

inline Answer answer(const Instance& instance, const Judge& judge, StepBudget& budget,
                     int variant = 0) {
  Habits habits;
  habits.extra_skip_after = 1 + (variant & 1);
  habits.stops_at_exact_fit = (variant & 2) == 0;
  habits.stops_at_first_piece = (variant & 4) == 0;
  return search_with(habits, as_judged(instance, judge), budget);
}
}  // namespace skips_too_many

/// Starts a new stick where the last one ended. Variant 1 takes the last stick for granted.
namespace no_restart {
inline constexpr int variants = 2;

inline Answer answer(const Instance& instance, const Judge& judge, StepBudget& budget,
                     int variant = 0) {
  Habits habits;
  habits.restarts_each_stick = false;
  habits.trusts_last_stick = variant == 1;
  return search_with(habits, as_judged(instance, judge), budget);
}
}  // namespace no_restart

/// Keeps the pieces above 50, which this judge ignores.
namespace counts_long_pieces {
inline Answer answer(const Instance& instance, const Judge&, StepBudget& budget,
                     int /*variant*/ = 0) {
  return search_with(Habits{}, instance, budget);
}
}  // namespace counts_long_pieces

/// Tries each of several equal pieces in the same place.
namespace retries_equal_pieces {
inline Answer answer(const Instance& instance, const Judge& judge, StepBudget& budget,
                     int /*variant*/ = 0) {
  Habits habits;
  habits.skips_equal_pieces = false;
  return search_with(habits, as_judged(instance, judge), budget);
}
}  // namespace retries_equal_pieces

/// Tries other pieces at the start of a stick.
namespace retries_first_piece {
inline Answer answer(const Instance& instance, const Judge& judge, StepBudget& budget,
                     int /*variant*/ = 0) {
  Habits habits;
  habits.stops_at_first_piece = false;
  return search_with(habits, as_judged(instance, judge), budget);
}
}  // namespace retries_first_piece

/// Tries smaller pieces where one that fills the stick has failed.
namespace retries_exact_fit {
inline Answer answer(const Instance& instance, const Judge& judge, StepBudget& budget,
                     int /*variant*/ = 0) {
  Habits habits;
  habits.stops_at_exact_fit = false;
  return search_with(habits, as_judged(instance, judge), budget);
}
}  // namespace retries_exact_fit

}  // namespace prunery::sticks
// NOLINTEND(misc-no-recursion, modernize-use-ranges)
