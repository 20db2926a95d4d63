// Edits to a variable's type, size and first value.

#include <algorithm>
#include <array>
#include <set>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// What stands between the outermost angle brackets, up to the first comma between them.
std::string_view item_type(std::string_view type) {
  const std::size_t open = type.find('<') + 1;
  std::size_t end = open;
  for (int depth = 0; end < type.size() && (depth > 0 || !is_among(type.substr(end, 1), ", >"));
       ++end)
    depth += static_cast<int>(type[end] == '<') - static_cast<int>(type[end] == '>');
  return type.substr(open, end - open);
}

/// The call, if the name is the object of a method that is called with one argument.
int call_on(const Code& code, int name) {
  const int method = code.expressions[name].parent;
  const int call =
      code.is(method, Expression::Kind::member) ? code.expressions[method].parent : none;
  return code.is(call, Expression::Kind::call) && code.expressions[call].parts.size() == 2 ? call
                                                                                           : none;
}

/// Turns a set into a map that knows how many copies of each item it has.
void count_copies(EditList& edits, const Variable& set, std::string map) {
  const Code& code = edits.code;
  std::vector<Patch> patches = {{set.type, std::move(map), set.clause}};
  bool erases = false;
  for (const int use : edits.uses(set)) {
    // A map's items are pairs, so nothing may look at one.
    if (!is_among(code.symbol(code.expressions[use].parent), "insert erase size empty count clear"))
      return;
    const int call = call_on(code, use);
    if (!is_among(code.callee(call), "insert erase")) continue;
    const Expression& whole = code.expressions[call];
    if (whole.parent != none) return;
    const std::string count = fmt::format("{}[{}]", set.name, code.text(whole.parts[1]));
    const bool is_erase = code.callee(call) == "erase";
    erases = erases || is_erase;
    const std::string step =
        is_erase ? edits.conditional(edits.spelled("--" + count, "<=", "0"), code.text(call))
                 : count + "++";
    const bool needs_braces = is_erase && !code.in_block(whole.clause);
    patches.push_back({code.clauses[whole.clause].span,
                       needs_braces ? "{ " + step + "; }" : step + ';', whole.clause});
  }
  if (erases) edits.add(std::move(patches), 0.3);
}

}  // namespace

void edit::other_type(EditList& edits, int at) {
  struct Retyping {
    std::string_view from;
    std::string_view to;
    double extra;
  };
  constexpr auto retypings = std::to_array<Retyping>({{"float", "double", 0},
                                                      {"short", "int", 0.5},
                                                      {"bool", "int", 1.5},
                                                      {"unsigned", "signed", 1.5},
                                                      {"static", "", 1.5},
                                                      {"char", "int", 2},
                                                      {"int", "double", 2},
                                                      {"double", "long double", 2}});
  const Variable& variable = edits.code.variables[at];
  const std::string_view type = edits.code.text(variable.type);
  if (edits.code.is(variable.clause, Clause::Kind::loop) || contains(type, ",")) return;
  const bool must_stay_whole = std::ranges::any_of(edits.code.variables, [&](const Variable& each) {
    return each.type == variable.type && std::ranges::any_of(edits.uses(each), [&](int use) {
             return edits.must_stay_whole(use);
           });
  });
  for (const Token& token : tokens_of(type, dialects::c)) {
    for (const auto& [from, to, extra] : retypings) {
      // A row of letters is a string, and would only gain room by another type.
      if (token.text != from || (from == "char" && variable.rank > 0) ||
          (from == "int" && must_stay_whole) || (contains(type, "long") && from != "unsigned"))
        continue;
      edits.change(variable.clause,
                   {variable.type.begin + token.span.begin, variable.type.begin + token.span.end},
                   std::string(to), extra);
    }
  }
}

void edit::container(EditList& edits, int at) {
  const Code& code = edits.code;
  const Variable& variable = code.variables[at];
  const std::string_view type = code.text(variable.type);
  const std::string_view space = type.starts_with("std::") ? "std::" : "";
  const std::string_view name = type.substr(space.size(), type.find('<') - space.size());
  if (!type.ends_with('>') || variable.rank == none) return;
  // `look` is the new container's way to see its next item.
  const auto become = [&](std::string_view other, std::string_view look, double extra) {
    std::vector<Patch> patches = {
        {variable.type, fmt::format(fmt::runtime(other), space, item_type(type)), variable.clause}};
    for (const int use : edits.uses(variable)) {
      const int method = code.expressions[use].parent;
      // A multiset must lose one copy, where a set lost its only one.
      const int call = code.symbol(method) == "erase" ? call_on(code, use) : none;
      if (contains(other, "multiset") &&
          code.value_of(code.part(call, 1)) != Variable::Holds::unknown)
        patches.push_back({code.expressions[code.part(call, 1)].span,
                           fmt::format("{}.find({})", variable.name, code.text(code.part(call, 1))),
                           code.expressions[use].clause});
      if (is_among(code.symbol(method), "front top"))
        patches.push_back(
            {code.expressions[method].symbol, std::string(look), code.expressions[use].clause});
    }
    edits.add(std::move(patches), extra);
  };
  constexpr std::string_view rising_heap =
      "{0}priority_queue<{1}, {0}vector<{1}>, {0}greater<{1}>>";
  // A struct with its own `operator<` has no `>`, and it is that operator which may be at fault.
  if (name == "priority_queue" && !contains(joined(words_of(code.source), ""), "operator<("))
    become(contains(type, "greater") ? "{0}priority_queue<{1}>" : rising_heap, "top", 0);
  if (name == "stack") become("{0}queue<{1}>", "front", 0.3);
  if (name == "queue") become("{0}stack<{1}>", "top", 0.5);
  if (name == "queue") become(rising_heap, "top", 1.2);
  if (name == "set") become("{0}multiset<{1}>", "", 0.5);
  if (is_among(name, "set unordered_set multiset"))
    count_copies(edits, variable, fmt::format("{}map<{}, int>", space, item_type(type)));
  if (is_among(name, "multiset unordered_set")) become("{0}set<{1}>", "", 1);
}

/// Takes a key out of a map once its count has gone back to 0.
void edit::key_stays(EditList& edits, int at) {
  const Code& code = edits.code;
  const Expression& step = code.expressions[at];
  const int count = code.part(at, 0);
  if (!is_among(code.symbol(at), "-- -=") || !code.is(count, Expression::Kind::index) ||
      step.parent != none || !code.is(step.clause, Clause::Kind::simple))
    return;
  const Variable* counts = code.variable_of(count);
  if (counts == nullptr || (edits.dialect.has_types && !contains(code.text(counts->type), "map")))
    return;
  const std::string removal = edits.dialect.has_types
                                  ? fmt::format("{}.erase({})", code.text(code.part(count, 0)),
                                                code.text(code.part(count, 1)))
                                  : fmt::format("del {}", code.text(count));
  const std::string snippet =
      edits.conditional(edits.spelled(code.text(count), "==", "0"), removal);
  // Later clauses of the block may read the count, which would bring the key back.
  int last = step.clause;
  while (code.sibling(last, 1) != none) last = code.sibling(last, 1);
  for (const int place : {step.clause, last}) edits.add(edits.after(place, snippet), 0);
}

void edit::copy(EditList& edits, int at) {
  const Code& code = edits.code;
  const Variable& variable = code.variables[at];
  const bool is_given = code.is(variable.clause, Clause::Kind::function) ||
                        (code.is(variable.clause, Clause::Kind::loop) && variable.initial == none);
  const bool is_changed =
      std::ranges::any_of(edits.uses(variable), [&](int use) { return edits.is_target(use); });
  if (edits.dialect.has_classes && is_given && variable.rank != none && variable.sizes.empty() &&
      (variable.rank > 0 || is_changed) && !variable.type.empty() &&
      words_of(code.text({variable.type.end, variable.place.begin})).empty())
    edits.change(variable.clause, variable.type, fmt::format("{}&", code.text(variable.type)), 0);
}

/// More room for this array, and for every array of its declaration at once.
void edit::array_size(EditList& edits, int at) {
  const Code& code = edits.code;
  const Variable& variable = code.variables[at];
  std::vector<int> own;
  std::vector<int> all;
  for (const Variable& other : code.variables) {
    for (const int size : other.sizes) {
      if (size == none || other.clause != variable.clause) continue;
      all.push_back(size);
      if (&other == &variable) own.push_back(size);
    }
  }
  const auto enlarge = [&](std::span<const int> sizes, int factor, int more, double extra) {
    const Span span{code.expressions[sizes.front()].span.begin,
                    code.expressions[sizes.back()].span.end};
    std::string text;
    std::size_t done = span.begin;
    for (const int size : sizes) {
      const std::string old(code.text(size));
      text += code.text({done, code.expressions[size].span.begin});
      if (old.size() < 10 && std::ranges::all_of(old, is_digit)) {
        text += std::to_string(std::stoll(old) * factor + more);
      } else {
        text += factor == 1 ? edits.spelled(edits.operand(size, "+"), "+", std::to_string(more))
                            : edits.spelled(edits.operand(size, "*"), "*", std::to_string(factor));
      }
      done = code.expressions[size].span.end;
    }
    edits.change(variable.clause, span, text, extra);
  };
  if (own.empty()) return;
  double extra = 0;
  for (const int factor : {1, 2, 10, 100, 1000}) {
    const int more = factor == 1 ? 5 : 0;
    for (const int& size : own) enlarge({&size, 1}, factor, more, extra);
    if (factor <= 10) enlarge(own, factor, more, extra + 0.1);
    enlarge(all, factor, more, extra + 0.2);
    extra += 0.25;
  }
}

/// The steps that a table of directions holds twice, and so may lack another.
void edit::directions(EditList& edits, int at) {
  const Code& code = edits.code;
  const Variable& variable = code.variables[at];
  if (variable.initial == none) return;
  const std::vector<int>& rows = code.expressions[variable.initial].parts;
  if (!code.is(variable.initial, Expression::Kind::list) || rows.size() > 8) return;
  std::set<std::vector<std::string>> present;
  std::vector<std::vector<std::string>> steps;
  for (const int row : rows) {
    steps.emplace_back();
    for (const int part : code.expressions[row].parts) steps.back().emplace_back(code.text(part));
    if (!code.is(row, Expression::Kind::list) || steps.back().size() != 2) return;
    present.insert(steps.back());
  }
  const auto negated = [](const std::string& number) {
    if (number == "0") return number;
    return number.starts_with('-') ? number.substr(1) : '-' + number;
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (std::ranges::count(steps, steps[row]) < 2) continue;
    const std::vector<int>& parts = code.expressions[rows[row]].parts;
    const Span first = code.expressions[parts[0]].span;
    const Span second = code.expressions[parts[1]].span;
    for (const std::vector<std::string>& step : present) {
      const std::vector<std::string> back = {negated(step[0]), negated(step[1])};
      if (present.contains(back)) continue;
      edits.change(variable.clause, {first.begin, second.end},
                   fmt::format("{}{}{}", back[0], code.text({first.end, second.begin}), back[1]),
                   0);
    }
  }
}

void edit::first_value(EditList& edits, int at) {
  const Code& code = edits.code;
  const Variable& variable = code.variables[at];
  if (variable.initial != none || !code.is(variable.clause, Clause::Kind::declaration) ||
      variable.member || variable.inferred || variable.holds == Variable::Holds::unknown)
    return;
  // One that is first named to be read or set needs none, unless a warning says so.
  const std::vector<int>& uses = edits.uses(variable);
  int first = uses.empty() ? none : uses[0];
  while (first != none && code.is(code.expressions[first].parent, Expression::Kind::index))
    first = code.expressions[first].parent;
  if (first == none) return;
  const bool is_set =
      edits.is_target(first) && is_among(code.symbol(code.expressions[first].parent), "= & >>");
  const auto start_at = [&](std::string_view value, double extra) {
    edits.change(variable.clause, variable.declarator,
                 edits.spelled(code.text(variable.declarator), "=", value),
                 extra + (is_set ? 2 : 0));
  };
  const bool is_local = code.clauses[variable.clause].runs;
  if (is_local && std::ssize(variable.sizes) == variable.rank && variable.rank > 0)
    start_at("{0}", 0.5);
  if (variable.rank != 0) return;
  edits.family = is_set ? "" : "first_value";
  if (is_local) start_at("0", 0);
  edits.family.clear();
  start_at("1", is_local ? 1.5 : 2.5);
  start_at("-1", is_local ? 2.5 : 3.5);
}

}  // namespace prunery::diagnose
