#include "diagnose/repair/edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// The same edit, without what it leaves as it is at either end.
Edit narrowed(const Code& code, Edit edit) {
  std::string_view before = code.text(edit.span);
  std::string_view after = edit.text;
  for (; !before.empty() && after.starts_with(before.front()); ++edit.span.begin) {
    before.remove_prefix(1);
    after.remove_prefix(1);
  }
  for (; !before.empty() && after.ends_with(before.back()); --edit.span.end) {
    before.remove_suffix(1);
    after.remove_suffix(1);
  }
  edit.text = std::string(after);
  return edit;
}

bool spaces_operators(const Code& code) {
  int balance = 0;
  for (const Expression& expression : code.expressions) {
    if (expression.kind == Expression::Kind::binary)
      balance += code.source.substr(expression.symbol.end, 1) == " " ? 1 : -1;
  }
  return balance > 0;
}

}  // namespace

void EditList::change(int clause, Span span, std::string text, double cost) {
  // Two words or signs that would touch must not become one.
  const auto would_join = [](char left, char right) {
    return (is_word_byte(left) && is_word_byte(right)) ||
           (left == right && (left == '-' || left == '+'));
  };
  if (!text.empty() && span.begin > 0 && would_join(code.source[span.begin - 1], text[0]))
    text.insert(0, " ");
  edits.push_back({span, std::move(text), cost, clause});
}

void EditList::replace(int expression, std::string text, double cost) {
  const Expression& whole = code.expressions[expression];
  change(whole.clause, whole.span, std::move(text), cost);
}

void EditList::replace_symbol(int expression, std::string_view symbol, double cost) {
  const Expression& whole = code.expressions[expression];
  change(whole.clause, whole.symbol, std::string(symbol), cost);
}

void EditList::exchange(int expression, int later, double cost) {
  const Span left = code.expressions[expression].span;
  const Span right = code.expressions[later].span;
  change(
      code.expressions[expression].clause, {left.begin, right.end},
      fmt::format("{}{}{}", code.text(right), code.text({left.end, right.begin}), code.text(left)),
      cost);
}

void EditList::put_before(int clause, std::string_view snippet, double cost) {
  const Clause& whole = code.clauses[clause];
  const Span start{whole.span.begin, whole.span.begin};
  if (!code.in_block(clause)) {
    if (whole.children.empty())
      change(clause, whole.span, fmt::format("{{ {}; {} }}", snippet, code.text(whole.span)), cost);
  } else if (!code.dialect->indents() || whole.children.empty()) {
    change(clause, start, fmt::format("{}; ", snippet), cost);
  } else if (!is_among(code.text(whole.keyword), "elif else except finally")) {
    const std::vector<int>& siblings = code.clauses[whole.parent].children;
    const auto self = std::ranges::find(siblings, clause);
    if (self != siblings.begin() && code.clauses[self[-1]].children.empty()) {
      put_after(self[-1], snippet, cost);
      return;
    }
    const std::string_view indent = code.text({code.line(whole.line).begin, start.begin});
    change(clause, start, fmt::format("{}\n{}", snippet, indent), cost);
  }
}

void EditList::put_after(int clause, std::string_view snippet, double cost) {
  const Clause& whole = code.clauses[clause];
  const Span end{whole.span.end, whole.span.end};
  if (code.dialect->indents()) {
    if (whole.children.empty()) change(clause, end, fmt::format("; {}", snippet), cost);
  } else if (code.in_block(clause)) {
    change(clause, end, fmt::format(" {};", snippet), cost);
  } else if (whole.children.empty()) {
    change(clause, whole.span, fmt::format("{{ {} {}; }}", code.text(whole.span), snippet), cost);
  }
}

std::string EditList::spelled(std::string_view left, std::string_view symbol,
                              std::string_view right) const {
  const std::string_view gap = spaced || is_word_byte(symbol[0]) ? " " : "";
  return fmt::format("{0}{1}{2}{1}{3}", left, gap, symbol, right);
}

std::string EditList::operand(int expression, std::string_view symbol) const {
  using enum Expression::Kind;
  const bool loose =
      code.is(expression, list) ||
      ((code.is(expression, binary) || code.is(expression, choice) ||
        code.is(expression, assignment)) &&
       binding_of(code.symbol(expression), *code.dialect) < binding_of(symbol, *code.dialect));
  return loose ? fmt::format("({})", code.text(expression)) : std::string(code.text(expression));
}

bool EditList::is_target(int expression) const {
  const int parent = code.expressions[expression].parent;
  if (parent == none) return false;
  const std::string_view symbol = code.symbol(parent);
  if (code.is(parent, Expression::Kind::assignment))
    return code.expressions[parent].parts[0] == expression;
  if (code.is(parent, Expression::Kind::binary))
    return symbol == ">>" && contains(code.text(parent), "cin");
  return is_among(symbol, "++ -- &");
}

std::vector<const Variable*> EditList::numbers_near(int clause) const {
  const Clause& whole = code.clauses[clause];
  std::vector<std::pair<int, const Variable*>> found;
  for (const Variable* variable : code.visible_at(whole.keyword.end)) {
    if (variable->rank != 0 || variable->constant || variable->holds == Variable::Holds::unknown)
      continue;
    int distance = 1000;
    for (const Expression& use : code.expressions) {
      if (use.kind == Expression::Kind::name && code.text(use.span) == variable->name)
        distance = std::min(distance, std::abs(code.clauses[use.clause].line - whole.line));
    }
    if (distance < 1000) found.emplace_back(distance, variable);
  }
  std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first; });
  std::vector<const Variable*> numbers;
  numbers.reserve(found.size());
  for (const auto& each : found) numbers.push_back(each.second);
  return numbers;
}

std::vector<Edit> list_edits(const Code& code, std::span<const Mismatch> mismatches) {
  // Far more than can be tried. It bounds the work on a program that is mostly a table.
  constexpr std::size_t most_edits = 60'000;
  EditList list{.code = code, .mismatches = mismatches, .spaced = spaces_operators(code)};
  const auto has_room = [&] { return list.edits.size() < most_edits; };
  for (const Variable& variable : code.variables) add_declaration_edits(list, variable);
  for (int at = 0; at < std::ssize(code.expressions) && has_room(); ++at) {
    add_operator_edits(list, at);
    add_value_edits(list, at);
    add_text_edits(list, at);
  }
  for (int at = 0; at < std::ssize(code.clauses) && has_room(); ++at) {
    if (code.clauses[at].runs) add_clause_edits(list, at);
  }

  std::ranges::stable_sort(list.edits, {}, &Edit::cost);
  std::vector<Edit> edits;
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  for (Edit& edit : list.edits) {
    const Edit core = narrowed(code, edit);
    if ((core.span.empty() && core.text.empty()) ||
        !seen.emplace(core.span.begin, core.span.end, core.text).second)
      continue;
    edit.line = code.line_at(core.span.begin);
    edit.one_line = code.line(edit.line).holds(core.span) && !contains(core.text, "\n");
    edits.push_back(std::move(edit));
  }
  return edits;
}

std::string edited(const Code& code, const Edit& edit, Span part) {
  const Edit core = part.holds(edit.span) ? edit : narrowed(code, edit);
  return fmt::format("{}{}{}", code.text({part.begin, core.span.begin}), core.text,
                     code.text({core.span.end, part.end}));
}

}  // namespace prunery::diagnose
