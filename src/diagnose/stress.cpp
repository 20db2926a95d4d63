#include "diagnose/stress.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "diagnose/probes/probes.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

engine::HuntResult first_failure(const Submission& submission, const StressOptions& options,
                                 Findings& notes, const ShowProgress& progress) {
  if (options.start) {
    const Test& start = *options.start;
    engine::Outcome outcome = submission.run(start);
    if (outcome.verdict == Verdict::time_limit) outcome = submission.run(start);
    if (!outcome.passed()) {
      return {.failure = Failure{start, std::move(outcome)},
              .tally = {.cases = std::ssize(submission.problem.inputs().split(start.input)),
                        .runs = 1}};
    }
    notes.push_back({"passes_given_input",
                     start.answer
                         ? tr("The program passes the input that you gave, so others were tried.")
                         : tr("The reference was too slow for the input that you gave. The program "
                              "ran on it without trouble, and others were tried.")});
  }
  return engine::hunt(submission, options.hunt, progress);
}

void explain_failure(const Submission& submission, const engine::HuntResult& hunted,
                     const StressOptions& options, StressReport& report,
                     const ShowProgress& progress) {
  const Failure& found = *hunted.failure;
  progress({Phase::shrinking});
  const engine::Shrunk shrunk = engine::shrink(submission, found, options.hunt.seed);
  report.failure = shrunk.failure;
  report.verdict = shrunk.failure.outcome.verdict;
  report.bytes_before_shrinking = found.test.input.size();
  report.legal = is_surely_legal(submission.problem, shrunk.failure.test);
  if (!report.legal && found.test.stored) {
    report.notes.push_back(
        {"fails_stored_test", tr("This input was cut down from the test {name}, which is legal and "
                                 "which the program fails too.",
                                 {{"name", found.test.name}})});
  }
  report.answer_is_settled = report.verdict != Verdict::wrong_answer || found.test.stored ||
                             submission.problem.answers().is_settled(shrunk.failure.test.input);
  if (shrunk.cut_short) {
    report.notes.push_back({"cut_short", tr("Time ran out while the input was being made smaller, "
                                            "so another run may show another input.")});
  }
  if (options.on_failure) options.on_failure(report);

  progress({Phase::explaining});
  report.diagnosis = probe(submission, shrunk.failure);
  Examination examination = examine(submission, {shrunk, found, hunted.passed, report.diagnosis},
                                    options.examine, progress);
  std::ranges::move(examination.findings, std::back_inserter(report.diagnosis));
  report.lines = std::move(examination.lines);
  report.repair = std::move(examination.repair);
}

}  // namespace

Findings StressReport::findings_beyond_lines() const {
  Findings findings = diagnosis;
  std::erase_if(findings, [&](const Finding& finding) {
    return std::ranges::any_of(lines, [&](const SuspectLine& suspect) {
      return suspect.line == finding.line && suspect.why == finding.message;
    });
  });
  return findings;
}

StressReport stress(const Submission& submission, const StressOptions& options,
                    const ShowProgress& progress) {
  if (submission.program.compile_errors)
    return {.verdict = Verdict::compile_error, .diagnosis = submission.program.notes};
  StressReport report{.notes = submission.program.notes};
  const engine::HuntResult hunted = first_failure(submission, options, report.notes, progress);
  report.tally = hunted.tally;
  if (hunted.failure) {
    explain_failure(submission, hunted, options, report, progress);
  } else {
    report.unchecked = hunted.unchecked;
    if (!report.unchecked.empty()) report.verdict = Verdict::unsure;
    progress({Phase::checking_for_hidden_faults});
    std::ranges::move(hidden_faults(submission, hunted.passed), std::back_inserter(report.notes));
  }
  if (auto note = breaks_on_crlf(submission)) report.notes.push_back(std::move(*note));
  return report;
}

}  // namespace prunery::diagnose
