#include "source/code.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "source/parser.hpp"
#include "text/text.hpp"

namespace prunery::source {
namespace {

void resolve_names(Code& code) {
  const auto start = [&](int variable) { return code.variables[variable].scope.begin; };
  std::map<std::string_view, std::vector<int>> by_name;
  for (int at = 0; at < std::ssize(code.variables); ++at)
    by_name[code.variables[at].name].push_back(at);
  for (auto& [name, namesakes] : by_name) std::ranges::stable_sort(namesakes, {}, start);
  for (Expression& use : code.expressions) {
    const bool is_member = use.kind == Expression::Kind::member;
    const auto found = by_name.find(code.text(is_member ? use.symbol : use.span));
    if (found == by_name.end() || (!is_member && use.kind != Expression::Kind::name)) continue;
    const std::vector<int>& namesakes = found->second;
    auto at = std::ranges::upper_bound(namesakes, use.span.begin, {}, start);
    while (at != namesakes.begin() && use.variable == none) {
      const Variable& variable = code.variables[*--at];
      if (is_member ? variable.member : variable.scope.holds(use.span)) use.variable = *at;
    }
  }
}

/// How many indices, members or the like this use of a name puts after it. `none` if it is called.
int rank_of_use(const Code& code, int use) {
  using enum Expression::Kind;
  int rank = 0;
  int parent = code.expressions[use].parent;
  if (code.is(parent, call) && code.part(parent, 0) == use) return none;
  while (code.is(parent, index) && code.part(parent, 0) == use) {
    use = std::exchange(parent, code.expressions[parent].parent);
    if (code.symbol(code.part(use, 1)) == ":") return rank + 1;
    ++rank;
  }
  const int clause = code.expressions[use].clause;
  const bool is_walked = parent == none && code.keyword(clause) == "for" &&
                         code.clauses[clause].condition == none &&
                         code.clauses[clause].expressions.back() == use;
  const bool is_searched = code.part(parent, 1) == use && code.symbol(parent).ends_with("in");
  const bool is_whole = is_walked || is_searched || code.is(parent, member) ||
                        is_among(code.callee(parent), "len sum sorted enumerate zip all");
  return is_whole ? rank + 1 : rank;
}

bool makes_collection(const Code& code, int value) {
  return value != none &&
         (code.text(value).starts_with('[') || code.is(value, Expression::Kind::list) ||
          code.is(value, Expression::Kind::string) ||
          is_among(code.callee(value), "list set dict deque sorted input defaultdict Counter"));
}

/// A variable with no written type is taken for a number, unless it is used as something else.
void infer_ranks(Code& code) {
  for (Variable& variable : code.variables) {
    if (variable.inferred && makes_collection(code, variable.initial)) variable.rank = 1;
    const bool takes_value = code.is(variable.clause, Clause::Kind::macro) ||
                             (variable.inferred && code.dialect->has_types);
    if (takes_value && variable.initial != none) variable.holds = code.value_of(variable.initial);
  }
  for (int at = 0; at < std::ssize(code.expressions); ++at) {
    const Variable* used = code.is(at, Expression::Kind::name) ? code.variable_of(at) : nullptr;
    if (used == nullptr || !used->inferred || used->rank == none) continue;
    const int rank = rank_of_use(code, at);
    code.variables[used - code.variables.data()].rank =
        rank == none ? none : std::max(used->rank, rank);
  }
}

Variable::Holds value_of_call(const Code& code, int call) {
  using Holds = Variable::Holds;
  const std::string_view called = code.callee(call);
  const int function = code.part(call, 0);
  if (is_among(called, "sqrt sqrtl pow powl fabs ceil floor round log log2 log10 hypot float"))
    return Holds::real;
  if (is_among(called, "size length strlen len abs min max int sum count ord gcd __gcd index"))
    return Holds::integer;
  if (is_among(called, "top front back at")) {
    const Variable* container = code.variable_of(code.part(function, 0));
    return container != nullptr && container->rank == 1 ? container->holds : Holds::unknown;
  }
  const Variable* variable = code.variable_of(function);
  return variable != nullptr ? variable->holds : Holds::unknown;
}

/// Whether these pieces name `owner` as their parent, and lie in order within its span.
template <class Piece>
bool lie_in_order(const std::vector<Piece>& all, int owner, const std::vector<int>& pieces) {
  std::size_t done = all[owner].span.begin;
  return std::ranges::all_of(pieces, [&](int at) {
    if (at <= owner || at >= std::ssize(all) || all[at].parent != owner) return false;
    const Span span = all[at].span;
    return span.empty() ||
           (std::exchange(done, span.end) <= span.begin && all[owner].span.holds(span));
  });
}

}  // namespace

Code parse(std::string_view source, const Dialect& dialect) {
  constexpr std::size_t most_bytes = 600'000;  // The most generous judges take 512 KB.
  Code code{.source = source, .dialect = &dialect};
  code.line_starts.push_back(source.starts_with("\xef\xbb\xbf") ? 3 : 0);
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (source[at] == '\n') code.line_starts.push_back(at + 1);
  }
  if (source.size() > most_bytes || dialect.blocks == Dialect::Blocks::unread) return code;
  (dialect.indents() ? read_python : read_c)(code);
  resolve_names(code);
  infer_ranks(code);
  assert(code.is_well_formed());
  return code;
}

bool is_type_word(std::string_view word) {
  return is_among(word,
                  "int long short char bool float double unsigned signed void const static "
                  "register struct auto size_t __int64 int32_t uint32_t int64_t uint64_t constexpr "
                  "__int128 __int128_t");
}

bool Code::is_well_formed() const {
  const auto is_sound = [&](Span span) {
    return span.begin <= span.end && span.end <= source.size();
  };
  const auto is_clause = [&](int at) { return at >= 0 && at < std::ssize(clauses); };
  for (int at = 0; at < std::ssize(clauses); ++at) {
    const Clause& clause = clauses[at];
    if (!is_sound(clause.span) || clause.parent >= at ||
        !lie_in_order(clauses, at, clause.children))
      return false;
  }
  for (int at = 0; at < std::ssize(expressions); ++at) {
    const Expression& expression = expressions[at];
    if (!is_sound(expression.span) || !is_clause(expression.clause) ||
        !lie_in_order(expressions, at, expression.parts))
      return false;
  }
  return std::ranges::all_of(variables, [&](const Variable& variable) {
    return is_sound(variable.declarator) && is_sound(variable.type) && is_clause(variable.clause) &&
           text(variable.place) == variable.name;
  });
}

int Code::part(int expression, std::size_t index) const {
  return expression != none && index < expressions[expression].parts.size()
             ? expressions[expression].parts[index]
             : none;
}

std::string_view Code::callee(int expression) const {
  if (!is(expression, Expression::Kind::call)) return "";
  const int function = part(expression, 0);
  const std::string_view name =
      is(function, Expression::Kind::member) ? symbol(function) : text(function);
  return name.starts_with("std::") ? name.substr(5) : name;
}

int Code::line_at(std::size_t place) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts, place) - line_starts.begin());
}

Span Code::line(int number) const {
  if (number < 1 || number > std::ssize(line_starts)) return {};
  Span span{line_starts[number - 1],
            number < std::ssize(line_starts) ? line_starts[number] - 1 : source.size()};
  if (text(span).ends_with('\r')) --span.end;
  return span;
}

int Code::around(int clause, Clause::Kind kind) const {
  while (clause != none) {
    clause = clauses[clause].parent;
    if (is(clause, kind)) return clause;
    if (is(clause, Clause::Kind::function)) break;
  }
  return none;
}

bool Code::in_block(int clause) const { return is(clauses[clause].parent, Clause::Kind::block); }

int Code::sibling(int clause, int step) const {
  if (clause == none || !in_block(clause)) return none;
  const std::vector<int>& all = clauses[clauses[clause].parent].children;
  const auto place = std::ranges::lower_bound(all, clause) - all.begin() + step;
  return place >= 0 && place < std::ssize(all) ? all[place] : none;
}

bool Code::prints(int clause) const {
  return is(clause, Clause::Kind::simple) && source::prints(text(clauses[clause].span), *dialect);
}

const Variable* Code::variable_of(int expression) const {
  while (is(expression, Expression::Kind::index)) expression = part(expression, 0);
  if (expression == none || expressions[expression].variable == none) return nullptr;
  return &variables[expressions[expression].variable];
}

std::vector<const Variable*> Code::visible_at(std::size_t place) const {
  std::vector<const Variable*> visible;
  std::set<std::string_view> names;
  for (const Variable& variable : std::views::reverse(variables)) {
    if (variable.scope.holds({place, place}) && names.insert(variable.name).second)
      visible.push_back(&variable);
  }
  return visible;
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
Variable::Holds Code::value_of(int expression) const {
  using enum Expression::Kind;
  using Holds = Variable::Holds;
  if (expression == none) return Holds::unknown;
  const Expression& whole = expressions[expression];
  switch (whole.kind) {
    case number:
      return contains(text(expression), ".") ? Holds::real : Holds::integer;
    case letter:
      return Holds::letter;
    case name:
    case member:
    case index: {
      const Variable* variable = variable_of(expression);
      if (whole.kind == member && variable == nullptr)
        return is_among(symbol(expression), "first second fi se") ? Holds::integer : Holds::unknown;
      int depth = 0;
      for (int at = expression; is(at, index); at = part(at, 0))
        depth += symbol(part(at, 1)) == ":" ? 0 : 1;
      return variable != nullptr && variable->rank == depth ? variable->holds : Holds::unknown;
    }
    case call:
      return value_of_call(*this, expression);
    case binary: {
      if (!is_among(symbol(expression), "+ - * / % // ** << >> & | ^")) return Holds::unknown;
      const Holds left = value_of(whole.parts[0]);
      const Holds right = value_of(whole.parts[1]);
      if (left == Holds::unknown || right == Holds::unknown) return Holds::unknown;
      return left == Holds::real || right == Holds::real ? Holds::real : Holds::integer;
    }
    case prefix:
      if (is_among(symbol(expression), "& * ! not sizeof")) return Holds::unknown;
      [[fallthrough]];
    case postfix:
    case brackets:
    case choice:
      return whole.parts.empty() ? Holds::unknown : value_of(whole.parts.back());
    default:
      return Holds::unknown;
  }
}

}  // namespace prunery::source
