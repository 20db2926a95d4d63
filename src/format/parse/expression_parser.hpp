#pragma once

#include <optional>
#include <string>

#include "format/expression.hpp"
#include "format/parse/line_cursor.hpp"
#include "format/parse/names.hpp"

namespace prunery::format {

/// An expression whose value is that of the text, times 10^scale.
struct Scaled {
  Expression expression;
  int scale = 0;
  Place place;
};

/// All of these throw DescriptionError.
Scaled parse_scaled(LineCursor& cursor, Names& names);
Expression parse_integer(LineCursor& cursor, Names& names);
Require parse_require(LineCursor& cursor, Names& names);
/// The digits of a constant of any size, in the form -2*10^100+1. Nothing if it has another form.
std::optional<std::string> parse_long_constant(LineCursor& cursor);
/// Fails if the scale would have to fall.
Expression rescaled(const Scaled& value, int scale);

}  // namespace prunery::format
