#pragma once

// The one lexer, for every language. Any bytes are accepted.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "source/dialect.hpp"

namespace prunery::source {

/// Bytes of the source.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] bool holds(Span other) const { return begin <= other.begin && other.end <= end; }
  auto operator<=>(const Span&) const = default;
};

struct Token {
  enum class Kind : std::uint8_t { word, number, string, letter, symbol };
  Kind kind = Kind::symbol;
  std::string_view text;
  Span span;
  int line = 0;               ///< From 1.
  bool starts_line = false;   ///< Not after a backslash, nor within Python's brackets.
  bool in_directive = false;  ///< From a `#` to the end of its line.

  [[nodiscard]] bool is_quoted() const { return kind == Kind::string || kind == Kind::letter; }
};

/// All but blanks, comments and a byte order mark, in order. Bytes beyond ASCII count as letters.
/// A quote that is never closed is a symbol, so what follows it stays in sight.
std::vector<Token> tokens_of(std::string_view text, const Dialect& dialect);

/// Whether this piece of code writes to standard output.
bool prints(std::string_view text, const Dialect& dialect);

inline bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

/// Letters, digits, `_` and anything beyond ASCII.
bool is_word_byte(char symbol);

}  // namespace prunery::source
