// Edits that put one number or variable for another.

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

using Holds = Variable::Holds;

/// From here on a number is a size, a limit or an infinity, and no part of a formula.
constexpr std::int64_t least_large_number = 99;

/// A limit that is raised only a little may pass every test and still be too low, so a generous
/// one is tried first.
constexpr double extra_for_timid_limit = 0.5;
constexpr std::int64_t least_likely_infinity = 5'000;
constexpr std::int64_t least_power_of_limit = 8;

std::optional<std::int64_t> whole_number(std::string_view text) {
  constexpr std::size_t most_digits = 15;  // A thousand times as much still fits.
  return text.size() <= most_digits ? as_number(text) : std::nullopt;
}

int root_of(const Code& code, int expression) {
  while (code.expressions[expression].parent != none)
    expression = code.expressions[expression].parent;
  return expression;
}

bool ends_main(const Code& code, int expression) {
  const int clause = code.expressions[expression].clause;
  return code.dialect->has_types && code.is(clause, Clause::Kind::jump) &&
         code.keyword(code.around(clause, Clause::Kind::function)) == "main";
}

/// Sizes have edits of their own, and what `main` returns is no answer.
bool is_computed(const Code& code, int expression) {
  const Span root = code.expressions[root_of(code, expression)].span;
  const bool is_size = code.is(code.expressions[expression].clause, Clause::Kind::declaration) &&
                       code.source[root.begin - 1] == '[';
  return !is_size && !ends_main(code, expression);
}

/// Such as 10**9 or 1 << 30.
bool is_power(const Code& code, int at) {
  return is_among(code.symbol(at), "** <<") &&
         code.is(code.part(at, 0), Expression::Kind::number) &&
         code.is(code.part(at, 1), Expression::Kind::number);
}

/// The number with its minus sign, if it has one. `none` for any other expression.
int signed_number(const Code& code, int at) {
  if (!code.is(at, Expression::Kind::number) || !is_computed(code, at)) return none;
  const int parent = code.expressions[at].parent;
  if (is_power(code, parent) && code.part(parent, 0) == at) return none;
  return code.is(parent, Expression::Kind::prefix) && code.symbol(parent) == "-" ? parent : at;
}

/// Whether it is a whole value that is used, so that something could be added to it.
bool is_adjustable(const EditList& edits, int at) {
  using enum Expression::Kind;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const Clause& clause = code.clauses[whole.clause];
  const bool is_unused =
      whole.parent == none && (clause.kind == Clause::Kind::simple || whole.kind == postfix ||
                               is_among(code.symbol(at), "++ --"));
  const bool is_counter = clause.kind == Clause::Kind::loop && whole.kind == name &&
                          whole.variable != none && code.variable_of(at)->place == whole.span;
  return (clause.runs || clause.kind == Clause::Kind::loop || whole.parent != none) &&
         edits.may_be_number(at) && whole.kind != number && whole.kind != letter &&
         whole.kind != brackets && !is_unused && !is_counter && !edits.is_target(at) &&
         !is_among(code.symbol(whole.parent), "+ - && || and or") &&
         !code.is(whole.parent, prefix) &&
         (!code.is(whole.parent, call) || code.part(whole.parent, 0) != at) &&
         is_computed(code, at);
}

bool is_factor(const Code& code, int at) {
  return is_among(code.symbol(code.expressions[at].parent), "* / // % **");
}

/// `min` and `max` take two values of one type, and say so only in a long error.
bool must_keep_type(const Code& code, int at) {
  return code.dialect->has_classes && is_among(code.callee(code.expressions[at].parent), "min max");
}

void put_beside(EditList& edits, int at, std::string_view symbol, std::string_view amount,
                double extra) {
  edits.replace_by_operation(at, symbol, edits.spelled(edits.operand(at, symbol), symbol, amount),
                             extra + (is_factor(edits.code, at) ? 1 : 0));
}

/// Other values for a number such as 1e-9, 1e5 or 1.5.
void rescale(EditList& edits, int at) {
  const std::string_view text = edits.code.text(at);
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string::npos) {
    for (const char* other : {"0.5", "1.0", "2.0", "10.0"}) edits.replace(at, other, 1.5);
    return;
  }
  const std::int64_t power = whole_number(text.substr(mark + 1)).value_or(0);
  const double extra = power >= least_power_of_limit ? extra_for_timid_limit : 0;
  for (const int step : {1, -1, 3, -3})
    edits.replace(at, fmt::format("{}{}", text.substr(0, mark + 1), power + step),
                  extra + 0.2 * std::abs(step));
  if (text.starts_with('1')) edits.replace(at, fmt::format("2{}", text.substr(1)), extra + 0.5);
}

/// The different whole numbers that the program names, in code that was reached.
std::set<std::int64_t> constants_in(const EditList& edits) {
  constexpr std::size_t most_constants = 8;
  std::set<std::int64_t> constants;
  for (const Expression& each : edits.code.expressions) {
    if (each.kind != Expression::Kind::number || !edits.run.reached[each.clause]) continue;
    const auto known = whole_number(edits.code.text(each.span));
    if (known && constants.size() < most_constants) constants.insert(*known);
  }
  return constants;
}

bool may_replace(const EditList& edits, int at, const Variable& other) {
  const Code& code = edits.code;
  const Variable* old = code.variable_of(at);
  const int parent = code.expressions[at].parent;
  const bool is_compared_with_it =
      is_comparison(code.symbol(parent)) && (code.text(code.part(parent, 0)) == other.name ||
                                             code.text(code.part(parent, 1)) == other.name);
  if ((other.constant && edits.is_target(at)) || &other == old || is_compared_with_it) return false;
  if (contains(code.text(other.type), "bool") != edits.is_truth(at) && edits.is_target(at))
    return false;
  if (old == nullptr) return other.rank == 0 && other.holds == Holds::integer;
  if (other.rank != old->rank) return false;
  if (old->holds == Holds::unknown || old->rank > 0 || must_keep_type(code, at))
    return code.text(other.type) == code.text(old->type) &&
           !(old->inferred && edits.dialect.has_types);
  return other.holds != Holds::unknown && (other.holds != Holds::real || old->holds == Holds::real);
}

/// As in 998243453. The last digit stays, since it may be a suffix.
void swap_digits(EditList& edits, int at) {
  const std::string_view text = edits.code.text(at);
  for (std::size_t place = 1; place < text.size(); ++place) {
    std::string mistyped(text);
    std::swap(mistyped[place - 1], mistyped[place]);
    if (mistyped[0] != '0' && mistyped.back() == text.back()) edits.replace(at, mistyped, 1.5);
  }
}

}  // namespace

void edit::exit_status(EditList& edits, int at) {
  if (ends_main(edits.code, at) && edits.code.expressions[at].parent == none)
    edits.replace(at, "0", 0);
}

void edit::off_by_one(EditList& edits, int at) {
  const Code& code = edits.code;
  if (const int number = signed_number(code, at); number != none) {
    const std::optional<std::int64_t> value = whole_number(code.text(number));
    if (!value) return;
    const bool is_exponent = is_power(code, code.expressions[at].parent);
    for (const int step : {1, -1})
      edits.replace(number, std::to_string(*value + step),
                    is_exponent ? extra_for_timid_limit + 0.7 : 0.2);
  } else if (is_among(code.symbol(at), "+ -") &&
             code.is(code.part(at, 1), Expression::Kind::number)) {
    if (code.text(code.part(at, 1)) == "1" && is_computed(code, at))
      edits.replace(at, std::string(code.text(code.part(at, 0))), 0);
  } else if (is_adjustable(edits, at)) {
    for (const char* symbol : {"+", "-"}) {
      put_beside(edits, at, symbol, "1", 0.9);
      put_beside(edits, at, symbol, "2", 3.4);
    }
  }
}

void edit::constant(EditList& edits, int at) {
  constexpr std::int64_t farthest_step = 10;
  const Code& code = edits.code;
  if (must_keep_type(code, at)) return;
  const std::string_view text = code.text(at);
  if (signed_number(code, at) != none && !whole_number(text) &&
      text.find_first_of(".eE") != std::string::npos && !contains(text, "x")) {
    rescale(edits, at);
    return;
  }
  if (is_adjustable(edits, at) && code.variable_of(at) != nullptr) {
    edits.replace(at, "0", 1.7);
    edits.replace(at, "1", 2.1);
    // A loop over the values that can occur may have been stopped at their count.
    const Clause& clause = code.clauses[code.expressions[at].clause];
    if (clause.kind == Clause::Kind::loop && code.part(clause.condition, 1) == at) {
      for (const std::int64_t known : constants_in(edits))
        edits.replace(at, std::to_string(known), known >= least_large_number ? 0.8 : 2.1);
    }
  }
  const int number = signed_number(code, at);
  const auto value = number == none ? std::nullopt : whole_number(code.text(number));
  if (!value) return;
  const auto put = [&](std::int64_t other, double extra) {
    edits.replace(number, std::to_string(other), extra);
  };
  const bool is_large = std::abs(*value) >= least_large_number;
  put(0, 0.5);
  put(1, 0.7);
  put(-1, 1.3);
  put(*value + 2, 1.5);
  put(*value - 2, 1.5);
  const double timid = std::abs(*value) >= least_likely_infinity ? extra_for_timid_limit : 0;
  put(*value * 10, is_large ? timid : 2.5);
  put(*value * 2, is_large ? timid + 0.5 : 2);
  if (is_large) swap_digits(edits, at);
  put(*value / 10, is_large ? 0.5 : 2.5);
  put(*value / 2, 2.5);
  if (std::abs(*value) <= 2) return;
  for (std::int64_t step = 3; step <= farthest_step; ++step) {
    put(*value + step, 3.5);
    if (*value > step) put(*value - step, 3.5);
  }
  for (const std::int64_t known : constants_in(edits)) put(known, 2.1);
}

void edit::infinity(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const int number = is_power(code, at) && is_computed(code, at) ? at : signed_number(code, at);
  if (number == none || must_keep_type(code, number)) return;
  const int parent = code.expressions[number].parent;
  const std::optional<std::int64_t> value = whole_number(code.text(number));
  const bool is_large = !value || std::abs(*value) >= least_large_number;
  const bool is_first_value =
      parent == none ? !code.is(whole.clause, Clause::Kind::loop) : code.symbol(parent) == "=";
  if (contains(code.text(number), ".") || (!is_large && !is_first_value)) return;
  const std::string sign = number == at ? "" : "-";
  const double extra = value && std::abs(*value) < least_likely_infinity ? 1.2 : 0;
  if (!edits.dialect.has_types) {
    if (code.symbol(at) == "<<") edits.replace(code.part(at, 1), "60", -0.1);
    edits.replace_by_operation(number, "*", sign + "10**18", extra);
    edits.replace_by_operation(number, "*", sign + "10**30", extra + 1);
    edits.replace_by_operation(number, "*", number == at ? "-10**18" : "10**18", 1.2);
  } else {
    edits.replace(number, sign + "2000000000", extra + 0.1);
    edits.replace(number, sign + "1000000000", extra);
    const bool is_real_form = code.text(number).find_first_of("eE") != std::string::npos &&
                              !contains(code.text(number), "x");
    edits.replace(number, sign + (is_real_form ? "1e18" : "1000000000000000000"), extra + 0.3);
    edits.replace(number, sign + "4000000000000000000", extra + 0.8);
    edits.replace(number, number == at ? "-2000000000" : "2000000000", 1.2);
    edits.replace(number, number == at ? "-1000000000000000000" : "1000000000000000000", 1.8);
  }
  for (const std::int64_t factor : {100, 1000}) {
    if (is_large && value) edits.replace(number, std::to_string(*value * factor), 1);
  }
}

namespace {

std::vector<const Variable*> stand_ins_for(EditList& edits, int at) {
  constexpr std::size_t most_variables = 12;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  std::vector<const Variable*> others = edits.variables_near(whole.clause);
  // Those of a comprehension or a lambda.
  for (const Variable* inner : code.visible_at(whole.span.begin)) {
    if (inner->clause == whole.clause && std::ranges::count(others, inner) == 0)
      others.insert(others.begin(), inner);
  }
  std::erase_if(others, [&](const Variable* other) { return !may_replace(edits, at, *other); });
  others.resize(std::min(others.size(), most_variables));
  return others;
}

/// A number may be the length of the sample's text or list.
void length_in_place_of(EditList& edits, int at) {
  int rows_left = 3;
  for (const Variable* row : edits.variables_near(edits.code.expressions[at].clause)) {
    if (row->rank < 1 || !row->sizes.empty() || rows_left-- <= 0) continue;
    if (!edits.dialect.has_types) edits.replace(at, fmt::format("len({})", row->name), 1.5);
    if (edits.dialect.has_classes && edits.type_has(edits.code.text(row->type), "string"))
      edits.replace(at, fmt::format("(int){}.size()", row->name), 1.5);
  }
}

void variable_in_place_of(EditList& edits, int at) {
  const bool is_number = edits.code.is(at, Expression::Kind::number);
  const std::vector<const Variable*> others = stand_ins_for(edits, at);
  // The more there are to choose from, the less likely each is.
  double extra = (is_number ? 1 : 0) + 0.5 * std::log(static_cast<double>(others.size() + 1));
  // A number may fit the sample alone, where it equals some size or is next to one.
  const bool may_be_size = is_number && !is_among(edits.code.text(at), "0 1");
  if (may_be_size) length_in_place_of(edits, at);
  for (const Variable* other : others) {
    const bool is_unlike =
        (other->holds == Holds::letter) != (edits.code.value_of(at) == Holds::letter);
    edits.replace(at, std::string(other->name),
                  (extra += 0.08) + (is_unlike && other->rank == 0 ? 1 : 0));
    if (!may_be_size) continue;
    for (const char* symbol : {"-", "+"})
      edits.replace_by_operation(at, symbol, edits.spelled(other->name, symbol, "1"), extra + 1);
  }
}

std::ptrdiff_t parameters_of(const Code& code, const Variable& function) {
  return std::ranges::count_if(code.variables, [&](const Variable& each) {
    return each.clause == function.clause && each.rank != none && each.name != "self" &&
           each.place.end <= code.clauses[code.clauses[function.clause].children[0]].span.begin;
  });
}

bool is_defined_function(const Code& code, const Variable& variable) {
  return variable.rank == none && code.is(variable.clause, Clause::Kind::function) &&
         !code.clauses[variable.clause].children.empty();
}

/// A place may stand where the item at that place was meant.
void item_at(EditList& edits, int at) {
  const Code& code = edits.code;
  if (code.value_of(at) != Holds::integer || edits.is_target(at) || must_keep_type(code, at))
    return;
  const auto is_indexed = [&](const Variable& row) {
    return std::ranges::any_of(edits.uses(row), [&](int use) {
      return code.is(code.expressions[use].parent, Expression::Kind::index);
    });
  };
  const bool is_place = code.is(code.expressions[at].parent, Expression::Kind::index);
  int rows_left = 3;
  for (const Variable* row : edits.variables_near(code.expressions[at].clause)) {
    if (row->rank == 1 &&
        (row->holds == Holds::integer || (row->holds == Holds::letter && is_place)) &&
        is_indexed(*row) && rows_left-- > 0)
      edits.replace(at, fmt::format("{}[{}]", row->name, code.text(at)), 3);
  }
}

void item_in_place_of(EditList& edits, int at) {
  constexpr std::size_t most_items = 5;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const bool is_value = whole.kind == Expression::Kind::number || code.variable_of(at) != nullptr;
  if (!is_value || code.value_of(at) == Holds::unknown || edits.is_target(at) ||
      must_keep_type(code, at))
    return;
  if (whole.kind == Expression::Kind::index) {
    for (const std::string_view name : edits.numbers_near(whole.clause, most_items))
      edits.replace(at, std::string(name), 1.9);
  }
  for (const std::string_view item : edits.items_near(whole.clause, most_items)) {
    // The place, where its item was meant, is the likeliest.
    const bool is_its_item = item.ends_with(fmt::format("[{}]", code.text(at)));
    if (item != code.text(whole.parent == none ? at : whole.parent))
      edits.replace(at, std::string(item), is_its_item ? 1.8 : 3.2);
  }
}

}  // namespace

void edit::other_variable(EditList& edits, int at) {
  using enum Expression::Kind;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  if (!code.clauses[whole.clause].runs || !is_computed(code, at)) return;
  const Variable* old = whole.variable == none ? nullptr : code.variable_of(at);
  if (old != nullptr &&
      (old->rank == none || (old->place == whole.span && edits.dialect.has_types)))
    return;
  if (whole.kind == member && old != nullptr) {
    for (const Variable& other : code.variables) {
      if (other.member && other.scope == old->scope && may_replace(edits, at, other))
        edits.replace_symbol(at, other.name, 0.6);
    }
  } else if (old != nullptr || (whole.kind == number && !must_keep_type(code, at))) {
    variable_in_place_of(edits, at);
    if (old != nullptr) item_at(edits, at);
  }
  item_in_place_of(edits, at);
}

/// One of the program's own functions for its neighbour, such as `push_up` for `push_down`.
void edit::other_function(EditList& edits, int at) {
  constexpr int most_others = 4;
  const Code& code = edits.code;
  const std::string_view name = code.callee(at);
  const auto called = std::ranges::find_if(code.variables, [&](const Variable& each) {
    return each.name == name && is_defined_function(code, each);
  });
  if (called == code.variables.end()) return;
  const int function = code.part(at, 0);
  int others = 0;
  for (const Variable& other : code.variables) {
    const bool is_alike =
        is_defined_function(code, other) && other.name != "main" &&
        code.clauses[other.clause].parent == code.clauses[called->clause].parent &&
        code.text(other.type) == code.text(called->type) &&
        parameters_of(code, other) == parameters_of(code, *called);
    if (!is_alike || other.name == name || other.name.starts_with("__") ||
        (edits.dialect.has_types && other.place.begin > code.expressions[at].span.begin))
      continue;
    const bool is_twin = other.name.starts_with(name.substr(0, name.size() / 3 + 1));
    if (!is_twin && ++others > most_others) continue;
    const Expression& named = code.expressions[function];
    edits.change(named.clause, named.kind == Expression::Kind::member ? named.symbol : named.span,
                 std::string(other.name), is_twin ? 1 : 2.5);
  }
}

/// Such as `max(a, b, c)` for `max(a, b)`.
void edit::missing_argument(EditList& edits, int at) {
  constexpr std::size_t most_numbers = 4;
  const Code& code = edits.code;
  const Expression& call = code.expressions[at];
  if (!is_among(code.callee(at), "min max gcd __gcd lcm") || call.parts.size() < 3) return;
  const int last = call.parts.back();
  std::vector<const Variable*> near = edits.variables_near(call.clause);
  std::erase_if(near, [&](const Variable* each) {
    return each->rank != 0 || (edits.dialect.has_types && each->holds != code.value_of(last));
  });
  for (const Variable* other : std::span(near).first(std::min(near.size(), most_numbers))) {
    const bool is_never_read =
        std::ranges::all_of(edits.uses(*other), [&](int use) { return edits.is_target(use); });
    edits.replace(last,
                  edits.dialect.has_types ? fmt::format("{}({}, {})", code.text(call.parts[0]),
                                                        code.text(last), other->name)
                                          : fmt::format("{}, {}", code.text(last), other->name),
                  is_never_read ? 0 : 2.5);
  }
}

void edit::missing_term(EditList& edits, int at) {
  constexpr std::size_t most_terms = 4;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const std::string_view text = code.text(at);
  if (code.symbol(at) == "-" && whole.kind == Expression::Kind::binary &&
      code.value_of(at) != Holds::unknown && !code.is(whole.parts[1], Expression::Kind::number))
    edits.replace(at, fmt::format("abs({})", text), 0);
  const bool is_index = code.is(whole.parent, Expression::Kind::index);
  if (!is_adjustable(edits, at) || !code.clauses[whole.clause].runs || is_factor(code, at) ||
      (is_index && whole.kind == Expression::Kind::name))
    return;
  put_beside(edits, at, "*", "2", 1.5);
  put_beside(edits, at, edits.dialect.whole_division, "2", 2);
  if (is_comparison(code.symbol(whole.parent)) && code.part(whole.parent, 0) == at) return;
  edits.replace(at, "-" + edits.operand(at, "*"), 1.5);
  const auto bound_by = [&](std::string_view function, std::string_view other, double extra) {
    if (!edits.dialect.has_types) {
      edits.replace(at, fmt::format("{}({}, {})", function, text, other), extra);
      return;
    }
    edits.replace(at,
                  fmt::format("({0} {1} {2} ? {0} : {2})", edits.operand(at, "+"),
                              function == "max" ? '>' : '<', other),
                  extra);
  };
  bound_by("max", "0", contains(text, "-") ? 1 : 2.8);
  if (must_keep_type(code, at)) return;
  std::vector<std::string_view> terms = edits.numbers_near(whole.clause, most_terms);
  for (const std::string_view item : edits.items_near(whole.clause, 2)) terms.push_back(item);
  double extra = 2.2;
  for (const std::string_view term : terms) {
    for (const char* symbol : {"+", "-"}) put_beside(edits, at, symbol, term, extra);
    put_beside(edits, at, "*", term, extra + 0.8);
    edits.replace_by_operation(at, "-", edits.spelled(term, "-", edits.operand(at, "*")),
                               extra + 0.8);
    for (const char* function : {"max", "min"}) bound_by(function, term, extra + 0.8);
    extra += 0.1;
  }
}

void edit::modulus(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  const std::string_view outer = code.symbol(whole.parent);
  constexpr std::size_t digits_of_usual_moduli = 8;
  const bool is_usual =
      (whole.kind == Expression::Kind::number && code.text(at).size() >= digits_of_usual_moduli &&
       !code.text(at).ends_with('0')) ||
      is_among(joined(words_of(code.text(at)), ""), "10**9+7 1e9+7");
  if (is_usual && !edits.moduli().empty()) {
    for (const char* usual : {"998244353", "1000000007"}) edits.replace(at, usual, -1);
  }
  const bool is_product = code.symbol(at) == "*" && code.value_of(at) == Holds::integer;
  const bool is_stored = (outer == "=" || whole.parent == none || code.prints(whole.clause)) &&
                         is_adjustable(edits, at) && code.value_of(at) != Holds::real;
  if ((!is_product && !is_stored) || outer == "%" || code.symbol(at) == "%" ||
      code.is(whole.parent, Expression::Kind::index) || !code.clauses[whole.clause].runs)
    return;
  const bool grows = is_product || is_among(code.symbol(at), "+ -");
  for (const std::string_view divisor : edits.moduli()) {
    edits.family = grows ? fmt::format("% {}", divisor) : "";
    edits.replace_by_operation(at, "%", edits.spelled(edits.operand(at, "%"), "%", divisor),
                               grows || code.prints(whole.clause) ? 0 : 1.2);
  }
}

}  // namespace prunery::diagnose
