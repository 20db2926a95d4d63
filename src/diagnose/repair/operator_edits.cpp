// Edits to the shape of an expression.

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Such as `cout << a`, whose parts are no numbers to compute with.
bool is_stream(const Code& code, int at) {
  return code.dialect->has_classes && is_among(code.symbol(at), "<< >>") &&
         code.value_of(code.part(at, 0)) == Variable::Holds::unknown;
}

bool is_operation(const Code& code, int at) {
  return code.is(at, Expression::Kind::binary) && !is_stream(code, at) &&
         binding_of(code.symbol(at), *code.dialect) > binding_of("?", dialects::c);
}

}  // namespace

void edit::assignment_or_comparison(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const std::string_view symbol = code.symbol(at);
  if (edits.is_tested(at)) {
    if (symbol == "=") edits.replace_symbol(at, "==", 0);
    return;
  }
  const bool is_thrown_away =
      whole.parent == none && (code.is(whole.clause, Clause::Kind::simple) ||
                               (code.keyword(whole.clause) == "for" && !edits.dialect.indents()));
  const bool is_bare_item = whole.kind == Expression::Kind::index &&
                            code.is(whole.clause, Clause::Kind::simple) &&
                            (is_thrown_away || (code.is(whole.parent, Expression::Kind::list) &&
                                                code.expressions[whole.parent].parent == none));
  if (is_bare_item && edits.dialect.has_types)
    edits.replace(at, fmt::format("{}++", code.text(at)), 1);
  if (!is_thrown_away || whole.kind != Expression::Kind::binary) return;
  if (symbol == "==") edits.replace_symbol(at, "=", 0);
  if (is_among(symbol, "+ - * / % //")) edits.replace_symbol(at, fmt::format("{}=", symbol), 0);
}

/// As in `for (...; i >= 0, j >= 0; ...)`, where only the last test counts.
void edit::comma_between_tests(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  if (whole.kind != Expression::Kind::list || whole.parts.size() != 2 || !edits.is_tested(at) ||
      !is_comparison(code.symbol(whole.parts[0])))
    return;
  for (const std::string_view symbol : {edits.dialect.both, edits.dialect.either})
    edits.replace(at, edits.spelled(code.text(whole.parts[0]), symbol, code.text(whole.parts[1])),
                  -1);
}

void edit::chained_comparison(EditList& edits, int at) {
  const Code& code = edits.code;
  const int left = code.part(at, 0);
  if (!edits.dialect.chains_comparisons && is_comparison(code.symbol(at)) &&
      is_comparison(code.symbol(left)))
    edits.replace(left, edits.spelled(code.text(left), "&&", code.text(code.part(left, 1))), 0);
}

void edit::brackets(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const int first = code.part(at, 0);
  if (whole.kind == Expression::Kind::brackets && is_operation(code, first) &&
      is_operation(code, whole.parent) && !is_comparison(code.symbol(first)))
    edits.replace(at, std::string(code.text(first)), 2);
  // A macro's body is pasted in as it is.
  if (whole.parent == none && code.is(whole.clause, Clause::Kind::macro) && is_operation(code, at))
    edits.replace(at, fmt::format("({})", code.text(at)), 0);
  if (!is_operation(code, at)) return;
  const std::string_view symbol = code.symbol(at);
  for (const int side : {0, 1}) {
    const int part = whole.parts[side];
    const std::string_view inner = code.symbol(part);
    if (!is_operation(code, part) || is_logical(symbol) != is_logical(inner) ||
        (inner == symbol && !is_among(symbol, "- / //")) ||
        (is_comparison(symbol) && !is_comparison(inner)))
      continue;
    // The brackets take in this operator and the nearer half of that part.
    const Span near = code.expressions[code.part(part, 1 - side)].span;
    const Span group =
        side == 0 ? Span{near.begin, whole.span.end} : Span{whole.span.begin, near.end};
    const bool is_usual = is_comparison(inner) || is_logical(symbol) || inner == "%";
    if (!near.empty())
      edits.change(whole.clause, group, fmt::format("({})", code.text(group)), is_usual ? 0 : 1.2);
  }
}

namespace {

bool has_needless_prefix(const Code& code, int at) {
  const std::string_view symbol = code.symbol(at);
  if (!code.is(at, Expression::Kind::prefix)) return false;
  if (symbol == "&") return code.prints(code.expressions[at].clause);
  return is_among(symbol, "- ! not ~") ||
         (symbol[0] == '(' && code.value_of(at) != Variable::Holds::unknown);
}

bool may_stand_for_call(const Code& code, int call, int argument) {
  if (argument == none) return false;
  return is_among(code.callee(call), "min max sorted set reversed") ||
         (code.value_of(call) != Variable::Holds::unknown &&
          code.value_of(argument) != Variable::Holds::unknown);
}

void swap_parts(EditList& edits, int at, int first, int later, double extra) {
  const Code& code = edits.code;
  if (code.value_of(first) == code.value_of(later) && !code.text(first).empty() &&
      !code.text(later).empty())
    edits.exchange(code.expressions[at].clause, code.expressions[first].span,
                   code.expressions[later].span, extra);
}

/// Of a call's arguments or a list's items.
void swap_neighbours(EditList& edits, int at) {
  constexpr std::size_t most_parts = 6;
  const Code& code = edits.code;
  const std::vector<int>& parts = code.expressions[at].parts;
  const bool is_call = code.is(at, Expression::Kind::call);
  if (is_among(code.callee(at), "min max swap chmin chmax") || parts.size() > most_parts) return;
  for (std::size_t index = is_call ? 1 : 0; index + 1 < parts.size(); ++index) {
    const bool is_known = code.value_of(parts[index]) != Variable::Holds::unknown ||
                          code.symbol(parts[index]) == "&" || !edits.dialect.has_types;
    if (is_known) swap_parts(edits, at, parts[index], parts[index + 1], is_call ? 0.2 : 0.5);
  }
}

}  // namespace

void edit::extra_term(EditList& edits, int at) {
  using enum Expression::Kind;
  const Code& code = edits.code;
  const std::string_view symbol = code.symbol(at);
  const int first = code.part(at, 0);
  const int second = code.part(at, 1);
  const auto keep = [&](int part, double extra) {
    edits.replace(at, code.is(at, call) ? edits.operand(part, "**") : std::string(code.text(part)),
                  extra);
  };
  const bool is_number = code.value_of(at) != Variable::Holds::unknown;
  if (is_stream(code, at)) {
    if (is_stream(code, first)) keep(first, code.is(second, string) ? -0.6 : 0.9);
  } else if (is_operation(code, at) &&
             (is_number || is_logical(symbol) || edits.dialect.indents())) {
    const double extra = is_logical(symbol) ? 0 : 0.7;
    if (is_comparison(symbol) && !is_comparison(code.symbol(first))) return;
    keep(first, extra);
    if (!code.is(second, number)) keep(second, extra + 0.2);
  } else if (has_needless_prefix(code, at)) {
    keep(first, 0.4);
  } else if (code.is(at, call) && code.expressions[at].parts.size() <= 3) {
    for (const int part : {second, code.part(at, 2)}) {
      if (may_stand_for_call(code, at, part)) keep(part, 1.4);
    }
  } else if (code.is(at, index) && is_number && !edits.is_target(at)) {
    edits.replace(at, edits.operand(second, "**"), 0.9);  // The item, where its place was meant.
  }
}

void edit::swapped_operands(EditList& edits, int at) {
  using enum Expression::Kind;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const auto swap = [&](int first, int later, double extra) {
    swap_parts(edits, at, first, later, extra);
  };
  const int first = code.part(at, 0);
  const int second = code.part(at, 1);
  if (is_stream(code, at)) {
    // Over a separator too, as in `cout << a << " " << b`.
    for (int left = first, steps = 0; is_stream(code, left) && steps < 2; left = code.part(left, 0))
      swap(code.part(left, 1), second, 0.3 * steps++);
  } else if (is_among(code.symbol(at), "- / % // = **") && second != none &&
             !code.is(first, binary)) {
    const Variable* const source = code.variable_of(second);
    if (whole.kind == binary || (source != nullptr && !source->constant)) swap(first, second, 0.7);
  } else if (whole.kind == choice) {
    swap(second, whole.parts[2], 0.2);
  } else if (whole.kind == index && code.is(first, index)) {
    swap(code.part(first, 1), second, 0.2);
  } else if (is_among(code.symbol(at), "++ --") && (whole.parent != none || edits.is_tested(at))) {
    edits.replace(at,
                  whole.kind == postfix ? fmt::format("{}{}", code.symbol(at), code.text(first))
                                        : fmt::format("{}{}", code.text(first), code.symbol(at)),
                  0.2);
  } else if (whole.kind == Expression::Kind::list || whole.kind == call) {
    swap_neighbours(edits, at);
  }
}

void edit::negation(EditList& edits, int at) {
  const std::string_view symbol = edits.code.symbol(at);
  if (symbol == "in" || symbol == "not in") {
    edits.replace_symbol(at, symbol == "in" ? "not in" : "in", -0.5);
  } else if (edits.is_tested(at) && !edits.code.is(at, Expression::Kind::brackets) &&
             !is_comparison(symbol) && !is_among(symbol, "! not")) {
    edits.replace(at, fmt::format("{}{}", edits.dialect.negation, edits.operand(at, "**")), 0);
  }
}

}  // namespace prunery::diagnose
