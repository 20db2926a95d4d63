#pragma once

// Says whether a file can still become legal, by running the rest of the description on ranges in
// place of values. A "no" is certain, unless the effort is spent. A "yes" may be too hopeful.

#include <cstdint>
#include <span>
#include <vector>

#include "format/write/plan.hpp"

namespace prunery::format {

/// What expressions would see of an item's values.
struct Summary {
  Range count{1, 1};
  Range each;
  Range sum = each;
  Range least = each;
  Range greatest = each;
};

/// For any `count` values out of `each`.
Summary summary_of(const Item& item, Range count, Range each);

/// Where a writer stands.
struct WriterState {
  Memory memory;
  std::vector<Range> rounds_left;  ///< By id, for each block that is under way.
  /// Spent on anything but the bytes that stay, in steps of a few nanoseconds.
  std::int64_t effort = 0;
  std::int64_t most_effort = 0;
  Obstacle obstacle;  ///< The latest.

  [[nodiscard]] bool is_spent() const { return effort > most_effort; }
};

class Forecast {
 public:
  Forecast(const Survey& survey, const Plan& plan, WriterState& state)
      : survey_(survey),
        plan_(plan),
        state_(state),
        lists_{state.memory, survey.ranges},
        ranges_(survey.ranges.size()) {}

  /// Whether nothing later depends on the item's values.
  [[nodiscard]] bool is_free(const Item& item) const {
    return plan_.lookaheads[item.id].steps.empty();
  }

  /// With `evenly`, later sizes and the item's later values are taken to be no smaller.
  bool allows(const Item& item, const Summary& values, bool evenly = false);

  /// The same two, for the conditions on each value of an array that is under way.
  [[nodiscard]] bool is_free_at_each_place(const Item& item) const {
    return plan_.item_conditions[item.id].empty();
  }
  bool allows_at(const Item& item, Number place, Range seen);

 private:
  void keep_column(const Item& item);
  Range visits_to(const Lookahead::Step& step);
  void note(const Item& item, const Summary& values, Range visits);

  const Survey& survey_;
  const Plan& plan_;
  WriterState& state_;
  KnownLists lists_;
  std::vector<Range> ranges_;
};

}  // namespace prunery::format
