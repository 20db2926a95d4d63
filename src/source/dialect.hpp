#pragma once

// All that the lexer, the parser and the edits know of each language.

#include <array>
#include <cstdint>
#include <string_view>

namespace prunery::source {

/// Words parted by single spaces.
using WordList = std::string_view;

bool is_among(std::string_view word, WordList list);

/// What opens and closes a comment or a string.
struct Delimiters {
  std::string_view open;
  std::string_view close;
};

struct Dialect {
  /// How blocks are marked, where the parser can read them.
  enum class Blocks : std::uint8_t { unread, braces, indents };

  // For the lexer.
  std::array<Delimiters, 3> comments = {{{"//", "\n"}, {"/*", "*/"}}};
  std::array<Delimiters, 2> long_strings;  ///< They may hold line ends.
  WordList string_prefixes;
  WordList long_symbols = "<<= >>= << >> <= >= == != += -= *= /= %= &= |= ^= -> && || ++ -- ::";
  bool has_escapes = true;      ///< A backslash keeps a string open.
  bool has_letters = true;      ///< Single quotes hold one letter, and not a string.
  bool has_directives = false;  ///< Such as `#include`.
  WordList printers;            ///< Names that write to standard output, in lower case.

  // For the parser and the edits.
  Blocks blocks = Blocks::unread;
  bool has_types = true;     ///< Variables are declared, and their numbers have a fixed width.
  bool has_classes = false;  ///< And so templates, lambdas and streams.
  bool chains_comparisons = false;  ///< `a < b < c` means what it does in mathematics.
  std::string_view both = "&&";
  std::string_view either = "||";
  std::string_view negation = "!";
  std::string_view whole_division = "/";
  std::string_view terminator = ";";
  std::string_view empty_body = "{}";

  [[nodiscard]] constexpr bool indents() const { return blocks == Blocks::indents; }
};

namespace dialects {

inline constexpr Dialect c = {
    .string_prefixes = "L u U u8",
    .has_directives = true,
    .printers = "printf printf_s puts putchar fprintf fputs fputc putc fwrite",
    .blocks = Dialect::Blocks::braces};

inline constexpr Dialect cpp = {
    .string_prefixes = "L u U u8 R",
    .has_directives = true,
    .printers = "cout printf printf_s puts putchar fprintf fputs fputc putc fwrite",
    .blocks = Dialect::Blocks::braces,
    .has_classes = true};

inline constexpr Dialect python = {
    .comments = {{{"#", "\n"}}},
    .long_strings = {{{R"(""")", R"(""")"}, {"'''", "'''"}}},
    .string_prefixes = "f r b u F R B rb br fr rf",
    .long_symbols = "**= //= <<= >>= ** // << >> <= >= == != += -= *= /= %= &= |= ^= -> :=",
    .has_letters = false,
    .printers = "print write",
    .blocks = Dialect::Blocks::indents,
    .has_types = false,
    .chains_comparisons = true,
    .both = "and",
    .either = "or",
    .negation = "not ",
    .whole_division = "//",
    .terminator = "",
    .empty_body = "pass"};

inline constexpr Dialect java = {.long_strings = {{{R"(""")", R"(""")"}}},
                                 .printers = "print println printf write"};

inline constexpr Dialect pascal = {.comments = {{{"//", "\n"}, {"{", "}"}, {"(*", "*)"}}},
                                   .long_symbols = ":= <= >= <> ..",
                                   .has_escapes = false,
                                   .has_letters = false,
                                   .printers = "write writeln"};

inline constexpr Dialect go = {.long_strings = {{{"`", "`"}}},
                               .printers = "print println printf fprint fprintln fprintf"};

inline constexpr Dialect rust = {.long_strings = {{{"r#\"", "\"#"}}},
                                 .string_prefixes = "b r",
                                 .printers = "print println write writeln"};

}  // namespace dialects
}  // namespace prunery::source
