// `long long` for `int`: in one declaration and wherever its values flow, or everywhere.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// The types, by where they are written, that are widened together.
using Widened = std::set<Span>;

class Widening {
 public:
  explicit Widening(EditList& edits) : edits_(edits), code_(edits.code) {
    for (const Variable& variable : code_.variables) {
      if (!edits.run.reached[variable.clause] || is_among(variable.name, "main argc")) continue;
      if (!ints_in(variable.type).empty()) clause_of_[variable.type] = variable.clause;
      for (const int use : edits.uses(variable)) {
        if (const Variable* target = receiver_of(use)) flows_.emplace(variable.type, target->type);
      }
    }
  }

  void add_edits() {
    Widened all;
    for (const auto& [type, clause] : clause_of_) {
      all.insert(type);
      edits_.add(patches_for(downstream_of(type)), is_likely_large(type) ? 0.2 : 1.2);
    }
    if (Edit* everywhere = edits_.add(patches_for(all), 0.6)) everywhere->sweeps = true;
  }

 private:
  /// Also those in the aliases that it names.
  // NOLINTNEXTLINE(misc-no-recursion): each alias stands before the text that names it.
  [[nodiscard]] std::vector<Span> ints_in(Span type) const {
    const std::vector<Token> tokens = tokens_of(code_.text(type), dialects::c);
    std::vector<Span> found;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const auto& [begin, end] = tokens[at].span;
      if (tokens[at].text == "int" && (at == 0 || !is_among(tokens[at - 1].text, "long short")))
        found.push_back({type.begin + begin, type.begin + end});
      const auto alias = std::ranges::find(code_.aliases, tokens[at].text, &Alias::name);
      if (alias != code_.aliases.end() && alias->type.end <= type.begin && found.empty())
        found = ints_in(alias->type);
    }
    return found;
  }

  /// The parameter that gets this argument, or the container that it is put into.
  [[nodiscard]] const Variable* receiver_in_call(int call, int argument) const {
    const int function = code_.part(call, 0);
    if (code_.is(function, Expression::Kind::member) && code_.variable_of(function) == nullptr)
      return code_.variable_of(code_.part(function, 0));
    const Variable* called = code_.variable_of(function);
    const std::vector<int>& parts = code_.expressions[call].parts;
    const auto place = std::ranges::find(parts, argument) - parts.begin();
    if (called == nullptr || called->rank != none ||
        called + place >= std::to_address(code_.variables.end()))
      return nullptr;
    return called[place].clause == called->clause ? called + place : nullptr;
  }

  /// The variable that this value goes into, or the function that returns it.
  [[nodiscard]] const Variable* receiver_of(int at) const {
    for (int parent = none; (parent = code_.expressions[at].parent) != none; at = parent) {
      const bool is_first = code_.part(parent, 0) == at;
      if (is_comparison(code_.symbol(parent)) ||
          (code_.is(parent, Expression::Kind::index) && !is_first))
        return nullptr;
      if (code_.is(parent, Expression::Kind::assignment))
        return is_first ? nullptr : code_.variable_of(code_.part(parent, 0));
      if (code_.is(parent, Expression::Kind::call) && !is_first) {
        if (const Variable* receiver = receiver_in_call(parent, at)) return receiver;
      }
    }
    const int clause = code_.expressions[at].clause;
    const int function =
        code_.is(clause, Clause::Kind::jump) ? code_.around(clause, Clause::Kind::function) : none;
    const auto found = std::ranges::find_if(code_.variables, [&](const Variable& each) {
      return each.initial == at || (each.rank == none && each.clause == function);
    });
    return found == code_.variables.end() ? nullptr : &*found;
  }

  [[nodiscard]] Widened downstream_of(Span type) const {
    Widened found = {type};
    for (std::size_t known = 0; std::exchange(known, found.size()) < found.size();) {
      for (const auto& [from, to] : flows_) {
        if (found.contains(from)) found.insert(to);
      }
    }
    std::erase_if(found, [&](Span each) { return !clause_of_.contains(each); });
    return found;
  }

  /// Whether a sum, a product or a wider value goes into it.
  [[nodiscard]] bool is_likely_large(Span type) const {
    return std::ranges::any_of(flows_,
                               [&](const auto& flow) {
                                 return flow.second == type && !clause_of_.contains(flow.first) &&
                                        !flow.first.empty();
                               }) ||
           std::ranges::any_of(code_.variables, [&](const Variable& each) {
             const auto grows = [&](int use) {
               const Clause& clause = code_.clauses[code_.expressions[use].clause];
               return clause.kind == Clause::Kind::simple &&
                      code_.variable_of(code_.part(clause.expressions[0], 0)) == &each &&
                      code_.text(clause.span).find_first_of("+*") != std::string::npos;
             };
             return each.type == type &&
                    (each.member || std::ranges::any_of(edits_.uses(each), grows));
           });
  }

  // NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
  [[nodiscard]] bool is_widened(int at, const Widened& types) const {
    if (code_.is(at, Expression::Kind::index) || code_.is(at, Expression::Kind::call)) {
      const Variable* variable = code_.variable_of(code_.part(at, 0));
      if (variable != nullptr) return types.contains(variable->type);
    }
    if (const Variable* variable = code_.variable_of(at)) return types.contains(variable->type);
    if (is_comparison(code_.symbol(at))) return false;
    bool has_wide_part = false;
    for (const int part : code_.expressions[at].parts)
      has_wide_part = has_wide_part || is_widened(part, types);
    return has_wide_part;
  }

  /// Each %d whose argument has become wider.
  void follow_in_format(int call, const Widened& types, std::vector<Patch>& patches) const {
    const Expression& format = code_.expressions[code_.part(call, 1)];
    const std::string_view text = code_.text(format.span);
    std::size_t argument = 2;
    for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at) {
      at = std::min(text.find_first_not_of("0123456789.-", at + 1), text.size() - 1);
      if (is_among(text.substr(at, 1), "% *")) continue;
      const int value = code_.part(call, argument++);
      if (text[at] == 'd' && value != none && is_widened(value, types))
        patches.push_back(
            {{format.span.begin + at, format.span.begin + at + 1}, "lld", format.clause});
    }
  }

  [[nodiscard]] std::vector<Patch> patches_for(const Widened& types) const {
    std::vector<Patch> patches;
    const auto widen = [&](Span text, int clause) {
      for (const Span word : ints_in(text)) {
        if (std::ranges::count(patches, word, &Patch::span) == 0)
          patches.push_back({word, "long long", text.holds(word) ? clause : none});
      }
    };
    for (const Span type : types) widen(type, clause_of_.at(type));
    for (const Variable& variable : code_.variables) {
      // As in `vector<vector<int>> a(n, vector<int>(m))`.
      for (const int part :
           edits_.within(types.contains(variable.type) ? variable.initial : none)) {
        if (code_.is(part, Expression::Kind::name) && code_.text(part).ends_with('>'))
          widen(code_.expressions[part].span, variable.clause);
      }
    }
    for (int at = 0; at < std::ssize(code_.expressions); ++at) {
      const Expression& call = code_.expressions[at];
      const std::string_view called = code_.callee(at);
      if (is_among(called, "printf scanf") && code_.is(code_.part(at, 1), Expression::Kind::string))
        follow_in_format(at, types, patches);
      if (edits_.dialect.has_classes && is_among(called, "min max") && call.parts.size() == 3 &&
          is_widened(call.parts[1], types) != is_widened(call.parts[2], types) &&
          code_.variable_of(call.parts[0]) == nullptr) {
        const Span name = code_.expressions[call.parts[0]].span;
        patches.push_back({name, fmt::format("{}<long long>", code_.text(name)), call.clause});
      }
    }
    return patches;
  }

  EditList& edits_;
  const Code& code_;
  std::map<Span, int> clause_of_;  ///< For each type that holds an `int`.
  std::set<std::pair<Span, Span>> flows_;
};

}  // namespace

void edit::wider_types(EditList& edits, int /*at*/) {
  if (edits.dialect.has_types && std::ranges::count(edits.code.aliases, "int", &Alias::name) == 0)
    Widening(edits).add_edits();
}

}  // namespace prunery::diagnose
