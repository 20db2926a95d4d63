#include "draft/program.hpp"

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace prunery::draft {
namespace {

using source::Code;
using source::is_among;
using source::none;
using Form = source::Expression::Kind;

/// Far above any array's size, and small enough that no sum or product overflows.
constexpr std::int64_t largest_constant = 2'000'000'000;
/// Constants that are defined by others, and the operators between them.
constexpr int most_sum_steps = 100;

std::optional<Sum> number_sum(std::string_view text) {
  const auto value = leading_number<double>(text);
  if (value > largest_constant || text.starts_with("0x")) return std::nullopt;
  return Sum{.number = std::llround(value)};
}

std::string factor_text(const Sum& sum) {
  const std::string text = sum.text();
  return text.find_first_of("+-") == std::string::npos ? text : "(" + text + ")";
}

std::optional<Sum> combined(const Sum& left, std::string_view symbol, const Sum& right) {
  if (symbol == "+" || symbol == "-") {
    std::string terms = left.terms;
    if (!right.terms.empty() && (!terms.empty() || symbol == "-")) terms += symbol;
    terms += symbol == "-" && !right.terms.empty() ? factor_text({right.terms}) : right.terms;
    return Sum{terms, left.number + (symbol == "+" ? right.number : -right.number)};
  }
  std::string text = factor_text(left);
  if (symbol == "<<") {
    text = right.text() == "1" ? "2*" + text
                               : (text == "1" ? "" : text + "*") + "2^" + factor_text(right);
  } else if (is_among(symbol, "* / // **")) {
    text += (symbol == "**" ? '^' : symbol.front()) + factor_text(right);
  } else {
    return std::nullopt;
  }
  const auto value = value_of(text);
  if (!value) return Sum{text};
  return std::abs(*value) <= largest_constant ? std::optional(Sum{.number = *value}) : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion): `steps` limits it.
std::optional<Sum> sum_within(const Code& code, int expression, const Meaning& meaning,
                              int& steps) {
  if (expression == none || --steps < 0) return std::nullopt;
  const auto part = [&](std::size_t index) {  // NOLINT(misc-no-recursion)
    return sum_within(code, code.part(expression, index), meaning, steps);
  };
  switch (code.expressions[expression].kind) {
    case Form::number:
      return number_sum(code.text(expression));
    case Form::brackets:
    case Form::list:
      return part(0);
    case Form::prefix:
      return code.symbol(expression).starts_with('(') ? part(0) : std::nullopt;
    case Form::binary: {
      const auto left = part(0);
      const auto right = part(1);
      return left && right ? combined(*left, code.symbol(expression), *right) : std::nullopt;
    }
    case Form::call:
      if (is_among(code.callee(expression), "int ll") && part(1)) return part(1);
      return meaning(code.text(expression));
    default: {
      if (auto sum = meaning(name_of(code, expression))) return sum;
      const source::Variable* const variable = code.variable_of(expression);
      if (variable == nullptr || variable->rank != 0) return std::nullopt;
      return sum_within(code, variable->initial, meaning, steps);
    }
  }
}

/// What the loop's header sets the variable to. If nothing, the variable itself.
int start_of(const Code& code, int loop, int variable) {
  const std::vector<int>& header = code.clauses[loop].expressions;
  if (header.empty() || header.front() == code.clauses[loop].condition) return variable;
  const std::vector<int> settings = code.is(header.front(), Form::list)
                                        ? code.expressions[header.front()].parts
                                        : std::vector{header.front()};
  for (const int setting : settings) {
    if (code.symbol(setting) == "=" && code.text(code.part(setting, 0)) == code.text(variable))
      return code.part(setting, 1);
  }
  const source::Variable* const declared = code.variable_of(variable);
  return declared != nullptr && declared->clause == loop ? declared->initial : variable;
}

/// Without its brackets, and without a number that is added to it or taken from it.
int core_of(const Code& code, int expression) {
  while (code.is(expression, Form::brackets) || (is_among(code.symbol(expression), "+ -") &&
                                                 code.is(code.part(expression, 1), Form::number)))
    expression = code.part(expression, 0);
  return expression;
}

void note_room(const Code& code, int element, Usages& usages) {
  std::size_t depth = 0;
  for (int at = code.part(element, 0); code.is(at, Form::index); at = code.part(at, 0)) ++depth;
  const int subscript = core_of(code, code.part(element, 1));
  const std::string_view name = name_of(code, subscript);
  if (depth > 0 && !name.empty()) usages[std::string(name_of(code, element))].is_matrix = true;
  const auto size = size_of(code, code.variable_of(element), depth,
                            [](std::string_view) { return std::optional<Sum>(); });
  if (!size || !size->terms.empty() || code.is(subscript, Form::binary)) return;
  const auto note = [&](std::string_view bounded) {
    std::int64_t& room = usages[std::string(bounded)].room;
    room = room == 0 ? size->number : std::min(room, size->number);
  };
  note(name);
  for (int loop = code.expressions[element].clause; loop != none;
       loop = code.clauses[loop].parent) {
    const auto counted = as_counted(code, loop);
    if (!counted || counted->variable != name) continue;
    if (const int end = core_of(code, counted->high); !code.is(end, Form::binary))
      note(name_of(code, end));
    break;
  }
}

bool is_position(const Code& code, int expression) {
  if (code.is(code.expressions[expression].clause, source::Clause::Kind::loop) &&
      !contains(code.text(code.clauses[code.expressions[expression].clause].expressions.front()),
                ">>"))
    return true;
  for (int whole = code.expressions[expression].parent; whole != none;
       expression = std::exchange(whole, code.expressions[whole].parent)) {
    if (code.part(whole, 0) == expression) continue;
    if (code.is(whole, Form::index)) return true;
    const bool is_own_call = code.is(whole, Form::call) && !contains(code.callee(whole), "read") &&
                             code.variable_of(code.part(whole, 0)) != nullptr;
    if (is_own_call || is_among(code.callee(whole), "range sort nth_element substr begin"))
      return true;
  }
  return false;
}

}  // namespace

std::string Sum::text() const {
  if (terms.empty()) return std::to_string(number);
  return number == 0 ? terms : fmt::format("{}{:+}", terms, number);
}

std::optional<Sum> sum_of(const Code& code, int expression, const Meaning& meaning) {
  int steps = most_sum_steps;
  return sum_within(code, expression, meaning, steps);
}

std::optional<Sum> size_of(const Code& code, const source::Variable* variable, std::size_t depth,
                           const Meaning& meaning) {
  if (variable == nullptr) return std::nullopt;
  if (depth < variable->sizes.size()) return sum_of(code, variable->sizes[depth], meaning);
  const bool is_sized = depth == 0 && variable->initial != none && !variable->type.empty() &&
                        code.text(variable->initial).starts_with('(');
  return is_sized ? sum_of(code, variable->initial, meaning) : std::nullopt;
}

std::optional<CountedLoop> as_range(const Code& code, int call) {
  if (code.callee(call) != "range" || code.part(call, 3) != none) return std::nullopt;
  if (code.part(call, 2) == none) return CountedLoop{.high = code.part(call, 1)};
  return CountedLoop{.low = code.part(call, 1), .high = code.part(call, 2)};
}

std::optional<CountedLoop> as_counted(const Code& code, int loop) {
  if (!code.is(loop, source::Clause::Kind::loop)) return std::nullopt;
  const source::Clause& clause = code.clauses[loop];
  if (code.dialect->indents() && code.keyword(loop) == "for" && clause.expressions.size() == 2) {
    auto range = as_range(code, clause.expressions.back());
    if (range) range->variable = code.text(clause.expressions.front());
    return range;
  }
  int left = clause.condition;
  int right = none;
  const std::string_view symbol = code.symbol(left);
  if (source::is_comparison(symbol)) right = code.part(std::exchange(left, code.part(left, 0)), 1);
  const bool falls = code.symbol(left) == "--";
  if (falls) left = code.part(left, 0);
  if (!code.is(left, Form::name) || is_among(code.text(left), "true True")) return std::nullopt;
  const int start = start_of(code, loop, left);
  if (symbol.starts_with('<') || (symbol == "!=" && !falls))
    return CountedLoop{code.text(left), start, right, symbol == "<="};
  return CountedLoop{code.text(left), right, start, symbol == ">="};
}

std::optional<Sum> rounds_of(const Code& code, const CountedLoop& loop, const Meaning& meaning) {
  const auto low = loop.low == none ? Sum() : sum_of(code, loop.low, meaning);
  const auto high = sum_of(code, loop.high, meaning);
  if (!low || !high) return std::nullopt;
  return combined({high->terms, high->number + (loop.has_both_ends ? 1 : 0)}, "-", *low);
}

int stored_in(const Code& code, int expression) {
  while (expression != none && !code.is(expression, Form::name) &&
         (!code.is(expression, Form::member) || is_among(code.symbol(expression), "first second")))
    expression = code.is(expression, Form::call) ? none : code.part(expression, 0);
  return expression;
}

std::string_view name_of(const Code& code, int expression) {
  expression = stored_in(code, expression);
  if (expression == none) return {};
  return code.is(expression, Form::member) ? code.symbol(expression) : code.text(expression);
}

Usages usages_in(const Code& code) {
  Usages usages;
  for (int at = 0; at < std::ssize(code.expressions); ++at) {
    if (code.is(at, Form::index)) note_room(code, at, usages);
    if (stored_in(code, at) == at && is_position(code, at))
      usages[std::string(name_of(code, at))].is_position = true;
    const int clause = code.expressions[at].clause;
    const bool is_compared = code.symbol(at) == "==" && code.is(code.part(at, 1), Form::number) &&
                             !code.is(code.part(at, 0), Form::binary);
    if (is_compared || (code.keyword(clause) == "switch" && code.is(at, Form::name)))
      usages[std::string(name_of(code, at))].is_code = true;
  }
  return usages;
}

}  // namespace prunery::draft
