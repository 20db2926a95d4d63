#include "trace/moments.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>

#include "source/code.hpp"
#include "text/text.hpp"

namespace prunery::trace {
namespace {

constexpr std::size_t longest_origin = 5;

/// `a` for `a[2].x`.
std::string_view root_of(std::string_view name) {
  return name.substr(0, name.find_first_of("[.)"));
}

/// A variable or a part of one, and the step that last set it. -1 stands for the start.
struct Held {
  Assignment assignment;
  int step = -1;
};

/// Works out what the expressions of a step's line held just before it.
// NOLINTBEGIN(misc-no-recursion): the parser limits the depth.
class Operands {
  using enum source::Expression::Kind;

 public:
  /// `made` is what the step set. It has no name if the step printed or returned that value.
  Operands(const Trace& trace, const source::Code& code, int step, Assignment made)
      : trace_(trace), code_(code), step_(step), made_(std::move(made)) {
    std::vector<int> clauses;
    for (int clause = 0; clause < std::ssize(code.clauses); ++clause) {
      if (code.clauses[clause].line == trace.steps[step].line) clauses.push_back(clause);
    }
    // A line may hold several statements.
    const auto is_maker = [&](int clause) { return makes_it(clause); };
    if (std::ranges::any_of(clauses, is_maker)) std::erase_if(clauses, std::not_fn(is_maker));
    for (const int clause : clauses) {
      for (const int expression : code.clauses[clause].expressions) collect(expression);
    }
  }

  std::vector<Held> found;

 private:
  [[nodiscard]] bool makes_it(int clause) const {
    if (made_.name.empty())
      return code_.keyword(clause) == "return" ||
             (code_.is(clause, source::Clause::Kind::simple) && code_.prints(clause));
    const std::string_view wanted = root_of(made_.name);
    return std::ranges::any_of(code_.variables,
                               [&](const source::Variable& variable) {
                                 return variable.clause == clause && variable.name == wanted;
                               }) ||
           std::ranges::any_of(code_.expressions, [&](const source::Expression& each) {
             return each.clause == clause && (each.kind == assignment || each.kind == postfix) &&
                    root_of(code_.text(each.parts[0])) == wanted;
           });
  }

  void collect(int expression) {
    const source::Expression& whole = code_.expressions[expression];
    // A loop's bounds are no part of the value, but the list that it goes through may be.
    std::optional<Held> held =
        code_.is(whole.clause, source::Clause::Kind::loop) ? std::nullopt : held_by(expression);
    if (!held) held = only_item(expression);
    if (held) {
      if (std::ranges::count(found, held->assignment, &Held::assignment) == 0)
        found.push_back(*held);
    } else if (whole.kind == index) {
      collect(whole.parts[0]);
    } else {
      for (const int part : std::span(whole.parts).subspan(code_.symbol(expression) == "=" ? 1 : 0))
        collect(part);
    }
  }

  /// Of a list whose items are handed on as they are, the only one that holds the value.
  [[nodiscard]] std::optional<Held> only_item(int expression) const {
    const int parent = code_.expressions[expression].parent;
    if (!code_.is(expression, name) || code_.is(parent, member) ||
        (code_.is(parent, call) && !source::is_among(code_.callee(parent), "print join map")))
      return std::nullopt;
    const int variable = variable_named(code_.text(expression));
    std::map<std::string_view, Held> items;
    for (int step = 0; step < step_; ++step) {
      for (const Change& change : trace_.steps[step].changes) {
        if (change.variable != variable || change.kind != Change::Kind::value ||
            change.path.empty())
          continue;
        items.erase(change.path);
        if (change.value == made_.value)
          items[change.path] = {{trace_.variables[variable].name + change.path, change.value},
                                step};
      }
    }
    return items.size() == 1 ? std::optional(items.begin()->second) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> name_of(int expression) const {
    if (code_.is(expression, name)) return std::string(code_.text(expression));
    if (!code_.is(expression, index) && !code_.is(expression, member)) return std::nullopt;
    const std::optional<std::string> whole = name_of(code_.part(expression, 0));
    if (!whole) return std::nullopt;
    if (code_.is(expression, member)) return fmt::format("{}.{}", *whole, code_.symbol(expression));
    const std::optional<std::int64_t> at = number_of(code_.part(expression, 1));
    if (!at) return std::nullopt;
    if (*at >= 0 || !code_.dialect->indents()) return fmt::format("{}[{}]", *whole, *at);
    const std::optional<Held> length = last_change(*whole, Change::Kind::length);
    if (!length) return std::nullopt;
    return fmt::format("{}[{}]", *whole, *at + std::stoll(length->assignment.value));
  }

  /// Of the variables of that name, the one that this step's call sees.
  [[nodiscard]] int variable_named(std::string_view wanted) const {
    int best = source::none;
    const auto nearness = [&](int variable) {
      const int owner = trace_.variables[variable].call;
      return owner == trace_.steps[step_].call ? 2 : static_cast<int>(owner == 0);
    };
    for (int step = -1; step < step_; ++step) {
      for (const Change& change : step < 0 ? trace_.initial : trace_.steps[step].changes) {
        const Variable& variable = trace_.variables[change.variable];
        if (variable.last_step >= step_ && variable.name == wanted &&
            (best == source::none || nearness(change.variable) >= nearness(best)))
          best = change.variable;
      }
    }
    return best;
  }

  [[nodiscard]] std::optional<Held> last_change(const std::string& whole, Change::Kind kind) const {
    const std::size_t cut = root_of(whole).size();
    const int variable = variable_named(std::string_view(whole).substr(0, cut));
    for (int step = step_ - 1; step >= -1; --step) {
      const std::vector<Change>& changes = step < 0 ? trace_.initial : trace_.steps[step].changes;
      for (const Change& change : changes | std::views::reverse) {
        if (change.variable == variable && change.kind == kind &&
            change.path == std::string_view(whole).substr(cut))
          return Held{{whole, change.value}, step};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Held> held_by(int expression) const {
    const std::optional<std::string> whole = name_of(expression);
    return whole ? last_change(*whole, Change::Kind::value) : std::nullopt;
  }

  /// Only as far as an index needs. The bound keeps sums and products from overflowing.
  [[nodiscard]] std::optional<std::int64_t> number_of(int expression) const {
    const std::string_view symbol = code_.symbol(expression);
    if (code_.is(expression, brackets)) return number_of(code_.part(expression, 0));
    if (code_.is(expression, binary) || (code_.is(expression, prefix) && symbol == "-")) {
      const bool is_binary = code_.is(expression, binary);
      const auto left = is_binary ? number_of(code_.part(expression, 0)) : 0;
      const auto right = number_of(code_.part(expression, is_binary ? 1 : 0));
      constexpr std::int64_t bound = 1 << 30;
      if (!left || !right || std::abs(*left) > bound || std::abs(*right) > bound)
        return std::nullopt;
      return applied(symbol, *left, *right);
    }
    if (expression == source::none) return std::nullopt;
    const std::optional<Held> held = held_by(expression);
    const std::string_view text =
        held ? std::string_view(held->assignment.value) : code_.text(expression);
    return as_number<int>(text);
  }

  static std::optional<std::int64_t> applied(std::string_view symbol, std::int64_t left,
                                             std::int64_t right) {
    if (symbol == "+") return left + right;
    if (symbol == "-") return left - right;
    if (symbol == "*") return left * right;
    if (symbol == "&") return left & right;
    if (symbol == "|") return left | right;
    if (symbol == "^") return left ^ right;
    if (left < 0 || right <= 0) return std::nullopt;  // There the languages differ.
    if (symbol == "%") return left % right;
    if (symbol == "<<" && right < 32) return left << right;
    return source::is_among(symbol, "/ //") ? std::optional(left / right) : std::nullopt;
  }

  const Trace& trace_;
  const source::Code& code_;
  int step_;
  Assignment made_;
};
// NOLINTEND(misc-no-recursion)

/// The step that gave this one the value: one that set an operand to it, or a call's return, or
/// else the one that last set an operand. -1 if there is none.
int source_of(const Trace& trace, int step, const std::vector<Held>& operands,
              std::string_view value) {
  const auto best = std::ranges::max_element(operands, {}, [&](const Held& held) {
    return std::pair(held.assignment.value == value, held.step);
  });
  const bool is_copied = best != operands.end() && best->assignment.value == value;
  if (!is_copied && step > 0 && trace.steps[step].is_resumed &&
      !trace.steps[step - 1].result.empty())
    return step - 1;
  return best == operands.end() ? -1 : best->step;
}

/// The steps that set or print something, with only the variables that both runs have.
std::vector<Moment> deeds_of(const Trace& trace, const Trace& other) {
  std::set<std::string_view> shared;
  for (const Variable& variable : other.variables) shared.insert(variable.name);
  std::vector<Moment> deeds;
  for (int step = 0; step < std::ssize(trace.steps); ++step) {
    Moment moment = moment_at(trace, step);
    std::erase_if(moment.assigned, [&](const Assignment& assignment) {
      const std::string_view name =
          std::string_view(assignment.name).substr(assignment.name.starts_with("len(") ? 4 : 0);
      return !shared.contains(root_of(name));
    });
    if (!moment.assigned.empty() || !moment.printed.empty() || !moment.result.empty())
      deeds.push_back(std::move(moment));
  }
  return deeds;
}

}  // namespace

Moment moment_at(const Trace& trace, int step) {
  const int line = trace.steps[step].line;
  return {.step = step,
          .line = line,
          .source = std::string(trace.line(line)),
          .assigned = trace.assigned_by(step),
          .result = trace.steps[step].result,
          .read = std::string(trace.read_by(step)),
          .printed = std::string(trace.printed_by(step))};
}

std::optional<Origin> origin_of(const Trace& trace, std::size_t offset_in_output) {
  const auto printer = std::ranges::upper_bound(trace.steps, offset_in_output, {}, &Step::printed);
  if (!trace.is_faithful || printer == trace.steps.end() || printer->skipped > 0)
    return std::nullopt;
  const source::Code code = source::parse(trace.source, *trace.dialect);
  const std::string_view rest = std::string_view(trace.output).substr(offset_in_output);
  Assignment made = {"", std::string(rest.substr(0, rest.find_first_of(" \t\r\n")))};
  Origin origin;
  std::vector<Held> before;
  for (int step = static_cast<int>(printer - trace.steps.begin());
       step >= 0 && trace.steps[step].skipped == 0 && origin.size() < longest_origin;) {
    Moment& moment = origin.emplace_back(moment_at(trace, step));
    // Of all that a step set, only what the later one used.
    if (const auto used = std::ranges::find(before, step, &Held::step); used != before.end()) {
      moment.assigned = {made = used->assignment};
    } else if (origin.size() > 1) {
      made = {"", moment.result};
    }
    if (!moment.read.empty() && origin.size() > 1) break;
    before = Operands(trace, code, step, made).found;
    for (const Held& held : before) moment.used.push_back(held.assignment);
    step = source_of(trace, step, before, made.value);
  }
  return origin;
}

std::optional<Parting> parting_of(const Trace& own, const Trace& repaired) {
  if (!own.is_faithful || !repaired.is_faithful) return std::nullopt;
  const std::vector<Moment> first = deeds_of(own, repaired);
  const std::vector<Moment> second = deeds_of(repaired, own);
  const auto [one, other] =
      std::ranges::mismatch(first, second, [](const Moment& left, const Moment& right) {
        return left.assigned == right.assigned && left.printed == right.printed &&
               left.result == right.result;
      });
  Parting parting;
  if (one != first.end()) parting.own = *one;
  if (other != second.end()) parting.repaired = *other;
  const auto is_skipped = [](const std::optional<Moment>& moment) {
    return moment && moment->line == 0;
  };
  if ((!parting.own && !parting.repaired) || is_skipped(parting.own) ||
      is_skipped(parting.repaired))
    return std::nullopt;
  return parting;
}

}  // namespace prunery::trace
