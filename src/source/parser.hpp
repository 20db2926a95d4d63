#pragma once

// What reading C and reading Python have in common: brackets and expressions.

#include <string_view>
#include <vector>

#include "source/code.hpp"

namespace prunery::source {

/// Tokens by their numbers, the last left out.
struct TokenRange {
  int first = 0;
  int last = 0;

  [[nodiscard]] bool empty() const { return first >= last; }
};

class Parser {
 public:
  explicit Parser(Code& target) : code(target) {}
  virtual ~Parser() = default;
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;

 protected:
  /// Anything nested deeper stays whole.
  static constexpr int most_depth = 150;

  /// Whether the round brackets that open here make a cast.
  [[nodiscard]] virtual bool is_cast(int /*open*/) const { return false; }
  /// Reads these tokens if they are a lambda, and says whether they were.
  virtual bool read_lambda(TokenRange /*range*/, int /*clause*/) { return false; }
  /// The expressions within a string.
  virtual std::vector<TokenRange> fields_of(int /*string*/) { return {}; }

  /// Appends a piece of source whose brackets pair among themselves.
  TokenRange add_tokens(const std::vector<Token>& more);
  /// Makes the last of `joined` reach to the end of `last`.
  void extend(std::vector<Token>& joined, const Token& last) const;

  [[nodiscard]] std::string_view word(int at) const;
  [[nodiscard]] bool is_word(int at) const;
  [[nodiscard]] Span span_of(TokenRange range) const;
  /// The next token, or the one after the brackets that open here.
  [[nodiscard]] int after(int at) const;
  /// What the brackets that open here hold.
  [[nodiscard]] TokenRange inside(int open) const { return {open + 1, after(open) - 1}; }
  /// The first token outside brackets that is one of these, or the range's end.
  [[nodiscard]] int find(TokenRange range, WordList texts) const;
  [[nodiscard]] bool has(TokenRange range, WordList texts) const;
  [[nodiscard]] std::vector<TokenRange> split(TokenRange range, std::string_view separator) const;

  int add_clause(Clause::Kind kind, TokenRange range, int parent);
  /// Gives `none` for an empty range.
  int add_expression(TokenRange range, int clause);
  /// Declares a variable whose type is not written.
  Variable& add_untyped(Span place, Span scope, int clause);

  Code& code;
  std::vector<Token> tokens;
  int depth = 0;

 private:
  [[nodiscard]] int loosest_operator(TokenRange range) const;
  int read_expression(TokenRange range, int clause);
  /// Says what the expression is, and returns its parts.
  std::vector<TokenRange> divide(TokenRange range, Expression& whole);
  std::vector<TokenRange> divide_operand(TokenRange range, Expression& whole);

  std::vector<int> partners_;  ///< By token: the other bracket of its pair, or `none`.
};

void read_c(Code& code);
void read_python(Code& code);

}  // namespace prunery::source
