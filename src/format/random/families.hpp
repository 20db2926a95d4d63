#pragma once

// The styles behind families and recipes.

#include <vector>

#include "format/generate.hpp"
#include "format/random/style.hpp"
#include "format/recipe.hpp"

namespace prunery::format {

inline constexpr std::string_view default_family = "random";
/// In one file, however many more the description allows.
inline constexpr Number most_cases_made = 200'000;

struct StyledFamily {
  Family family;
  Style style;  ///< Its number of cases is a wish.
};

/// Those that suit the description, small ones first.
std::vector<StyledFamily> styled_families(const Description& description);

/// The habit, with random values in place of each `any`, and at the largest size.
Habit plain_otherwise(Habit habit);

Style style_of(const Description& description, const Recipe& recipe, Number size);

/// At the largest size, any two items are low and high, and high and low, in one of the first
/// recipes. In the others one size is smallest, and all values are low or all are high.
std::vector<Recipe> recipes_of_extremes(const Description& description);

}  // namespace prunery::format
