#include "cli/problem_choice.hpp"

#include <sstream>

#include "builtin/registry.hpp"
#include "cli/terminal.hpp"
#include "problem/folder.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {

Parameter any_problem_parameter(std::string& name) {
  return {.name = "PROBLEM",
          .help = translatable(
              "A statement's file, a name from `prunery list`, a problem folder or a package"),
          .target = &name,
          .required = true};
}

Parameter reference_parameter(std::vector<std::string>& references) {
  return {.name = "--reference",
          .value = "FILE",
          .help = translatable("A right program; a slow one will do. A second one breaks ties"),
          .target = &references};
}

Parameter no_sandbox_parameter(bool& no_sandbox) {
  return {.name = "--no-sandbox",
          .help = translatable("Run programs with all your rights"),
          .target = &no_sandbox};
}

std::unique_ptr<run::Runner> start_runner(bool no_sandbox) {
  auto runner = run::make_runner(no_sandbox ? run::Sandbox::off : run::Sandbox::on);
  if (const std::vector<std::string> missing = runner->missing_guards(); !missing.empty()) {
    print_warning(tr("the sandbox is not complete on this system; not enforced: {guards}",
                     {{"guards", joined(missing, "; ")}}));
  }
  return runner;
}

std::unique_ptr<Problem> open_problem(const std::string& name, const run::Runner& runner) {
  const std::optional<Task> task = task_unless_path(name);
  return task ? builtin_problem(*task) : open_folder(name, runner, print_warning);
}

std::unique_ptr<Problem> open_problem(const ProblemChoice& choice, const run::Runner& runner) {
  return open_problem(choice.name, runner);
}

OpenedProblem::OpenedProblem(const std::string& name, bool no_sandbox, Edition edition)
    : task(task_unless_path(name)),
      runner(task ? nullptr : start_runner(no_sandbox)),
      problem(task ? builtin_problem(*task, edition) : open_folder(name, *runner, print_warning)) {}

std::vector<std::string> problem_list(const std::string& text) {
  std::error_code absent;
  if (text.empty() || std::filesystem::exists(text, absent)) return {text};
  std::vector<std::string> names;
  std::istringstream list(text);
  for (std::string name; std::getline(list, name, ',');) names.push_back(name);
  return names;
}

std::vector<std::filesystem::path> problem_paths(const std::string& text) {
  std::vector<std::filesystem::path> paths;
  for (const std::string& name : problem_list(text)) {
    if (!task_unless_path(name)) paths.emplace_back(name);
  }
  return paths;
}

}  // namespace prunery::cli
