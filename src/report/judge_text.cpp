#include "report/judge_text.hpp"

#include <algorithm>
#include <iterator>

#include "engine/cases.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

std::size_t test_column_width(std::span<const Test> suite) {
  std::size_t width = 20;
  for (const Test& test : suite) width = std::max(width, display_width(printable(test.name)) + 1);
  return width;
}

TerminalParts wide_enough(TerminalParts parts, bool has_unsure) {
  if (has_unsure) parts.verdict_width = code_of(Verdict::unsure).size();
  return parts;
}

std::string cost_columns(std::int64_t ms, std::int64_t kb) {
  return fmt::format("{:>6} ms {:>7} KB", with_commas(ms), with_commas(kb));
}

std::string first_failure_text(const TerminalParts& parts, const Problem& problem, const Test& test,
                               const engine::Outcome& outcome) {
  constexpr std::size_t most_lines = 20;
  std::string text =
      '\n' +
      paragraph(printable(test.description.empty()
                              ? tr("Test {name}.", {{"name", test.name}})
                              : tr("Test {name}: {description}.",
                                   {{"name", test.name}, {"description", test.description}})));
  if (!is_surely_legal(problem, test)) text += draft_warning(problem);
  // A program that was stopped may have had answers waiting in its buffer.
  if (outcome.verdict != Verdict::wrong_answer)
    return text + parts.excerpt(tr("Input"), test.input, most_lines) +
           parts.errors_excerpt(outcome);
  const CaseTexts cases =
      problem.inputs().is_legal(test.input) ? problem.inputs().split(test.input) : CaseTexts();
  const auto right = engine::answer_lines(*test.answer);
  const std::size_t index = engine::right_lines(outcome.output, *test.answer);
  if (!problem.facts().one_line_a_case || index >= cases.size() || right.size() != cases.size()) {
    return text + parts.excerpt(tr("Input"), test.input, most_lines) +
           parts.excerpt(tr("Expected"), *test.answer, most_lines) +
           parts.excerpt(tr("Got"), outcome.output, most_lines);
  }
  const auto given = engine::answer_lines(outcome.output);
  return text +
         parts.excerpt(
             tr("Case {number} of {total}", {{"number", index + 1}, {"total", cases.size()}}),
             cases[index], most_lines) +
         parts.excerpt(tr("Expected"), right[index], 1) +
         parts.excerpt(tr("Got"), index < given.size() ? given[index] : "", 1);
}

}  // namespace

std::string judged_text(const TerminalParts& parts, const Problem& problem,
                        std::span<const Test> suite, const Judged& judged) {
  if (judged.program.compile_errors) return parts.compile_error_text(judged.program);
  const auto& outcomes = judged.card.outcomes;
  const std::size_t width = test_column_width(suite);
  const TerminalParts column =
      wide_enough(parts, std::ranges::any_of(outcomes, [](const auto& run) {
                    return run && engine::verdict_of(*run) == Verdict::unsure;
                  }));
  std::string text;
  for (std::size_t index = 0; index < suite.size(); ++index) {
    const auto& run = outcomes[index];
    text += fmt::format("{}{}\n", padded(printable(suite[index].name), width),
                        run ? column.verdict_code(engine::verdict_of(*run)) +
                                  cost_columns(run->cpu_us / 1000, run->peak_kb)
                            : tr("not run"));
  }
  const auto failed = judged.card.first_failure();
  if (failed) text += first_failure_text(parts, problem, suite[*failed], *outcomes[*failed]);
  text += parts.findings_text(tr("Note"), judged.notes, judged.program);
  if (!failed)
    text += parts.findings_text(tr("Nothing failed, but this could not be checked"),
                                judged.card.unchecked);
  text += fmt::format(
      "\n{}\n", tr_n("{verdict}; {passed} of {count} test passed.",
                     "{verdict}; {passed} of {count} tests passed.", std::ssize(suite),
                     {{"verdict", parts.verdict_line(judged.verdict(),
                                                     failed ? outcomes[*failed]->detail : "")},
                      {"passed", judged.card.passed()}}));
  if (failed)
    text += paragraph(tr("`prunery stress` looks for a smaller input, and for the cause."));
  return text;
}

std::string judged_table(const TerminalParts& parts, const Problem& problem,
                         std::span<const Test> suite, std::span<const Judged> all) {
  const std::size_t width = test_column_width(suite);
  const TerminalParts column = wide_enough(parts, contains(all, Verdict::unsure, &Judged::verdict));
  std::string text = fmt::format("{}  {}{}{}  {}{}\n", padded("", column.verdict_width),
                                 right_aligned(tr("Passed"), 7), right_aligned(tr("Time"), 10),
                                 right_aligned(tr("Memory"), 11),
                                 padded(tr("First failure"), width), tr("Program"));
  bool rests_on_draft = false;
  for (const Judged& judged : all) {
    const auto& [program, card, notes] = judged;
    const auto failed = card.first_failure();
    rests_on_draft = rests_on_draft || (failed && !is_surely_legal(problem, suite[*failed]));
    text +=
        fmt::format("{}  {:>7}{:>21}  {}{}\n", column.verdict_code(judged.verdict()),
                    fmt::format("{}/{}", card.passed(), suite.size()),
                    program.compile_errors ? "" : cost_columns(card.longest_ms(), card.peak_kb()),
                    padded(failed ? printable(suite[*failed].name) : "", width),
                    printable(program.path.string()));
  }
  if (rests_on_draft) text += '\n' + draft_warning(problem);
  Findings unchecked;
  for (const Judged& judged : all) {
    if (judged.verdict() != Verdict::unsure) continue;
    std::ranges::copy_if(
        judged.card.unchecked, std::back_inserter(unchecked),
        [&](const Finding& gap) { return !contains(unchecked, gap.message, &Finding::message); });
  }
  text += parts.findings_text(tr("UNSURE means that nothing failed, but this could not be checked"),
                              unchecked);
  for (const auto& [program, card, notes] : all) {
    const std::string name = printable(program.path.string());
    if (program.compile_errors && notes.empty()) {
      text += '\n' + parts.excerpt(tr("{program} does not compile", {{"program", name}}),
                                   *program.compile_errors, 8);
    }
    text += parts.findings_text(name, notes, program);
  }
  return text;
}

}  // namespace prunery::report
