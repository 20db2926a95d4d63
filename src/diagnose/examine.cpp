#include "diagnose/examine.hpp"

#include <algorithm>
#include <iterator>

#include "base/parallel.hpp"
#include "diagnose/repair/search.hpp"
#include "engine/cases.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

using run::SourceLanguage;

bool is_c_or_cpp(const run::Program& program) {
  return program.language == SourceLanguage::c || program.language == SourceLanguage::cpp;
}

/// It is empty for a language that cannot be read.
Code parse(const run::Program& program) {
  if (program.language == SourceLanguage::python) return parse(program.source, dialects::python);
  if (!is_c_or_cpp(program)) return {};
  return parse(program.source, program.language == SourceLanguage::c ? dialects::c : dialects::cpp);
}

void append(Clues& clues, Clues more) { std::ranges::move(more, std::back_inserter(clues)); }

void add_sanitizer_report(const Code& code, const SanitizerResult& sanitizers, Findings& findings,
                          Clues& clues) {
  if (!sanitizers.available) {
    findings.push_back(
        {"no_sanitizers",
         tr("This compiler has no sanitizers, so indices and overflows were not checked.")});
  }
  if (!sanitizers.report) return;
  const SanitizerReport& report = *sanitizers.report;
  findings.push_back({"sanitizer_report", report.message, report.line});
  clues.push_back({report.line, weight::crash_site, report.message});
  if (report.array == nullptr) return;
  clues.push_back(
      {code.line_at(report.array->place.begin), weight::overrun_array,
       tr("Line {line} goes outside {name}, which is declared here. Is it large enough?",
          {{"line", report.line}, {"name", report.array->name}})});
}

}  // namespace

Examination examine(const engine::Submission& submission, const Symptoms& symptoms,
                    const ExamineOptions& options, const ShowProgress& progress) {
  const Deadline deadline(options.seconds);
  const run::Program& program = submission.program;
  const engine::Failure& failure = symptoms.shrunk.failure;
  const bool was_slow = is_slow(failure.outcome.verdict);
  if (was_slow && submission.problem.generator().defeats_textbook(failure.test.input)) return {};

  Examination examination;
  Clues clues = stray_output_clues(program, failure);
  for (const Clue& clue : clues)
    examination.findings.push_back({"stray_output", clue.why, clue.line});
  for (const Finding& finding : symptoms.behaviour)
    clues.push_back({finding.line, weight::probe, finding.message});
  if (const auto traceback =
          is_c_or_cpp(program) ? std::nullopt : traceback_finding(program, failure.outcome)) {
    examination.findings.push_back(*traceback);
    clues.push_back({traceback->line, weight::crash_site, traceback->message});
  }

  const Code code = parse(program);
  Coverage coverage;
  SanitizerResult sanitizers;
  if (!code.clauses.empty()) {
    for_each_parallel(2, [&](std::size_t job) {
      const Test* const shown = &failure.test;
      if (job == 0) coverage = cover(submission, code, symptoms, deadline);
      if (job == 1 && is_c_or_cpp(program))
        sanitizers = run_sanitizers(submission, code, {&shown, 1});
      return true;
    });
    if (is_c_or_cpp(program)) add_sanitizer_report(code, sanitizers, examination.findings, clues);
    const Clues warnings = warning_clues(program, code, coverage);
    if (!warnings.empty() && warnings[0].weight > weight::likely_warning)
      examination.findings.push_back({"compiler_warning", warnings[0].why, warnings[0].line});
    append(clues, warnings);
    append(clues, was_slow || failure.outcome.verdict == Verdict::output_limit
                      ? time_clues(code, coverage)
                      : coverage_clues(code, coverage));
  }

  if (options.repair && !code.clauses.empty()) {
    SearchResult found = search_for_repair(submission, {failure, code, coverage, sanitizers, clues},
                                           options.seed, deadline, progress);
    examination.repair = std::move(found.repair);
    std::ranges::move(found.findings, std::back_inserter(examination.findings));
    if (const auto& repair = examination.repair) {
      // The evidence against the line says more than the bare fact of the repair.
      const auto cause = std::ranges::find_if(clues, [&](const Clue& clue) {
        return clue.line == repair->line && clue.weight >= weight::overrun_array;
      });
      clues.push_back(
          {repair->line, weight::repair,
           cause != clues.end() ? cause->why : tr("A small change here makes the program pass.")});
    }
    append(clues, std::move(found.clues));
  }
  examination.lines = likeliest_lines(clues);
  for (const auto& [line, why] : examination.lines)
    examination.suspects.push_back({"suspect", why, line});
  if (options.repair)
    examination.repair_search = examination.repair ? RepairSearch::found : RepairSearch::exhausted;
  return examination;
}

HiddenFault hidden_fault(const engine::Submission& submission, std::span<const Test> passed) {
  constexpr std::size_t most_tests = 12;
  const run::Program& program = submission.program;
  if (!is_c_or_cpp(program)) return {};
  std::vector<const Test*> tests;
  tests.reserve(passed.size());
  for (const Test& test : passed) tests.push_back(&test);
  if (tests.empty()) return {};
  // The largest tests overrun the most, and the smallest have the edge cases.
  std::ranges::stable_sort(tests, std::greater(),
                           [](const Test* test) { return test->input.size(); });
  if (tests.size() > 2 * most_tests)
    tests.erase(tests.begin() + most_tests, tests.end() - most_tests);
  const Code code = parse(program);
  auto report = run_sanitizers(submission, code, tests).report;
  // Only now, since a validator may be slow.
  const auto may_be_illegal = [&](const Test* test) {
    return !is_surely_legal(submission.problem, *test);
  };
  if (report && std::erase_if(tests, may_be_illegal) > 0)
    report = run_sanitizers(submission, code, tests).report;
  if (!report) return {};
  return {{{"hidden_fault",
            report->message + ' ' + tr("It did no harm here, but it may on the judge's machine."),
            report->line}},
          report->test};
}

}  // namespace prunery::diagnose
