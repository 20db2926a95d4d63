#pragma once

// All that can make a file illegal although each value is within its bounds.

#include <cstdint>
#include <vector>

#include "format/description.hpp"
#include "format/survey.hpp"

namespace prunery::format {

/// Why a file could not be written.
struct Obstacle {
  enum class Cause : std::uint8_t {
    require,
    empty_range,
    too_few_values,
    negative_count,
    edges,
    too_few_cells,
    quota,
    unsorted,
    repeated_round,
    closing_line,
    arithmetic,
    misread,
    too_large,
  };
  Cause cause = Cause::require;
  int id = 0;  ///< Of the item or the clause.

  auto operator<=>(const Obstacle&) const = default;
};

DescriptionError error_for(const Survey& survey, Obstacle obstacle);

/// It must hold just before the obstacle's item or clause.
struct Condition {
  Obstacle obstacle;
  Expression expression;
};

/// A `require`, or those that the node implies, such as that a range is not empty. Those that
/// plainly always hold are left out.
std::vector<Condition> conditions_at(const Survey& survey, int id);

}  // namespace prunery::format
