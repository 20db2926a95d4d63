#pragma once

// What the reader and the writer both do with an item's values, which are held as numbers.

#include <optional>

#include <string>
#include <string_view>

#include "format/range.hpp"
#include "format/syntax.hpp"

namespace prunery::format {

/// What expressions see of a value that is not drawn.
inline Number seen_as(const Item& item, Number value) {
  return item.word_values.empty() ? value : item.word_values[value];
}

/// Nothing if a bound cannot be worked out.
inline std::optional<Range> bounds_of(const Item& item, const Memory& memory) {
  const auto low = evaluate(item.low, memory);
  const auto high = evaluate(item.high, memory);
  if (!low || !high) return std::nullopt;
  if (item.kind != Item::Kind::text && item.digits == 0) return Range{*low, *high};
  return Range{std::max<Number>(*low, item.may_be_empty || item.digits > 0 ? 0 : 1), *high};
}

inline void begin_array(const Item& item, Memory& memory) {
  std::vector<Number>& quantities = memory.quantities;
  for (const int list : item.lists) memory.restart(list);
  if (item.sum != none) quantities[item.sum] = 0;
  if (item.least != none) quantities[item.least] = greatest_number;
  if (item.greatest != none) quantities[item.greatest] = least_number;
}

/// The promise of its column that the next value would break, if it would break one.
enum class Breach : std::uint8_t { nothing, repeats, falls };
/// `key` is what expressions would see of a number, or the number of a text.
Breach breach_of_column(const Item& item, Number key, Memory& memory);

/// Comes before note_value() for a string or a word.
inline void note_text(const Item& item, std::string_view text, Memory& memory) {
  if (item.text != none) memory.quantities[item.text] = memory.texts.number_of(text);
}

/// Brings the item's quantities up to date. False if a sum cannot be worked out.
inline bool note_value(const Syntax& syntax, const Item& item, Number seen, Memory& memory) {
  std::vector<Number>& quantities = memory.quantities;
  const auto add = [&](int quantity, Number more) {
    return !__builtin_add_overflow(quantities[quantity], more, &quantities[quantity]);
  };
  if (item.value != none) quantities[item.value] = seen;
  if (item.least != none) quantities[item.least] = std::min(quantities[item.least], seen);
  if (item.greatest != none) quantities[item.greatest] = std::max(quantities[item.greatest], seen);
  for (const int total : item.totals) {
    const auto term = evaluate(syntax.quantities[total].term, memory);
    if (!term || !add(total, *term)) return false;
  }
  for (const int list : item.lists)
    memory.append(list, quantities[syntax.quantities[list].term.quantity]);
  return item.sum == none || add(item.sum, seen);
}

/// Nothing if it cannot be worked out. If it does not hold, the quantities are left as they are at
/// the first place where it fails.
std::optional<bool> holds(const Syntax& syntax, const Require& require, Memory& memory);

/// What tells a round from the others, in a block with keys.
std::string key_of_round(const Times& times, const Memory& memory);

/// Of two integers in their plain form, however long.
bool is_less(std::string_view left, std::string_view right);

/// A sign, 19 digits, a dot and 30 decimals fit in it.
inline constexpr std::size_t longest_number = 64;

/// An integer's or a real's number as it stands in a file. Gives the end of what it wrote.
char* write_number(char* out, const Item& item, Number value);
std::string number_text(const Item& item, Number value);

}  // namespace prunery::format
