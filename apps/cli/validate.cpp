#include <memory>

#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct ValidateSettings {
  std::string problem;
  std::string path;
  bool no_sandbox = false;
};

Status check_input(const ValidateSettings& settings) {
  const OpenedProblem opened(settings.problem, settings.no_sandbox, Edition::widest);
  const Facts& facts = opened.problem->facts();
  if (facts.legality == Legality::guessed)
    print_warning(tr("this problem's format is still a draft, so its limits are only guesses"));
  InputFile input(settings.path);
  try {
    const std::int64_t cases = opened.problem->inputs().validate(input);
    print(printable(tr_n("{file}: legal for {problem}, {count} case",
                         "{file}: legal for {problem}, {count} cases", cases,
                         {{"file", input.name()}, {"problem", facts.title}})) +
          '\n');
    return Status::fine;
  } catch (const InputError& error) {
    if (opened.task) input.warn_of_other_framing(*opened.task);
    print_error(fmt::format("{}:{}", input.name(), error.what()));
    return Status::wrong;
  }
}

}  // namespace

Command validate_command() {
  const auto settings = std::make_shared<ValidateSettings>();
  return {
      .name = "validate",
      .summary = translatable("Check that a file keeps to the judge's layout and limits"),
      .parameters = {any_problem_parameter(settings->problem), input_parameter(settings->path),
                     no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery validate lift my-test.in", "prunery validate uva10259 < grids.in"},
      .run = [settings] { return check_input(*settings); },
  };
}

}  // namespace prunery::cli
