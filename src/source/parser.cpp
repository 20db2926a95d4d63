#include "source/parser.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace prunery::source {
namespace {

constexpr int assignment_binding = 2;
constexpr int choice_binding = 3;
constexpr int not_binding = 6;

Expression::Kind kind_of_leaf(Token::Kind kind) {
  using enum Expression::Kind;
  constexpr std::array kinds = {name, number, string, letter, other};
  return kinds[static_cast<std::size_t>(kind)];
}

/// Python's own operators. The parser has made one token of `for x in`, and one of `lambda x:`.
int python_binding_of(std::string_view symbol) {
  const std::string_view first(symbol.begin(), std::ranges::find_if_not(symbol, is_word_byte));
  if (symbol == ":" || is_among(first, "for lambda")) return 1;
  if (is_among(symbol, "if else")) return choice_binding;
  const bool compares =
      is_comparison(symbol) || is_among(first, "in is") || (first == "not" && symbol != "not");
  return compares ? not_binding + 1 : 0;
}

}  // namespace

int binding_of(std::string_view symbol, const Dialect& dialect) {
  constexpr std::array<WordList, 15> loosest_first = {
      "= += -= *= /= %= &= |= ^= <<= >>= //= **= :=",
      "?",
      "|| or",
      "&& and",
      "",
      "",
      "|",
      "^",
      "&",
      "== !=",
      "< <= > >=",
      "<< >>",
      "+ -",
      "* / % //",
      "**"};
  if (const int binding = dialect.indents() ? python_binding_of(symbol) : 0) return binding;
  const auto* const level = std::ranges::find_if(
      loosest_first, [&](WordList symbols) { return is_among(symbol, symbols); });
  return level == loosest_first.end()
             ? 0
             : assignment_binding + static_cast<int>(level - loosest_first.begin());
}

TokenRange Parser::add_tokens(const std::vector<Token>& more) {
  const int first = static_cast<int>(tokens.size());
  tokens.insert(tokens.end(), more.begin(), more.end());
  const int last = static_cast<int>(tokens.size());
  tokens.emplace_back();  // No look ahead or back reaches the next piece.
  partners_.resize(tokens.size(), none);
  std::vector<int> open;
  for (int at = first; at < last; ++at) {
    if (is_among(word(at), "( [ {")) open.push_back(at);
    if (open.empty() || !is_among(word(at), ") ] }")) continue;
    partners_[at] = open.back();
    partners_[open.back()] = at;
    open.pop_back();
  }
  return {first, last};
}

void Parser::extend(std::vector<Token>& joined, const Token& last) const {
  joined.back().span.end = last.span.end;
  joined.back().text = code.text(joined.back().span);
}

std::string_view Parser::word(int at) const {
  return at >= 0 && at < std::ssize(tokens) ? tokens[at].text : "";
}

bool Parser::is_word(int at) const {
  return !word(at).empty() && tokens[at].kind == Token::Kind::word;
}

Span Parser::span_of(TokenRange range) const {
  if (range.empty()) {
    const std::size_t place = word(range.last - 1).empty() ? 0 : tokens[range.last - 1].span.end;
    return {place, place};
  }
  assert(!word(range.first).empty() && !word(range.last - 1).empty());
  return {tokens[range.first].span.begin, tokens[range.last - 1].span.end};
}

int Parser::after(int at) const {
  return (word(at).empty() ? at : std::max(at, partners_[at])) + 1;
}

int Parser::find(TokenRange range, WordList texts) const {
  int at = range.first;
  while (at < range.last && !is_among(word(at), texts)) at = after(at);
  return std::min(at, range.last);
}

bool Parser::has(TokenRange range, WordList texts) const { return find(range, texts) < range.last; }

std::vector<TokenRange> Parser::split(TokenRange range, std::string_view separator) const {
  std::vector<TokenRange> parts;
  while (!range.empty()) {
    parts.push_back({range.first, find(range, separator)});
    range.first = parts.back().last + 1;
  }
  return parts;
}

int Parser::add_clause(Clause::Kind kind, TokenRange range, int parent) {
  assert(!range.empty());
  const int index = static_cast<int>(code.clauses.size());
  const bool runs = code.dialect->indents() || code.is(parent, Clause::Kind::function) ||
                    (parent != none && code.clauses[parent].runs);
  code.clauses.push_back({.kind = kind,
                          .span = span_of(range),
                          .keyword = tokens[range.first].span,
                          .line = tokens[range.first].line,
                          .parent = parent,
                          .runs = runs});
  if (parent != none) code.clauses[parent].children.push_back(index);
  return index;
}

int Parser::add_expression(TokenRange range, int clause) {
  if (range.empty()) return none;
  const int expression = read_expression(range, clause);
  code.clauses[clause].expressions.push_back(expression);
  return expression;
}

Variable& Parser::add_untyped(Span place, Span scope, int clause) {
  return code.variables.emplace_back(Variable{.name = code.text(place),
                                              .place = place,
                                              .declarator = place,
                                              .scope = scope,
                                              .holds = Variable::Holds::integer,
                                              .clause = clause,
                                              .inferred = true});
}

int Parser::loosest_operator(TokenRange range) const {
  int loosest = none;
  int least = 100;
  bool after_operand = false;
  for (int at = range.first; at < range.last; at = after(at)) {
    const int binding = binding_of(word(at), *code.dialect);
    if (binding != 0 && (after_operand || binding == 1)) {
      const bool groups_from_right = binding <= choice_binding;
      // Whatever follows `?` belongs to it, even an assignment.
      if (word(loosest) != "?" && (binding < least || (binding == least && !groups_from_right))) {
        loosest = at;
        least = binding;
      }
      after_operand = false;
    } else if (!is_among(word(at), "++ --")) {
      after_operand =
          binding == 0 && !is_among(word(at), "! ~ not") && (after_operand || !is_cast(at));
    }
  }
  const bool negated = code.dialect->indents() && word(range.first) == "not" && least > not_binding;
  return negated ? none : loosest;
}

// NOLINTNEXTLINE(misc-no-recursion): most_depth limits it.
int Parser::read_expression(TokenRange range, int clause) {
  const int index = static_cast<int>(code.expressions.size());
  code.expressions.emplace_back();
  Expression whole{.span = span_of(range), .clause = clause};
  if (++depth < most_depth && !range.empty()) {
    for (const TokenRange part : divide(range, whole)) {
      whole.parts.push_back(read_expression(part, clause));
      code.expressions[whole.parts.back()].parent = index;
    }
  }
  --depth;
  code.expressions[index] = std::move(whole);
  return index;
}

std::vector<TokenRange> Parser::divide(TokenRange range, Expression& whole) {
  using enum Expression::Kind;
  const auto [first, last] = range;
  // In Python a comma binds more tightly than `=`.
  const int equals = code.dialect->indents() ? find(range, "=") : last;
  if (equals == last && has(range, ",")) {
    whole.kind = list;
    return split(range, ",");
  }
  const int at = equals != last ? equals : loosest_operator(range);
  if (at == none) return divide_operand(range, whole);
  whole.symbol = tokens[at].span;
  if (word(at) == "?") {
    int colon = at;
    for (int open = 1; open > 0 && (colon = after(colon)) < last;)
      open += static_cast<int>(word(colon) == "?") - static_cast<int>(word(colon) == ":");
    if (colon >= last) return {};
    whole.kind = choice;
    return {{first, at}, {at + 1, colon}, {colon + 1, last}};
  }
  whole.kind = binding_of(word(at), *code.dialect) == assignment_binding ? assignment : binary;
  return {{first, at}, {at + 1, last}};
}

std::vector<TokenRange> Parser::divide_operand(TokenRange range, Expression& whole) {
  using enum Expression::Kind;
  const auto [first, last] = range;
  if (last == first + 1) {
    whole.kind = kind_of_leaf(tokens[first].kind);
    return whole.kind == string ? fields_of(first) : std::vector<TokenRange>();
  }
  if (is_among(word(first), "- + ! ~ * & ++ -- not sizeof") ||
      (is_cast(first) && after(first) < last)) {
    whole.kind = prefix;
    whole.symbol = span_of({first, after(first)});
    return {{after(first), last}};
  }
  if (is_among(word(last - 1), "++ --")) {
    whole.kind = postfix;
    whole.symbol = tokens[last - 1].span;
    return {{first, last - 1}};
  }
  if (is_among(word(last - 2), ". ->")) {
    whole.kind = member;
    whole.symbol = tokens[last - 1].span;
    return {{first, last - 2}};
  }
  const int open = partners_[last - 1];
  if (open < first || open >= last || read_lambda(range, whole.clause)) return {};
  if (word(open) == "[" && open > first) {
    whole.kind = index;
    return {{first, open}, inside(open)};
  }
  std::vector<TokenRange> parts = split(inside(open), ",");
  if (open == first) {
    whole.kind = word(open) == "(" && parts.size() <= 1 ? brackets : list;
  } else {
    whole.kind = call;
    parts.insert(parts.begin(), {first, open});
  }
  return parts;
}

}  // namespace prunery::source
