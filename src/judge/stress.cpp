#include "judge/stress.hpp"

#include "judge/diagnosis.hpp"
#include "judge/shrink.hpp"

namespace prunery::judge {
namespace {

/// A slow failure has been run again already, by the hunt and by the shrinker.
bool fails_each_time(const Entrant& entrant, const Failure& failure) {
  constexpr int reruns = 3;
  for (int rerun = 0; rerun < reruns && !is_slow(failure.outcome.verdict); ++rerun) {
    if (entrant.run(failure.cases).passed()) return false;
  }
  return true;
}

void examine(const Entrant& entrant, const Failure& found, StressReport& report,
             const Progress& progress) {
  report.bytes_before_shrinking = input_of(entrant.task, found.cases).size();
  progress("shrinking a failure");
  report.failure = shrink(entrant, found, report.seed);
  report.verdict = report.failure->outcome.verdict;
  progress("diagnosing the failure");
  if (fails_each_time(entrant, *report.failure)) {
    report.diagnosis = diagnose(entrant, *report.failure);
  } else {
    report.diagnosis = {{"unstable",
                         "Your program fails on this input in some runs and passes in others. Look "
                         "for a variable that is read before it is set, an index out of range, or "
                         "a use of the clock or of random numbers."}};
  }
}

}  // namespace

StressReport stress(const Workshop& workshop, const Task& task, const std::string& path,
                    Limits limits, std::uint64_t seed, double seconds, const Progress& progress) {
  progress("compiling " + path);
  const Program program = build(workshop.launcher(), path, workshop.folder() / "program", limits);
  StressReport report{.path = path, .seed = seed, .notes = program.notes};
  if (program.compile_errors) {
    report.verdict = Verdict::compile_error;
    report.compile_errors = *program.compile_errors;
    return report;
  }
  const Entrant entrant{workshop, task, program, limits};
  const Catch caught = hunt(entrant, seed, seconds, progress);
  report.effort = caught.effort;
  if (caught.failure) examine(entrant, *caught.failure, report, progress);
  if (auto note = breaks_on_crlf(entrant)) report.notes.push_back(std::move(*note));
  return report;
}

}  // namespace prunery::judge
