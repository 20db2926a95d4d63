#include "diagnose/stress.hpp"

#include <memory>
#include <stdexcept>

#include "base/parallel.hpp"
#include "builtin/common/task_files.hpp"
#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/explain.hpp"
#include "cli/given_input.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "engine/cases.hpp"
#include "report/json.hpp"
#include "report/stress_page.hpp"
#include "report/stress_text.hpp"
#include "report/terminal_text.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

constexpr double default_hunt_seconds = 10;

struct StressSettings {
  ProblemChoice problem;
  std::string program;
  std::vector<std::string> inputs;
  std::string output;
  bool json = false;
  bool no_repair = false;
  bool no_sandbox = false;
  std::optional<std::uint64_t> seed;
  std::optional<double> seconds;
  std::optional<double> repair_seconds;
};

std::string repeat_command(const StressSettings& settings, const std::optional<Task>& task) {
  std::string command =
      fmt::format("prunery stress {} {} --seed {}",
                  task ? std::string(task->name()) : shell_word(settings.problem.name),
                  shell_word(settings.program), settings.seed.value_or(default_seed));
  const auto add = [&](std::string_view option, std::optional<double> value) {
    if (value) command += fmt::format(" {} {}", option, *value);
  };
  add("--time", settings.seconds);
  add("--repair-time", settings.repair_seconds);
  add("--time-limit", settings.problem.limits.seconds);
  add("--memory-limit", settings.problem.limits.megabytes);
  for (const std::string& reference : settings.problem.references)
    command += " --reference " + shell_word(reference);
  for (const std::string& input : settings.inputs) command += " --input " + shell_word(input);
  for (const std::string& word : build_option_words())
    command += ' ' + (word.starts_with("--") ? word : shell_word(word));
  if (settings.no_repair) command += " --no-repair";
  if (settings.no_sandbox) command += " --no-sandbox";
  return command;
}

std::string right_answer_text(const Task& task, const engine::Failure& failure) {
  const std::vector<Case> cases = read_cases(task, failure.test.input);
  const std::size_t index = engine::first_wrong_case(failure, cases.size());
  const std::string heading =
      cases.size() == 1 ? tr("The right answer")
                        : tr("The right answer to case {number}", {{"number", index + 1}});
  return '\n' + report::heading_text(heading, use_colour()) +
         explanation_text(task, cases[index], use_colour());
}

/// Builds the program while the problem builds its own.
run::Program build_beside(const Problem& problem, const run::Runner& runner,
                          const std::string& path, run::Limits limits) {
  show_progress({.phase = Phase::compiling, .subject = path});
  run::Program program;
  for_each_parallel(2, [&](std::size_t job) {
    if (job == 0)
      program =
          run::build(runner, path, {.limits = limits, .companions = problem.facts().companions});
    if (job == 1) problem.tests().prepare();
    return true;
  });
  return program;
}

Status run_stress(const StressSettings& settings) {
  const std::optional<Task> task = task_in(settings.problem.name);
  refuse_to_destroy(settings.output, {settings.program, task ? "" : settings.problem.name});
  for (const auto* files : {&settings.problem.references, &settings.inputs}) {
    for (const std::string& file : *files) refuse_to_destroy(settings.output, {file});
  }
  const auto runner = start_runner(settings.no_sandbox);
  ProblemChoice choice = settings.problem;
  choice.programs = {settings.program};
  choice.other_files = settings.inputs;
  choice.other_files.push_back(settings.output);
  const auto problem = open_problem(choice, *runner);
  const run::Limits limits = settings.problem.limits.in_place_of(problem->facts().limits);
  const run::Program program = build_beside(*problem, *runner, settings.program, limits);
  const engine::Submission submission{*runner, *problem, program, limits};

  const report::TerminalParts parts{use_colour()};
  const std::uint64_t seed = settings.seed.value_or(default_seed);
  diagnose::StressOptions options{
      .hunt = {.seed = seed,
               .seconds = settings.seconds.value_or(default_hunt_seconds),
               .learns = true},
      .examine = {.seed = seed, .repair = !settings.no_repair}};
  const bool writes_page = lower_case(settings.output).ends_with(".html");
  options.traces = writes_page || !settings.json;
  options.traces_repair = !settings.json;
  if (settings.repair_seconds) options.examine.seconds = *settings.repair_seconds;
  for (const std::string& input : settings.inputs)
    options.given.push_back(given_test(*problem, input));
  options.on_failure = [&](const diagnose::StressReport& found) {
    if (wants_events()) send_event(report::failure_event(*problem, found));
    if (settings.json) return;
    print(report::failure_text(parts, *problem, found) +
          (task ? right_answer_text(*task, *found.failure) : ""));
  };
  const diagnose::StressReport found = diagnose::stress(submission, options, show_progress);

  const std::string repeat = repeat_command(settings, task);
  if (settings.json) {
    print(report::json_of(found, program, seed, repeat));
  } else if (program.compile_errors) {
    print(parts.compile_error_text(program));
  } else {
    print(found.failure ? report::cause_text(parts, submission, found, repeat)
                        : report::no_failure_text(parts, submission, found));
  }
  if (writes_page) {
    write_file(settings.output, report::stress_page(*problem, program, found, repeat));
  } else if (found.failure && !settings.output.empty()) {
    write_file(settings.output, found.failure->test.input);
  }
  return status_of(found.verdict);
}

}  // namespace

Command stress_command() {
  const auto settings = std::make_shared<StressSettings>();
  return {
      .name = "stress",
      .summary =
          translatable("Find a tiny input that a program fails, its faulty line and a repair"),
      .parameters =
          {
              any_problem_parameter(settings->problem.name),
              operand(
                  "PROGRAM",
                  translatable("C, C++, Python, Java, Pascal, Go or Rust source, or an executable"),
                  &settings->program),
              reference_parameter(settings->problem.references),
              option("--input", "FILE", translatable("Try this input first"), &settings->inputs),
              flag("--json", translatable("Print one JSON object"), &settings->json),
              option("--seed", "S", translatable("Another seed tries other cases (default: 1)"),
                     &settings->seed),
              option("--time", "SECONDS",
                     translatable("How long to search after the tests of `judge` (default: 10)"),
                     &settings->seconds),
              option("--repair-time", "SECONDS",
                     translatable("How long to look for the line and a repair (default: 20)"),
                     &settings->repair_seconds),
              flag("--no-repair", translatable("Stop before the search for a repair"),
                   &settings->no_repair),
              option("-o,--output", "FILE",
                     translatable("Save the failing input, or the report if FILE ends in .html"),
                     &settings->output),
              settings->problem.limits.time_parameter(),
              settings->problem.limits.memory_parameter(),
              events_parameter(),
              no_sandbox_parameter(settings->no_sandbox),
          },
      .examples = {"prunery stress P1048.md my.cpp --reference blog.cpp",
                   "prunery stress escape my.cpp", "prunery stress ./knapsack my.py -o report.html",
                   "prunery stress poj3185 Main.java --time 60 -o failing.in"},
      .run = [settings] { return run_stress(*settings); },
  };
}

}  // namespace prunery::cli
