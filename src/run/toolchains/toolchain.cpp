#include "run/toolchains/toolchain.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "run/system.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

constexpr ProcessLimits build_limits = {.cpu_ms = 60'000,
                                        .memory_kb = 2048 * megabyte,
                                        .stack_kb = 64 * megabyte,
                                        .file_bytes = 1 << 20,
                                        .folder_bytes = 1 << 29};

constexpr auto machine_troubles = std::to_array<std::string_view>(
    {"space left on device", "quota exceeded", "not enough space on the disk", "Input/output error",
     "Cannot allocate memory", "virtual memory exhausted", "Resource temporarily unavailable",
     "Killed signal terminated program", "Terminated signal terminated program",
     "unable to execute command: Killed", "terminated with signal 9",
     "internal compiler error: Killed"});

}  // namespace

MachineFault broken_tool(std::string_view tool, std::string_view reason) {
  return MachineFault(
      tr("{tool} does not work: {reason}", {{"tool", tool}, {"reason", trimmed_end(reason)}}));
}

std::string ask_tool(const Runner& runner, const Words& question) {
  static std::mutex mutex;
  static std::map<Words, std::string> answers;
  const std::scoped_lock lock(mutex);
  if (!answers.contains(question)) {
    const Process tool = run_tool(runner, {.words = question, .confined = false});
    if (!tool.ended_well()) throw broken_tool(question[0], tool.errors);
    answers[question] = trimmed_end(tool.output);
  }
  return answers[question];
}

Command tool_command(Words words, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> readable = installation_of(words[0]);
  // Messages are matched as text, so they must not follow the user's language.
  return {std::move(words), folder, std::move(readable), {{"LC_ALL", "C"}}};
}

Process run_tool(const Runner& runner, const Command& command) {
  return runner.run(command, "", build_limits);
}

bool record_result(Program& program, const Process& tool) {
  program.compile_errors.reset();
  program.compiler_messages = tool.output + tool.errors;
  if (tool.ended_well()) return true;
  const bool is_too_much = tool.overfilled || tool.overcrowded ||
                           tool.cpu_us > build_limits.cpu_ms * 1000 ||
                           tool.peak_kb > build_limits.memory_kb;
  if (!is_too_much && (tool.signal != 0 || tool.overslept))
    throw broken_tool(program.tool[0], tr("something killed it, or held it up"));
  for (const std::string_view line : lines_of(program.compiler_messages)) {
    const auto says = [&](std::string_view words) { return contains(line, words); };
    const bool quotes_source = line.starts_with(' ') || says("#error") || says("assert");
    if (!is_too_much && !quotes_source && std::ranges::any_of(machine_troubles, says))
      throw broken_tool(program.tool[0], line);
  }
  program.compile_errors = program.compiler_messages;
  if (is_too_much)
    *program.compile_errors += tr("The compiler ran out of time, memory or disk space.") + '\n';
  return false;
}

std::string executable_name() { return "program" + std::string(executable_suffix()); }

void use_executable(Program& program) {
  namespace fs = std::filesystem;
  const fs::path file = program.folder / executable_name();
  // In the sandbox a linker cannot do this itself.
  if (!program.compile_errors) permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  program.command = {.words = {file.string()}};
}

}  // namespace prunery::run
