#pragma once

#include <string>
#include <vector>

#include "format/parse/line_cursor.hpp"
#include "format/parse/names.hpp"
#include "format/syntax.hpp"

namespace prunery::format {

/// Items with `;` or `~` between them, up to the end of the line. They take ids from `next_id`.
std::vector<Item> parse_items(LineCursor& cursor, Names& names, int& next_id);

/// Any number of `with 1..3 of "ab"`.
std::vector<Quota> parse_quotas(LineCursor& cursor, Names& names, std::string alphabet);

/// Quoted characters such as "a-z_": each once, in rising order.
std::string parse_alphabet(LineCursor& cursor);

/// Quoted text that a line of the input can hold: not empty, and with no space at either end.
std::string parse_literal(LineCursor& cursor);

}  // namespace prunery::format
