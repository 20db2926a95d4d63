#include "diagnose/variants/weave.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "base/embedded.hpp"
#include "diagnose/variants/variants.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// The piece of source that is written once more for each of its edits.
struct Host {
  enum class Kind : std::uint8_t { gap, clause, condition, effect, value };
  Span span;
  Kind kind = Kind::clause;

  /// Outer ones first. A gap comes before what begins there.
  [[nodiscard]] auto key() const {
    return std::tuple(span.begin, kind != Kind::gap, ~span.end, kind);
  }
  bool operator<(const Host& other) const { return key() < other.key(); }
};

/// A number among the first values of a variable that is set as the program runs.
std::optional<Host> first_value_host(const Code& code, const Edit& edit) {
  for (const Variable& variable : code.variables) {
    if (variable.initial == none || variable.clause != edit.clause ||
        variable.holds == Variable::Holds::unknown)
      continue;
    const bool is_local =
        code.clauses[edit.clause].runs && !contains(code.text(variable.type), "static");
    if (code.is(edit.clause, Clause::Kind::macro) || (!is_local && code.dialect == &dialects::c) ||
        (variable.constant && variable.rank == 0))
      continue;
    int value = variable.initial;
    int depth = 0;
    for (; value != none && code.is(value, Expression::Kind::list); ++depth) {
      const std::vector<int>& parts = code.expressions[value].parts;
      const auto part = std::ranges::find_if(
          parts, [&](int each) { return code.expressions[each].span.holds(edit.span); });
      value = part == parts.end() ? none : *part;
    }
    const bool is_assigned =
        depth > 0 ||
        contains(code.text({variable.place.end, code.expressions[variable.initial].span.begin}),
                 "=");
    if (value != none && depth == variable.rank && is_assigned &&
        code.expressions[value].span.holds(edit.span))
      return Host{code.expressions[value].span, Host::Kind::value};
  }
  return std::nullopt;
}

bool declares_array(const Code& code, Span span) {
  return std::ranges::any_of(code.variables, [&](const Variable& each) {
    return !each.sizes.empty() && span.holds(each.place);
  });
}

std::optional<Host> host_of(const Code& code, const Edit& edit) {
  using enum Clause::Kind;
  if (edit.clause == none) return std::nullopt;
  if (auto host = first_value_host(code, edit)) return host;
  const Clause& own = code.clauses[edit.clause];
  if (!own.runs) return std::nullopt;
  if (edit.span.empty()) return Host{edit.span, Host::Kind::gap};
  for (const int expression : own.expressions) {
    const Span span = code.expressions[expression].span;
    if (!span.holds(edit.span)) continue;
    if (expression == own.condition) return Host{span, Host::Kind::condition};
    const bool is_size = std::ranges::any_of(
        code.variables, [&](const Variable& each) { return each.initial == expression; });
    if (code.text(own.keyword) == "for" && !is_size) return Host{span, Host::Kind::effect};
  }
  for (int at = edit.clause; at != none && code.clauses[at].runs; at = code.clauses[at].parent) {
    const Clause& clause = code.clauses[at];
    if (clause.span.holds(edit.span) && clause.kind != declaration && clause.kind != other &&
        clause.kind != function) {
      // Each copy of an array would take its own room on the stack.
      if (declares_array(code, clause.span)) break;
      return Host{clause.span, Host::Kind::clause};
    }
  }
  return std::nullopt;
}

/// What goes before and after a piece of the source.
struct Wrapping {
  std::string before;
  std::string after;
};

Wrapping choice_among(const Code& code, const Host& host, std::span<const Edit> edits,
                      const std::vector<int>& members, int first_number) {
  using enum Host::Kind;
  const bool is_code = host.kind == gap || host.kind == clause;
  std::string_view cast;
  if (host.kind == condition) cast = "!!";
  if (host.kind == effect) cast = "(void)";
  std::string chain;
  int number = first_number;
  for (const int member : members) {
    const std::string text = fmt::format("\n#line 1 \"{}{}\"\n{}\n", variant_file, member,
                                         edited(code, edits[member], host.span));
    chain += is_code ? fmt::format("if (prunery_variant == {}) {{{}}} else ", number++, text)
                     : fmt::format("prunery_variant == {} ? {}({}) : ", number++, cast, text);
  }
  const std::string_view back = "\n#line 1 \"prunery-original\"\n";
  const std::string is_here =
      fmt::format("prunery_variant >= {} && prunery_variant < {}", first_number, number);
  if (is_code)
    return {fmt::format("{{ if ({}) {{ {}{{}} }} else {{{}", is_here, chain, back), "}}"};
  // The chain ends in the original's own text, so that all its ways have one type.
  return {fmt::format("({0} ? ({1}{2}{3}({4})) : {3}(", is_here, chain, back, cast,
                      code.text(host.span)),
          "))"};
}

void add_counters(const Code& code, std::map<Host, Wrapping>& wrappings) {
  using enum Clause::Kind;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (!clause.runs || clause.kind == other || clause.kind == function) continue;
    const std::string hit = fmt::format("prunery_hit({}); ", at);
    Wrapping& wrapping = wrappings[{clause.span, Host::Kind::clause}];
    if (code.in_block(at)) {
      wrapping.before.insert(0, hit);
    } else {
      wrapping = {"{ " + hit + wrapping.before, wrapping.after + " }"};
    }
  }
}

}  // namespace

std::size_t bytes_as_variant(const Code& code, const Edit& edit) {
  constexpr std::size_t bytes_of_choice = 30;
  if (code.dialect->indents()) return bytes_of_choice;
  const auto host = host_of(code, edit);
  return host ? bytes_of_choice + host->span.size() + edit.text.size() : 0;
}

Weave weave(const Code& code, std::span<const Edit> edits, const std::vector<bool>& wanted) {
  std::map<Host, std::vector<int>> members;
  for (int index = 0; index < std::ssize(edits); ++index) {
    if (const auto host = wanted[index] ? host_of(code, edits[index]) : std::nullopt)
      members[*host].push_back(index);
  }
  Weave result{.numbers = std::vector<int>(edits.size())};
  std::map<Host, Wrapping> wrappings;
  int next_number = 1;
  for (const auto& [host, own] : members) {
    wrappings[host] = choice_among(code, host, edits, own, next_number);
    for (const int member : own) result.numbers[member] = next_number++;
  }
  add_counters(code, wrappings);

  // The big header must come first, or its precompiled form is of no use.
  std::string& text = result.source;
  if (contains(code.source, "bits/stdc++.h") && code.dialect == &dialects::cpp)
    text = "#include <bits/stdc++.h>\n";
  text += fmt::format("#define PRUNERY_STATEMENTS {}\n{}", code.clauses.size(),
                      embedded("src/diagnose/assets/tracer.h"));
  std::size_t done = code.line_starts.front();
  std::vector<std::pair<std::size_t, std::string_view>> open;
  const auto copy_up_to = [&](std::size_t place) {
    for (; !open.empty() && open.back().first <= place; open.pop_back()) {
      text += code.text({done, std::max(done, open.back().first)});
      done = std::max(done, open.back().first);
      text += open.back().second;
    }
    text += code.text({std::exchange(done, place), place});
  };
  for (const auto& [host, wrapping] : wrappings) {
    copy_up_to(host.span.begin);
    text += wrapping.before;
    open.emplace_back(host.span.end, wrapping.after);
  }
  copy_up_to(code.source.size());
  return result;
}

}  // namespace prunery::diagnose
