#include <algorithm>
#include <array>
#include <iterator>

#include "base/parallel.hpp"
#include "diagnose/evidence/evidence.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

void suspect(Dossier& dossier, Findings findings) {
  std::ranges::move(findings, std::back_inserter(dossier.suspicions));
}

/// It belongs to the diagnosis too, under the id of what saw it.
void diagnose_with(Dossier& dossier, std::string id, Finding finding) {
  dossier.diagnosis.push_back({std::move(id), finding.message, finding.line});
  dossier.suspicions.push_back(std::move(finding));
}

void run_instrumented(Dossier& dossier, const Symptoms& symptoms, const Deadline& deadline) {
  const Test* const shown = &dossier.failure.test;
  std::array<std::optional<Finding>, 2> troubles;
  for_each_parallel(troubles.size(), [&](std::size_t job) {
    try {
      if (job == 0) dossier.coverage = cover(dossier.submission, dossier.code, symptoms, deadline);
      // Work that grows steadily is no overrun, and would only keep the sanitizers waiting.
      if (job == 1 && !symptoms.shrunk.growth)
        dossier.sanitizers = run_sanitizers(dossier.submission, dossier.code, {&shown, 1});
    } catch (const std::runtime_error& error) {
      troubles[job] = examination_failed(error);
    }
    return true;
  });
  if (troubles[0] || troubles[1])
    dossier.diagnosis.push_back(troubles[0] ? *troubles[0] : *troubles[1]);
}

void add_sanitizer_report(Dossier& dossier) {
  if (!dossier.sanitizers.available && dossier.code.dialect->has_directives) {
    dossier.diagnosis.push_back(
        {"no_sanitizers",
         tr("This compiler has no sanitizers, so indices and overflows were not checked.")});
  }
  if (!dossier.sanitizers.report) return;
  const auto& [finding, array, test] = *dossier.sanitizers.report;
  diagnose_with(dossier, "sanitizer_report", finding);
  if (array == nullptr) return;
  dossier.suspicions.push_back(
      {finding.id,
       tr("Line {line} goes outside {name}, which is declared here. Is it large enough?",
          {{"line", finding.line}, {"name", array->name}}),
       dossier.code.line_at(array->place.begin), weight::overrun_array});
}

}  // namespace

Dossier::Dossier(const engine::Submission& failing, const Symptoms& symptoms,
                 const Deadline& deadline)
    : submission(failing),
      failure(symptoms.shrunk.failure),
      as_found(symptoms.as_found),
      code(code_of(failing.program)),
      coverage{.failing = {{&failure.test}},
               .reached = std::vector<bool>(code.clauses.size(), true)} {
  for (Finding& finding : stray_output(code, failure))
    diagnose_with(*this, "stray_output", std::move(finding));
  for (Finding finding : symptoms.behaviour) {
    finding.weight = weight::probe;
    suspicions.push_back(std::move(finding));
  }
  if (auto crash = code.dialect->has_directives
                       ? std::nullopt
                       : traceback_finding(failing.program, failure.outcome))
    diagnose_with(*this, "traceback", std::move(*crash));
  if (code.clauses.empty()) return;

  run_instrumented(*this, symptoms, deadline);
  const Verdict verdict = failure.outcome.verdict;
  const auto recursion =
      verdict == Verdict::wrong_answer ? std::nullopt : endless_recursion(code, coverage);
  if (recursion) diagnose_with(*this, recursion->id, *recursion);
  if (!symptoms.shrunk.growth && (!recursion || !sanitizers.found("stack_overflow")))
    add_sanitizer_report(*this);
  Findings warnings = warning_findings(failing.program, code, coverage);
  if (!warnings.empty() && warnings[0].weight > weight::likely_warning)
    diagnosis.push_back({"compiler_warning", warnings[0].message, warnings[0].line});
  suspect(*this, std::move(warnings));
  if (recursion) return;
  suspect(*this, idle_loops(code, coverage));
  suspect(*this, is_slow(verdict) || verdict == Verdict::output_limit
                     ? time_findings(code, coverage)
                     : coverage_findings(code, coverage));
}

Code code_of(const run::Program& program) {
  static constexpr Dialect no_dialect;
  const Dialect* const dialect = run::language_of(program.language).dialect;
  return parse(program.source, dialect == nullptr ? no_dialect : *dialect);
}

double weight_on(const Findings& findings, int line) {
  double sum = 0;
  for (const Finding& finding : findings) sum += finding.line == line ? finding.weight : 0;
  return sum;
}

Finding examination_failed(const std::exception& error) {
  return {"examination_failed",
          tr("Part of the search for the faulty line could not be done: {reason}",
             {{"reason", error.what()}})};
}

}  // namespace prunery::diagnose
