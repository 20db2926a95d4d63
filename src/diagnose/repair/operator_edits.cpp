// Edits to operators, calls and the shape of expressions.

#include <algorithm>
#include <array>
#include <utility>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

using enum Expression::Kind;

struct Confusion {
  std::string_view words;  ///< Any of them may be written for another.
  double cost;
};

constexpr std::array<Confusion, 20> confused_symbols = {{
    {"< <=", 1},     {"> >=", 1},
    {"&& ||", 2},    {"and or", 2},
    {"< >", 2.5},    {"<= >=", 2.5},
    {"== !=", 2.5},  {"== <=", 2.5},
    {"== >=", 2.5},  {"+ -", 2.5},
    {"= +=", 2.5},   {"+= -=", 2.5},
    {"/ //", 1.5},   {"< <= > >= == !=", 3.6},
    {"+ *", 3.5},    {"* / %", 3.5},
    {"* // %", 3.5}, {"& | ^", 3},
    {"<< >>", 3.5},  {"= += -= *= /= |=", 4.5},
}};

constexpr std::array<Confusion, 11> confused_names = {{
    {"min max", 2},
    {"floor ceil round", 2.5},
    {"abs fabs llabs", 2},
    {"true false", 2},
    {"True False", 2},
    {"lower_bound upper_bound", 2},
    {"bisect_left bisect_right", 2},
    {"front back", 3},
    {"first second", 3},
    {"push_back push_front", 3.5},
    {"pop popleft", 3},
}};

void try_confusions(EditList& list, int clause, Span span, std::span<const Confusion> table) {
  for (const auto& [words, cost] : table) {
    const std::vector<std::string_view> choices = words_of(words);
    if (std::ranges::find(choices, list.code.text(span)) == choices.end()) continue;
    for (const std::string_view choice : choices) {
      if (choice != "//" || list.code.dialect->indents())
        list.change(clause, span, std::string(choice), cost);
    }
  }
}

/// Whether only its truth matters.
bool is_tested(const Code& code, int expression) {
  int parent = code.expressions[expression].parent;
  while (code.is(parent, brackets))
    expression = std::exchange(parent, code.expressions[parent].parent);
  if (parent == none)
    return code.clauses[code.expressions[expression].clause].condition == expression;
  return is_logical(code.symbol(parent)) || is_among(code.symbol(parent), "! not") ||
         (code.is(parent, choice) && code.expressions[parent].parts[0] == expression);
}

bool is_thrown_away(const Code& code, int expression) {
  const int clause = code.expressions[expression].clause;
  return code.is(clause, Clause::Kind::simple) ||
         (code.is(clause, Clause::Kind::loop) && !code.dialect->indents());
}

void regroup(EditList& list, int at) {
  const Code& code = list.code;
  const Expression& whole = code.expressions[at];
  const std::string_view symbol = code.symbol(at);
  for (const int side : {0, 1}) {
    const int part = whole.parts[side];
    if (!code.is(part, binary) || is_logical(symbol) != is_logical(code.symbol(part))) continue;
    if (code.symbol(part) == symbol && !is_among(symbol, "- / //")) continue;
    if (is_comparison(symbol) && !is_comparison(code.symbol(part))) continue;
    // The brackets take in this operator and the nearer half of that part.
    const Span near = code.expressions[code.expressions[part].parts[1 - side]].span;
    const Span group =
        side == 0 ? Span{near.begin, whole.span.end} : Span{whole.span.begin, near.end};
    const bool usual_slip = is_comparison(code.symbol(part)) || is_logical(symbol);
    list.change(whole.clause, group, fmt::format("({})", code.text(group)), usual_slip ? 2 : 3.2);
  }
}

void edit_arithmetic(EditList& list, int at) {
  const Code& code = list.code;
  const std::string_view symbol = code.symbol(at);
  const int left = code.expressions[at].parts[0];
  const int right = code.expressions[at].parts[1];
  if (is_among(symbol, "- / % //") && !code.is(left, binary)) list.exchange(left, right, 3.5);
  if (symbol == "-") list.replace(at, fmt::format("abs({})", code.text(at)), 3.5);
  if (code.value_of(at) != Variable::Holds::integer) return;
  if (is_among(symbol, "/ //")) {
    const std::string padded =
        list.spelled(list.spelled(code.text(left), "+", code.text(right)), "-", "1");
    list.replace(left, fmt::format("({})", padded), 3.5);
  }
  if (code.dialect->indents() || code.is(left, binary)) return;
  if (is_among(symbol, "* + <<"))
    list.replace(left, fmt::format("(long long){}", code.text(left)), symbol == "+" ? 3.5 : 2);
  if (symbol == "/") list.replace(left, fmt::format("(double){}", code.text(left)), 2.5);
}

/// As `c == 'a' || c == 'b'` or `c != 'a' && c != 'b'`, where the other operator makes no sense.
bool lists_values(const Code& code, int at) {
  const std::string_view symbol = code.symbol(at);
  if (!is_logical(symbol)) return false;
  int before = code.expressions[at].parts[0];
  if (code.symbol(before) == symbol) before = code.expressions[before].parts[1];
  const int after = code.expressions[at].parts[1];
  const std::string_view test = is_among(symbol, "|| or") ? "==" : "!=";
  const auto has_constant = [&](int side) {
    return code.symbol(side) == test && (code.is(code.expressions[side].parts[1], number) ||
                                         code.is(code.expressions[side].parts[1], letter));
  };
  return has_constant(before) && has_constant(after) &&
         code.text(code.expressions[before].parts[0]) ==
             code.text(code.expressions[after].parts[0]);
}

void edit_binary(EditList& list, int at) {
  const Code& code = list.code;
  const Expression& whole = code.expressions[at];
  const std::string_view symbol = code.symbol(at);
  const int left = whole.parts[0];
  const int right = whole.parts[1];
  const bool is_stream = is_among(symbol, "<< >>") && code.dialect == &dialects::cpp &&
                         code.value_of(left) == Variable::Holds::unknown;
  if (is_stream) {
    if (code.is(left, binary)) list.exchange(code.expressions[left].parts[1], right, 2.5);
    list.replace(at, std::string(code.text(left)), code.is(right, string) ? 2 : 3.5);
    if (symbol == "<<" && whole.parent == none) {
      list.replace(at, list.spelled(code.text(at), "<<", R"("\n")"), 1.5);
      list.replace(at, list.spelled(code.text(at), "<<", R"(" ")"), 2.5);
    }
    return;
  }
  if (!lists_values(code, at) &&
      (is_comparison(symbol) || is_logical(symbol) || code.dialect->indents() ||
       code.value_of(at) != Variable::Holds::unknown))
    try_confusions(list, whole.clause, whole.symbol, confused_symbols);
  if (is_among(symbol, "in not in")) list.replace_symbol(at, symbol == "in" ? "not in" : "in", 3);
  if (symbol == "==" && whole.parent == none && code.is(whole.clause, Clause::Kind::simple))
    list.replace_symbol(at, "=", 0);
  if (whole.parent == none && is_among(symbol, "+ - * / %") && !is_tested(code, at) &&
      is_thrown_away(code, at))
    list.replace_symbol(at, fmt::format("{}=", symbol), 0);
  regroup(list, at);
  if (is_comparison(symbol)) {
    if (code.is(left, binary) && is_comparison(code.symbol(left)) && !code.dialect->indents()) {
      const std::string_view middle = code.text(code.expressions[left].parts[1]);
      list.replace(left, list.spelled(code.text(left), "&&", middle), 0.5);
    }
    return;
  }
  const bool by_one = code.text(right) == "1" && is_among(symbol, "+ -");
  const double drop = is_logical(symbol) ? 2.6 : 3.3;
  list.replace(at, std::string(code.text(left)), by_one ? 1.8 : drop);
  if (!code.is(right, number)) list.replace(at, std::string(code.text(right)), drop + 0.2);
  if (!is_logical(symbol)) edit_arithmetic(list, at);
}

void edit_call(EditList& list, int at) {
  const Code& code = list.code;
  const std::vector<int>& parts = code.expressions[at].parts;
  const std::string_view function = code.text(parts[0]);
  const bool symmetric = is_among(function, "min max swap");
  for (std::size_t index = 1; index + 1 < parts.size() && !symmetric; ++index) {
    if (!code.is(parts[index], string) &&
        code.value_of(parts[index]) == code.value_of(parts[index + 1]))
      list.exchange(parts[index], parts[index + 1], 3);
  }
  if (function == "memset" && parts.size() == 4)
    list.replace(parts[3], fmt::format("sizeof({})", code.text(parts[1])), 0.5);
  if (is_among(function, "scanf scanf_s")) {
    for (std::size_t index = 2; index < parts.size(); ++index) {
      if (code.value_of(parts[index]) != Variable::Holds::unknown)
        list.replace(parts[index], fmt::format("&{}", code.text(parts[index])), 0);
    }
  }
  if (function == "input" && parts.size() == 2) list.replace(at, "input()", 0.5);
  if (code.dialect->indents() && (function == "input" || function.ends_with("readline")))
    list.replace(at, fmt::format("{}.strip()", code.text(at)), 3);
  if (code.dialect->indents() &&
      (function == "input" || code.value_of(at) == Variable::Holds::real))
    list.replace(at, fmt::format("int({})", code.text(at)), 3);
  if (parts.size() == 2 && code.value_of(at) != Variable::Holds::unknown &&
      code.value_of(parts[1]) != Variable::Holds::unknown)
    list.replace(at, list.operand(parts[1], "**"), 4);
  if (is_among(function, "pow sqrt") && !code.dialect->indents())
    list.replace(at, fmt::format("round({})", code.text(at)), 4);
}

/// Another test joined to a condition. There are many, so each is unlikely.
void extend_condition(EditList& list, int at) {
  constexpr std::size_t most_variables = 5;
  const Code& code = list.code;
  std::vector<const Variable*> numbers = list.numbers_near(code.expressions[at].clause);
  numbers.resize(std::min(numbers.size(), most_variables));
  const auto join = [&](const std::string& test, double cost) {
    for (const bool both : {true, false}) {
      const std::array symbols = {"||", "&&", "or", "and"};
      const std::string_view symbol = symbols[(code.dialect->indents() ? 2 : 0) + (both ? 1 : 0)];
      list.replace(at, list.spelled(list.operand(at, symbol), symbol, test), cost);
    }
  };
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const std::string_view name = numbers[index]->name;
    const double far = 0.2 * static_cast<double>(index);
    for (const char* symbol : {"==", "!="}) {
      join(list.spelled(name, symbol, "0"), 5.2 + far);
      join(list.spelled(name, symbol, "1"), 5.7 + far);
      join(list.spelled(name, symbol, "2"), 6.4 + far);
    }
    join(list.spelled(name, ">", "0"), 5.5 + far);
    join(list.spelled(name, "<", "0"), 6.2 + far);
    for (std::size_t before = 0; before < index; ++before) {
      for (const char* symbol : {"==", "!=", "<", "<=", ">", ">="})
        join(list.spelled(numbers[before]->name, symbol, name), 6.3 + far);
    }
  }
}

void edit_unary(EditList& list, int expression) {
  const Code& code = list.code;
  const Expression& whole = code.expressions[expression];
  const std::string_view symbol = code.symbol(expression);
  const std::string_view operand = code.text(whole.parts[0]);
  if (whole.kind == postfix && whole.parent != none)
    list.replace(expression, fmt::format("{}{}", symbol, operand), 3);
  if (is_among(symbol, "++ --")) list.replace_symbol(expression, symbol == "++" ? "--" : "++", 3);
  if (symbol == "sizeof") {
    if (operand.starts_with('('))
      list.replace(whole.parts[0], fmt::format("(*{}", operand.substr(1)), 2.5);
  } else if (symbol != "*" && (symbol != "&" || code.prints(whole.clause))) {
    list.replace(expression, std::string(operand), 3);
  }
}

}  // namespace

void add_operator_edits(EditList& list, int expression) {
  const Code& code = list.code;
  const Expression& whole = code.expressions[expression];
  const std::string_view symbol = code.symbol(expression);
  switch (whole.kind) {
    case binary:
      if (binding_of(symbol, *code.dialect) > binding_of("?", dialects::c))
        edit_binary(list, expression);
      break;
    case assignment:
      if (symbol == "=" && is_tested(code, expression)) list.replace_symbol(expression, "==", 0);
      if (code.value_of(whole.parts[0]) != Variable::Holds::unknown)
        try_confusions(list, whole.clause, whole.symbol, confused_symbols);
      break;
    case postfix:
    case prefix:
      edit_unary(list, expression);
      break;
    case choice:
      list.exchange(whole.parts[1], whole.parts[2], 3);
      break;
    case call:
      edit_call(list, expression);
      break;
    case index:
      if (code.is(whole.parts[0], index))
        list.exchange(code.expressions[whole.parts[0]].parts[1], whole.parts[1], 3);
      break;
    case brackets:
      if (!whole.parts.empty() && code.is(whole.parts[0], binary) &&
          code.is(whole.parent, binary) && !is_comparison(code.symbol(whole.parts[0])))
        list.replace(expression, std::string(code.text(whole.parts[0])), 4);
      break;
    case Expression::Kind::list:
      for (std::size_t at = 0; whole.parts.size() <= 4 && at + 1 < whole.parts.size(); ++at)
        list.exchange(whole.parts[at], whole.parts[at + 1], 3.5);
      break;
    case member:
      try_confusions(list, whole.clause, whole.symbol, confused_names);
      break;
    default:
      // A variable may be called `min`, but another variable is then no likelier than any.
      if (code.variable_of(expression) == nullptr || code.variable_of(expression)->constant)
        try_confusions(list, whole.clause, whole.span, confused_names);
  }
  if (!is_tested(code, expression) || whole.kind == brackets) return;
  if (!is_comparison(symbol) && !is_among(symbol, "! not")) {
    list.replace(expression,
                 (code.dialect->indents() ? "not " : "!") + list.operand(expression, "**"), 3.5);
  }
  if (whole.parent == none && !code.is(expression, Expression::Kind::list))
    extend_condition(list, expression);
}

}  // namespace prunery::diagnose
