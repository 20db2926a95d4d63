#pragma once

// A small value that stands for an input at every size: a habit for each item, and a seed. A search
// can compare recipes on small inputs, and then make the best one at the largest size.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "format/description.hpp"

namespace prunery::format {

struct Recipe {
  std::uint64_t seed = 1;
  /// For each size, value, string, grid, graph and `either` of one description, a row of the table
  /// in random/recipes.cpp.
  std::vector<std::uint8_t> habits;

  bool operator==(const Recipe&) const = default;
};

/// The plain one, those that cover the pairs of extremes, and then each habit of each item once,
/// with the others plain and the targeted ones first. At most a few hundred.
std::vector<Recipe> first_recipes(const Description& description);
Recipe draw_recipe(const Description& description, Random& random);
/// With another habit for one item, or another seed.
Recipe mutate(const Description& description, Recipe recipe, Random& random);

/// A legal file in which no count or length passes `size`, unless its lower bound demands that.
/// Nothing if the recipe goes against the description's conditions.
std::optional<std::string> make(const Description& description, const Recipe& recipe,
                                std::int64_t size);
/// The largest count or length that the description allows. It is 0 if there is none.
std::int64_t largest_size(const Description& description);

/// Whether it aims at one well-known shortcut, so that a judge may have no test like it.
bool is_targeted(const Recipe& recipe);

/// Such as "n = 200,000; a: rising; s: one letter", for an input that was made from the recipe.
std::string in_words(const Description& description, const Recipe& recipe, std::string_view input);

}  // namespace prunery::format
