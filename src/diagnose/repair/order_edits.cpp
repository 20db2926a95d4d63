// Edits to the order in which things happen: of clauses, of blocks, and of a loop's rounds.

#include <array>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Where a loop such as `for (int i = 0; i < n; i++)` starts. `none` for any other clause.
int start_of_count(const Code& code, int loop) {
  const Clause& whole = code.clauses[loop];
  if (code.keyword(loop) != "for" || whole.expressions.size() != 3 ||
      whole.expressions[1] != whole.condition || !is_comparison(code.symbol(whole.condition)))
    return none;
  const int start = whole.expressions[0];
  return code.symbol(start) == "=" ? code.part(start, 1) : start;
}

/// The same values in the other order, as a knapsack's table needs them.
void reverse_count(EditList& edits, int loop, int start) {
  const Code& code = edits.code;
  const Clause& whole = code.clauses[loop];
  const Expression& test = code.expressions[whole.condition];
  const Expression& step = code.expressions[whole.expressions.back()];
  const std::string_view comparison = code.text(test.symbol);
  const bool rises = code.text(step.symbol) == "++";
  if (!is_among(code.text(step.symbol), "++ --") || !comparison.starts_with(rises ? '<' : '>'))
    return;
  const Span first = code.expressions[start].span;
  const std::string_view bound = code.text(test.parts[1]);
  const std::string last =
      comparison.size() == 2 ? std::string(bound) : edits.spelled(bound, rises ? "-" : "+", "1");
  const std::array<Patch, 3> patches = {
      {{first, last},
       {test.span, edits.spelled(code.text(test.parts[0]), rises ? ">=" : "<=", code.text(first))},
       {step.symbol, rises ? "--" : "++"}}};
  const Span all{first.begin, step.span.end};
  edits.change(loop, all, patched(code, patches, all), 0);
}

/// The block that is this clause's first way or its body, or `none`.
int block_of(const Code& code, int clause) {
  if (clause == none || code.clauses[clause].children.empty()) return none;
  const int body = code.clauses[clause].children[0];
  return code.is(body, Clause::Kind::block) && !code.clauses[body].children.empty() ? body : none;
}

/// From a loop's keyword to the end of its header.
Span header_of(const Code& code, int loop) {
  const Clause& whole = code.clauses[loop];
  const Span before_body{whole.span.begin, code.clauses[whole.children[0]].span.begin};
  const std::size_t last = code.text(before_body).rfind(code.dialect->indents() ? ':' : ')');
  return {whole.span.begin, whole.span.begin + last + 1};
}

/// Moves a simple clause to just before or after another.
void move_clause(EditList& edits, int clause, int place, bool is_before, double extra) {
  const Clause& whole = edits.code.clauses[clause];
  if (place == none || place == clause || whole.kind != Clause::Kind::simple ||
      whole.expressions.empty() || !edits.can_stand_at(whole.expressions[0], place) ||
      (edits.code.is(place, Clause::Kind::jump) && !is_before))
    return;
  const std::string_view snippet = edits.snippet_of(clause);
  if (const auto put = is_before ? edits.before(place, snippet) : edits.after(place, snippet))
    edits.add({*put, edits.removal(clause)}, extra);
}

/// The block ends before this clause, so that it and all after it follow the block's owner.
void end_block_before(EditList& edits, int clause, int owner) {
  constexpr int most_moved = 3;
  std::vector<Patch> patches;
  std::vector<std::string_view> snippets;
  for (int each = clause; each != none; each = edits.code.sibling(each, 1)) {
    const Clause& whole = edits.code.clauses[each];
    const bool can_move = std::ranges::all_of(
        whole.expressions, [&](int root) { return edits.can_stand_at(root, owner); });
    if (!can_move || !whole.children.empty() || whole.kind == Clause::Kind::declaration ||
        is_among(edits.code.keyword(each), "break continue") || snippets.size() == most_moved)
      return;
    patches.push_back(edits.removal(each));
    snippets.push_back(edits.snippet_of(each));
  }
  const std::string gap = edits.fresh_line(owner);
  const auto put = edits.after(
      owner, joined(snippets, gap.empty() ? "; " : std::string(edits.dialect.terminator) + gap));
  if (!put || snippets.size() < 2) return;
  patches.push_back(*put);
  edits.add(std::move(patches), 1.3);
}

}  // namespace

/// From 0 to n - 1 in place of from 1 to n, or the other way round.
void edit::loop_range(EditList& edits, int at) {
  const Code& code = edits.code;
  const int start = start_of_count(code, at);
  if (start == none) return;
  const Span first = code.expressions[start].span;
  const Span test = code.expressions[code.clauses[at].condition].symbol;
  if (!is_among(code.text(test), "< <=")) return;
  const bool rises = code.text(test) == "<";
  const std::optional<int> number = as_number<int>(code.text(first));
  const std::string shifted =
      number ? std::to_string(std::int64_t{*number} + (rises ? 1 : -1))
             : edits.spelled(edits.operand(start, "+"), rises ? "+" : "-", "1");
  edits.change(
      at, {first.begin, test.end},
      fmt::format("{}{}{}", shifted, code.text({first.end, test.begin}), rises ? "<=" : "<"),
      number == (rises ? 0 : 1) ? 0 : 0.6);
}

void edit::loop_order(EditList& edits, int at) {
  const Code& code = edits.code;
  const auto is_counting = [&](int loop) {
    return code.is(loop, Clause::Kind::loop) && !is_among(code.keyword(loop), "while do") &&
           !code.clauses[loop].children.empty() && !code.clauses[loop].expressions.empty();
  };
  if (!is_counting(at)) return;
  if (const int start = start_of_count(code, at); start != none) reverse_count(edits, at, start);
  if (edits.dialect.indents()) {
    const int values = code.clauses[at].expressions.back();
    edits.replace(values, fmt::format("reversed({})", code.text(values)), 0.5);
  }
  // With the next loop within, and with the one within that, as in Floyd's algorithm.
  for (int inner = at, levels = 0; levels < 2; ++levels) {
    const int body = block_of(code, inner);
    inner = code.clauses[body == none ? inner : body].children[0];
    if (!is_counting(inner) || code.sibling(inner, 1) != none) return;
    edits.exchange(at, header_of(code, at), header_of(code, inner), 0.7);
  }
}

void edit::clause_order(EditList& edits, int at) {
  const Code& code = edits.code;
  const auto is_movable = [&](int clause) {
    return clause != none && !code.is(clause, Clause::Kind::declaration) &&
           !code.is(clause, Clause::Kind::other) && !is_among(code.keyword(clause), "elif else") &&
           !is_among(code.keyword(code.sibling(clause, 1)), "elif else");
  };
  const int next = code.sibling(at, 1);
  if (is_movable(at) && is_movable(next))
    edits.exchange(at, code.clauses[at].span, code.clauses[next].span, 0);
  for (const int step : {-3, -2, -1, 1, 2, 3})
    move_clause(edits, at, code.sibling(at, step), step < 0, 0.4 * std::abs(step));
}

void edit::wrong_block(EditList& edits, int at) {
  const Code& code = edits.code;
  if (!code.in_block(at)) return;
  const int owner = code.clauses[code.clauses[at].parent].parent;
  const int previous = code.sibling(at, -1);
  const int next = code.sibling(at, 1);
  // In Python an indent is all that it takes, so the slip is commoner there.
  const double extra = edits.dialect.indents() ? 0 : 1;
  if (code.is(owner, Clause::Kind::loop) || code.is(owner, Clause::Kind::branch)) {
    move_clause(edits, at, owner, false, next == none ? extra : 2.5);
    move_clause(edits, at, owner, true, previous == none ? 1.2 : 2.5);
    if (previous != none) end_block_before(edits, at, owner);
  }
  if (const int block = block_of(code, previous); block != none) {
    move_clause(edits, at, code.clauses[block].children.back(), false, extra);
  } else if (previous != none && !code.is(previous, Clause::Kind::block) &&
             !code.clauses[previous].children.empty()) {
    move_clause(edits, at, code.clauses[previous].children.back(), false, 0);  // It lacks braces.
  }
  for (int later = next; later != none; later = code.sibling(later, 1)) {
    if (const int block = block_of(code, later); block != none) {
      move_clause(edits, at, code.clauses[block].children[0], true, 1);
      return;
    }
  }
}

}  // namespace prunery::diagnose
