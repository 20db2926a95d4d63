// Edits that put one number or variable for another.

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <ranges>
#include <set>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

using Kind = Expression::Kind;

std::optional<std::int64_t> whole_number(std::string_view text) {
  constexpr std::size_t most_digits = 17;  // Ten times as much still fits.
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || text.size() > most_digits)
    return std::nullopt;
  return value;
}

/// The variable whose first value or size this expression is part of, or null.
const Variable* declared_with(const Code& code, int expression) {
  while (code.expressions[expression].parent != none)
    expression = code.expressions[expression].parent;
  for (const Variable& variable : code.variables) {
    if (variable.initial == expression || std::ranges::count(variable.sizes, expression) != 0)
      return &variable;
  }
  return nullptr;
}

/// Whether it is all that a variable is set to.
bool is_first_value(const Code& code, int expression) {
  const int parent = code.expressions[expression].parent;
  return parent == none ? declared_with(code, expression) != nullptr : code.symbol(parent) == "=";
}

void edit_number(EditList& list, int at) {
  constexpr std::size_t most_constants = 8;
  const Code& code = list.code;
  const Expression& whole = code.expressions[at];
  const bool negative =
      code.is(whole.parent, Expression::Kind::prefix) && code.symbol(whole.parent) == "-";
  const int signed_number = negative ? whole.parent : at;
  const std::optional<std::int64_t> value = whole_number(code.text(signed_number));
  const auto put = [&](std::int64_t other, double cost) {
    list.replace(signed_number, std::to_string(other), cost);
  };
  const bool is_large = !value || std::abs(*value) >= 99;
  if (is_first_value(code, signed_number) || is_large) {
    // As a stand-in for infinity.
    const double cost = is_large ? 2.5 : 3.7;
    const std::int64_t sign = negative ? -1 : 1;
    put(sign * 2'000'000'000, cost);
    put(sign * 1'000'000'000, cost + 0.1);
    put(sign * 1'000'000'000'000'000'000, cost + 0.7);
    put(sign * -2'000'000'000, 3.7);
  }
  if (!value) return;
  put(*value + 1, 2);
  put(*value - 1, 2);
  put(0, 3);
  put(1, 3.2);
  put(-1, 3.8);
  put(*value + 2, 4);
  put(*value - 2, 4);
  put(*value * 10, is_large ? 2.5 : 5);
  put(*value * 2, is_large ? 3 : 4.5);
  put(*value / 10, is_large ? 3 : 5);
  put(*value / 2, 5);
  for (const std::int64_t factor : {100, 1000}) {
    if (is_large && std::abs(*value) < 1'000'000'000) put(*value * factor, 3.5);
  }
  if (*value <= 2 && *value >= -2) return;
  for (std::int64_t step = 3; step <= 10; ++step) {
    put(*value + step, 6);
    if (*value > step) put(*value - step, 6);
  }
  std::set<std::int64_t> constants;
  for (const Expression& other : code.expressions) {
    const auto constant = whole_number(code.text(other.span));
    if (constant && constants.size() < most_constants && constants.insert(*constant).second)
      put(*constant, 4.6);
  }
}

bool is_compared_with(const Code& code, int at, const Variable& variable) {
  const int parent = code.expressions[at].parent;
  return is_comparison(code.symbol(parent)) &&
         std::ranges::any_of(code.expressions[parent].parts,
                             [&](int side) { return code.text(side) == variable.name; });
}

void put_other_variables(EditList& list, int at) {
  constexpr std::size_t most_variables = 12;
  const Code& code = list.code;
  const Expression& whole = code.expressions[at];
  const Variable* variable = code.variable_of(at);
  const bool is_number = whole.kind == Expression::Kind::number;
  if (variable == nullptr && !is_number) return;
  const auto is_alike = [&](const Variable& other) {
    if ((other.constant && list.is_target(at)) || other.name == "argc") return false;
    if (is_number) return other.rank == 0 && other.holds == Variable::Holds::integer;
    if (other.rank != variable->rank || &other == variable) return false;
    if (variable->holds == Variable::Holds::unknown || other.rank > 0)
      return code.text(other.type) == code.text(variable->type);
    return other.rank == 0 && other.holds != Variable::Holds::unknown &&
           (other.holds != Variable::Holds::real || variable->holds == Variable::Holds::real);
  };
  if (whole.kind == Expression::Kind::member) {
    for (const Variable& other : code.variables) {
      if (other.member && other.scope.end == variable->scope.end && is_alike(other))
        list.replace_symbol(at, other.name, 2.8);
    }
    return;
  }
  std::vector<const Variable*> others = list.numbers_near(whole.clause);
  for (const Variable* other : code.visible_at(whole.span.begin)) {
    if (std::ranges::count(others, other) == 0) others.push_back(other);
  }
  std::erase_if(others, [&](const Variable* other) {
    return !is_alike(*other) || is_compared_with(code, at, *other);
  });
  others.resize(std::min(others.size(), most_variables));
  // The more there are to choose from, the less likely each is.
  double cost = (is_number ? 3.2 : 2.2) + 0.6 * std::log(static_cast<double>(others.size() + 1));
  for (const Variable* other : others) list.replace(at, std::string(other->name), cost += 0.05);
}

/// Adds to a value, or takes from it.
void adjust(EditList& list, int at) {
  const Code& code = list.code;
  const Expression& whole = code.expressions[at];
  const std::string_view outer = code.symbol(whole.parent);
  const int binding = code.is(whole.parent, Kind::binary) ? binding_of(outer, *code.dialect) : 0;
  const int sum_binding = binding_of("+", *code.dialect);
  const bool is_unused = whole.parent == none && declared_with(code, at) == nullptr &&
                         !code.is(whole.clause, Clause::Kind::jump);
  if (binding == sum_binding || is_unused || whole.kind == Kind::brackets || is_logical(outer) ||
      code.is(whole.parent, Kind::prefix))
    return;
  const bool needs_brackets = binding > sum_binding;
  const double extra = needs_brackets ? 1 : 0;
  const auto put = [&](std::string_view symbol, std::string_view amount, double cost) {
    const std::string text = list.spelled(list.operand(at, symbol), symbol, amount);
    list.replace(at, needs_brackets ? fmt::format("({})", text) : text, cost + extra);
  };
  const bool ends_in_number = is_among(code.symbol(at), "+ -") && whole.kind == Kind::binary &&
                              code.is(whole.parts[1], Kind::number);
  if (!ends_in_number) {
    // A bound is the likeliest place, but its operator is the plainer thing to change.
    put("+", "1", 2.7);
    put("-", "1", 2.7);
    put("+", "2", 5.2);
    put("-", "2", 5.2);
  }
  if (ends_in_number) {
    const std::vector<const Variable*> nearby = list.numbers_near(whole.clause);
    for (const Variable* other : nearby | std::views::take(8))
      list.replace(at, std::string(other->name), 5);
  }
  if (needs_brackets || (code.is(whole.parent, Kind::index) && whole.kind == Kind::name)) return;
  put("*", "2", 5);
  put(code.dialect->indents() ? "//" : "/", "2", 5.5);
  if (is_comparison(outer) && code.expressions[whole.parent].parts[0] == at) return;
  const std::string_view text = code.text(at);
  list.replace(at, "-" + list.operand(at, "*"), 5);
  list.replace(at,
               code.dialect->indents() ? fmt::format("max({}, 0)", text)
                                       : fmt::format("({0} > 0 ? {0} : 0)", list.operand(at, "+")),
               6);
  std::vector<const Variable*> numbers = list.numbers_near(whole.clause);
  numbers.resize(std::min<std::size_t>(numbers.size(), 4));
  for (const Variable* other : numbers) {
    for (const char* symbol : {"+", "-"}) put(symbol, other->name, 6);
    put("*", other->name, 6.8);
  }
  for (const Variable* other : code.visible_at(whole.span.begin)) {
    if (contains(lower_case(other->name), "mod") && code.value_of(at) == Variable::Holds::integer)
      put("%", other->name, 3.5);
  }
}

}  // namespace

void add_value_edits(EditList& list, int expression) {
  constexpr std::size_t largest_table = 64;
  const Code& code = list.code;
  const Expression& whole = code.expressions[expression];
  const Clause& clause = code.clauses[whole.clause];
  if (whole.parent != none && code.expressions[whole.parent].parts.size() > largest_table) return;
  // Sizes have edits of their own, and what `main` returns is no answer.
  if (const Variable* declared = declared_with(code, expression);
      declared != nullptr &&
      (declared->initial == none || !code.expressions[declared->initial].span.holds(whole.span)))
    return;
  if (const int function = code.around(whole.clause, Clause::Kind::function);
      clause.kind == Clause::Kind::jump && function != none &&
      code.text(code.clauses[function].keyword) == "main" && !code.dialect->indents()) {
    list.replace(expression, "0", 1);
    return;
  }

  if (whole.kind == Kind::number) edit_number(list, expression);
  if (!clause.runs) return;
  if (whole.kind == Kind::number || whole.kind == Kind::name || whole.kind == Kind::member)
    put_other_variables(list, expression);
  if (whole.kind == Kind::number || whole.kind == Kind::letter || list.is_target(expression) ||
      code.value_of(expression) == Variable::Holds::unknown)
    return;
  adjust(list, expression);
  if (whole.kind == Kind::index) list.replace(expression, list.operand(whole.parts[1], "**"), 3.5);
  if (whole.kind == Kind::name && code.value_of(expression) == Variable::Holds::integer) {
    // The place, where its item was meant.
    for (const Variable* array : code.visible_at(whole.span.begin)) {
      const std::string item = fmt::format("{}[{}]", array->name, code.text(expression));
      if (array->rank == 1 && contains(code.source, item)) list.replace(expression, item, 4.4);
    }
  }
  if (whole.kind == Kind::name || whole.kind == Kind::index || whole.kind == Kind::member) {
    list.replace(expression, "0", 4.2);
    list.replace(expression, "1", 4.6);
  }
}

}  // namespace prunery::diagnose
