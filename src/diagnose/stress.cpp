#include "diagnose/stress.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <utility>

#include "base/parallel.hpp"
#include "diagnose/probes/probes.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

/// An input this short may well come up in the judge's random tests, however it was found.
constexpr std::size_t bytes_of_a_chance_input = 200;

/// Nobody follows a longer input step by step.
constexpr std::size_t most_traced_bytes = 500;

/// Beyond the time of the repair search, or its usual time if that is longer.
constexpr double seconds_for_late_portrait = 1;

void append(Findings& findings, Findings more) {
  std::ranges::move(more, std::back_inserter(findings));
}

/// Whether it comes again and again, in the same way. A program that uses the clock or random
/// numbers may differ from itself and still be right.
bool is_steady(const Submission& submission, const Failure& failure) {
  constexpr int reruns = 3;
  for (int rerun = 0; rerun < reruns; ++rerun) {
    const Test again = engine::answered(submission.problem, failure.test.input);
    const engine::Outcome outcome = submission.run(again);
    if (again.answer != failure.test.answer || outcome.verdict != failure.outcome.verdict ||
        outcome.output != failure.outcome.output)
      return false;
  }
  return true;
}

class Stress {
 public:
  Stress(const Submission& submission, const StressOptions& options, const ShowProgress& progress)
      : submission_(submission),
        problem_(submission.problem),
        options_(options),
        progress_(progress),
        report_{.notes = submission.program.notes} {
    if (problem_.facts().legality != Legality::guessed) return;
    submission_.is_credible =
        [this, is_clean = reference_is_clean(submission.runner, problem_)](std::string_view input) {
          const bool credible = is_clean(input);
          if (!credible) has_doubted_an_input_ = true;
          return credible;
        };
  }

  StressReport run() {
    engine::HuntResult hunted = first_failure();
    report_.tally = hunted.tally;
    const bool is_explained = !hunted.failure && checks_itself() && contradicts_itself();
    if (!is_explained && !hunted.failure && checks_itself()) {
      engine::HuntOptions rest = options_.hunt;
      rest.suite = false;
      engine::HuntResult longer = engine::hunt(submission_, rest, progress_);
      longer.unchecked = std::move(hunted.unchecked);
      hunted = std::move(longer);
      report_.tally = hunted.tally;
    }
    if (hunted.failure) {
      explain(submission_, hunted);
    } else if (!is_explained) {
      conclude_without_failure(hunted);
    }
    append(report_.notes, engine::notes_on(hunted.tally.comparisons));
    if (auto note = breaks_on_crlf(submission_)) report_.notes.push_back(std::move(*note));
    return std::move(report_);
  }

 private:
  engine::HuntResult first_failure() {
    bool compared_all = true;
    for (const Test& start : options_.given) {
      engine::Outcome outcome = submission_.run(start);
      if (outcome.verdict == Verdict::time_limit) outcome = submission_.run(start);
      if (!outcome.passed()) {
        return {.failure = Failure{start, std::move(outcome)},
                .tally = {.cases = std::ssize(problem_.inputs().split(start.input)), .runs = 1}};
      }
      compared_all = compared_all && outcome.compared;
    }
    if (!options_.given.empty()) {
      report_.notes.push_back(
          {"passes_given_input",
           compared_all
               ? tr("The program passes the input that you gave, so others were tried.")
               : tr("The program ran without trouble on the input that you gave, but there is no "
                    "answer to compare with. Others were tried.")});
    }
    engine::HuntOptions first = options_.hunt;
    // The checks show far more than a long hunt for crashes does, so they come before it.
    if (checks_itself()) first.most_work = engine::budget::self_check;
    return engine::hunt(submission_, first, progress_);
  }

  [[nodiscard]] bool checks_itself() const {
    return !problem_.facts().has_reference && problem_.facts().makes_inputs && options_.hunt.suite;
  }

  /// With no reference, hunts with each check that needs none. Explains the first failure.
  bool contradicts_itself() {
    for (const auto prepare : {against_sanitizers, against_cases_alone, against_zeroed_variables}) {
      progress_({Phase::checking_for_hidden_faults});
      const std::optional<SelfCheck> check = prepare(submission_);
      if (!check) continue;
      const bool needs_answers = check->oracle != Oracle::sanitizers;
      const Submission checked{submission_.runner, check->problem ? *check->problem : problem_,
                               check->program, check->limits};
      const engine::HuntResult hunted = engine::hunt(checked,
                                                     {.seed = options_.hunt.seed,
                                                      .seconds = engine::budget::seconds_to_probe,
                                                      .suite = !needs_answers,
                                                      .small_only = needs_answers,
                                                      .most_work = engine::budget::self_check},
                                                     progress_);
      const Verdict sought = needs_answers ? Verdict::wrong_answer : Verdict::runtime_error;
      if (!hunted.failure || hunted.failure->outcome.verdict != sought ||
          (needs_answers && !is_steady(checked, *hunted.failure)))
        continue;
      report_.oracle = check->oracle;
      explain(checked, hunted);
      return true;
    }
    return false;
  }

  void conclude_without_failure(const engine::HuntResult& hunted) {
    report_.unchecked = hunted.unchecked;
    if (has_doubted_an_input_) {
      report_.unchecked.push_back(
          {"doubtful_inputs", tr("The programs differ on some inputs on which the reference itself "
                                 "goes out of range or overflows. Those probably break a rule of "
                                 "the statement, so they were left out.")});
    }
    if (!report_.unchecked.empty()) report_.verdict = Verdict::unsure;
    // Without a reference, the sanitizers have had a whole hunt.
    if (checks_itself()) {
      if (auto note =
              problem_.facts().most_cases == 1 ? leaves_input_unread(submission_) : std::nullopt)
        report_.notes.push_back(std::move(*note));
      return;
    }
    progress_({Phase::checking_for_hidden_faults});
    append(report_.notes, hidden_fault(submission_, hunted.passed).notes);
  }

  /// `failing` is the submission as it was hunted.
  void explain(const Submission& failing, const engine::HuntResult& hunted) {
    const Failure& found = *hunted.failure;
    progress_({Phase::shrinking});
    const engine::Shrunk shrunk = engine::shrink(failing, found, options_.hunt.seed);
    state_failure(found, shrunk);
    if (options_.on_failure) options_.on_failure(report_);

    progress_({Phase::explaining});
    ExamineOptions examining = options_.examine;
    if (report_.oracle == Oracle::zeroed_variables) {
      report_.diagnosis = {
          {"unset_variable", tr("The output depends on memory that the program reads before it has "
                                "set it, so the judge's machine may print anything. Give each "
                                "local variable and array a first value.")}};
      examining.repair = false;
    } else if (shrunk.growth) {
      report_.diagnosis = {growth_finding(problem_, shrunk.failure, *shrunk.growth)};
    } else if (report_.oracle != Oracle::sanitizers) {
      report_.diagnosis = probe(failing, shrunk.failure);
    }
    if (report_.oracle == Oracle::problem) {
      if (auto note = may_be_allowed(problem_, shrunk.failure)) report_.leniency = std::move(note);
    }
    const Submission as_written{submission_.runner, failing.problem, submission_.program,
                                submission_.limits, failing.is_credible};
    const Deadline for_portrait(std::max(examining.seconds, ExamineOptions().seconds) +
                                seconds_for_late_portrait);
    Examination examination = examine(as_written, {shrunk, found, hunted.passed, report_.diagnosis},
                                      examining, progress_);
    const bool has_no_cause = report_.diagnosis.empty() && !examination.repair && !report_.leniency;
    append(report_.diagnosis, std::move(examination.findings));
    if (has_no_cause && report_.oracle == Oracle::problem && examining.repair)
      append(report_.diagnosis, portrait_of(failing, shrunk.failure, for_portrait));
    report_.lines = std::move(examination.suspects);
    report_.repair = std::move(examination.repair);
    if (report_.repair && problem_.facts().legality == Legality::guessed) {
      report_.notes.push_back(
          {"repair_under_draft", tr("The repair was checked only within the limits of a draft, so "
                                    "it may fail on inputs that the statement allows.")});
    }
    report_.repair_search = examination.repair_search;
    report_.edits_tried = examination.edits_tried;
    report_.improvements = std::move(examination.improvements);
    if (options_.traces) record_traces();
  }

  void record_traces() {
    const Failure& failure = *report_.failure;
    const run::Program& program = submission_.program;
    const bool ends =
        report_.verdict == Verdict::wrong_answer || report_.verdict == Verdict::runtime_error;
    if (!ends || !trace::can_record(program) || failure.test.input.size() > most_traced_bytes)
      return;
    const auto record = [&](const run::Program& traced) {
      return trace::record(submission_.runner, traced, failure.test.input, submission_.limits);
    };
    try {
      for_each_parallel(report_.repair && options_.traces_repair ? 2 : 1, [&](std::size_t job) {
        if (job == 0) report_.trace = record(program);
        if (job == 1)
          report_.repaired_trace =
              record(run::rebuild(submission_.runner, program, report_.repair->source));
        return true;
      });
    } catch (const std::exception& error) {
      report_.notes.push_back({"no_trace", tr("The run cannot be shown step by step: {reason}",
                                              {{"reason", error.what()}})});
    }
  }

  void state_failure(const Failure& found, const engine::Shrunk& shrunk) {
    report_.failure = shrunk.failure;
    engine::Outcome& outcome = report_.failure->outcome;
    if (report_.oracle == Oracle::sanitizers) {
      outcome.detail =
          tr("it does something that the language forbids, so a judge may give any verdict");
      outcome.errors.clear();
    }
    report_.verdict = outcome.verdict;
    report_.bytes_before_shrinking = found.test.input.size();
    report_.legal = is_surely_legal(problem_, shrunk.failure.test);
    report_.answer_is_settled = report_.verdict != Verdict::wrong_answer || found.test.stored ||
                                report_.oracle != Oracle::problem ||
                                problem_.answers().is_settled(shrunk.failure.test.input);
    if (!report_.legal && found.test.stored) {
      report_.notes.push_back(
          {"fails_stored_test",
           tr("This input was cut down from the test {name}, which is legal and "
              "which the program fails too.",
              {{"name", found.test.name}})});
    }
    const Test& shown = shrunk.failure.test;
    if (shown.recipe)
      report_.pattern =
          format::in_words(*problem_.inputs().description(), *shown.recipe, shown.input);
    if (found.test.recipe && format::is_targeted(*found.test.recipe) &&
        shown.input.size() > bytes_of_a_chance_input &&
        (!shown.recipe || shown.recipe == found.test.recipe)) {
      report_.notes.push_back(
          {"targeted_input",
           tr("This input is built to defeat a well-known shortcut, and no ordinary input showed "
              "the failure. It is legal, but the judge may have no such test.")});
    }
    if (shrunk.cut_short) {
      report_.notes.push_back(
          {"cut_short", tr("Time ran out while the input was being made smaller, "
                           "so another run may show another input.")});
    }
  }

  Submission submission_;
  const Problem& problem_;
  const StressOptions& options_;
  const ShowProgress& progress_;
  StressReport report_;
  std::atomic<bool> has_doubted_an_input_ = false;
};

}  // namespace

Findings StressReport::findings_beyond_lines() const {
  Findings findings = diagnosis;
  std::erase_if(findings, [&](const Finding& finding) {
    return std::ranges::any_of(lines, [&](const Finding& suspect) {
      return suspect.line == finding.line && suspect.message == finding.message;
    });
  });
  return findings;
}

StressReport stress(const Submission& submission, const StressOptions& options,
                    const ShowProgress& progress) {
  if (submission.program.compile_errors)
    return {.verdict = Verdict::compile_error, .diagnosis = submission.program.notes};
  return Stress(submission, options, progress).run();
}

}  // namespace prunery::diagnose
