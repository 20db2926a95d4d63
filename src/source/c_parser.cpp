#include <algorithm>
#include <map>

#include "source/c_types.hpp"
#include "source/parser.hpp"
#include "text/text.hpp"

namespace prunery::source {
namespace {

// NOLINTBEGIN(misc-no-recursion): most_depth limits it.
class CParser final : public Parser {
  using enum Clause::Kind;

 public:
  using Parser::Parser;

  void read() {
    const std::vector<Token> all = tokens_of(code.source, *code.dialect);
    std::vector<Token> plain;
    std::vector<std::vector<Token>> directives;
    Templates templates;
    for (std::size_t at = 0; at < all.size();) {
      if (all[at].in_directive && all[at].starts_line) directives.emplace_back();
      std::vector<Token>& target = all[at].in_directive ? directives.back() : plain;
      target.push_back(all[at]);
      const std::span<const Token> rest = std::span(all).subspan(at);
      const std::size_t length = code.dialect->has_classes ? templates.length_of_name(rest) : 1;
      // A name ends where a directive begins or ends.
      for (const std::size_t end = at++ + length; at < end && all[at].line == target.back().line;)
        extend(target, all[at++]);
    }
    for (const std::vector<Token>& directive : directives) {
      if (directive.size() < 4 || directive[1].text != "define") continue;
      const TokenRange range = add_tokens(directive);
      read_define({range.first + 2, range.last});
    }
    read_globals(add_tokens(plain), {0, code.source.size()}, false);
  }

 private:
  /// What a macro stands for, if that is more than an expression.
  enum class Macro : std::uint8_t { header, declaration, clauses };

  [[nodiscard]] bool is_type(int at) const { return types_.names_type(word(at)); }

  [[nodiscard]] bool is_cast(int open) const override {
    return word(open) == "(" && is_type(open + 1) && word(open - 1) != "sizeof" &&
           !has(inside(open), "(");
  }

  bool read_lambda(TokenRange range, int clause) override {
    const int brace = find(range, "{");
    if (word(range.first) != "[" || after(brace) != range.last) return false;
    const int lambda = add_clause(function, range, clause);
    code.clauses[clause].children.pop_back();
    read_function_from(after(range.first), {brace, range.last}, lambda);
    return true;
  }

  /// From the macro's name on.
  void read_define(TokenRange range) {
    const Token name = tokens[range.first];
    const bool has_parameters = code.source.substr(name.span.end, 1) == "(";
    const TokenRange body{has_parameters ? after(range.first + 1) : range.first + 1, range.last};
    if (body.empty()) return;
    const bool is_header = is_among(word(body.first), "for while if");
    if (is_header && after(body.first + 1) == body.last && word(body.first + 1) == "(") {
      macros_[name.text] = Macro::header;
      read_control(body, add_clause(macro, range, none));
    } else if (is_header || has(body, "; { return")) {
      macros_[name.text] = starts_declaration(body.first) ? Macro::declaration : Macro::clauses;
    } else if (!has_parameters && (is_type(body.first) || word(body.first).ends_with('>'))) {
      add_alias(name.text, span_of(body));
    } else if (starts_declaration(body.first) && word(body.first + 1) != "(") {
      macros_[name.text] = Macro::declaration;
    } else {
      const int clause = add_clause(macro, range, none);
      for (const TokenRange part : split(inside(range.first + 1), ",")) {
        if (has_parameters && is_word(part.first))
          add_untyped(tokens[part.first].span, span_of(range), clause);
      }
      const int value = add_expression(body, clause);
      code.variables.push_back({.name = name.text,
                                .place = name.span,
                                .declarator = span_of(range),
                                .scope = {name.span.end, code.source.size()},
                                .holds = Variable::Holds::integer,
                                .rank = has_parameters ? none : 0,
                                .initial = has_parameters ? none : value,
                                .clause = clause,
                                .constant = true});
    }
  }

  /// The brace that opens a function's or a record's body, and not one as in `: size{0}`.
  [[nodiscard]] int body_in(TokenRange range) const {
    int brace = find(range, "{");
    const bool sets_members = has({find({range.first, brace}, "("), brace}, ":");
    while (sets_members && brace < range.last && is_word(brace - 1))
      brace = find({after(brace), range.last}, "{");
    return brace;
  }

  void read_globals(TokenRange range, Span scope, bool members) {
    for (int at = range.first; at < range.last;) {
      const int end = find({at, range.last}, ";");
      const int brace = body_in({at, end});
      const int round = find({at, brace}, "(");
      const bool has_body = brace < end && !has({at, round}, "=");
      if (word(at + 1) == ":") {  // Such as `public:`.
        at += 2;
      } else if (has_body && round < brace) {
        read_function({at, std::min(after(brace), range.last)}, round, brace);
        at = after(brace);
      } else if (has_body && has({at, brace}, "struct class union enum namespace")) {
        at = read_record({at, end}, brace, scope);
      } else {
        const std::size_t known = code.variables.size();
        if (word(at) == "using") read_using({at, end});
        if (starts_declaration(at))
          read_declaration({at, std::min(end + 1, range.last)}, none, scope);
        for (Variable& variable : std::span(code.variables).subspan(known)) {
          variable.member = members;
          if (members) variable.scope = scope;
        }
        at = end + 1;
      }
    }
  }

  void add_alias(std::string_view name, Span type) {
    types_.add_alias(name, code.text(type));
    code.aliases.push_back({name, type});
  }

  void read_using(TokenRange range) {
    if (range.first + 3 < range.last && word(range.first + 2) == "=")
      add_alias(word(range.first + 1), span_of({range.first + 3, range.last}));
  }

  /// A struct with the variables that follow it, or a namespace. Returns where it ends.
  int read_record(TokenRange range, int brace, Span scope) {
    const int end = std::min(after(brace), range.last);
    const bool is_namespace = has({range.first, brace}, "namespace");
    if (++depth < most_depth)
      read_globals(inside(brace), is_namespace ? scope : span_of({brace, end}), !is_namespace);
    --depth;
    if (is_namespace) return end;
    if (word(range.first) != "typedef" && end < range.last) {
      const int clause = add_clause(declaration, range, none);
      for (const TokenRange part : split({end, range.last}, ","))
        read_declarator(part, span_of({brace - 1, brace}), clause, scope);
    }
    return range.last + 1;
  }

  void read_function(TokenRange range, int round, int brace) {
    if (round == range.first) return;
    const int clause = add_clause(function, range, none);
    const Token name = tokens[round - 1];
    code.clauses[clause].keyword = name.span;
    const Span result = span_of({range.first, round - 1});
    const auto [holds, rank] = types_.meaning_of(code.text(result));
    code.variables.push_back({.name = name.text,
                              .place = name.span,
                              .declarator = name.span,
                              .type = result,
                              .scope = {name.span.begin, code.source.size()},
                              .holds = rank == 0 ? holds : Variable::Holds::unknown,
                              .rank = none,
                              .clause = clause,
                              .constant = true});
    read_function_from(round, {brace, range.last}, clause);
  }

  void read_function_from(int round, TokenRange body, int clause) {
    for (const TokenRange part : split(word(round) == "(" ? inside(round) : TokenRange(), ",")) {
      const int start = end_of_type(part);
      read_declarator({start, part.last}, span_of({part.first, start}), clause,
                      code.clauses[clause].span);
    }
    read_clause(body, clause);
  }

  [[nodiscard]] bool starts_declaration(int at) const {
    if (!is_word(at) || is_among(word(at), "using delete throw new not")) return false;
    return is_type(at) || (is_word(at + 1) && !is_among(word(at + 1), "and or xor")) ||
           (is_among(word(at + 1), "* &") && is_word(at + 2) &&
            is_among(word(at + 3), "= , [ : ;"));
  }

  [[nodiscard]] int end_of_type(TokenRange range) const {
    int at = range.first;
    while (at + 1 < range.last && is_word(at) &&
           (is_word(at + 1) || is_among(word(at + 1), "* & &&") || word(at) == "auto"))
      ++at;
    return at;
  }

  void read_declaration(TokenRange range, int parent, Span scope) {
    read_declarators({range.first, find(range, ";")}, add_clause(declaration, range, parent),
                     scope);
  }

  void read_declarators(TokenRange range, int clause, Span scope) {
    const int start = end_of_type(range);
    const Span type = span_of({range.first, start});
    if (word(range.first) == "typedef") {
      add_alias(word(start), type);
      return;
    }
    for (const TokenRange part : split({start, range.last}, ","))
      read_declarator(part, type, clause, scope);
  }

  void read_declarator(TokenRange range, Span type, int clause, Span scope) {
    if (range.empty()) return;
    const std::string_view type_text = code.text(type);
    const bool is_auto = type_text.ends_with("auto");
    auto [holds, rank] = types_.meaning_of(type_text);
    int at = range.first;
    for (; at < range.last && is_among(word(at), "* & &&"); ++at) rank += word(at) == "*" ? 1 : 0;
    scope.begin = span_of(range).end;
    if (at < range.last && is_auto && word(at) == "[") {  // As in `auto [a, b] = pair`.
      add_expression({after(at) + 1, range.last}, clause);
      for (const TokenRange part : split(inside(at), ",")) {
        if (!is_word(part.first)) continue;
        add_untyped(tokens[part.first].span, scope, clause);
        code.variables.back().constant = contains(type_text, "const");
      }
    }
    if (at >= range.last || !is_word(at) || is_type(at)) return;
    Variable variable{.name = word(at),
                      .place = tokens[at].span,
                      .declarator = span_of({at, range.last}),
                      .type = type,
                      .scope = scope,
                      .holds = is_auto ? Variable::Holds::integer : holds,
                      .rank = rank,
                      .clause = clause,
                      .constant = contains(type_text, "const"),
                      .inferred = is_auto};
    for (++at; word(at) == "[" && after(at) <= range.last; at = after(at)) {
      ++variable.rank;
      variable.sizes.push_back(add_expression(inside(at), clause));
    }
    if (word(at) == "(" && variable.rank == 0 && !code.clauses[clause].runs) return;
    variable.initial = add_expression({word(at) == "=" ? at + 1 : at, range.last}, clause);

    code.variables.push_back(std::move(variable));
  }

  /// Reads the range's first clause, and returns where it ends.
  int read_clause(TokenRange range, int parent) {
    if (range.empty() || depth >= most_depth) return range.last;
    ++depth;
    const int end = std::min(read_any(range, parent), range.last);
    --depth;
    return end;
  }

  /// A macro such as `rep(i, n)` is followed by a clause, as `while (n)` is.
  [[nodiscard]] bool starts_control(int at) const {
    if (const auto known = macros_.find(word(at)); known != macros_.end())
      return known->second == Macro::header;
    return is_among(word(at), "if while for switch") ||
           (is_word(at) && word(at + 1) == "(" &&
            (is_word(after(at + 1)) || word(after(at + 1)) == "{"));
  }

  int read_any(TokenRange range, int parent) {
    const auto [at, last] = range;
    if (word(at) == "{") {
      const int end = std::min(after(at), last);
      const int clause = add_clause(block, {at, end}, parent);
      for (int next = at + 1; next < end - 1;) next = read_clause({next, end - 1}, clause);
      return end;
    }
    if (word(at) == "case" || (is_word(at) && word(at + 1) == ":"))
      return read_clause({find(range, ":") + 1, last}, parent);
    if (word(at) == "do") return read_do(range, parent);
    const bool is_jump = is_among(word(at), "return break continue goto");
    if (!is_jump && starts_control(at)) return read_control(range, parent);

    const int end = find(range, ";");
    const TokenRange whole{at, std::min(end + 1, last)};
    const Span scope = code.clauses[parent].span;
    if (is_jump) {
      const int clause = add_clause(jump, whole, parent);
      if (word(at) == "return") add_expression({at + 1, end}, clause);
    } else if (const auto known = macros_.find(word(at)); known != macros_.end()) {
      const int clause = add_clause(other, whole, parent);
      if (known->second == Macro::declaration) declare_arguments(at, scope, clause);
    } else if (is_among(word(at), "struct class") && has({at, end}, "{") && !has({at, end}, "=")) {
      add_clause(other, whole, parent);
      read_record({at, end}, find(range, "{"), scope);
    } else if (end == last || is_among(word(at), "using try else")) {
      if (word(at) == "using") read_using({at, end});
      add_clause(other, whole, parent);
    } else if (starts_declaration(at)) {
      read_declaration(whole, parent, scope);
    } else {
      add_expression({at, end}, add_clause(simple, whole, parent));
    }
    return whole.last;
  }

  /// The new names that a macro is given, as in `INT(n, m)` or `rep(i, n)`.
  void declare_arguments(int name, Span scope, int clause) {
    if (word(name + 1) != "(") return;
    scope.begin = tokens[after(name + 1) - 1].span.end;
    for (const TokenRange part : split(inside(name + 1), ",")) {
      const auto is_known = [&](const Variable& each) {
        return each.name == word(part.first) && each.scope.holds(span_of(part));
      };
      if (part.last == part.first + 1 && is_word(part.first) && !is_type(part.first) &&
          std::ranges::none_of(code.variables, is_known))
        add_untyped(span_of(part), scope, clause);
    }
  }

  int read_do(TokenRange range, int parent) {
    const int clause = add_clause(loop, range, parent);
    const int keyword = read_clause({range.first + 1, range.last}, clause);
    const int end = std::min(after(keyword + 1) + 1, range.last);
    const int condition = add_expression({keyword + 2, end - 2}, clause);
    code.clauses[clause].condition = condition;
    code.clauses[clause].span.end = tokens[end - 1].span.end;
    return end;
  }

  void read_header(TokenRange header, int clause) {
    const std::string_view keyword = code.keyword(clause);
    const std::vector<TokenRange> parts = split(header, ";");
    for (const TokenRange& part : parts) {
      if (!part.empty() && &part == parts.data() && starts_declaration(part.first)) {
        const int colon = parts.size() == 1 ? find(part, ":") : part.last;
        add_expression({colon + 1, part.last}, clause);
        const std::size_t known = code.variables.size();
        read_declarators({part.first, colon}, clause, code.clauses[clause].span);
        // The range of `for (int v : next[u])` cannot name its own item.
        for (Variable& item : std::span(code.variables).subspan(known)) {
          if (colon < part.last) item.scope.begin = span_of(part).end;
        }
        continue;
      }
      const int expression = add_expression(part, clause);
      if (keyword == "for" ? &part == parts.data() + 1 : keyword != "switch")
        code.clauses[clause].condition = expression;
    }
  }

  int read_control(TokenRange range, int parent) {
    const std::string_view keyword = word(range.first);
    const Clause::Kind unless_branch = keyword == "switch" ? selection : loop;
    const int clause = add_clause(keyword == "if" ? branch : unless_branch, range, parent);
    const std::size_t known = code.variables.size();
    int end = range.first + (word(range.first + 1) == "constexpr" ? 2 : 1);
    if (word(end) == "(" && after(end) <= range.last) {
      if (!is_among(keyword, "if while for switch")) {
        for (const TokenRange part : split(inside(end), ",")) add_expression(part, clause);
        declare_arguments(range.first, span_of(range), clause);
      } else if (end == range.first + 1) {
        read_header(inside(end), clause);
      }
      end = after(end);
    }
    end = read_clause({end, range.last}, clause);
    if (keyword == "if" && end < range.last && word(end) == "else") {
      code.clauses[clause].else_keyword = tokens[end].span;
      end = read_clause({end + 1, range.last}, clause);
    }
    const std::size_t last_byte = code.clauses[clause].span.end = tokens[end - 1].span.end;
    for (Variable& variable : std::span(code.variables).subspan(known))
      variable.scope.end = std::min(variable.scope.end, last_byte);
    return end;
  }

  Types types_;
  std::map<std::string_view, Macro> macros_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void read_c(Code& code) { CParser(code).read(); }

}  // namespace prunery::source
