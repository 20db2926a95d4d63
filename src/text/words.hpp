#pragma once

// The part of text.hpp that needs no library. Exported validators contain it.

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace prunery {

/// A user's text as one harmless line: controls become escapes such as \x1b. If it is not UTF-8, so
/// do all bytes beyond ASCII, since some would pass for the wrong characters.
std::string printable(std::string_view text);

std::string lower_case(std::string_view text);

/// The lines of `text`, without their LF. A last LF starts no line.
std::vector<std::string_view> lines_of(std::string_view text);

/// The runs of `text` between blanks and line ends.
std::vector<std::string_view> words_of(std::string_view text);

/// Without the blanks and line ends at its end.
std::string_view trimmed_end(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// "1,000,000".
std::string with_commas(std::int64_t number);

/// The items are texts or numbers.
template <class Range>
std::string joined(const Range& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += std::exchange(before, separator);
    using Item = std::remove_cvref_t<decltype(item)>;
    if constexpr (std::is_arithmetic_v<Item> && !std::is_same_v<Item, char>) {
      text += std::to_string(item);
    } else {
      text += item;
    }
  }
  return text;
}

}  // namespace prunery
