#include "engine/judge.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <stdexcept>

#include "base/parallel.hpp"
#include "cli/commands.hpp"
#include "cli/given_input.hpp"
#include "cli/options.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "diagnose/examine.hpp"
#include "diagnose/probes/probes.hpp"
#include "report/json.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"

namespace prunery::cli {
namespace {

using report::Judged;

struct JudgeSettings {
  ProblemChoice problem;
  std::string tests;
  std::optional<std::uint64_t> seed;
  bool json = false;
  bool hard = false;
  bool no_sandbox = false;
};

/// Among several files, one that is no program is skipped. One that is missing is an error.
std::vector<Judged> build_all(const run::Runner& runner, std::span<const std::string> paths,
                              const run::BuildOptions& options) {
  std::vector<std::optional<run::Program>> programs(paths.size());
  std::vector<std::string> reasons(paths.size());
  for_each_parallel(paths.size(), [&](std::size_t index) {
    show_progress({.phase = Phase::compiling, .subject = paths[index]});
    try {
      programs[index] = run::build(runner, paths[index], options);
    } catch (const std::invalid_argument& refusal) {
      if (paths.size() == 1 || !fs::exists(paths[index])) throw;
      reasons[index] = refusal.what();
    }
    return true;
  });
  std::vector<Judged> all;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (programs[index]) {
      all.push_back({.program = *programs[index], .notes = programs[index]->notes});
    } else {
      print_warning(tr("skipped: {reason}", {{"reason", reasons[index]}}));
    }
  }
  if (all.empty()) throw std::invalid_argument(tr("none of these files is a program"));
  return all;
}

void add_notes(const engine::Submission& submission, std::span<const Test> suite, Judged& judged) {
  std::ranges::copy(judged.card.notes, std::back_inserter(judged.notes));
  if (const auto failed = judged.card.first_failure()) {
    if (auto note = diagnose::may_be_allowed(submission.problem,
                                             {suite[*failed], *judged.card.outcomes[*failed]}))
      judged.notes.push_back(*note);
  }
  if (auto note = diagnose::breaks_on_crlf(submission)) judged.notes.push_back(*note);
}

Status run_judge(const JudgeSettings& settings) {
  const auto runner = start_runner(settings.no_sandbox);
  ProblemChoice choice = settings.problem;
  choice.other_files = {settings.tests};
  const auto problem = open_problem(choice, *runner);
  const run::Limits limits = settings.problem.limits.in_place_of(problem->facts().limits);
  std::vector<Judged> all =
      build_all(*runner, settings.problem.programs,
                {.limits = limits, .companions = problem->facts().companions});
  problem->tests().prepare();
  const std::vector<Test> suite =
      settings.tests.empty()
          ? make_suite(*problem, {settings.seed.value_or(default_seed), settings.hard})
          : given_tests(*problem, settings.tests);
  if (suite.empty()) throw FaultyProblem(tr("this problem has no tests to run"));

  const report::TerminalParts parts{use_colour()};
  for (Judged& judged : all) {
    if (!judged.program.compile_errors) {
      const engine::Submission submission{*runner, *problem, judged.program, limits};
      judged.card = engine::judge(
          submission, suite, show_progress,
          settings.tests.empty() ? engine::Plan::problems_own : engine::Plan::given_by_user);
      add_notes(submission, suite, judged);
      // It takes a second build, which a whole class should not wait for.
      if (all.size() == 1 && !judged.card.first_failure()) {
        std::ranges::move(diagnose::hidden_fault(submission, suite).notes,
                          std::back_inserter(judged.notes));
      }
    }
    if (settings.json) print(report::json_of(judged, *problem, suite));
  }
  if (!settings.json) {
    print(all.size() == 1 ? report::judged_text(parts, *problem, suite, all.front())
                          : report::judged_table(parts, *problem, suite, all));
  }
  Status status = Status::fine;
  for (const Judged& judged : all) {
    if (status != Status::wrong && judged.verdict() != Verdict::accepted)
      status = status_of(judged.verdict());
  }
  return status;
}

}  // namespace

Command judge_command() {
  const auto settings = std::make_shared<JudgeSettings>();
  return {
      .name = "judge",
      .summary = translatable("Run programs on a problem's tests, under the judge's limits"),
      .parameters =
          {any_problem_parameter(settings->problem.name),
           operand("PROGRAM",
                   translatable("A source file or an executable; several give one table"),
                   &settings->problem.programs),
           reference_parameter(settings->problem.references),
           option("--tests", "DIR",
                  translatable("Use the tests in this folder, in place of the problem's"),
                  &settings->tests),
           option("--seed", "S", translatable("Another seed makes other tests (default: 1)"),
                  &settings->seed),
           flag("--json", translatable("Print one JSON object per program"), &settings->json),
           flag("--hard", translatable("Add the legal tests that defeat the textbook search"),
                &settings->hard),
           settings->problem.limits.time_parameter(), settings->problem.limits.memory_parameter(),
           no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery judge lift my.cpp", "prunery judge poj1011 class/*.cpp --hard",
                   "prunery judge ./knapsack my.cpp --tests my-tests"},
      .run = [settings] { return run_judge(*settings); },
  };
}

}  // namespace prunery::cli
