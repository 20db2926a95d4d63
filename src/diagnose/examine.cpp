#include "diagnose/examine.hpp"

#include <algorithm>

#include "diagnose/repair/search.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

/// The smallest tests have the edge cases, and the largest overrun the most.
std::vector<const Test*> tests_for_sanitizers(const engine::Submission& submission,
                                              std::span<const Test> passed) {
  constexpr std::size_t most_small_tests = 12;
  constexpr std::size_t most_large_tests = 12;
  std::vector<const Test*> all;
  for (const Test& test : passed) all.push_back(&test);
  std::ranges::stable_sort(all, {}, [](const Test* test) { return test->input.size(); });
  const std::size_t small = std::min(all.size(), most_small_tests);
  std::vector<const Test*> chosen(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(small));
  engine::Work left = engine::budget::hidden_faults;
  for (std::size_t at = all.size(); at-- > small && chosen.size() < small + most_large_tests;) {
    // Each may take half of what is left, so that shorter tests get their turn too.
    const engine::Work cost = submission.cost(all[at]->input.size());
    if (2 * cost > left && chosen.size() > small) continue;
    left -= cost;
    chosen.push_back(all[at]);
  }
  return chosen;
}

/// Work that grows steadily is no endless loop, and no warning explains it.
Findings where_the_time_goes(const Findings& suspicions) {
  const auto hot = std::ranges::find(suspicions, "hot_spot", &Finding::id);
  return hot == suspicions.end() ? Findings() : Findings{*hot};
}

}  // namespace

Examination examine(const engine::Submission& submission, const Symptoms& symptoms,
                    const ExamineOptions& options, const ShowProgress& progress) {
  const Deadline deadline(options.seconds);
  const engine::Failure& failure = symptoms.shrunk.failure;
  if (is_slow(failure.outcome.verdict) &&
      submission.problem.generator().defeats_textbook(failure.test.input))
    return {};
  Dossier dossier(submission, symptoms, deadline);
  SearchResult searched;
  try {
    if (options.repair) searched = search_for_repair(dossier, options, deadline, progress);
  } catch (const std::runtime_error& error) {
    dossier.diagnosis.push_back(examination_failed(error));
    searched.end = RepairSearch::unsupported;
  }
  if (symptoms.shrunk.growth) dossier.suspicions = where_the_time_goes(dossier.suspicions);
  return worded(dossier, searched);
}

HiddenFault hidden_fault(const engine::Submission& submission, std::span<const Test> passed) try {
  std::vector<const Test*> tests = tests_for_sanitizers(submission, passed);
  if (tests.empty()) return {};
  const Code code = code_of(submission.program);
  SanitizerResult result = run_sanitizers(submission, code, tests);
  // Only now, since a validator may be slow.
  const auto may_be_illegal = [&](const Test* test) {
    return !is_surely_legal(submission.problem, *test);
  };
  if (result.report && may_be_illegal(result.report->test)) {
    std::erase_if(tests, may_be_illegal);
    result = tests.empty() ? SanitizerResult() : run_sanitizers(submission, code, tests);
  }
  if (result.report) {
    const Finding& found = result.report->finding;
    return {{{"hidden_fault",
              found.message + ' ' + tr("It did no harm here, but it may on the judge's machine."),
              found.line}},
            result.report->test};
  }
  if (!result.timed_out) return {};
  return {{{"sanitizers_incomplete",
            tr("The check for overruns and overflows ran out of time or memory on a test, so it "
               "covered only part of the tests.")}}};
} catch (const std::runtime_error& error) {
  return {{examination_failed(error)}};
}

}  // namespace prunery::diagnose
