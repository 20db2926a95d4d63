#include <algorithm>
#include <string>

#include "source/parser.hpp"

namespace prunery::source {
namespace {

// NOLINTBEGIN(misc-no-recursion): most_depth limits it.
class PythonParser final : public Parser {
  using enum Clause::Kind;

 public:
  using Parser::Parser;

  void read() {
    const TokenRange all = add_tokens(joined(tokens_of(code.source, *code.dialect)));
    read_block(all, none);
    declare_locals_of_expressions();
  }

 private:
  /// Makes one token of `not in`, `is not`, `lambda x:` and a comprehension's `for x in`.
  [[nodiscard]] std::vector<Token> joined(const std::vector<Token>& all) const {
    std::vector<Token> result;
    std::string_view awaited;
    for (const Token& token : all) {
      const std::string_view before = result.empty() ? "" : result.back().text;
      if (token.starts_line) awaited = "";
      if (!awaited.empty() || (before == "not" && token.text == "in") ||
          (before == "is" && token.text == "not")) {
        extend(result, token);
        if (token.text == awaited) awaited = "";
        continue;
      }
      result.push_back(token);
      if (token.text == "lambda") awaited = ":";
      if (token.text == "for" && !token.starts_line) awaited = "in";
    }
    return result;
  }

  [[nodiscard]] std::vector<Token> tokens_within(Span span) const {
    std::vector<Token> within = tokens_of(code.text(span), *code.dialect);
    for (Token& token : within) {
      token.span = {span.begin + token.span.begin, span.begin + token.span.end};
      token.starts_line = false;
    }
    return within;
  }

  std::vector<TokenRange> fields_of(int string) override {
    const Token token = tokens[string];
    std::vector<TokenRange> fields;
    if (!is_among(token.text.substr(0, token.text.find_first_of("\"'")), "f F fr rf"))
      return fields;
    for (std::size_t end = 0, open = 0; (open = token.text.find('{', end)) != std::string::npos;) {
      end = std::min(token.text.find_first_of("{}:!", open + 1), token.text.size() - 1) + 1;
      if (token.text[end - 1] != '{' && open + 2 < end)
        fields.push_back(add_tokens(
            joined(tokens_within({token.span.begin + open + 1, token.span.begin + end - 1}))));
    }
    return fields;
  }

  /// The names that a comprehension or a lambda brings.
  void declare_locals_of_expressions() {
    for (const Expression& whole : code.expressions) {
      if (whole.kind != Expression::Kind::binary) continue;
      const std::vector<Token> names = tokens_within(whole.symbol);
      if (names.empty() || !is_among(names[0].text, "for lambda")) continue;
      const Expression* outermost = &whole;
      while (code.is(outermost->parent, Expression::Kind::binary))
        outermost = &code.expressions[outermost->parent];
      for (const Token& name : names) {
        if (name.kind == Token::Kind::word && !is_among(name.text, "for in lambda"))
          add_untyped(name.span, outermost->span, whole.clause);
      }
    }
  }

  [[nodiscard]] std::size_t indent_of(int at) const {
    const std::size_t place = tokens[at].span.begin;
    return place - code.line(code.line_at(place)).begin;
  }

  /// The first token after the range's first that starts a line with at most that indent.
  [[nodiscard]] int next_line(TokenRange range, std::size_t indent) const {
    int at = range.first + 1;
    while (at < range.last && (!tokens[at].starts_line || indent_of(at) > indent)) ++at;
    return at;
  }

  void read_block(TokenRange range, int parent) {
    if (range.empty() || depth >= most_depth) return;
    ++depth;
    const int clause = add_clause(block, range, parent);
    for (int at = range.first; at < range.last;) {
      const TokenRange whole{at, next_line({at, range.last}, indent_of(at))};
      if (is_among(word(at), "if elif else while for def class try except finally with")) {
        read_compound(whole, clause);
      } else {
        for (const TokenRange part : split(whole, ";")) read_simple(part, clause);
      }
      at = whole.last;
    }
    --depth;
  }

  void read_compound(TokenRange range, int parent) {
    const std::string_view keyword = word(range.first);
    Clause::Kind kind = keyword == "def" ? function : selection;
    if (is_among(keyword, "if elif else")) kind = branch;
    if (is_among(keyword, "while for")) kind = loop;
    const int clause = add_clause(kind, range, parent);
    const TokenRange header{range.first + 1, find(range, ":")};
    if (keyword == "for") {
      const int in = find(header, "in");
      bind(add_expression({header.first, in}, clause), none);
      add_expression({in + 1, header.last}, clause);
    } else if (kind == function && header.first + 2 < header.last) {
      code.clauses[clause].keyword = tokens[header.first].span;
      if (Variable* name =
              declare(tokens[header.first].span, clause, code.around(clause, function))) {
        name->rank = none;
        name->constant = true;
      }
      for (const TokenRange part : split(inside(header.first + 1), ",")) {
        if (is_word(part.first)) declare(tokens[part.first].span, clause, clause);
      }
    } else if (kind != selection) {
      const int condition = add_expression(header, clause);
      code.clauses[clause].condition = condition;
    }
    read_block({header.last + 1, range.last}, clause);
  }

  void read_simple(TokenRange range, int parent) {
    if (range.empty()) return;
    const std::string_view keyword = word(range.first);
    if (is_among(keyword, "import from global nonlocal del raise @")) {
      add_clause(other, range, parent);
    } else if (is_among(keyword, "return break continue")) {
      add_expression({range.first + 1, range.last}, add_clause(jump, range, parent));
    } else {
      const int whole = add_expression(range, add_clause(simple, range, parent));
      if (code.symbol(whole) == "=")
        bind(code.expressions[whole].parts[0], code.expressions[whole].parts[1]);
    }
  }

  void bind(int target, int value) {
    if (code.is(target, Expression::Kind::list)) {
      for (const int part : code.expressions[target].parts) bind(part, none);
    } else if (code.is(target, Expression::Kind::name)) {
      const Expression& name = code.expressions[target];
      if (Variable* variable = declare(name.span, name.clause, code.around(name.clause, function)))
        variable->initial = value;
    }
  }

  Variable* declare(Span place, int clause, int owner) {
    const Span scope = code.clauses[owner == none ? 0 : owner].span;
    const bool is_known = std::ranges::any_of(code.variables, [&](const Variable& variable) {
      return variable.name == code.text(place) && variable.scope == scope;
    });
    return is_known ? nullptr : &add_untyped(place, scope, clause);
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void read_python(Code& code) { PythonParser(code).read(); }

}  // namespace prunery::source
