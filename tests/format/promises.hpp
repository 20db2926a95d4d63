#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/generate.hpp"
#include "format/simplifications.hpp"
#include "format/validate.hpp"

namespace prunery::format {

/// Whatever the text, it is refused with a DescriptionError, or all that is made from it is legal.
inline bool keeps_its_promises(std::string_view text) {
  constexpr std::size_t longest_shrunk = 2000;
  constexpr std::size_t simplifications_tried = 10;
  std::optional<Description> description;
  try {
    description.emplace(text);
  } catch (const DescriptionError&) {
    return true;
  }
  Random random(text.size());
  const auto is_sound = [&](const std::optional<std::string>& file) {
    return !file || is_legal(*description, *file);
  };
  const auto file = draw(*description, random, Sizes::small, 3);
  if (!file || file->size() > longest_shrunk) return is_sound(file);
  const Simplifications ways = simplifications(*description, *file);
  for (std::size_t tries = 0; tries < simplifications_tried && ways.count > 0; ++tries) {
    if (!is_sound(ways.at(random.below(ways.count)))) return false;
  }
  return is_sound(file) && is_sound(mutate(*description, *file, random));
}

}  // namespace prunery::format
