#include <memory>

#include "cli/commands.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "report/terminal_text.hpp"
#include "text/messages.hpp"

namespace prunery::cli {
namespace {

struct GenSettings {
  std::string problem;
  GenerateOptions options;
  std::optional<std::uint64_t> seed;
  bool no_sandbox = false;
};

Status generate(const GenSettings& settings) {
  GenerateOptions options = settings.options;
  options.seed = settings.seed.value_or(default_seed);
  const OpenedProblem opened(settings.problem, settings.no_sandbox, Edition::widest);
  if (options.family == "help") {
    for (const std::string& family : opened.problem->generator().families()) print(family + '\n');
    return Status::fine;
  }
  opened.problem->generator().generate(options, print);
  return Status::fine;
}

std::string family_lists() {
  return report::families_text() + tr("For a folder, `--family help` lists the families.") + '\n';
}

}  // namespace

Command gen_command() {
  const auto settings = std::make_shared<GenSettings>();
  return {
      .name = "gen",
      .summary = translatable("Write a test file"),
      .parameters =
          {any_problem_parameter(settings->problem),
           option("--family", "F",
                  translatable("The kind of case, from the lists below (default: random)"),
                  &settings->options.family),
           option("--seed", "S",
                  translatable("The same seed gives the same bytes everywhere (default: 1)"),
                  &settings->seed),
           option(
               "--size", "N",
               translatable("How big each case is; for a built-in problem it may pass the limit"),
               &settings->options.size, 1),
           option("--cases", "N", translatable("How many cases"), &settings->options.cases, 1),
           no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery gen escape --family maze --size 15",
                   "prunery gen lift --cases 100 --seed 7 > lift.in"},
      .details = family_lists,
      .run = [settings] { return generate(*settings); },
  };
}

}  // namespace prunery::cli
