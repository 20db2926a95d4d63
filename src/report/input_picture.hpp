#pragma once

// Pictures of a failing input, as <svg> elements for a page. Each brings its own white paper and
// shrinks to fit. There is none of an input too large to read.

#include <optional>
#include <string>
#include <string_view>

#include "format/input_traits.hpp"
#include "picture/film.hpp"

namespace prunery::report {

/// A grid's row is a character per cell, or, if it has spaces, a word per cell.
std::optional<std::string> figure_svg(const Figure& figure);

/// Its last step, with the legend.
std::string inline_svg(const Film& film);

}  // namespace prunery::report
