// Edits to a variable's type, size and first value.

#include <algorithm>
#include <array>
#include <set>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

void edit_type(EditList& list, const Variable& variable) {
  struct Widening {
    std::string_view from;
    std::string_view to;
    double cost;
  };
  constexpr std::array<Widening, 9> widenings = {{{"int", "long long", 1.8},
                                                  {"float", "double", 1.5},
                                                  {"short", "int", 2},
                                                  {"char", "int", 3.5},
                                                  {"bool", "int", 3},
                                                  {"unsigned", "signed", 3},
                                                  {"int", "double", 4.5},
                                                  {"double", "long double", 4.5},
                                                  {"static", "", 3}}};
  const std::string_view type = list.code.text(variable.type);
  if (variable.name == "main") return;
  for (const Token& token : tokens_of(type, dialects::c)) {
    for (const auto& [from, to, cost] : widenings) {
      if (token.text != from || (contains(type, "long") && from != "unsigned")) continue;
      list.change(variable.clause,
                  {variable.type.begin + token.span.begin, variable.type.begin + token.span.end},
                  std::string(to), cost);
    }
  }
}

/// More room for this array, and for every array of its declaration at once.
void edit_sizes(EditList& list, const Variable& variable) {
  const Code& code = list.code;
  std::vector<int> own;
  std::vector<int> all;
  for (const Variable& other : code.variables) {
    for (const int size : other.sizes) {
      if (size == none || other.clause != variable.clause) continue;
      all.push_back(size);
      if (&other == &variable) own.push_back(size);
    }
  }
  const auto enlarge = [&](std::span<const int> sizes, int factor, int more, double cost) {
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
        text += factor == 1 ? list.spelled(list.operand(size, "+"), "+", std::to_string(more))
                            : list.spelled(list.operand(size, "*"), "*", std::to_string(factor));
      }
      done = code.expressions[size].span.end;
    }
    list.change(variable.clause, span, text, cost);
  };
  if (own.empty()) return;
  double cost = 2.4;
  for (const int factor : {1, 2, 10, 100, 1000}) {
    const int more = factor == 1 ? 5 : 0;
    for (const int& size : own) enlarge({&size, 1}, factor, more, cost);
    if (factor <= 10) enlarge(own, factor, more, cost + 0.1);
    enlarge(all, factor, more, cost + 0.2);
    cost += 0.25;
  }
}

/// The steps that a table of directions holds twice, and so may lack another.
void edit_directions(EditList& list, const Variable& variable) {
  const Code& code = list.code;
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
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (std::ranges::count(steps, steps[at]) < 2) continue;
    const std::vector<int>& parts = code.expressions[rows[at]].parts;
    const Span first = code.expressions[parts[0]].span;
    const Span second = code.expressions[parts[1]].span;
    for (const std::vector<std::string>& step : present) {
      const std::vector<std::string> back = {negated(step[0]), negated(step[1])};
      if (present.contains(back)) continue;
      list.change(variable.clause, {first.begin, second.end},
                  fmt::format("{}{}{}", back[0], code.text({first.end, second.begin}), back[1]), 0);
    }
  }
}

}  // namespace

void add_declaration_edits(EditList& list, const Variable& variable) {
  const Code& code = list.code;
  if (is_among(variable.name, "argc argv")) return;
  edit_type(list, variable);
  edit_sizes(list, variable);
  if (variable.initial != none) {
    edit_directions(list, variable);
    return;
  }
  if (!code.is(variable.clause, Clause::Kind::declaration) || variable.member ||
      variable.holds == Variable::Holds::unknown)
    return;
  const Span declarator = variable.declarator;
  const auto start_at = [&](std::string_view value, double cost) {
    list.change(variable.clause, declarator, list.spelled(code.text(declarator), "=", value), cost);
  };
  const bool is_local = code.clauses[variable.clause].runs;
  if (is_local && !variable.sizes.empty()) start_at("{0}", 2);
  if (variable.rank != 0) return;
  if (is_local) start_at("0", 1.5);
  start_at("1", is_local ? 3 : 4);
  start_at("-1", is_local ? 4 : 5);
}

}  // namespace prunery::diagnose
