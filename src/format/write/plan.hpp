#pragma once

// What a writer needs to know about a description. It is worked out once.

#include <cstdint>
#include <vector>

#include "format/survey.hpp"
#include "format/write/conditions.hpp"

namespace prunery::format {

/// The items and the conditions to come on which an item has an effect, in their order.
struct Lookahead {
  struct Step {
    int id = 0;
    int within = none;          ///< The nearest block around both it and the item.
    bool later_rounds = false;  ///< It stands for the rounds of that block after this one.
    const Condition* condition = nullptr;  ///< Null for an item.
  };
  std::vector<Step> steps;
  std::int64_t effort = 0;  ///< Of following them once.
};

/// A `require` that must hold at each place of an array.
struct ItemCondition {
  int id = 0;
  const Require* require = nullptr;
  std::vector<int> open;  ///< The quantities that are not settled when the array is written.
};

struct Plan {
  /// The survey must outlive it.
  explicit Plan(const Survey& survey);

  // By id.
  std::vector<std::vector<Condition>> conditions;
  std::vector<Lookahead> lookaheads;
  std::vector<std::vector<ItemCondition>> item_conditions;
  /// The item may have to rise or fall from place to place, and must then leave room for the rest.
  std::vector<bool> is_chained;
  std::vector<bool> opens_range;  ///< The item is the `l` of an `l <= r`.

  /// A file may read otherwise than it was written, as when two branches begin alike.
  bool may_be_misread = false;
};

}  // namespace prunery::format
