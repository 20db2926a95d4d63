#include "format/values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace prunery::format {

Breach breach_of_column(const Item& item, Number key, Memory& memory) {
  if (const Number size = memory.quantities[item.column]; item.sorted && size > 0) {
    const Number last = memory.element(item.column, size);
    if (item.has_texts() ? memory.texts.member(key) < memory.texts.member(last) : key < last)
      return Breach::falls;
    return item.distinct && key == last ? Breach::repeats : Breach::nothing;
  }
  return item.distinct && memory.place_of(item.column, key) > 0 ? Breach::repeats : Breach::nothing;
}

std::optional<bool> holds(const Syntax& syntax, const Require& require, Memory& memory) {
  std::vector<Number>& quantities = memory.quantities;
  const std::vector<Number> before = require.arrays.empty() ? std::vector<Number>() : quantities;
  Number places = require.arrays.empty() ? 1 : greatest_number;
  for (const int list : require.arrays) places = std::min(places, quantities[list]);
  for (Number place = 1; place <= places; ++place) {
    if (require.index != none) quantities[require.index] = place;
    for (const int list : require.arrays)
      quantities[syntax.quantities[list].term.quantity] = memory.element(list, place);
    const auto value = evaluate(require.condition, memory);
    if (!value) return std::nullopt;
    if (*value == 0) return false;
  }
  std::ranges::copy(before, quantities.begin());
  return true;
}

std::string key_of_round(const Times& times, const Memory& memory) {
  std::string key;
  for (const int quantity : times.keys) key += std::to_string(memory.quantities[quantity]) + ' ';
  return key;
}

bool is_less(std::string_view left, std::string_view right) {
  if (left.starts_with('-') != right.starts_with('-')) return left.starts_with('-');
  if (left.starts_with('-')) std::swap(left, right);
  return std::pair(left.size(), left) < std::pair(right.size(), right);
}

char* write_number(char* out, const Item& item, Number value) {
  char* const limit = out + longest_number;
  for (int digits = item.digits; digits > 1 && value < power_of_ten(digits - 1); --digits)
    *out++ = '0';
  if (item.decimals == 0) return std::to_chars(out, limit, value).ptr;
  if (value < 0) *out++ = '-';

  const std::uint64_t unit = power_of_ten(item.scale);
  char* const dot = std::to_chars(out, limit, magnitude(value) / unit).ptr;
  // The unit's leading 1 keeps the zeros after the dot, which then takes its place.
  out = std::to_chars(dot, limit, unit + magnitude(value) % unit).ptr;
  *dot = '.';
  if (item.exact_decimals) return std::fill_n(out, item.decimals - item.scale, '0');
  while (out[-1] == '0') --out;
  return out == dot + 1 ? dot : out;
}

std::string number_text(const Item& item, Number value) {
  std::array<char, longest_number> text{};
  return {text.data(), write_number(text.data(), item, value)};
}

}  // namespace prunery::format
