// Edits that remove or add a clause.

#include <algorithm>
#include <array>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Clauses that put the variable back as it was at the start.
std::vector<std::string> resets_of(const EditList& edits, const Variable& variable) {
  const Code& code = edits.code;
  const std::string_view name = variable.name;
  const std::string_view type = code.text(variable.type);
  const bool has_first = variable.initial != none &&
                         !contains(code.text(variable.initial), "input") &&
                         !contains(code.text(variable.initial), "\n");
  if (!edits.dialect.has_types && has_first)
    return {edits.spelled(name, "=", code.text(variable.initial))};
  const bool is_container = variable.rank > std::ssize(variable.sizes) &&
                            (contains(type, "<") || contains(type, "string"));
  if (contains(type, "queue") || contains(type, "stack"))
    return variable.sizes.empty() ? std::vector{fmt::format("while (!{0}.empty()) {0}.pop()", name)}
                                  : std::vector<std::string>();
  if (is_container && variable.sizes.size() == 1)
    return {fmt::format("for (auto& each : {}) each.clear()", name)};
  if (is_container && variable.sizes.empty()) {
    if (!contains(type, "vector") || variable.rank > 1 ||
        variable.holds == Variable::Holds::unknown)
      return {fmt::format("{}.clear()", name)};
    return {fmt::format("{}.clear()", name), fmt::format("{0}.assign({0}.size(), 0)", name)};
  }
  if (!variable.sizes.empty() && !is_container) {
    // The built-in needs no header.
    const bool is_declared = contains(code.source, "string.h") ||
                             contains(code.source, "cstring") ||
                             contains(code.source, "bits/stdc++");
    return {fmt::format("{0}memset({1}, 0, sizeof({1}))", is_declared ? "" : "__builtin_", name)};
  }
  if (variable.rank != 0 || variable.holds == Variable::Holds::unknown) return {};
  std::vector<std::string> resets = {edits.spelled(name, "=", "0"), edits.spelled(name, "=", "1")};
  if (has_first && code.value_of(variable.initial) != Variable::Holds::unknown &&
      code.expressions[variable.initial].parts.size() <= 1)
    resets.insert(resets.begin(), edits.spelled(name, "=", code.text(variable.initial)));
  return resets;
}

int expression_of(const Code& code, int clause) {
  return code.is(clause, Clause::Kind::simple) && !code.clauses[clause].expressions.empty()
             ? code.clauses[clause].expressions[0]
             : none;
}

/// What takes back the work of this expression. Empty if nothing is known to.
std::string undoing(const EditList& edits, int at) {
  const Code& code = edits.code;
  const std::string_view symbol = code.symbol(at);
  const int first = code.part(at, 0);
  const int second = code.part(at, 1);
  if (is_among(symbol, "++ --"))
    return fmt::format("{}{}", code.text(first), symbol == "++" ? "--" : "++");
  if (is_among(symbol, "+= -="))
    return edits.spelled(code.text(first), symbol == "+=" ? "-=" : "+=", code.text(second));
  if (symbol == "=" && code.is(first, Expression::Kind::index)) {
    const std::string_view value = code.text(second);
    const std::string_view unset = value == "true" ? "false" : "0";
    return edits.spelled(code.text(first), "=", value == "True" ? "False" : unset);
  }
  const std::string_view called = code.callee(at);
  if (called == "swap") return std::string(code.text(at));
  if (!code.is(first, Expression::Kind::member) || second == none) return "";
  const std::string_view object = code.text(code.part(first, 0));
  if (is_among(called, "push_back emplace_back pb")) return fmt::format("{}.pop_back()", object);
  if (is_among(called, "append push")) return fmt::format("{}.pop()", object);
  if (!is_among(called, "insert add")) return "";
  return fmt::format("{}.{}({})", object, called == "add" ? "remove" : "erase", code.text(second));
}

bool is_named_in(const EditList& edits, int clause, const Variable& variable) {
  return std::ranges::any_of(edits.uses(variable), [&](int use) {
    return edits.code.clauses[clause].span.holds(edits.code.expressions[use].span);
  });
}

/// Calls of a function of the program's own that could be made at the clause.
std::vector<std::string> calls_of(EditList& edits, const Variable& function, int clause) {
  constexpr std::size_t most_arguments = 3;
  std::vector<std::string_view> names;
  for (const Variable& each : edits.code.variables) {
    if (each.clause == function.clause && each.rank != none) names.push_back(each.name);
  }
  const std::vector<const Variable*>& near = edits.variables_near(clause);
  std::vector<std::string> found;
  if (std::ranges::all_of(names, [&](std::string_view name) {
        return std::ranges::count(near, name, &Variable::name) > 0;
      }))
    found.push_back(fmt::format("{}({})", function.name, joined(names, ", ")));
  for (const std::string_view number : edits.numbers_near(clause, most_arguments)) {
    if (names.size() == 1) found.push_back(fmt::format("{}({})", function.name, number));
  }
  return found;
}

/// What could sort it. Empty unless it is a row of numbers.
std::vector<std::string> sortings_of(EditList& edits, const Variable& row, int clause) {
  if (row.rank != 1 || row.holds == Variable::Holds::unknown || row.constant) return {};
  if (!edits.dialect.has_types) return {fmt::format("{}.sort()", row.name)};
  if (!contains(edits.code.source, "bits/stdc++") && !contains(edits.code.source, "<algorithm>"))
    return {};
  const std::string_view sort = contains(edits.code.source, "namespace std") ? "sort" : "std::sort";
  if (edits.code.text(row.type).starts_with('v') || contains(edits.code.text(row.type), "::vector"))
    return {fmt::format("{0}({1}.begin(), {1}.end())", sort, row.name)};
  std::vector<std::string> found;
  for (const std::string_view size : edits.numbers_near(clause, row.sizes.empty() ? 0 : 2)) {
    found.push_back(fmt::format("{0}({1}, {1} + {2})", sort, row.name, size));
    found.push_back(fmt::format("{0}({1} + 1, {1} + {2} + 1)", sort, row.name, size));
  }
  return found;
}

}  // namespace

void edit::extra_clause(EditList& edits, int at) {
  constexpr std::ptrdiff_t most_lines = 4;
  const Clause& whole = edits.code.clauses[at];
  const auto line_ends = std::ranges::count(edits.code.text(whole.span), '\n');
  if (whole.kind != Clause::Kind::declaration && line_ends < most_lines &&
      edits.code.text(whole.span) != ";")
    edits.add(edits.removal(at), line_ends == 0 ? 0 : 0.8);
}

void edit::missing_reset(EditList& edits, int at) {
  constexpr std::size_t most_variables = 16;
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  const bool is_first = code.sibling(at, -1) == none;
  const int owner = code.in_block(at) ? code.clauses[whole.parent].parent : none;
  double extra = is_first || whole.kind == Clause::Kind::jump ? 2.9 : 3.9;
  if (whole.kind == Clause::Kind::loop)
    extra = code.around(at, Clause::Kind::loop) != none ? 0.4 : 1.9;
  if (is_first && code.is(owner, Clause::Kind::function)) extra = 0.4;
  if (is_first && code.is(owner, Clause::Kind::loop)) extra = 0;
  const std::vector<const Variable*>& near = edits.variables_near(at);
  for (const Variable* variable : std::span(near).first(std::min(near.size(), most_variables))) {
    if (variable->constant || (owner != none && variable->clause == owner)) continue;
    double rarity = extra;
    for (const std::string& reset : resets_of(edits, *variable)) {
      edits.add(edits.before(at, reset), rarity);
      rarity += 0.8;
    }
  }
}

void edit::missing_restore(EditList& edits, int at) {
  const Code& code = edits.code;
  const int expression = expression_of(code, at);
  const std::string undo = expression == none ? "" : undoing(edits, expression);
  const int function = code.around(at, Clause::Kind::function);
  if (undo.empty() || function == none) return;
  const auto self =
      std::ranges::find(code.variables, code.clauses[function].keyword, &Variable::place);
  for (int later = code.sibling(at, 1); later != none; later = code.sibling(later, 1)) {
    const bool recurs = self != code.variables.end() && is_named_in(edits, later, *self);
    if (code.is(later, Clause::Kind::jump)) {
      edits.add(edits.before(later, undo), 1.2);
      return;
    }
    if (recurs || code.sibling(later, 1) == none)
      edits.add(edits.after(later, undo), recurs ? 0 : 1.4);
  }
}

void edit::missing_clause(EditList& edits, int at) {
  constexpr std::size_t most_copies = 6;
  constexpr std::size_t most_counters = 3;
  const Code& code = edits.code;
  const bool is_jump = code.is(at, Clause::Kind::jump);
  const bool is_last = code.sibling(at, 1) == none;
  const bool is_loop = code.is(at, Clause::Kind::loop);
  const auto put = [&](std::string_view snippet, double extra) {
    edits.add(is_jump ? edits.before(at, snippet) : edits.after(at, snippet), extra);
  };
  std::size_t copies = 0;
  for (const int model : edits.expressions_near(at)) {
    // After a loop, what it does between groups is often due once more.
    const int home = code.expressions[model].clause;
    if (expression_of(code, home) == model && home != at && !contains(code.text(model), "\n") &&
        (is_jump || is_last || is_loop) && ++copies <= most_copies)
      put(code.text(model), is_jump ? 0 : 1.2);
  }
  // What was just read may count from 1, and a loop may have forgotten its counter.
  const std::string_view text = code.text(code.clauses[at].span);
  const bool reads = code.is(at, Clause::Kind::simple) &&
                     (contains(text, "cin") || contains(text, "scanf") || contains(text, "input"));
  for (const std::string_view name : edits.numbers_near(at, reads || is_last ? most_counters : 0)) {
    put(edits.spelled(name, "+=", "1"), 1.3);
    put(edits.spelled(name, "-=", "1"), reads ? 0.8 : 1.4);
  }
}

void edit::missing_call(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  const int home = code.around(at, Clause::Kind::function);
  for (const Variable* function : code.visible_at(whole.span.begin)) {
    const bool gives_nothing =
        !edits.dialect.has_types || code.text(function->type).ends_with("void");
    if (function->rank != none || function->clause == home || !gives_nothing ||
        !code.is(function->clause, Clause::Kind::function) ||
        function->place.begin > whole.span.begin ||
        code.text(code.clauses[function->clause].span).starts_with("template"))
      continue;
    // One that is never called is the likeliest, unless it is one of a whole library of them.
    constexpr int farthest_lines = 60;
    if (whole.line - code.line_at(code.clauses[function->clause].span.end) > farthest_lines)
      continue;
    double extra = edits.uses(*function).empty() ? 0.3 : 2;
    for (const std::string& call : calls_of(edits, *function, at)) {
      edits.add(edits.before(at, call), extra);
      if (code.sibling(at, 1) == none) edits.add(edits.after(at, call), extra);
      extra += 0.4;
    }
  }
  for (const Variable* variable : edits.variables_near(at)) {
    if (!is_named_in(edits, at, *variable)) continue;
    if (code.around(at, Clause::Kind::loop) == none || code.is(at, Clause::Kind::loop)) {
      for (const std::string& call : sortings_of(edits, *variable, at))
        edits.add(edits.before(at, call), 1.5);
    }
    const std::string_view type = code.text(variable->type);
    if (whole.children.empty() && (contains(type, "queue") || contains(type, "stack")) &&
        variable->sizes.empty())
      edits.add(edits.after(at, fmt::format("{}.pop()", variable->name)), 1);
  }
}

/// Such as `next[v].push_back(u)` after `next[u].push_back(v)`.
void edit::missing_mirror(EditList& edits, int at) {
  const Code& code = edits.code;
  const int root = expression_of(code, at);
  const bool stores =
      code.is(root, Expression::Kind::assignment) ||
      is_among(code.callee(root), "push_back emplace_back pb append add insert addedge add_edge");
  if (!stores || code.around(at, Clause::Kind::loop) == none) return;
  std::vector<Span> ends;
  for (const int part : edits.within(root)) {
    if (code.is(part, Expression::Kind::name) && code.value_of(part) == Variable::Holds::integer)
      ends.push_back(code.expressions[part].span);
  }
  std::ranges::sort(ends);
  if (ends.size() < 2 || code.text(ends[0]) == code.text(ends[1])) return;
  const std::array<Patch, 2> swapped = {
      {{ends[0], std::string(code.text(ends[1]))}, {ends[1], std::string(code.text(ends[0]))}}};
  edits.family = "missing_mirror";
  edits.add(edits.after(at, patched(code, swapped, code.expressions[root].span)), 0);
}

/// As in `if (!seen[v]) { seen[v] = 1; ... }`, or after `if (seen[v]) continue;`.
void edit::missing_mark(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& branch = code.clauses[at];
  if (branch.kind != Clause::Kind::branch || branch.children.empty()) return;
  int first = branch.children[0];
  if (code.is(first, Clause::Kind::block) && !code.clauses[first].children.empty())
    first = code.clauses[first].children[0];
  for (const int part : edits.within(branch.condition)) {
    const int parent = code.expressions[part].parent;
    const bool is_flag = edits.is_tested(part) ||
                         (is_among(code.symbol(parent), "== !=") &&
                          is_among(code.text(code.part(parent, 1)), "0 1 true false True False"));
    if (!code.is(part, Expression::Kind::index) || !is_flag) continue;
    const std::string_view truth = edits.dialect.has_types ? "true" : "True";
    const std::string mark = edits.spelled(
        code.text(part), "=", edits.is_truth(part) || contains(code.source, "False") ? truth : "1");
    edits.add(
        code.is(first, Clause::Kind::jump) ? edits.after(at, mark) : edits.before(first, mark), 0);
  }
}

void edit::missing_read(EditList& edits, int at) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[at];
  if (!edits.dialect.has_types) {
    // A line that only gives a count.
    if (whole.children.empty() && contains(code.text(whole.span), "input()"))
      edits.add(edits.before(at, "input()"), 1.5);
    return;
  }
  // A row that is used as it was made, with nothing in it.
  for (const Variable& row : code.variables) {
    const auto is_set = [&](int use) {
      const int item = code.expressions[use].parent;
      return !code.is(item, Expression::Kind::index) ||
             (edits.is_target(item) &&
              is_among(code.symbol(code.expressions[item].parent), "= >> &"));
    };
    if (row.clause == at && row.rank == 1 && row.holds != Variable::Holds::unknown &&
        contains(code.source, "cin") && !edits.uses(row).empty() &&
        std::ranges::none_of(edits.uses(row), is_set))
      edits.add(edits.after(at, fmt::format("for (auto& each : {}) {}cin >> each", row.name,
                                            contains(code.source, "std::cin") ? "std::" : "")),
                0);
  }
}

namespace {

/// The line, if it is a comment that names only what the program names.
void uncomment(EditList& edits, int at, int number) {
  const Code& code = edits.code;
  const Span line = code.line(number);
  const std::string_view mark = edits.dialect.comments[0].open;
  const std::vector<std::string_view> words = words_of(code.text(line));
  if (words.empty() || !words[0].starts_with(mark)) return;
  const Span comment{line.begin + code.text(line).find(mark), line.end};
  std::string_view text = trimmed_end(code.text(comment).substr(mark.size()));
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const std::vector<Token> known = tokens_of(code.source, edits.dialect);
  const auto is_known = [&](const Token& token) {
    return token.kind != Token::Kind::word || is_among(token.text, "if continue break return") ||
           std::ranges::count(known, token.text, &Token::text) > 0;
  };
  if (text.size() > 2 && text.ends_with(edits.dialect.terminator) && !prints(text, edits.dialect) &&
      std::ranges::all_of(tokens_of(text, edits.dialect), is_known))
    edits.change(at, comment, std::string(text), 0);
}

}  // namespace

void edit::commented_out(EditList& edits, int at) {
  const Code& code = edits.code;
  if (!code.in_block(at) || edits.fresh_line(at).empty()) return;
  uncomment(edits, at, code.clauses[at].line - 1);
  if (code.sibling(at, 1) == none)
    uncomment(edits, at, code.line_at(code.clauses[at].span.end) + 1);
}

void edit::recursion_limit(EditList& edits, int /*at*/) {
  if (contains(edits.run.errors, "RecursionError") && edits.code.clauses.size() > 1)
    edits.add(edits.before(1, "import sys; sys.setrecursionlimit(10**6)"), 0);
}

}  // namespace prunery::diagnose
