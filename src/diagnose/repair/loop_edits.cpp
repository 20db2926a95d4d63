// Edits to the whole header of a counting loop.

#include <array>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// From 0 to n - 1 in place of from 1 to n, or the other way round.
void shift_loop(EditList& list, int loop, int start) {
  const Code& code = list.code;
  const Span first = code.expressions[start].span;
  const Span test = code.expressions[code.clauses[loop].condition].symbol;
  for (const auto& [from, below, new_from, new_below] :
       {std::array{"0", "<", "1", "<="}, {"1", "<=", "0", "<"}}) {
    if (code.text(first) == from && code.text(test) == below)
      list.change(loop, {first.begin, test.end},
                  fmt::format("{}{}{}", new_from, code.text({first.end, test.begin}), new_below),
                  2);
  }
}

/// The same values in the other order, as a knapsack's table needs them.
void reverse_loop(EditList& list, int loop, int start) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[loop];
  const Expression& test = code.expressions[whole.condition];
  const Expression& step = code.expressions[whole.expressions.back()];
  const std::string_view comparison = code.text(test.symbol);
  const bool rises = code.text(step.symbol) == "++";
  if (!is_among(code.text(step.symbol), "++ --") || !comparison.starts_with(rises ? '<' : '>') ||
      !is_comparison(comparison))
    return;
  const Span first = code.expressions[start].span;
  const std::string_view bound = code.text(test.parts[1]);
  const std::string last =
      comparison.size() == 2 ? std::string(bound) : list.spelled(bound, rises ? "-" : "+", "1");
  list.change(
      loop, {first.begin, step.symbol.end},
      fmt::format("{}{}{}{}{}", last, code.text({first.end, test.span.begin}),
                  list.spelled(code.text(test.parts[0]), rises ? ">=" : "<=", code.text(first)),
                  code.text({test.span.end, step.symbol.begin}), rises ? "--" : "++"),
      2.5);
}

}  // namespace

void add_loop_edits(EditList& list, int loop) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[loop];
  if (code.text(whole.keyword) != "for" || whole.expressions.size() < 2) return;
  if (code.dialect->indents()) {
    const int values = whole.expressions.back();
    list.replace(values, fmt::format("reversed({})", code.text(values)), 3);
    return;
  }
  if (!code.is(whole.condition, Expression::Kind::binary) ||
      whole.expressions[1] != whole.condition)
    return;
  int start = whole.expressions[0];
  if (code.symbol(start) == "=") start = code.expressions[start].parts[1];
  shift_loop(list, loop, start);
  reverse_loop(list, loop, start);
}

}  // namespace prunery::diagnose
