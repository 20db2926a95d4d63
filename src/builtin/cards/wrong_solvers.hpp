#pragma once

// The known mistakes, each in a namespace, after what they share.
// An exported submission is this file with one of them, so it is C++17.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include "base/step_budget.hpp"
#include "builtin/common/judge.hpp"
#include "prunery/cards.hpp"

// NOLINTBEGIN(misc-no-recursion, modernize-use-ranges): written as students write.
namespace prunery::cards {

inline void turn_over(char& card) { card = card == '0' ? '1' : '0'; }

inline void flip(std::string& row, std::size_t card) {
  if (card > 0) turn_over(row[card - 1]);
  turn_over(row[card]);
  if (card + 1 < row.size()) turn_over(row[card + 1]);
}

/// Fixes the choice for the first card, and then flips each card whose left neighbour is down.
struct ForcedFlips {
  std::int64_t count = 0;
  bool last_is_up = false;

  ForcedFlips(std::string row, bool flip_first) {
    for (std::size_t card = 0; card < row.size(); ++card) {
      if (card == 0 ? !flip_first : row[card - 1] == '0') continue;
      flip(row, card);
      ++count;
    }
    last_is_up = row.back() == '0';
  }

  [[nodiscard]] Answer answer() const { return last_is_up ? Answer(count) : std::nullopt; }
};

inline Answer fewer(Answer one, Answer other) {
  if (one && other) return std::min(*one, *other);
  return one ? one : other;
}

/// Flips the first card only when it is face down. Variant 1 then also tries leaving it.
namespace first_only_if_down {
inline constexpr int variants = 2;

inline Answer answer(const Instance& cards, const Judge&, StepBudget&, int variant = 0) {
  const Answer flips = ForcedFlips(cards.row, cards.row[0] == '1').answer();
  return variant == 0 ? flips : fewer(flips, ForcedFlips(cards.row, false).answer());
}
}  // namespace first_only_if_down

/// Never flips the first card. Variant 1 always does.
namespace one_first_choice {
inline constexpr int variants = 2;

inline Answer answer(const Instance& cards, const Judge&, StepBudget&, int variant = 0) {
  return ForcedFlips(cards.row, variant == 1).answer();
}
}  // namespace one_first_choice

/// A flip turns two cards. In variant 1 a lone card can still be turned, and in variant 2 so can
/// the first card of any row.
namespace flips_pairs {
inline constexpr int variants = 3;

inline Answer sweep_pairs(std::string row, bool turn_first) {
  std::int64_t flips = turn_first ? 1 : 0;
  if (turn_first) turn_over(row[0]);
  for (std::size_t card = 1; card < row.size(); ++card) {
    if (row[card - 1] == '0') continue;
    turn_over(row[card]);
    ++flips;
  }
  return row.back() == '0' ? Answer(flips) : std::nullopt;
}

inline Answer answer(const Instance& cards, const Judge&, StepBudget&, int variant = 0) {
  const bool may_turn_first = variant == 2 || (variant == 1 && cards.row.size() == 1);
  return fewer(sweep_pairs(cards.row, false), sweep_pairs(cards.row, may_turn_first));
}
}  // namespace flips_pairs

/// Takes the shorter sweep without looking at how it ends.
namespace ignores_last_card {
inline Answer answer(const Instance& cards, const Judge&, StepBudget&, int /*variant*/ = 0) {
  return std::min(ForcedFlips(cards.row, false).count, ForcedFlips(cards.row, true).count);
}
}  // namespace ignores_last_card

}  // namespace prunery::cards
// NOLINTEND(misc-no-recursion, modernize-use-ranges)
