// Edits to when code runs: conditions, branches and jumps.

#include <algorithm>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// A test that could be made at some clause, and its opposite.
struct Guard {
  std::string holds;
  std::string fails;
  double extra = 0;
};

class Guards {
 public:
  Guards(EditList& edits, int clause) : edits_(edits), code_(edits.code), clause_(clause) {}

  /// Those without which something in these clauses would go outside its container.
  std::vector<Guard> for_safety(std::initializer_list<int> clauses) && {
    for (const int clause : clauses) {
      if (clause == none) continue;
      for (const int root : code_.clauses[clause].expressions) {
        for (const int at : edits_.within(root)) {
          if (edits_.can_stand_at(at, clause_)) protect(at);
        }
      }
    }
    return std::move(guards_);
  }

  /// Tests that the program makes nearby, and comparisons of the values at hand.
  std::vector<Guard> at_hand() && {
    constexpr std::size_t most_borrowed = 6;
    constexpr std::size_t most_numbers = 4;
    for (const int at : edits_.expressions_near(clause_)) {
      const bool is_mark = code_.symbol(at) == "=" &&
                           code_.is(code_.part(at, 0), Expression::Kind::index) &&
                           is_among(code_.text(code_.part(at, 1)), "1 true True");
      const bool is_test = edits_.is_tested(at) && !is_logical(code_.symbol(at)) &&
                           !code_.is(at, Expression::Kind::brackets) &&
                           code_.expressions[at].clause != clause_ &&
                           !code_.is(code_.expressions[at].clause, Clause::Kind::loop);
      if ((!is_mark && !is_test) || guards_.size() >= 2 * most_borrowed) continue;
      const std::string text = edits_.operand(is_mark ? code_.part(at, 0) : at, "**");
      const std::string negated = fmt::format("{}{}", edits_.dialect.negation, text);
      const std::string plain = is_mark ? text : edits_.operand(at, "&&");
      guards_.push_back({negated, plain, is_mark ? 0.8 : 2});
      guards_.push_back({plain, negated, 2});
    }
    std::vector<std::string_view> values = edits_.numbers_near(clause_, most_numbers);
    for (const std::string_view item : edits_.items_near(clause_, 2))
      values.insert(values.begin() + (values.empty() ? 0 : 1), item);
    for (std::size_t index = 0; index < values.size(); ++index) {
      const double far = 0.2 * static_cast<double>(index);
      compare_both_ways(values[index], "==", "0", 2.2 + far);
      compare_both_ways(values[index], ">", "0", 2.5 + far);
      compare_both_ways(values[index], "==", "1", 2.7 + far);
      compare_both_ways(values[index], "<", "0", 3.2 + far);
      compare_with_constants(values[index], far);
      for (std::size_t other = 0; other < index; ++other) {
        const bool has_idle = is_idle(values[other]) || is_idle(values[index]);
        compare_both_ways(values[other], "==", values[index], (has_idle ? 0.6 : 2.6) + far);
        compare_both_ways(values[other], "<", values[index], 3.1 + far);
        compare_both_ways(values[other], ">", values[index], 3.1 + far);
      }
    }
    return std::move(guards_);
  }

 private:
  /// Whether it names a variable that is never used, as a search's forgotten `parent`.
  [[nodiscard]] bool is_idle(std::string_view name) const {
    return std::ranges::any_of(edits_.variables_near(clause_), [&](const Variable* each) {
      return each->name == name && edits_.uses(*each).empty();
    });
  }

  [[nodiscard]] bool holds(std::string_view value, Variable::Holds kind) const {
    return std::ranges::any_of(code_.variables, [&](const Variable& each) {
      return each.holds == kind && each.name == value.substr(0, value.find('['));
    });
  }

  void compare(std::string_view left, std::string_view symbol, std::string_view right,
               double extra) {
    const std::vector<std::string_view> symbols = words_of("== < > != >= <=");
    const auto opposite = (std::ranges::find(symbols, symbol) - symbols.begin() + 3) % 6;
    guards_.push_back({edits_.spelled(left, symbol, right),
                       edits_.spelled(left, symbols[opposite], right), extra});
  }

  void compare_both_ways(std::string_view left, std::string_view symbol, std::string_view right,
                         double extra) {
    compare(left, symbol, right, extra);
    guards_.push_back({guards_.back().fails, guards_.back().holds, extra});
  }

  void compare_with_constants(std::string_view value, double extra) {
    for (const std::string_view constant : edits_.constants_beside(value))
      compare_both_ways(value, "==", constant, 1.6 + extra);
    if (!holds(value, Variable::Holds::real))
      compare_both_ways(edits_.spelled(value, "%", "2"), "==", "0", 2.8 + extra);
    if (!holds(value, Variable::Holds::letter)) return;
    for (const std::string& letter : edits_.letters_of_input())
      compare_both_ways(value, "==", letter, 1.6 + extra);
  }

  void protect_index(int at) {
    const int place = code_.part(at, 1);
    const Variable* array = code_.variable_of(at);
    if (code_.value_of(place) != Variable::Holds::integer || array == nullptr ||
        code_.is(place, Expression::Kind::number))
      return;
    const std::string text = edits_.operand(place, "+");
    const std::string_view whole = code_.text(code_.part(at, 0));
    const double extra = code_.is(place, Expression::Kind::binary) ? 0 : 1.2;
    if (code_.symbol(place) != "+") compare(text, ">=", "0", extra);
    if (code_.symbol(place) == "-") return;
    if (!edits_.dialect.has_types) {
      compare(text, "<", fmt::format("len({})", whole), extra);
      return;
    }
    if (contains(code_.text(array->type), "vector") ||
        contains(code_.text(array->type), "string")) {
      if (array->sizes.empty()) compare(text, "<", fmt::format("(int){}.size()", whole), extra);
    }
    for (const Variable* size : edits_.variables_near(clause_)) {
      if (size->rank != 0 || !is_among(size->name, "n m N M")) continue;
      for (const char* symbol : {"<", "<="}) compare(text, symbol, size->name, extra + 0.5);
    }
  }

  void protect(int at) {
    using enum Expression::Kind;
    const int first = code_.part(at, 0);
    if (code_.is(at, index)) protect_index(at);
    if (is_among(code_.symbol(at), "/ // %") && code_.is(code_.part(at, 1), name))
      compare(code_.text(code_.part(at, 1)), "!=", "0", 0.8);
    if (code_.symbol(at) == "%" && code_.is(first, brackets) &&
        code_.symbol(code_.part(first, 0)) == "-")
      compare(code_.text(code_.part(first, 0)), ">=", "0", 0.8);
    if (is_among(code_.callee(at), "top front back pop pop_back pop_front popleft") &&
        code_.is(first, member)) {
      const std::string container(code_.text(code_.part(first, 0)));
      guards_.push_back(edits_.dialect.has_types
                            ? Guard{'!' + container + ".empty()", container + ".empty()"}
                            : Guard{container, "not " + container});
    }
    // An iterator, which a search in some container gave.
    const Variable* variable = code_.is(at, name) ? code_.variable_of(at) : nullptr;
    const int search = variable != nullptr && edits_.dialect.has_classes ? variable->initial : none;
    if (!is_among(code_.callee(search), "lower_bound upper_bound find") || !variable->inferred)
      return;
    const int method = code_.is(code_.part(search, 0), member)
                           ? code_.part(search, 0)
                           : code_.part(code_.part(search, 1), 0);
    if (!code_.is(method, member)) return;
    for (const char* end : {"end", "begin"})
      compare(variable->name, "!=", fmt::format("{}.{}()", code_.text(code_.part(method, 0)), end),
              0);
  }

  EditList& edits_;
  const Code& code_;
  int clause_;
  std::vector<Guard> guards_;
};

/// The first clause of the body, which may stand in a block.
int first_within(const Code& code, int clause) {
  do {
    clause = code.clauses[clause].children.empty() ? none : code.clauses[clause].children[0];
  } while (code.is(clause, Clause::Kind::block));
  return clause;
}

/// A sum that is only tested for 0 may have lost what it was to be compared with.
void add_forgotten_comparisons(EditList& edits, int clause) {
  constexpr std::size_t most_bounds = 3;
  for (const int part : edits.within(edits.code.clauses[clause].condition)) {
    if (!edits.is_tested(part) || !is_among(edits.code.symbol(part), "+ - * / //") ||
        !edits.code.is(part, Expression::Kind::binary))
      continue;
    std::vector<std::string_view> bounds = edits.numbers_near(clause, most_bounds);
    bounds.insert(bounds.begin(), "0");
    for (const std::string_view bound : bounds) {
      for (const char* symbol : {"<=", ">", "<", ">="})
        edits.replace_by_operation(part, symbol,
                                   edits.spelled(edits.code.text(part), symbol, bound), 0.5);
    }
  }
}

}  // namespace

void edit::missing_test(EditList& edits, int at) {
  const int condition = edits.code.clauses[at].condition;
  if (condition == none || edits.code.is(condition, Expression::Kind::list)) return;
  const std::string_view both = edits.dialect.both;
  const std::string_view either = edits.dialect.either;
  for (const Guard& guard : Guards(edits, at).for_safety({at, first_within(edits.code, at)})) {
    edits.replace(condition, edits.spelled(guard.holds, both, edits.operand(condition, both)),
                  guard.extra);
    edits.replace(condition, edits.spelled(guard.fails, either, edits.operand(condition, either)),
                  guard.extra + 0.8);
    edits.replace(condition, guard.holds, guard.extra + 1);
  }
  add_forgotten_comparisons(edits, at);
  const double extra = edits.code.keyword(at) == "for" ? 1 : 0;
  for (const Guard& guard : Guards(edits, at).at_hand()) {
    for (const std::string_view symbol : {both, either})
      edits.replace(condition, edits.spelled(edits.operand(condition, symbol), symbol, guard.holds),
                    guard.extra + extra);
  }
}

void edit::missing_guard(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  if (edits.dialect.indents() && edits.fresh_line(at).empty()) return;
  const int owner = code.in_block(at) ? code.clauses[whole.parent].parent : none;
  const bool is_early =
      code.sibling(at, -1) == none || code.is(code.sibling(at, -1), Clause::Kind::declaration);
  const bool may_skip = is_early && code.is(owner, Clause::Kind::loop);
  // An `else` after it would belong to the new `if`.
  const bool may_wrap = whole.kind == Clause::Kind::simple && !whole.expressions.empty() &&
                        (code.in_block(at) || code.clauses[whole.parent].else_keyword.empty());
  const auto add = [&](const std::vector<Guard>& guards, double wrap_extra) {
    for (const Guard& guard : guards) {
      if (may_wrap)
        edits.change(at, whole.span, edits.conditional(guard.holds, code.text(whole.span)),
                     guard.extra + wrap_extra);
      if (may_skip)
        edits.add(edits.before(at, edits.conditional(guard.fails, "continue")), guard.extra);
    }
  };
  add(Guards(edits, at).for_safety({at}), 0);
  add(Guards(edits, at).at_hand(), 0.8);
}

void edit::stray_semicolon(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  const int body = code.sibling(at, 1);
  if (whole.children.empty() || body == none) return;
  const Span semicolon = code.clauses[whole.children.back()].span;
  // The patch spans both, since the next clause becomes the body.
  const Span both{whole.span.begin, code.clauses[body].span.end};
  if (code.text(semicolon) == ";")
    edits.change(at, both, patched(code, {{{semicolon, ""}}}, both), 0);
}

void edit::wrong_branch(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  const std::string_view keyword = code.keyword(at);
  const int next = code.sibling(at, 1);
  const bool has_else = !whole.else_keyword.empty() || is_among(code.keyword(next), "elif else");
  if (keyword == "if" && !has_else) edits.change(at, whole.keyword, "while", 0.5);
  if (keyword == "while") edits.change(at, whole.keyword, "if", 1.7);
  if (keyword == "elif") {
    edits.change(at, whole.keyword, "if", 0.5);
    if (!has_else && whole.condition != none)
      edits.change(at, {whole.keyword.begin, code.expressions[whole.condition].span.end}, "else",
                   1.2);
  }
  if (!whole.else_keyword.empty() && code.in_block(at)) {
    const Span word = whole.else_keyword;
    edits.change(at, {word.begin, word.end + (code.source[word.end] == ' ' ? 1 : 0)}, "", 0.7);
  }
  if (whole.kind != Clause::Kind::branch || next == none || has_else || keyword == "else") return;
  const Clause& following = code.clauses[next];
  if (edits.dialect.indents()) {
    if (code.keyword(next) == "if") edits.change(next, following.keyword, "elif", 0);
    if (following.children.empty())
      edits.change(next, following.span, fmt::format("else: {}", code.text(following.span)), 0.9);
  } else if (following.kind != Clause::Kind::declaration) {
    const Span both{whole.span.begin, following.span.end};
    const Patch with_else{{following.span.begin, following.span.begin}, "else "};
    edits.change(next, both, patched(code, {&with_else, 1}, both),
                 following.kind == Clause::Kind::branch ? 0 : 0.9);
  }
}

void edit::jump(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  const int function = code.around(at, Clause::Kind::function);
  std::vector<std::string_view> jumps;
  if (code.around(at, Clause::Kind::loop) != none) {
    jumps = {"break", "continue"};
  } else if (code.keyword(code.around(at, Clause::Kind::selection)) == "switch") {
    jumps = {"break"};
  }
  if (!edits.dialect.has_types) {
    jumps.emplace_back(function == none ? "exit()" : "return");
  } else if (const auto named = std::ranges::find(code.variables, code.clauses[function].keyword,
                                                  &Variable::place);
             named != code.variables.end()) {
    if (code.text(named->type).ends_with("void")) jumps.emplace_back("return");
    if (named->holds == Variable::Holds::integer) jumps.emplace_back("return 0");
  }
  const bool ends_a_way =
      code.sibling(at, 1) == none && code.around(at, Clause::Kind::branch) != none;
  for (const std::string_view word : jumps) {
    if (whole.kind == Clause::Kind::jump) {
      edits.change(at, whole.span, fmt::format("{}{}", word, edits.dialect.terminator), 0.2);
    } else if (whole.kind != Clause::Kind::declaration) {
      edits.add(edits.after(at, word), ends_a_way ? 0 : 1.7);
    }
  }
}

}  // namespace prunery::diagnose
