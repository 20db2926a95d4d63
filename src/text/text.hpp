#pragma once

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "prunery/cell.hpp"
#include "text/words.hpp"

namespace prunery {

bool is_utf8(std::string_view text);

/// Text as it must stand in XML or HTML, in an element or in a quoted attribute.
std::string xml_escaped(std::string_view text);

/// The number that the whole of `word` is. Nothing if it is none, or does not fit the type.
template <class Number = std::int64_t>
std::optional<Number> as_number(std::string_view word) {
  Number number{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

/// The number that `text` starts with, or else 0.
template <class Number = std::int64_t>
Number leading_number(std::string_view text) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

inline void append_number(std::string& out, std::int64_t number) {
  std::array<char, 20> digits{};
  out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

/// Appends the numbers with single spaces between, and a line end.
void append_line(std::string& out, std::span<const int> numbers);

inline void append_json(std::string& out, std::int64_t number) { append_number(out, number); }
void append_json(std::string& out, Cell cell);

template <class Item>
void append_json(std::string& out, const std::vector<Item>& items) {
  out += '[';
  for (const Item& item : items) {
    if (&item != items.data()) out += ", ";
    append_json(out, item);
  }
  out += ']';
}

}  // namespace prunery
