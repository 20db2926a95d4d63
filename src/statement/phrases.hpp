#pragma once

// The wordings that the reader knows. They are data: assets/phrases.txt holds them by name, and its
// opening tells how they are written. Each is compiled when it is first used.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace prunery::statement {

/// Where a phrase was found. It points into the text that was searched.
struct Match {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<std::pair<std::string_view, std::string_view>> groups;

  /// The text of the group of that name. Empty if none took part.
  std::string_view operator[](std::string_view name) const;
};

/// The first match from `from` on that cuts no English word in two.
std::optional<Match> find_phrase(std::string_view phrase, std::string_view text,
                                 std::size_t from = 0);
std::vector<Match> find_phrases(std::string_view phrase, std::string_view text);
/// A match of the whole text.
std::optional<Match> as_phrase(std::string_view phrase, std::string_view text);

inline bool has_phrase(std::string_view phrase, std::string_view text) {
  return find_phrase(phrase, text).has_value();
}

/// `text` with a space in place of each match.
std::string without_phrase(std::string_view phrase, std::string_view text);

/// What a word or sign stands for, such as "<=" for "\leq" or "2" for "two", in the named table.
std::optional<std::string_view> meaning_of(std::string_view table, std::string_view word);

}  // namespace prunery::statement
