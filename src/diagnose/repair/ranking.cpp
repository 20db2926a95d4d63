#include "diagnose/repair/ranking.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// What a clue of weight 1 takes off the cost of its line's edits.
constexpr double discount_per_weight = 2;
constexpr double discount_for_fitting_report = 3;
constexpr double penalty_without_report = 3;

/// Whether the edit is to the array's size, or to a constant that the size names.
bool resizes(const Code& code, const Edit& edit, const Variable& array) {
  return std::ranges::any_of(array.sizes, [&](int size) {
    if (size == none) return false;
    if (edit.span.holds(code.expressions[size].span)) return true;
    return std::ranges::any_of(code.variables, [&](const Variable& constant) {
      return constant.constant && constant.initial != none &&
             contains(code.text(size), constant.name) &&
             code.expressions[constant.initial].span.holds(edit.span);
    });
  });
}

/// The variable whose type the edit changes, or null.
const Variable* retyped(const Code& code, const Edit& edit) {
  const auto found = std::ranges::find_if(code.variables, [&](const Variable& each) {
    return !edit.span.empty() && each.type.holds(edit.span);
  });
  return found == code.variables.end() ? nullptr : &*found;
}

bool has_large_number(std::string_view text) {
  constexpr std::size_t digits_whose_square_overflows = 5;
  return std::ranges::any_of(words_of(text), [](std::string_view word) {
    return word.size() >= digits_whose_square_overflows;
  });
}

/// Sizes and types are worth a build each only where something points to them.
double cost_from_sanitizers(const Dossier& dossier, const Edit& edit) {
  const Code& code = dossier.code;
  const auto& report = dossier.sanitizers.report;
  const auto is_resized = [&](const Variable& array) { return resizes(code, edit, array); };
  if (report && report->array != nullptr && is_resized(*report->array))
    return -discount_for_fitting_report;
  if (std::ranges::any_of(code.variables, is_resized) && !code.is(edit.clause, Clause::Kind::macro))
    return dossier.sanitizers.available &&
                   (!report || report->kind != SanitizerReport::Kind::overrun)
               ? penalty_without_report
               : 0;
  if (retyped(code, edit) == nullptr) return 0;
  if (report && report->kind == SanitizerReport::Kind::overflow) {
    const bool is_named_there = std::ranges::any_of(code.variables, [&](const Variable& each) {
      return each.type.holds(edit.span) && contains(code.text(code.line(report->line)), each.name);
    });
    return is_named_there ? -discount_for_fitting_report : 0;
  }
  const Test& test = dossier.failure.test;
  return has_large_number(test.input) || has_large_number(test.answer.value_or(""))
             ? 0
             : penalty_without_report / 2;
}

}  // namespace

std::vector<Edit> ranked_edits(const Dossier& dossier) {
  const auto& [test, outcome] = dossier.failure;
  std::vector<Mismatch> mismatches;
  if (outcome.verdict == Verdict::wrong_answer)
    mismatches.push_back({outcome.output, *test.answer});
  std::vector<Edit> edits = list_edits(dossier.code, mismatches);
  std::erase_if(edits, [&](const Edit& edit) {
    const Clause* const clause = edit.clause == none ? nullptr : &dossier.code.clauses[edit.clause];
    return clause != nullptr && clause->runs && clause->kind != Clause::Kind::function &&
           !dossier.coverage.reaches(edit.clause);
  });
  for (Edit& edit : edits)
    edit.cost += cost_from_sanitizers(dossier, edit) -
                 discount_per_weight * std::min(weight_on(dossier.clues, edit.line), 1.0);
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  return edits;
}

}  // namespace prunery::diagnose
