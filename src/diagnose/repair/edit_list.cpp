#include "diagnose/repair/edit_list.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <set>
#include <utility>

#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Rarer edits pass by luck more often than they are right.
constexpr double highest_cost_listed = 7;
/// Each copy in a macro such as `rep` holds all copies of its arguments, which fills a compiler.
constexpr double highest_cost_in_loop_macro = 2.6;
/// A slip that is made twice is rarer than one that is made once.
constexpr double extra_for_family = 1.2;
constexpr double highest_cost_in_family = 4;
constexpr double discount_for_echo = 0.6;
constexpr int farthest_lines = 12;

bool is_modulus(const Code& code, const Variable& variable) {
  return variable.rank == 0 && variable.initial != none &&
         (contains(lower_case(variable.name), "mod") ||
          is_among(code.text(variable.initial), "998244353 1000000007 1e9+7 10**9+7"));
}

}  // namespace

EditList::EditList(const Code& program, const FailingRun& failing)
    : code(program), dialect(*program.dialect), run(failing), uses_(program.variables.size()) {
  constexpr std::size_t most_moduli = 2;
  constexpr std::size_t fewest_digits_of_modulus = 4;
  const auto add_modulus = [&](std::string_view text) {
    if (moduli_.size() < most_moduli && std::ranges::count(moduli_, text) == 0)
      moduli_.push_back(text);
  };
  int balance = 0;
  for (int at = 0; at < std::ssize(code.expressions); ++at) {
    const Expression& expression = code.expressions[at];
    if (!run.reached[expression.clause]) continue;
    reached_.push_back(at);
    if (expression.variable != none) uses_[expression.variable].push_back(at);
    if (expression.kind == Expression::Kind::binary)
      balance += code.source.substr(expression.symbol.end, 1) == " " ? 1 : -1;
    const int divisor = is_among(code.symbol(at), "% %=") ? code.part(at, 1) : none;
    if (code.is(divisor, Expression::Kind::name) ||
        (code.is(divisor, Expression::Kind::number) &&
         code.text(divisor).size() >= fewest_digits_of_modulus))
      add_modulus(code.text(divisor));
  }
  spaced_ = balance >= 0;
  for (const Variable& variable : code.variables) {
    if (is_modulus(code, variable)) add_modulus(variable.name);
  }
}

Edit* EditList::add(std::vector<Patch> patches, double extra) {
  assert(kind != nullptr);
  std::ranges::stable_sort(patches, {}, &Patch::span);
  const auto overlap = [](const Patch& first, const Patch& second) {
    return first.span.end > second.span.begin;
  };
  const auto is_in_macro = [&](const Patch& patch) {
    return patch.clause != none && code.is(code.clauses[patch.clause].parent, Clause::Kind::macro);
  };
  const double highest =
      std::ranges::any_of(patches, is_in_macro) ? highest_cost_in_loop_macro : highest_cost_listed;
  if (patches.empty() || kind->cost + extra > highest ||
      std::ranges::adjacent_find(patches, overlap) != patches.end())
    return nullptr;
  // Two words or signs that would touch must not become one.
  const auto would_join = [](char left, char right) {
    return (is_word_byte(left) && is_word_byte(right)) ||
           (left == right && (left == '-' || left == '+'));
  };
  for (auto& [span, text, clause] : patches) {
    if (text.empty()) continue;
    if (span.begin > 0 && would_join(code.source[span.begin - 1], text[0])) text.insert(0, " ");
    if (span.end < code.source.size() && would_join(text.back(), code.source[span.end]))
      text += ' ';
  }
  if (patches.size() == 1 && kind->cost + extra <= highest_cost_in_family) {
    const Patch& patch = patches[0];
    const std::string name = fmt::format("{}\n{}", code.text(patch.span), patch.text);
    if (!patch.span.empty() || !family.empty())
      families_[family.empty() ? name : family].push_back(edits_.size());
  }
  return &edits_.emplace_back(Edit{kind, std::move(patches), kind->cost + extra});
}

void EditList::add(std::optional<Patch> patch, double extra) {
  if (patch) add(std::vector{std::move(*patch)}, extra);
}

void EditList::change(int clause, Span span, std::string text, double extra) {
  if (text != code.text(span)) add(Patch{span, std::move(text), clause}, extra);
}

void EditList::replace(int expression, std::string text, double extra) {
  const Expression& whole = code.expressions[expression];
  change(whole.clause, whole.span, std::move(text), extra);
}

void EditList::replace_symbol(int expression, std::string_view symbol, double extra) {
  const Expression& whole = code.expressions[expression];
  change(whole.clause, whole.symbol, std::string(symbol), extra);
}

void EditList::replace_by_operation(int expression, std::string_view symbol, std::string text,
                                    double extra) {
  using enum Expression::Kind;
  const int parent = code.expressions[expression].parent;
  const bool is_first = code.part(parent, 0) == expression;
  const int outer = binding_of(code.symbol(parent), dialect);
  const bool is_split = code.is(parent, binary) || code.is(parent, choice)
                            ? binding_of(symbol, dialect) < outer + (is_first ? 0 : 1)
                            : code.is(parent, prefix) || code.is(parent, member) ||
                                  (is_first && code.is(parent, index));
  replace(expression, is_split ? fmt::format("({})", text) : std::move(text), extra);
}

void EditList::exchange(int clause, Span first, Span later, double extra) {
  change(clause, {first.begin, later.end},
         fmt::format("{}{}{}", code.text(later), code.text({first.end, later.begin}),
                     code.text(first)),
         extra);
}

/// The same edit at all of a few places, at all but one of them, and at any two.
void EditList::add_families() {
  constexpr std::size_t most_places = 8;
  constexpr std::size_t most_places_for_parts = 5;
  for (auto& [name, places] : std::exchange(families_, {})) {
    std::ranges::stable_sort(places, {},
                             [&](std::size_t at) { return edits_[at].patches[0].span; });
    const auto together = [&](const std::vector<std::size_t>& chosen, double extra) {
      std::vector<Patch> patches;
      double cost = 0;
      for (const std::size_t at : chosen) {
        patches.push_back(edits_[at].patches[0]);
        cost = std::max(cost, edits_[at].cost);
      }
      kind = edits_[chosen[0]].kind;
      add(std::move(patches), cost - kind->cost + extra_for_family + extra);
    };
    if (places.size() < 2 || places.size() > most_places) continue;
    together(places, 0);
    for (std::size_t at = 0; at < places.size() && places.size() > 2; ++at) {
      if (places.size() > most_places_for_parts && at + 1 < places.size()) continue;
      std::vector<std::size_t> others = places;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
      together(others, 0.6);
      for (std::size_t other = 0; other < at && places.size() <= most_places_for_parts; ++other)
        together({places[other], places[at]}, 0.8);
    }
  }
}

/// Programs repeat themselves, so `j < m` is the likelier if it stands elsewhere too.
void EditList::favour_echoes() {
  constexpr std::size_t context = 2;
  const std::vector<Token> tokens = tokens_of(code.source, dialect);
  std::set<std::string> phrases;
  const auto phrase = [&](std::size_t first, std::size_t last) {
    std::string text;
    for (; first < std::min(last, tokens.size()); ++first) text += tokens[first].text;
    return text;
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) phrases.insert(phrase(at, at + context + 1));
  for (Edit& edit : edits_) {
    if (edit.kind->id != "other_variable" || edit.patches.size() > 1) continue;
    const Patch& patch = edit.patches[0];
    const std::size_t at =
        std::ranges::lower_bound(tokens, patch.span, {}, &Token::span) - tokens.begin();
    if (at < context || at == tokens.size() || tokens[at].span != patch.span) continue;
    const auto has_name = [&](std::size_t place) {
      return place < tokens.size() && tokens[place].kind == Token::Kind::word;
    };
    if ((has_name(at - context) && phrases.contains(phrase(at - context, at) + patch.text)) ||
        (has_name(at + context) && phrases.contains(patch.text + phrase(at + 1, at + context + 1))))
      edit.cost -= discount_for_echo;
  }
}

std::vector<Edit> EditList::finish() && {
  favour_echoes();
  add_families();
  std::ranges::stable_sort(edits_, {}, &Edit::cost);
  std::vector<Edit> edits;
  std::set<std::string> seen;
  for (Edit& edit : edits_) {
    std::string key;
    for (const Patch& patch : edit.patches) {
      const Patch core = narrowed(code, patch);
      if (core.span.empty() && core.text.empty()) continue;
      if (key.empty()) edit.line = code.line_at(core.span.begin);
      key += fmt::format("{} {} {}\n", core.span.begin, core.span.end, core.text);
    }
    if (!key.empty() && seen.insert(std::move(key)).second) edits.push_back(std::move(edit));
  }
  return edits;
}

std::string EditList::fresh_line(int clause) const {
  const Clause& whole = code.clauses[clause];
  const Span line = code.line(code.line_at(whole.span.begin));
  const std::string_view indent = code.text({line.begin, whole.span.begin});
  if (!words_of(indent).empty()) return "";
  return fmt::format("{}{}", contains(code.source, "\r\n") ? "\r\n" : "\n", indent);
}

/// Whether it names what the header of this loop or branch declares.
bool EditList::needs_header(int clause, std::string_view snippet) const {
  if (!dialect.has_types || code.clauses[clause].children.empty()) return false;
  const std::vector<Token> tokens = tokens_of(snippet, dialect);
  return std::ranges::any_of(code.variables, [&](const Variable& each) {
    return each.clause == clause && std::ranges::count(tokens, each.name, &Token::text) > 0;
  });
}

std::optional<Patch> EditList::before(int clause, std::string_view snippet) const {
  const Clause& whole = code.clauses[clause];
  if (needs_header(clause, snippet)) return std::nullopt;
  if (!code.in_block(clause)) {
    if (!whole.children.empty()) return std::nullopt;
    return Patch{whole.span, fmt::format("{{ {}; {} }}", snippet, code.text(whole.span)), clause};
  }
  if (is_among(code.keyword(clause), "elif else except finally")) return std::nullopt;
  const std::string gap = fresh_line(clause);
  return Patch{{whole.span.begin, whole.span.begin},
               gap.empty() ? fmt::format("{}; ", snippet)
                           : fmt::format("{}{}{}", snippet, dialect.terminator, gap),
               clause};
}

std::optional<Patch> EditList::after(int clause, std::string_view snippet) const {
  const Clause& whole = code.clauses[clause];
  if (needs_header(clause, snippet)) return std::nullopt;
  if (!code.in_block(clause)) {
    if (!whole.children.empty()) return std::nullopt;
    return Patch{whole.span, fmt::format("{{ {} {}; }}", code.text(whole.span), snippet), clause};
  }
  if (is_among(code.keyword(code.sibling(clause, 1)), "elif else except finally"))
    return std::nullopt;
  std::string gap = fresh_line(clause);
  if (gap.empty()) gap = dialect.indents() ? "; " : " ";
  return Patch{{whole.span.end, whole.span.end},
               fmt::format("{}{}{}", gap, snippet, dialect.terminator),
               clause};
}

Patch EditList::removal(int clause) const {
  const Clause& whole = code.clauses[clause];
  const bool stands_alone =
      !code.in_block(clause) ||
      (dialect.indents() && (code.clauses[whole.parent].children.size() == 1 ||
                             contains(code.text(code.line(whole.line)), ";")));
  return {whole.span, std::string(stands_alone ? dialect.empty_body : ""), clause};
}

std::string EditList::spelled(std::string_view left, std::string_view symbol,
                              std::string_view right) const {
  const std::string_view gap =
      spaced_ || is_word_byte(symbol[0]) || right.starts_with('-') ? " " : "";
  return fmt::format("{0}{1}{2}{1}{3}", left, gap, symbol, right);
}

std::string EditList::operand(int expression, std::string_view symbol) const {
  using enum Expression::Kind;
  const bool is_operation =
      code.is(expression, binary) || code.is(expression, choice) || code.is(expression, assignment);
  const bool is_loose =
      is_operation && binding_of(code.symbol(expression), dialect) < binding_of(symbol, dialect);
  return is_loose ? fmt::format("({})", code.text(expression)) : std::string(code.text(expression));
}

std::string EditList::conditional(std::string_view test, std::string_view snippet) const {
  return dialect.indents() ? fmt::format("if {}: {}", test, snippet)
                           : fmt::format("if ({}) {}", test, snippet);
}

std::string_view EditList::snippet_of(int clause) const {
  const std::string_view text = code.text(code.clauses[clause].span);
  return text.ends_with(';') ? text.substr(0, text.size() - 1) : text;
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
bool EditList::is_target(int expression) const {
  using enum Expression::Kind;
  const Expression& whole = code.expressions[expression];
  const int parent = whole.parent;
  if (parent == none)
    return dialect.indents() && code.keyword(whole.clause) == "for" &&
           code.clauses[whole.clause].expressions[0] == expression;
  const std::string_view symbol = code.symbol(parent);
  if (code.is(parent, list)) return is_target(parent);
  if (code.is(parent, assignment)) return code.part(parent, 0) == expression;
  if (code.is(parent, binary)) return symbol == ">>" && contains(code.text(parent), "cin");
  if (code.is(parent, call)) {
    const bool takes_name = is_among(code.callee(parent), "chmin chmax read");
    return code.callee(parent) == "swap" || (takes_name && code.part(parent, 1) == expression);
  }
  return is_among(symbol, "++ -- &");
}

bool EditList::is_tested(int expression) const {
  int parent = code.expressions[expression].parent;
  while (code.is(parent, Expression::Kind::brackets))
    expression = std::exchange(parent, code.expressions[parent].parent);
  if (parent == none)
    return code.clauses[code.expressions[expression].clause].condition == expression;
  return is_logical(code.symbol(parent)) || is_among(code.symbol(parent), "! not") ||
         (code.is(parent, Expression::Kind::choice) && code.part(parent, 0) == expression);
}

bool EditList::must_stay_whole(int expression) const {
  for (int outer = none; (outer = code.expressions[expression].parent) != none;
       expression = outer) {
    const bool is_computed = code.value_of(outer) != Variable::Holds::unknown;
    if ((is_among(code.symbol(outer), "% << >> & | ^") && is_computed) ||
        code.symbol(outer) == "%=" ||
        (code.is(outer, Expression::Kind::index) && code.part(outer, 1) == expression) ||
        is_among(code.callee(outer), "min max __gcd gcd"))
      return true;
  }
  return false;
}

bool EditList::may_be_number(int expression) const {
  using enum Expression::Kind;
  if (code.value_of(expression) != Variable::Holds::unknown) return true;
  if (dialect.has_types) return false;
  const Variable* variable = code.variable_of(expression);
  if (code.is(expression, name)) return variable != nullptr && variable->rank == 0;
  if (code.is(expression, index)) return code.symbol(code.part(expression, 1)) != ":";
  return is_among(code.callee(expression), "sum min max abs pow count index") ||
         is_among(code.symbol(expression), "+ - * // % **");
}

bool EditList::is_truth(int expression) const {
  const Variable* variable = code.variable_of(expression);
  return variable != nullptr && type_has(code.text(variable->type), "bool");
}

// NOLINTNEXTLINE(misc-no-recursion): each alias stands before the text that names it.
bool EditList::type_has(std::string_view type, std::string_view word) const {
  const auto alias = std::ranges::find_if(code.aliases, [&](const Alias& each) {
    return each.name == type && code.text(each.type).end() <= type.begin();
  });
  return contains(type, word) ||
         (alias != code.aliases.end() && type_has(code.text(alias->type), word));
}

std::vector<int> EditList::within(int expression) const {
  std::vector<int> all;
  if (expression != none) all.push_back(expression);
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::vector<int>& parts = code.expressions[all[at]].parts;
    all.insert(all.end(), parts.begin(), parts.end());
  }
  return all;
}

bool EditList::can_stand_at(int expression, int clause) const {
  const Clause& place = code.clauses[clause];
  const std::size_t start =
      place.condition == none ? place.span.begin : code.expressions[place.condition].span.begin;
  const int home = code.expressions[expression].clause;
  return code.around(home, Clause::Kind::function) == code.around(clause, Clause::Kind::function) &&
         std::ranges::all_of(within(expression), [&](int part) {
           if (code.is(part, Expression::Kind::other)) return code.text(part).empty();
           const Variable* named =
               code.is(part, Expression::Kind::name) ? code.variable_of(part) : nullptr;
           return named == nullptr || named->scope.holds({start, start + 1});
         });
}

const std::vector<int>& EditList::uses(const Variable& variable) const {
  return uses_[&variable - code.variables.data()];
}

const std::vector<const Variable*>& EditList::variables_near(int clause) {
  const auto [found, is_new] = variables_near_.try_emplace(clause);
  if (!is_new) return found->second;
  const Clause& whole = code.clauses[clause];
  const std::size_t place =
      whole.condition == none ? whole.span.begin : code.expressions[whole.condition].span.begin;
  const int function = code.around(clause, Clause::Kind::function);
  const bool is_const_method =
      function != none && !code.clauses[function].children.empty() &&
      trimmed_end(
          code.source.substr(0, code.clauses[code.clauses[function].children[0]].span.begin))
          .ends_with("const");
  std::multimap<int, const Variable*> by_distance;
  for (const Variable* variable : code.visible_at(place)) {
    const bool is_local = function != none && code.clauses[function].span.holds(variable->place);
    const bool has_value =
        variable->initial != none || !code.is(variable->clause, Clause::Kind::declaration);
    if (variable->rank == none || is_among(variable->name, "argc argv _ self") ||
        (variable->member && is_const_method) ||
        (uses(*variable).empty() && !(is_local && has_value)))
      continue;
    // One that is never used, or only given a value, may be just what is missing.
    int distance = std::ranges::all_of(uses(*variable), [&](int use) { return is_target(use); })
                       ? 0
                       : std::numeric_limits<int>::max();
    for (const int use : uses(*variable)) {
      const int line = code.clauses[code.expressions[use].clause].line;
      distance = std::min(distance, std::abs(line - whole.line));
    }
    by_distance.emplace(distance, variable);
  }
  for (const auto& [distance, variable] : by_distance) found->second.push_back(variable);
  return found->second;
}

std::vector<std::string_view> EditList::numbers_near(int clause, std::size_t most) {
  std::vector<std::string_view> names;
  for (const Variable* variable : variables_near(clause)) {
    if (variable->rank == 0 && !variable->constant && variable->holds != Variable::Holds::unknown &&
        names.size() < most)
      names.push_back(variable->name);
  }
  return names;
}

const std::vector<int>& EditList::expressions_near(int clause) {
  const auto [found, is_new] = expressions_near_.try_emplace(clause);
  if (!is_new) return found->second;
  const auto distance = [&](int at) {
    return std::abs(code.clauses[code.expressions[at].clause].line - code.clauses[clause].line);
  };
  std::vector<int>& near = found->second;
  std::set<std::string_view> seen;
  for (const int at : reached_) {
    if (distance(at) <= farthest_lines && !code.expressions[at].parts.empty() &&
        can_stand_at(at, clause) && seen.insert(code.text(at)).second)
      near.push_back(at);
  }
  std::ranges::stable_sort(near, {}, distance);
  return near;
}

std::vector<std::string_view> EditList::items_near(int clause, std::size_t most) {
  std::vector<std::string_view> items;
  for (const int at : expressions_near(clause)) {
    const bool is_item = code.is(at, Expression::Kind::index) ||
                         code.is(at, Expression::Kind::member) ||
                         is_among(code.callee(at), "size len");
    const int parent = code.expressions[at].parent;
    const bool is_called = code.is(parent, Expression::Kind::call) && code.part(parent, 0) == at;
    if (is_item && !is_called && code.value_of(at) != Variable::Holds::unknown &&
        items.size() < most)
      items.push_back(code.text(at));
  }
  return items;
}

std::vector<std::string_view> EditList::constants_beside(std::string_view value) const {
  constexpr std::size_t most_constants = 3;
  const std::string_view name = value.substr(0, value.find('['));
  std::vector<std::string_view> constants;
  const auto note = [&](int root) {
    for (const int at : within(root)) {
      const int parent = code.expressions[at].parent;
      const bool is_negated = code.is(parent, Expression::Kind::prefix);
      const std::string_view text = code.text(is_negated ? parent : at);
      const bool is_constant =
          code.is(at, Expression::Kind::number) || code.is(at, Expression::Kind::letter);
      if (is_constant && !is_among(text, "0 1") && constants.size() < most_constants &&
          std::ranges::count(constants, text) == 0)
        constants.push_back(text);
    }
  };
  for (const Variable& variable : code.variables) {
    if (variable.name != name || variable.rank == none) continue;
    note(variable.initial);
    for (int use : uses(variable)) {
      while (code.is(code.expressions[use].parent, Expression::Kind::index))
        use = code.expressions[use].parent;
      const int parent = code.expressions[use].parent;
      if (is_among(code.symbol(parent), "= == != %")) note(code.part(parent, 1));
    }
  }
  return constants;
}

std::vector<std::string> EditList::letters_of_input() const {
  constexpr std::size_t most_letters = 4;
  std::set<char> letters(run.input.begin(), run.input.end());
  std::erase_if(letters, [](char each) {
    return each <= ' ' || each > '~' || is_digit(each) || each == '\'' || each == '\\';
  });
  if (letters.size() > most_letters) return {};
  std::vector<std::string> quoted;
  quoted.reserve(letters.size());
  for (const char letter : letters) quoted.push_back(fmt::format("'{}'", letter));
  return quoted;
}

}  // namespace prunery::diagnose
