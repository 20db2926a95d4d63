// Which piece of a source can be written once more for a patch.

#include <algorithm>
#include <optional>

#include "diagnose/variants/weave.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Copies of a longer one would fill a build.
constexpr std::size_t longest_host = 1500;

/// Whether the compiler must know this constant, as for an array's size or another constant.
bool is_needed_to_compile(const Code& code, const Variable& constant) {
  return contains(code.source, fmt::format("{}>", constant.name)) ||
         std::ranges::any_of(code.variables, [&](const Variable& other) {
           const bool is_fixed = other.constant || !code.clauses[other.clause].runs;
           return &other != &constant && (is_fixed || !other.sizes.empty()) &&
                  std::ranges::any_of(code.expressions, [&](const Expression& use) {
                    return other.declarator.holds(use.span) && use.variable != none &&
                           &code.variables[use.variable] == &constant;
                  });
         });
}

/// The part of a first value that holds the span, and that a choice between values may stand for.
int value_around(const Code& code, int value, Span span, bool is_reference) {
  using enum Expression::Kind;
  while (value != none) {
    const bool makes_object = code.is(value, call) && code.callee(value).ends_with('>');
    const bool is_argument_list =
        code.is(value, brackets) && code.expressions[value].parent == none;
    if (!code.is(value, list) && !makes_object && !is_argument_list &&
        !(is_reference && code.is(value, index)))
      return is_reference && !code.is(code.expressions[value].parent, index) ? none : value;
    const std::vector<int>& parts = code.expressions[value].parts;
    const auto part = std::ranges::find_if(
        parts, [&](int each) { return code.expressions[each].span.holds(span); });
    const bool is_head = part == parts.begin() && (makes_object || code.is(value, index));
    if (part == parts.end() || (is_head && !code.is(*part, index))) return none;
    is_reference = is_reference && is_head;
    value = *part;
  }
  return none;
}

/// A macro's own text is pasted in, so it gets brackets only where they change nothing.
std::optional<Host> host_in_macro(const Code& code, const Patch& patch) {
  constexpr std::ptrdiff_t most_digits_of_int = 10;
  const int body = code.clauses[patch.clause].expressions[0];
  const auto macro =
      std::ranges::find(code.variables, code.clauses[patch.clause].keyword, &Variable::place);
  const bool keeps_type = std::ranges::count_if(patch.text, is_digit) <= most_digits_of_int;
  if (macro == code.variables.end() || !keeps_type || is_needed_to_compile(code, *macro) ||
      !(code.is(body, Expression::Kind::brackets) || code.is(body, Expression::Kind::number)))
    return std::nullopt;
  return Host{code.expressions[body].span, Host::Kind::value, patch.clause};
}

/// In the first value of a variable that is set as the program runs.
std::optional<Host> host_in_declaration(const Code& code, const Patch& patch) {
  const auto variable = std::ranges::find_if(code.variables, [&](const Variable& each) {
    return each.clause == patch.clause && each.initial != none &&
           code.expressions[each.initial].span.holds(patch.span);
  });
  if (variable == code.variables.end()) return std::nullopt;
  const std::string_view type = code.text(variable->type);
  const bool is_local = code.clauses[patch.clause].runs && !contains(type, "static");
  const bool is_reference =
      code.text({variable->type.end, variable->place.begin}).find('&') != std::string::npos;
  const int value = value_around(code, variable->initial, patch.span, is_reference);
  if (value == none || code.is(value, Expression::Kind::string) ||
      (variable->member && contains(type, "constexpr")) ||
      (!is_local && !code.dialect->has_classes) ||
      (variable->constant && is_needed_to_compile(code, *variable)))
    return std::nullopt;
  return Host{code.expressions[value].span, Host::Kind::value, patch.clause};
}

std::optional<Host> host_in_header(const Code& code, const Patch& patch) {
  const Clause& own = code.clauses[patch.clause];
  for (const int expression : own.expressions) {
    const Span span = code.expressions[expression].span;
    if (!span.holds(patch.span)) continue;
    if (expression == own.condition) return Host{span, Host::Kind::condition, patch.clause};
    if (code.keyword(patch.clause) == "for" && own.condition != none)
      return Host{span, Host::Kind::effect, patch.clause};
    // An argument of a macro such as `rep`, unless it names the counter.
    const Variable* named = code.variable_of(expression);
    if (own.kind == Clause::Kind::loop && code.keyword(patch.clause) != "for" &&
        expression != own.expressions[0] && (named == nullptr || named->clause != patch.clause))
      return Host{span, Host::Kind::value, patch.clause};
  }
  return std::nullopt;
}

bool declares_array(const Code& code, Span span) {
  return std::ranges::any_of(code.variables, [&](const Variable& each) {
    return !each.sizes.empty() && span.holds(each.place);
  });
}

std::optional<Host> host_of(const Code& code, const Patch& patch) {
  using enum Clause::Kind;
  if (patch.clause == none) return std::nullopt;
  if (code.is(patch.clause, macro)) return host_in_macro(code, patch);
  if (patch.span.empty()) return Host{patch.span, Host::Kind::gap, patch.clause};
  if (auto host = host_in_declaration(code, patch)) return host;
  if (auto host = host_in_header(code, patch)) return host;
  for (int at = patch.clause; at != none && code.clauses[at].runs; at = code.clauses[at].parent) {
    const Clause& clause = code.clauses[at];
    if (!clause.span.holds(patch.span) || clause.kind == declaration || clause.kind == other ||
        clause.kind == function)
      continue;
    // Each copy of an array would take its own room on the stack.
    if (clause.span.size() > longest_host || declares_array(code, clause.span)) break;
    return Host{clause.span, Host::Kind::clause, at};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Host> hosts_of(const Code& code, const Edit& edit) {
  std::vector<Host> hosts;
  for (const Patch& patch : edit.patches) {
    const std::optional<Host> host = host_of(code, patch);
    if (!host) return {};
    if (std::ranges::any_of(hosts, [&](const Host& each) { return each.span.holds(host->span); }))
      continue;
    std::erase_if(hosts, [&](const Host& each) { return host->span.holds(each.span); });
    hosts.push_back(*host);
  }
  return hosts;
}

std::size_t bytes_in_weave(const Code& code, const Edit& edit) {
  constexpr std::size_t bytes_of_choice = 30;
  std::size_t bytes = 0;
  for (const Host& host : hosts_of(code, edit))
    bytes += bytes_of_choice + patched(code, edit.patches, host.span).size();
  return bytes;
}

}  // namespace prunery::diagnose
