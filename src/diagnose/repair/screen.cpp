#include "diagnose/repair/screen.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace prunery::diagnose {
namespace {

/// A variant may take the original's steps twice over, and up to so many times if they are few.
constexpr std::int64_t step_factor = 20;
constexpr std::int64_t least_steps = 200'000;
/// On an input that was too slow, a real cure needs far fewer steps than the time limit allows.
constexpr std::int64_t spare_steps = 2'000'000;
/// For a loop that has no counter, or whose time goes to the library.
constexpr std::int64_t spare_ms = 25;
/// Beyond what the original takes.
constexpr std::int64_t spare_memory_kb = 100'000;
constexpr std::int64_t memory_for_larger_arrays_kb = 250'000;
/// Without optimisation, and generously.
constexpr std::int64_t steps_per_ms = 20'000;
/// Longer tests wait for the candidate's own build.
constexpr std::size_t longest_screened_bytes = 4000;
/// With more, a build of its own would be cheaper.
constexpr engine::Work work_for_further_tests = 1'500;
/// A candidate that has broken so many passing tests is given up.
constexpr int most_breaks = 2;
/// It may run out of steps on so many, before that counts against it.
constexpr int most_overruns = 6;
/// The other tests of the screen take at most so much more than the first.
constexpr std::int64_t most_growth = 4;
constexpr std::int64_t few_steps = 50'000;
constexpr std::int64_t little_memory_kb = 4'000;
/// Ratios of fewer steps than this say nothing of speed.
constexpr double negligible_steps = 200;

Trial trial_after(const Coverage::Run& run) {
  const Trace& trace = run.trace;
  const std::int64_t steps = trace.ran_out ? spare_steps
                                           : std::clamp(step_factor * trace.steps, least_steps,
                                                        2 * trace.steps + spare_steps);
  return {run.test, steps, spare_ms + steps / steps_per_ms + (trace.ran_out ? 0 : 3 * trace.cpu_ms),
          (trace.ran_out ? 0 : trace.peak_kb) + spare_memory_kb};
}

}  // namespace

Screen::Screen(const Dossier& dossier, Examiner& examiner, Effort& effort)
    : dossier_(dossier), examiner_(examiner), effort_(effort) {
  // A test that takes far longer than the first waits for the examiner.
  const auto& [failing, passing, reached, more_tests] = dossier.coverage;
  const std::size_t first = failing[0].trace.passed && failing.size() > 1 ? 1 : 0;
  const Trace& lead = failing[first].trace;
  trusts_variants_ = !lead.passed && lead.work > 0;
  const auto add = [&](const Coverage::Run& run, bool was_failing) {
    if (lead.ran_out || (run.trace.steps <= most_growth * lead.steps + few_steps &&
                         run.trace.peak_kb <= lead.peak_kb + little_memory_kb))
      checks_.push_back({trial_after(run), run.trace.steps, was_failing});
  };
  // By turns, so that a bad edit is soon given up.
  for (std::size_t at = 0; at < std::max(failing.size(), passing.size()); ++at) {
    if (first + at < failing.size()) add(failing[first + at], true);
    if (at < passing.size()) add(passing[at], false);
  }
}

engine::Work Screen::work_per_edit() const {
  const Trace& shown = dossier_.coverage.shown();
  return shown.ran_out ? 1 + spare_steps / engine::budget::steps_per_work
                       : std::max<engine::Work>(shown.work, 1);
}

Trace Screen::run_one(const Contender& contender, const Trial& trial) const {
  Trace trace = contender.variants ? contender.variants->run(trial, contender.index)
                                   : examiner_.run(*contender.program, *trial.test,
                                                   trial.memory_kb + memory_for_larger_arrays_kb);
  effort_.work_left -= trace.work;
  return trace;
}

void Screen::count(Contender& contender) const {
  Candidate& candidate = contender.candidate;
  double log_of_ratios = 0;
  int overruns = 0;
  for (const Check& check : checks_) {
    const Trace trace = run_one(contender, check.trial);
    // The program may have skipped work that is due. The edit's own build will tell.
    if (trace.ran_out && candidate.fixed > 0 && contender.variants && ++overruns <= most_overruns)
      continue;
    if (check.was_failing) {
      ++(trace.passed ? candidate.fixed : candidate.unfixed);
      if (!trace.passed && candidate.remaining_failure == nullptr)
        candidate.remaining_failure = check.trial.test;
    } else {
      ++(trace.passed ? candidate.kept : candidate.broken);
      if (trace.passed && contender.variants)
        log_of_ratios += std::log((static_cast<double>(trace.steps) + negligible_steps) /
                                  (static_cast<double>(check.own_steps) + negligible_steps));
    }
    if (candidate.broken == most_breaks || effort_.backstop.passed()) candidate.fixed = 0;
    if (candidate.fixed == 0) return;
  }
  candidate.work_ratio = std::exp(log_of_ratios / std::max(candidate.kept, 1));
  candidate.weakens_marks = log_of_ratios > 0 && changes_marks(dossier_.code, candidate.edit);
}

bool Screen::run(std::vector<Contender>& contenders) const {
  for_each_parallel(contenders.size(), [&](std::size_t at) {
    Contender& contender = contenders[at];
    if (!contender.variants) {
      contender.program = std::make_shared<run::Program>(
          examiner_.build(edited(dossier_.code, contender.candidate.edit)));
      if (contender.program->compile_errors) return true;
    }
    count(contender);
    return !effort_.backstop.passed();
  });
  const bool all_compiled = std::ranges::none_of(contenders, [](const Contender& each) {
    return each.program && each.program->compile_errors;
  });
  std::erase_if(contenders, [](const Contender& each) {
    return each.candidate.fixed == 0 || each.candidate.buys_answers_with_work();
  });
  return all_compiled;
}

Trace Screen::run_further(const Variants& variants, int edit, const Test& test) const {
  if (test.input.size() > longest_screened_bytes) return {.passed = true};
  const Trial& usual = checks_[0].trial;
  Trace trace = variants.run({&test, usual.steps + spare_steps,
                              usual.cpu_ms + spare_steps / steps_per_ms, usual.memory_kb},
                             edit);
  // A test that only needs more steps is left to the candidate's own build.
  trace.passed = trace.passed || trace.ran_out;
  return trace;
}

const Test* Screen::try_further(const Contender& contender) const {
  if (!contender.variants) return nullptr;
  return examiner_.first_failed(
      [&](const Test& test) { return run_further(*contender.variants, contender.index, test); },
      work_for_further_tests);
}

bool Screen::breaks_further(const Contender& contender) const {
  return contender.variants &&
         examiner_.first_failed(
             [&](const Test& test) {
               Trace trace = run_further(*contender.variants, contender.index, test);
               trace.passed = trace.passed || !run_further(*contender.variants, none, test).passed;
               return trace;
             },
             work_for_further_tests) != nullptr;
}

}  // namespace prunery::diagnose
