#include "cli/problem_choice.hpp"

#include <sstream>

#include "builtin/registry.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "problem/folder.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

/// The command that makes a folder of what `stress` was given.
std::string command_to_keep(const ProblemChoice& choice) {
  std::string command = "prunery new problem --statement " + shell_word(choice.name);
  for (const std::string& reference : choice.references)
    command += " --reference " + shell_word(reference);
  return command;
}

/// Through a temporary folder, just as `new` would make it.
std::unique_ptr<Problem> open_statement(const ProblemChoice& choice, const run::Runner& runner) {
  const Ingredients ingredients{.statement = choice.name,
                                .references = reference_paths(choice.references),
                                .programs = {choice.programs.begin(), choice.programs.end()},
                                .has_time_limit = choice.limits.seconds.has_value(),
                                .has_memory_limit = choice.limits.megabytes.has_value()};
  Understanding understood = understand(ingredients, print_warning);
  if (understood.title.empty()) understood.title = ingredients.statement.stem().string();
  if (understood.samples.empty() && !understood.description) {
    throw std::invalid_argument(
        tr("{file} shows no sample, and its words on the input were not understood. Save a sample "
           "as 1.in and 1.ans, and run: {command}",
           {{"file", choice.name}, {"command", command_to_keep(choice) + " --sample 1.in"}}));
  }
  for (const std::string& note : understood.notes) print_aside(paragraph(printable(note)));
  const fs::path folder = runner.new_folder();
  write_files(folder, files_of(understood));
  return open_folder(folder, runner, print_warning,
                     {.references = ingredients.references,
                      .name = choice.name,
                      .how_to_confirm = tr("To see and correct the limits, run: {command}",
                                           {{"command", command_to_keep(choice)}})});
}

}  // namespace

std::optional<Task> task_in(const std::string& name) {
  if (is_statement_file(name)) return std::nullopt;
  return task_unless_path(name);
}

Parameter any_problem_parameter(std::string& name) {
  return operand(
      "PROBLEM",
      translatable("A statement's file, a name from `prunery list`, a problem folder or a package"),
      &name);
}

Parameter reference_parameter(std::vector<std::string>& references) {
  return option("--reference", "FILE",
                translatable("A right program; a slow one will do. A second one breaks ties"),
                &references);
}

Parameter no_sandbox_parameter(bool& no_sandbox) {
  return flag("--no-sandbox", translatable("Run programs with all your rights"), &no_sandbox);
}

std::unique_ptr<run::Runner> start_runner(bool no_sandbox) {
  auto runner = run::make_runner(no_sandbox ? run::Sandbox::off : run::Sandbox::on);
  if (const std::vector<std::string> missing = runner->missing_guards(); !missing.empty()) {
    print_warning(tr("the sandbox is not complete on this system; not enforced: {guards}",
                     {{"guards", joined(missing, "; ")}}));
  }
  return runner;
}

std::vector<fs::path> reference_paths(const std::vector<std::string>& references) {
  if (references.size() > 2)
    throw std::invalid_argument(tr("--reference takes one file, and may be given twice at most"));
  return {references.begin(), references.end()};
}

std::unique_ptr<Problem> open_problem(const ProblemChoice& choice, const run::Runner& runner) {
  if (is_statement_file(choice.name)) return open_statement(choice, runner);
  const std::optional<Task> task = task_unless_path(choice.name);
  if (!task) {
    std::vector<fs::path> named_files(choice.programs.begin(), choice.programs.end());
    named_files.insert(named_files.end(), choice.other_files.begin(), choice.other_files.end());
    return open_folder(
        choice.name, runner, print_warning,
        {.references = reference_paths(choice.references), .named_files = named_files});
  }
  if (!choice.references.empty()) {
    throw std::invalid_argument(
        tr("{name} is built in and has its own answers, so it takes no --reference",
           {{"name", choice.name}}));
  }
  return builtin_problem(*task);
}

OpenedProblem::OpenedProblem(const std::string& name, bool no_sandbox, Edition edition)
    : task(task_in(name)),
      runner(task ? nullptr : start_runner(no_sandbox)),
      problem(task ? builtin_problem(*task, edition) : open_problem({name}, *runner)) {}

std::vector<std::string> problem_list(const std::string& text) {
  std::error_code absent;
  if (text.empty() || fs::exists(text, absent)) return {text};
  std::vector<std::string> names;
  std::istringstream list(text);
  for (std::string name; std::getline(list, name, ',');) names.push_back(name);
  return names;
}

std::vector<fs::path> problem_paths(const std::string& text) {
  std::vector<fs::path> paths;
  for (const std::string& name : problem_list(text)) {
    if (!task_in(name)) paths.emplace_back(name);
  }
  return paths;
}

}  // namespace prunery::cli
