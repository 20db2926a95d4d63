#include <algorithm>
#include <memory>
#include <utility>
#include "base/cores.hpp"
#include "base/heartbeat.hpp"
#include "builtin/common/solving/pipeline.hpp"
#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/interruption.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "problem/stored_tests.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct SolveSettings {
  std::string problem;
  std::string path;
  bool json = false;
  bool no_sandbox = false;
  std::optional<std::uint64_t> threads;
  std::optional<double> timeout;
};

/// For a folder. Throws OutOfTime if the reference takes more CPU time than `seconds`.
std::string solve_by_reference(const Problem& problem, const std::string& path,
                               std::optional<double> seconds) {
  constexpr double as_good_as_unlimited_seconds = 1e6;
  InputFile file(path);
  std::string input = *read_whole(file);
  try {
    input = problem.inputs().tidied(input);
  } catch (const InputError& error) {
    if (problem.facts().legality == Legality::confirmed)
      throw std::runtime_error(fmt::format("{}:{}", file.name(), error.what()));
    input = with_plain_line_ends(input);
  }
  const double patience = seconds.value_or(as_good_as_unlimited_seconds) * 1000 /
                          static_cast<double>(problem.facts().limits.cpu_ms);
  Answered answered = problem.answers().answer(input, patience);
  if (answered.answer) return std::move(*answered.answer);
  if (answered.trouble == Answered::Trouble::crashed)
    throw FaultyProblem(tr("the reference crashes on {file}", {{"file", file.name()}}));
  throw OutOfTime(tr("the reference gave no answer"));
}

Status solve(const SolveSettings& settings) {
  // Each thread holds a batch, and beyond this many they only queue for the input.
  constexpr std::uint64_t most_threads = 16;
  // Only a built-in solver has witnesses.
  if (!settings.json && !task_unless_path(settings.problem)) {
    const OpenedProblem folder(settings.problem, settings.no_sandbox);
    print(solve_by_reference(*folder.problem, settings.path, settings.timeout));
    return Status::fine;
  }
  const Task task = task_named(settings.problem);
  const Heartbeat heartbeat = start_clock(settings.timeout);
  InputFile input(settings.path);
  const std::uint64_t threads = settings.threads ? *settings.threads : usable_cores();
  const PipelineOptions options{.json = settings.json,
                                .threads = static_cast<unsigned>(std::min(threads, most_threads)),
                                .write = print,
                                .warn = input.warnings(),
                                .heartbeat = heartbeat};
  input.read_as(task, [&] { solve_all(task, input, options); });
  return Status::fine;
}

}  // namespace

Command solve_command() {
  const auto settings = std::make_shared<SolveSettings>();
  return {
      .name = "solve",
      .summary = translatable("Print the answers, exactly as the judge wants them"),
      .parameters = {any_problem_parameter(settings->problem), input_parameter(settings->path),
                     flag("--json",
                          translatable("Print one JSON object per case, with its witness"),
                          &settings->json),
                     option("--threads", "N",
                            translatable("Use at most N threads (default: one per core)"),
                            &settings->threads, 1),
                     option("--timeout", "SECONDS",
                            translatable("Stop the whole run after this long, with status 3"),
                            &settings->timeout),
                     no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery solve escape maps.in", "echo 0110 | prunery solve cards --json",
                   "prunery solve poj1011 hard.in --timeout 10"},
      .run = [settings] { return solve(*settings); },
  };
}

}  // namespace prunery::cli
