#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "prunery/cell.hpp"
#include "text/words.hpp"

namespace prunery {

bool is_utf8(std::string_view text);

/// Moves a cut back, so that it does not fall inside a character.
std::size_t character_start(std::string_view text, std::size_t cut);

/// `from` is not empty.
std::string replaced_all(std::string text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, char symbol) {
  return text.find(symbol) != std::string_view::npos;
}

template <std::ranges::range Range, class Item, class Key = std::identity>
  requires(!std::convertible_to<Range, std::string_view>)
bool contains(const Range& items, const Item& item, Key key = {}) {
  return std::ranges::find(items, item, key) != std::ranges::end(items);
}

/// What `make` gives for each item, in order.
template <class Range, class Make>
auto transformed(const Range& items, const Make& make) {
  std::vector<std::decay_t<decltype(std::invoke(make, *std::begin(items)))>> made;
  made.reserve(std::size(items));
  for (const auto& item : items) made.push_back(std::invoke(make, item));
  return made;
}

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
