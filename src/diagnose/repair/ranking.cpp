#include "diagnose/repair/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// What findings of weight 1 take off the cost of their line's edits.
constexpr double discount_per_weight = 2;
constexpr double discount_for_fitting_report = 3;
constexpr double penalty_without_report = 3;
/// One build of the sweeping edit shows whether any of these is worth a build.
constexpr double penalty_before_sweep = 1.5;
/// A table that is built alike for every input is seldom at fault, and makes each run slow.
constexpr double penalty_in_set_up = 1;
/// A template is mostly part of a library that has served in many contests.
constexpr double penalty_in_template = 1.5;
/// Marks save work, often far more than small tests show.
constexpr double penalty_for_weaker_marks = 3;
/// For each doubling of the steps.
constexpr double penalty_for_work = 1.5;

bool touches(const Edit& edit, Span span) {
  return std::ranges::any_of(edit.patches, [&](const Patch& patch) {
    return !patch.span.empty() && (span.holds(patch.span) || patch.span.holds(span));
  });
}

/// The array's sizes, and the values of the constants that they name.
std::vector<Span> spans_that_size(const Code& code, const Variable& array) {
  std::vector<Span> spans;
  for (const int size : array.sizes) {
    if (size == none) continue;
    const Span span = spans.emplace_back(code.expressions[size].span);
    for (int at = size; at < std::ssize(code.expressions) && span.holds(code.expressions[at].span);
         ++at) {
      const Variable* named = code.variable_of(at);
      if (named != nullptr && named->constant && named->initial != none)
        spans.push_back(code.expressions[named->initial].span);
    }
  }
  return spans;
}

bool has_large_number(std::string_view text) {
  constexpr std::size_t digits_whose_square_overflows = 5;
  return std::ranges::any_of(words_of(text), [](std::string_view word) {
    return word.size() >= digits_whose_square_overflows && is_digit(word.back());
  });
}

/// Sizes and types are worth a build each only where something points to them.
class Indications {
 public:
  explicit Indications(const Dossier& dossier)
      : code_(dossier.code), sanitizers_(dossier.sanitizers) {
    const Test& test = dossier.failure.test;
    has_large_numbers_ = has_large_number(test.input) || has_large_number(test.answer.value_or(""));
    has_reals_ = contains(test.input, ".") || contains(test.answer.value_or(""), ".");
    if (sanitizers_.report && sanitizers_.report->array != nullptr)
      overrun_sizes_ = spans_that_size(code_, *sanitizers_.report->array);
    for (const Variable& variable : code_.variables) {
      std::vector<Span> spans = spans_that_size(code_, variable);
      // The sanitizers do not see a string run over into the next row.
      if (variable.holds == Variable::Holds::letter && variable.sizes.size() > 1 &&
          variable.sizes.back() != none)
        std::erase(spans, code_.expressions[variable.sizes.back()].span);
      sizes_.insert(sizes_.end(), spans.begin(), spans.end());
      if (sanitizers_.found("overflow") && is_named_on(variable, sanitizers_.report->finding.line))
        overflowing_types_.push_back(variable.type);
    }
  }

  [[nodiscard]] double extra_for(const Edit& edit) const {
    const auto touches_any = [&](const std::vector<Span>& spans) {
      return std::ranges::any_of(spans, [&](Span span) { return touches(edit, span); });
    };
    const std::string_view kind = edit.kind->id;
    if (touches_any(overrun_sizes_)) return kind == "array_size" ? -discount_for_fitting_report : 0;
    if (touches_any(sizes_)) return sanitizers_.available ? penalty_without_report : 0;
    if (kind == "other_type" && contains(edit.patches[0].text, "double"))
      return has_reals_ || has_large_numbers_ ? 0 : penalty_before_sweep;
    if (!is_among(kind, "wider_type overflow")) return 0;
    if (kind == "wider_type" && touches_any(overflowing_types_))
      return (edit.sweeps ? penalty_before_sweep / 2 : 0) - discount_for_fitting_report;
    return (has_large_numbers_ || sanitizers_.found("overflow") ? 0 : penalty_without_report / 2) +
           (kind == "wider_type" && !edit.sweeps ? penalty_before_sweep : 0);
  }

 private:
  [[nodiscard]] bool is_named_on(const Variable& variable, int line) const {
    const Span span = code_.line(line);
    return variable.scope.holds({span.end, span.end}) &&
           std::ranges::count(tokens_of(code_.text(span), *code_.dialect), variable.name,
                              &Token::text) > 0;
  }

  const Code& code_;
  const SanitizerResult& sanitizers_;
  bool has_large_numbers_ = false;
  bool has_reals_ = false;
  std::vector<Span> sizes_;
  std::vector<Span> overrun_sizes_;
  std::vector<Span> overflowing_types_;
};

/// The array in which this expression sets a mark, as `seen[x] = true` does. Null if it sets none.
const Variable* marked_by(const Code& code, int at) {
  const bool is_mark = code.symbol(at) == "=" &&
                       code.is(code.part(at, 0), Expression::Kind::index) &&
                       is_among(code.text(code.part(at, 1)), "1 true True");
  return is_mark ? code.variable_of(code.part(at, 0)) : nullptr;
}

/// Whether the patch changes the clause that sets the mark, or one that tests it, or adds one that
/// names it.
bool changes_mark(const Code& code, const Patch& patch, int setting) {
  const Variable* const marks = marked_by(code, setting);
  if (marks == nullptr || patch.clause == none) return false;
  if (patch.span.empty())
    return std::ranges::count(tokens_of(patch.text, *code.dialect), marks->name, &Token::text) > 0;
  const int clause = code.is(patch.clause, Clause::Kind::jump)
                         ? code.around(patch.clause, Clause::Kind::branch)
                         : patch.clause;
  if (clause == none) return false;
  int tested = code.clauses[clause].condition;
  if (is_among(code.symbol(tested), "! not == !=")) tested = code.part(tested, 0);
  return code.expressions[setting].clause == clause || code.variable_of(tested) == marks;
}

/// Whether it runs very often, and as often on every input.
bool is_set_up(const Coverage& coverage, int clause) {
  constexpr std::int64_t least_hits = 50'000;
  const std::vector<std::int64_t>& hits = coverage.shown().hits;
  const auto is_alike = [&](const Coverage::Run& run) {
    return !run.trace.hits.empty() && run.trace.hits[clause] == hits[clause];
  };
  return clause != none && !hits.empty() && hits[clause] >= least_hits &&
         coverage.failing.size() > 1 && std::ranges::all_of(coverage.failing, is_alike) &&
         std::ranges::all_of(coverage.passing, is_alike);
}

bool is_in_template(const Code& code, int clause) {
  const int function = clause == none ? none : code.around(clause, Clause::Kind::function);
  return function != none && code.text(code.clauses[function].span).starts_with("template");
}

}  // namespace

std::vector<Edit> ranked_edits(const Dossier& dossier) {
  const auto& [test, outcome] = dossier.failure;
  const bool is_wrong = outcome.verdict == Verdict::wrong_answer;
  std::vector<Edit> edits =
      list_edits(dossier.code, {is_wrong ? std::string_view(outcome.output) : "",
                                is_wrong ? std::string_view(*test.answer) : "", outcome.errors,
                                dossier.coverage.reached, test.input});
  const Indications indications(dossier);
  for (Edit& edit : edits)
    edit.cost += indications.extra_for(edit) +
                 (is_in_template(dossier.code, edit.patches[0].clause) ? penalty_in_template : 0) +
                 (is_set_up(dossier.coverage, edit.patches[0].clause) ? penalty_in_set_up : 0) -
                 discount_per_weight * std::min(weight_on(dossier.suspicions, edit.line), 1.0);
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  return edits;
}

double Candidate::cost() const {
  return edit.cost + penalty_for_work * std::log2(std::max(work_ratio, 1.0)) +
         (weakens_marks ? penalty_for_weaker_marks : 0);
}

double Candidate::merit() const {
  constexpr double for_breaking_one = 0.3;
  constexpr double for_each_unit_of_cost = 0.8;
  return std::pow(fixed_share(), 2) * (broken == 0 ? 1 : for_breaking_one) *
         std::pow(for_each_unit_of_cost, std::max(cost(), 0.0));
}

bool Candidate::buys_answers_with_work() const {
  // A bound that was ten times too low is a slip.
  constexpr double highest_ratio = 12;
  return work_ratio > highest_ratio ||
         (weakens_marks && is_among(edit.kind->id, "extra_clause constant off_by_one"));
}

bool changes_marks(const Code& code, const Edit& edit) {
  for (int at = 0; at < std::ssize(code.expressions); ++at) {
    if (std::ranges::any_of(edit.patches,
                            [&](const Patch& patch) { return changes_mark(code, patch, at); }))
      return true;
  }
  return false;
}

}  // namespace prunery::diagnose
