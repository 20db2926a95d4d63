#include "diagnose/probes/probes.hpp"

#include <array>

#include "base/deadline.hpp"
#include "engine/ordered_search.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

Findings passes_at_times(const Submission& submission, const Failure& failure) {
  constexpr int reruns = 3;
  // A slow failure has been run again already, by the hunt and by the shrinker.
  for (int rerun = 0; rerun < reruns && !is_slow(failure.outcome.verdict); ++rerun) {
    if (!submission.run(failure.test).passed()) continue;
    return {{"unstable", tr("Your program fails on this input in some runs and passes in others. "
                            "Look for a variable that is read before it is set, an index out of "
                            "range, or a use of the clock or of random numbers.")}};
  }
  return {};
}

Findings harder_than_known_data(const Submission& submission, const Failure& failure) {
  if (!is_slow(failure.outcome.verdict) ||
      !submission.problem.generator().defeats_textbook(failure.test.input))
    return {};
  return {{"harder_than_known_data",
           tr("This input is legal, but harder than the judges' known data: the textbook search is "
              "too slow on it too. So your program may well be accepted. `prunery judge` shows how "
              "it does on ordinary tests.")}};
}

}  // namespace

Findings probe(const Submission& submission, const Failure& failure) {
  // The first that has something to say explains the failure.
  constexpr std::array probes = {
      passes_at_times,     bad_exit_status,        for_another_judge,
      prints_nothing,      misses_end_of_input,    wrong_layout,
      wrong_words,         needs_other_cases,      known_wrong_answer,
      known_slowness,      fails_for_unread_input, harder_than_known_data,
      grows_exponentially, fails_only_when_large};
  for (const auto each : probes) {
    try {
      if (Findings findings = each(submission, failure); !findings.empty()) return findings;
    } catch (const std::exception& error) {
      // The failure stands, whatever becomes of the search for its cause.
      return {{"probe_failed",
               tr("The search for the cause had to stop: {reason}", {{"reason", error.what()}})}};
    }
  }
  return {};
}

bool passes_all(const Submission& submission, std::span<const std::string> cases) {
  const Problem& problem = submission.problem;
  const std::vector<CaseTexts> files = fair_files(cases, problem.facts().most_cases);
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    const Test test = engine::test_of(problem, files[index]);
    const bool is_known = test.answer || !problem.facts().has_reference;
    const engine::Outcome outcome = is_known ? submission.run_quickly(test) : engine::Outcome();
    // A failure on a file that a validator rejects says nothing.
    return {.work = submission.cost(test, outcome),
            .is_last = !(is_known && outcome.passed()) && problem.inputs().is_legal(test.input)};
  };
  std::size_t passed = 0;
  engine::Work work = engine::budget::passing_all;
  engine::search_in_order(files.size(), work, Deadline(engine::budget::seconds_to_probe), attempt,
                          [&](std::size_t, const engine::Attempt& tried) {
                            passed += tried.is_last ? 0 : 1;
                            return true;
                          });
  return passed == files.size();
}

}  // namespace prunery::diagnose
