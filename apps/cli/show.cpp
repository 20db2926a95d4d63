#include <memory>

#include "builtin/common/teaching/lesson.hpp"
#include "cli/commands.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "report/terminal_text.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct ShowSettings {
  std::string problem;
  bool hint = false;
  bool solution = false;
  bool no_sandbox = false;
};

std::string hint_text(const OpenedProblem& opened) {
  if (!opened.task) {
    throw std::invalid_argument(
        tr("only the built-in problems have a hint; --solution prints the reference program"));
  }
  const auto text_of = [](const Section& part) { return report::section_text(part, use_colour()); };
  return joined(transformed(hint_of(*opened.task), text_of), "\n");
}

std::string solution_text(const Problem& problem) {
  const std::optional<SourceFile> reference = problem.materials().reference;
  if (!reference) throw std::invalid_argument(tr("this problem has no reference program to show"));
  return reference->text;
}

Status show(const ShowSettings& settings) {
  if (settings.hint && settings.solution)
    throw std::invalid_argument(tr("choose --hint or --solution, not both"));
  const OpenedProblem opened(settings.problem, settings.no_sandbox);
  if (settings.hint) {
    print(hint_text(opened));
  } else if (settings.solution) {
    print(solution_text(*opened.problem));
  } else {
    print(report::statement_text(
        *opened.problem,
        opened.task ? statement_of(*opened.task).limits : std::vector<std::string>(),
        use_colour()));
  }
  return Status::fine;
}

}  // namespace

Command show_command() {
  const auto settings = std::make_shared<ShowSettings>();
  return {
      .name = "show",
      .summary =
          translatable("Print a problem's statement, the idea behind it, or a program to submit"),
      .parameters = {any_problem_parameter(settings->problem),
                     flag("--hint",
                          translatable("Print the idea, why it is right, its cost and the traps"),
                          &settings->hint),
                     flag("--solution",
                          translatable(
                              "Print the textbook C++ program, or a folder's reference program"),
                          &settings->solution),
                     no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery show escape", "prunery show lift --hint",
                   "prunery show poj1011 --solution > sticks.cpp"},
      .run = [settings] { return show(*settings); },
  };
}

}  // namespace prunery::cli
