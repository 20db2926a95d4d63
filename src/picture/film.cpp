#include "picture/film.hpp"

#include <algorithm>

#include "text/prose.hpp"

namespace prunery {

void Film::say(std::string_view sentence) {
  steps.back().caption = in_a_row({steps.back().caption, sentence});
}

Still::Still(const Film& film, double scale) : size(film.size), legend(film.legend) {
  for (const auto& [graphic, from, until] : film.graphics) {
    if (until <= film.now()) continue;
    if (graphic.shows_at(scale)) {
      graphics.push_back(graphic);
    } else if (graphic.shape == Shape::label && from < 0) {
      lacks_small_print = true;
    }
  }
  std::erase_if(legend, [&](const Film::Key& key) {
    return std::ranges::none_of(graphics, [&](const Graphic& graphic) {
      const bool stands_for_line = key.shape == Shape::arrow && graphic.shape == Shape::line;
      return graphic.ink == key.ink && (graphic.shape == key.shape || stands_for_line);
    });
  });
}

}  // namespace prunery
