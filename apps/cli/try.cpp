#include <memory>

#include "cli/commands.hpp"
#include "cli/given_input.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "report/plain_page.hpp"
#include "report/stress_page.hpp"
#include "report/stress_text.hpp"
#include "text/messages.hpp"

namespace prunery::cli {
namespace {

struct TrySettings {
  ProblemChoice problem;
  std::string program;
  std::string input;
  std::string page;
  bool no_sandbox = false;
};

Status run_try(const TrySettings& settings) {
  refuse_to_destroy(settings.page, {settings.program, settings.input, settings.problem.name});
  const auto runner = start_runner(settings.no_sandbox);
  ProblemChoice choice = settings.problem;
  choice.other_files = {settings.program, settings.input, settings.page};
  const auto problem = open_problem(choice, *runner);
  const Facts& facts = problem->facts();
  const Test test = given_test(*problem, settings.input);
  const run::Program program = run::build(*runner, settings.program,
                                          {.limits = facts.limits, .companions = facts.companions});
  const report::TerminalParts parts{use_colour()};
  if (program.compile_errors) {
    print(parts.compile_error_text(program));
    return Status::wrong;
  }
  const engine::Outcome outcome =
      engine::Submission{*runner, *problem, program, facts.limits}.run(test);
  const diagnose::StressReport tried{
      .verdict = outcome.passed() && !outcome.compared ? Verdict::unsure : outcome.verdict,
      .failure = engine::Failure{test, outcome},
      .legal = outcome.passed() || facts.legality != Legality::guessed};
  print(report::failure_text(parts, *problem, tried));
  if (!settings.page.empty()) {
    write_file(settings.page, report::plain_page(program.path.filename().string(),
                                                 report::failure_html(*problem, tried)));
  }
  return status_of(tried.verdict);
}

}  // namespace

Command try_command() {
  const auto settings = std::make_shared<TrySettings>();
  return {
      .name = "try",
      .summary = translatable("Show a program's output on one input, beside the right one"),
      .parameters =
          {any_problem_parameter(settings->problem.name),
           operand(
               "PROGRAM",
               translatable("C, C++, Python, Java, Pascal, Go or Rust source, or an executable"),
               &settings->program),
           operand("INPUT", translatable("The file that holds the input"), &settings->input),
           reference_parameter(settings->problem.references),
           option("-o,--output", "FILE", translatable("Also write it as a web page"),
                  &settings->page),
           no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery try lift my.cpp my-test.in"},
      .run = [settings] { return run_try(*settings); },
  };
}

}  // namespace prunery::cli
