#pragma once

// A line as tokens, in which TeX, Unicode's signs and plain ASCII formulas all look the same.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace prunery::statement {

struct Token {
  enum class Kind : std::uint8_t {
    word,  ///< An English word, or one Chinese character.
    name,  ///< Of a variable or a function.
    number,
    sign,
    quoted,
  };
  Kind kind = Kind::sign;
  std::string text;
  int formula = 0;        ///< Which $...$ of the line it is in, from 1. Outside them it is 0.
  bool is_apart = false;  ///< A space or a $ comes before it.
  std::string shown;      ///< For a person, with the space before it.

  [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::sign && text == sign; }
  [[nodiscard]] bool is_relation() const;
};

std::vector<Token> tokens_of(std::string_view line);

}  // namespace prunery::statement
