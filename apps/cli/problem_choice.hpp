#pragma once

// From PROBLEM on the command line to a Problem.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "builtin/common/builtin_problem.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "problem/new_folder.hpp"
#include "problem/problem.hpp"
#include "run/runner.hpp"
#include "text/files.hpp"

namespace prunery::cli {

/// What the command line says of the problem.
struct ProblemChoice {
  std::string name;  ///< Of a built-in problem, a folder, a package or a statement's file.
  std::vector<std::string> references;
  /// The programs to be tried. Their editors may keep the statement's samples beside them.
  std::vector<std::string> programs;
  std::vector<std::string> other_files;  ///< That the command reads or writes.
  LimitSettings limits;
};

Parameter any_problem_parameter(std::string& name);
Parameter reference_parameter(std::vector<std::string>& references);
Parameter no_sandbox_parameter(bool& no_sandbox);

/// The built-in problem of that name. Nothing for a folder, a package or a statement.
std::optional<Task> task_in(const std::string& name);

/// Warns once of any guard that this system lacks.
std::unique_ptr<run::Runner> start_runner(bool no_sandbox);

/// Throws std::invalid_argument if there are more than two.
std::vector<fs::path> reference_paths(const std::vector<std::string>& references);

/// The runner must outlive it.
std::unique_ptr<Problem> open_problem(const ProblemChoice& choice, const run::Runner& runner);

/// For a command that runs no program of its own: only a folder gets a Runner.
struct OpenedProblem {
  OpenedProblem(const std::string& name, bool no_sandbox, Edition edition = Edition::current);

  std::optional<Task> task;  ///< If it is built in.
  std::unique_ptr<run::Runner> runner;
  std::unique_ptr<Problem> problem;
};

/// The names in PROBLEM,PROBLEM. A path that exists is one name, whatever it holds.
std::vector<std::string> problem_list(const std::string& text);

/// Those of them that are not built in.
std::vector<fs::path> problem_paths(const std::string& text);

}  // namespace prunery::cli
