#include "report/stress_text.hpp"

#include <algorithm>

#include "report/first_difference.hpp"
#include "report/terminal_text.hpp"
#include "report/trace_text.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

using diagnose::StressReport;

std::string input_heading(const StressReport& report) {
  const std::int64_t bytes = std::ssize(report.failure->test.input);
  if (std::cmp_less(bytes, report.bytes_before_shrinking)) {
    return tr_n("Input ({count} byte, shrunk from {before})",
                "Input ({count} bytes, shrunk from {before})", bytes,
                {{"before", with_commas(report.bytes_before_shrinking)}});
  }
  return tr_n("Input ({count} byte)", "Input ({count} bytes)", bytes);
}

/// Where a long output first goes wrong, if that is below what is shown of it.
std::string late_difference(const engine::Failure& failure, std::size_t lines_shown) {
  if (failure.outcome.verdict != Verdict::wrong_answer) return "";
  const auto given = lines_of(failure.outcome.output);
  const auto right = lines_of(*failure.test.answer);
  const auto [got, expected] = std::ranges::mismatch(given, right, {}, trimmed_end, trimmed_end);
  const std::size_t same = got - given.begin();
  if (same < lines_shown || got == given.end() || expected == right.end()) return "";
  constexpr std::size_t longest_shown = 60;
  return paragraph(tr(R"(They first differ on line {line}: expected "{expected}", got "{got}".)",
                      {{"line", same + 1},
                       {"expected", printable(expected->substr(0, longest_shown))},
                       {"got", printable(got->substr(0, longest_shown))}}));
}

std::string changes_text(std::span<const diagnose::Change> changes) {
  std::string text;
  for (const auto& [line, from, to] : changes) {
    text += numbered_line(line, from, '-');
    for (const std::string_view part : lines_of(to)) text += numbered_line(line, part, '+');
  }
  return text;
}

std::string lines_text(const TerminalParts& parts, const StressReport& report,
                       const run::Program& program) {
  if (report.lines.empty()) return "";
  std::string text =
      '\n' + heading_text(report.lines.size() == 1 ? tr("Where to look")
                                                   : tr("Where to look, likeliest first"),
                          parts.colour);
  for (const Finding& suspect : report.lines) {
    text += quoted_line(program, suspect.line) + paragraph(printable(suspect.message), "         ");
    for (const diagnose::Improvement& improvement : report.improvements) {
      if (improvement.line == suspect.line) text += changes_text(improvement.changes);
    }
  }
  return text;
}

std::string repair_text(const TerminalParts& parts, const StressReport& report) {
  const std::string outcome = repair_search_words(report);
  if (outcome.empty()) return "";
  std::string text =
      '\n' + heading_text(report.repair ? tr("Repair") : tr("No repair"), parts.colour);
  if (report.repair) text += changes_text(report.repair->changes);
  return text + paragraph(printable(outcome), "  ");
}

/// The few steps that matter.
std::string steps_text(const Problem& problem, const StressReport& report) {
  std::string text;
  if (const auto origin = origin_of_wrong_word(problem, report))
    text += '\n' + origin_text(*origin);
  if (!report.trace || !report.repaired_trace) return text;
  const auto parting = trace::parting_of(*report.trace, *report.repaired_trace);
  return parting ? text + '\n' + parting_text(*parting) : text;
}

std::string advice_text(const TerminalParts& parts, Verdict verdict) {
  return '\n' + heading_text(tr("Diagnosis"), parts.colour) +
         paragraph(is_slow(verdict)
                       ? tr("No cause was found. Count the steps that your program takes on this "
                            "input, and look for work that it does again and again.")
                       : tr("No cause was found. Work this input through by hand. Then follow your "
                            "program with `prunery trace`, and see where the two first differ."),
                   "  ");
}

/// Sentences on the inputs beyond the suite that the reference did not answer.
std::string extras_left_out(const Problem& problem, const engine::Comparisons& comparisons) {
  std::string text;
  if (comparisons.crashed > 0) {
    text += paragraph(tr_n("The reference crashed on {count} input, which was left out.",
                           "The reference crashed on {count} inputs, which were left out.",
                           comparisons.crashed));
  }
  if (comparisons.too_slow > 0) {
    text += paragraph(
        tr_n("The reference was too slow for {count} input, so no answers were compared there.",
             "The reference was too slow for {count} inputs, so no answers were compared there.",
             comparisons.too_slow));
  }
  return text.empty() ? ""
                      : text + paragraph(printable(engine::how_far_compared(problem, comparisons)));
}

}  // namespace

std::string either_may_be_wrong() {
  return tr(
      "\"Expected\" comes from the reference, so either program may be the wrong one. To be sure, "
      "work this input out by hand.");
}

std::string expected_heading(const Problem& problem, const StressReport& report) {
  if (report.oracle == diagnose::Oracle::cases_alone)
    return tr("Expected (your program's own answers when each case comes alone)");
  if (report.oracle == diagnose::Oracle::zeroed_variables)
    return tr("Expected (your program's own output when all variables start at 0)");
  return problem.facts().has_checker ? tr("Expected (one of the right answers)") : tr("Expected");
}

std::string condition_words(const StressReport& report) {
  if (!report.legal) return tr("If the statement allows this input, then:");
  return report.leniency ? tr("If the judge takes only the expected output, then:") : "";
}

std::string repair_search_words(const StressReport& report) {
  switch (report.repair_search) {
    case diagnose::RepairSearch::found:
      if (!report.repair) break;
      return in_a_row(
          {report.repair->why,
           report.legal
               ? tr_n("With this change the program passes {count} case. Your file is unchanged.",
                      "With this change the program passes {count} cases. Your file is unchanged.",
                      report.repair->cases_passed)
               : tr_n("With this change the program passes {count} case that the draft allows. "
                      "Your file is unchanged.",
                      "With this change the program passes {count} cases that the draft allows. "
                      "Your file is unchanged.",
                      report.repair->cases_passed)});
    case diagnose::RepairSearch::exhausted:
      return tr_n(
          "{count} small change was tried, and it does not make the program right. The fault may "
          "be in the idea rather than in one line.",
          "{count} small changes were tried, and none makes the program right. The fault may be in "
          "the idea rather than in one line.",
          report.edits_tried);
    case diagnose::RepairSearch::out_of_time:
      return tr_n("Time ran out after {count} small change. A longer --repair-time tries more.",
                  "Time ran out after {count} small changes. A longer --repair-time tries more.",
                  report.edits_tried);
    case diagnose::RepairSearch::unsupported:
      return tr(
          "No change could be tried. That takes a program in C, C++ or Python, and a way to check "
          "each change.");
    case diagnose::RepairSearch::skipped:
      break;
  }
  return "";
}

std::string failure_text(const TerminalParts& parts, const Problem& problem,
                         const StressReport& report) {
  constexpr std::size_t most_input_lines = 40;
  constexpr std::size_t most_input_bytes = 2000;
  constexpr std::size_t most_answer_lines = 10;
  const auto& [test, outcome] = *report.failure;
  std::string text = parts.verdict_line(report.verdict, outcome.detail) + "\n\n";
  const bool is_large = test.input.size() > most_input_bytes;
  if (is_large && !report.pattern.empty()) {
    text += heading_text(input_heading(report), parts.colour) +
            paragraph(printable(report.pattern), "  ");
  } else {
    text += parts.excerpt(input_heading(report), test.input,
                          is_large ? most_answer_lines : most_input_lines);
  }
  if (is_large || lines_of(test.input).size() > most_input_lines)
    text += fmt::format("  {}\n", tr("(-o FILE saves it all)"));
  if (test.answer || problem.facts().has_reference) {
    text += parts.excerpt(expected_heading(problem, report),
                          test.answer.value_or(tr("(the reference is too slow for this input)")),
                          most_answer_lines);
  }
  text += parts.excerpt(tr("Got"), outcome.output, most_answer_lines) +
          late_difference(*report.failure, most_answer_lines) + parts.errors_excerpt(outcome);
  return report.legal ? text : text + '\n' + draft_warning(problem);
}

std::string cause_text(const TerminalParts& parts, const engine::Submission& submission,
                       const StressReport& report, std::string_view repeat) {
  const run::Program& program = submission.program;
  std::string text = parts.findings_text(tr("Diagnosis"), report.findings_beyond_lines(), program) +
                     lines_text(parts, report, program);
  if (text.empty() && report.legal && !report.leniency) text = advice_text(parts, report.verdict);
  const std::string condition = text.empty() ? "" : condition_words(report);
  if (!condition.empty()) text = '\n' + paragraph(condition) + text;
  if (report.leniency) text = '\n' + paragraph(report.leniency->message) + text;
  return fmt::format("{}{}{}\n{}{}\n  {}\n", text,
                     repair_text(parts, report) + steps_text(submission.problem, report),
                     parts.findings_text(tr("Note"), report.notes, program),
                     report.answer_is_settled
                         ? ""
                         : paragraph(in_a_row({either_may_be_wrong(),
                                               tr("A second --reference can decide too.")})),
                     tr_n("Found among {count} case. To repeat:",
                          "Found among {count} cases. To repeat:", report.tally.cases),
                     printable(repeat));
}

std::string no_failure_text(const TerminalParts& parts, const engine::Submission& submission,
                            const StressReport& report) {
  const engine::Tally& tally = report.tally;
  const Facts& facts = submission.problem.facts();
  std::string text = fmt::format(
      "{} {}\n\n", parts.verdict_code(report.verdict),
      tr_n("No failure in {count} case.", "No failure in {count} different cases.", tally.cases));
  text += paragraph(
      facts.makes_inputs
          ? tr_n(
                "The program ran {count} time in {seconds} s, on all the tests of `prunery judge` "
                "and more. That is no proof: another --seed or a longer --time tries other cases.",
                "The program ran {count} times in {seconds} s, on all the tests of `prunery judge` "
                "and more. That is no proof: another --seed or a longer --time tries other cases.",
                tally.runs, {{"seconds", fmt::format("{:.1f}", tally.seconds)}})
          : tr("Only the stored tests were tried, so that is no proof. To make new ones, the "
               "folder needs a format.txt or a generator."));
  if (tally.small_exhausted) text += paragraph(tr("The search ran out of new small cases."));
  if (report.unchecked.empty()) text += extras_left_out(submission.problem, tally.comparisons);
  return text + parts.findings_text(tr("This could not be checked"), report.unchecked) +
         parts.findings_text(tr("Note"), report.notes, submission.program);
}

}  // namespace prunery::report
