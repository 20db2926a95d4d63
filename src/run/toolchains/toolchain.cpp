#include "run/toolchains/toolchain.hpp"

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

}  // namespace

std::string ask_tool(const Runner& runner, const Words& question) {
  static std::mutex mutex;
  static std::map<Words, std::string> answers;
  const std::scoped_lock lock(mutex);
  if (!answers.contains(question)) {
    const Process tool = run_tool(runner, {.words = question, .confined = false});
    if (!tool.ended_well()) {
      throw MachineFault(tr("{tool} does not work: {reason}",
                            {{"tool", question[0]}, {"reason", trimmed_end(tool.errors)}}));
    }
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
  program.compile_errors = program.compiler_messages;
  if (tool.signal != 0)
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
