// From how a process ended to a judge's verdict.

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "run/file_io.hpp"
#include "run/program.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// Small enough that a program which flushes each line gets there well within its time.
constexpr std::int64_t spare_output_bytes = 256 * 1024;
constexpr std::size_t spare_output_lines = 100;
constexpr std::int64_t most_unchecked_output_bytes = 64 << 20;

/// Where a judge compares numbers, it takes 0.50000000000000000000 for 0.5.
constexpr std::int64_t most_growth_by_digits = 32;

std::int64_t most_output_bytes(std::optional<std::string_view> expected) {
  if (!expected) return most_unchecked_output_bytes;
  const std::int64_t size = std::ssize(*expected);
  return spare_output_bytes +
         std::max(2 * size, std::min(most_growth_by_digits * size, most_unchecked_output_bytes));
}

std::int64_t bytes_of(const Files& files) {
  std::int64_t total = 0;
  for (const auto& [name, bytes] : files) total += std::ssize(bytes);
  return total;
}

struct LastWords {
  std::string_view words;
  Verdict verdict;
  std::string_view cause;
};

constexpr std::string_view no_memory = translatable("it asks for more memory than there is");
constexpr std::string_view no_stack = translatable("its recursion fills the stack");
constexpr std::array<LastWords, 8> last_words = {{
    {"std::bad_alloc", Verdict::memory_limit, no_memory},
    {"MemoryError", Verdict::memory_limit, no_memory},
    {"prunery: an allocation failed", Verdict::memory_limit, no_memory},
    {"memory allocation of", Verdict::memory_limit, no_memory},
    {"StackOverflowError", Verdict::memory_limit, no_stack},
    {"has overflowed its stack", Verdict::memory_limit, no_stack},
    {"goroutine stack exceeds", Verdict::memory_limit, no_stack},
    {"RecursionError", Verdict::runtime_error,
     translatable("its recursion goes deeper than Python allows")},
}};

std::pair<Verdict, std::string> verdict_on(const Process& process, const ProcessLimits& held,
                                           const Limits& stated,
                                           std::optional<std::string_view> expected) {
  const bool out_of_time = process.overslept || process.cpu_us > held.cpu_ms * 1000;
  const auto prints_on_and_on = [&] {
    return expected &&
           lines_of(process.output).size() > 2 * lines_of(*expected).size() + spare_output_lines;
  };
  if (std::ssize(process.output) >= held.file_bytes || (out_of_time && prints_on_and_on()))
    return {Verdict::output_limit, tr("it keeps printing")};
  if (process.overfilled)
    return {Verdict::output_limit, tr("it writes more than {size} MB of files",
                                      {{"size", ProcessLimits().folder_bytes >> 20}})};
  if (process.peak_kb > held.memory_kb)
    return {Verdict::memory_limit,
            tr("it needs more than {size} KB", {{"size", with_commas(stated.memory_kb)}})};
  for (const auto& [words, verdict, cause] : last_words) {
    if (!process.ended_well() && contains(process.errors, words)) return {verdict, tr(cause)};
  }
  if (out_of_time) {
    return {Verdict::time_limit,
            tr(process.overslept ? translatable("it sleeps or waits for more than {time} ms")
                                 : translatable("it runs for more than {time} ms"),
               {{"time", with_commas(stated.cpu_ms)}})};
  }
  if (process.ended_well()) return {Verdict::accepted, ""};
  if (process.overcrowded)
    return {Verdict::runtime_error,
            tr("it starts more than {count} processes and threads", {{"count", held.tasks}})};
  return {Verdict::runtime_error,
          process.signal != 0 ? signal_name(process.signal)
                              : tr("exit status {status}", {{"status", process.exit_status}})};
}

}  // namespace

Outcome run_program(const Runner& runner, const Program& program, std::string_view input,
                    const RunOptions& options) try {
  const auto& [limits, patience, expected, start, environment, arguments, files, wanted] = options;
  const auto scaled = [](std::int64_t limit, double factor) {
    return std::llround(std::ceil(static_cast<double>(limit) * factor));
  };
  const Limits allowed = program.allowed(
      {scaled(limits.cpu_ms, patience), scaled(limits.memory_kb, std::max(1.0, patience))});
  // The stack may take all the memory, so deep recursion is judged by what it uses.
  ProcessLimits held = {.cpu_ms = allowed.cpu_ms,
                        .memory_kb = allowed.memory_kb,
                        .stack_kb = 2 * allowed.memory_kb,
                        .file_bytes = most_output_bytes(expected)};
  held.folder_bytes += bytes_of(files);
  Command command = program.command;
  if (start == Start::fresh) command.original.clear();
  command.may_rewind = start == Start::fastest;
  command.arguments = arguments;
  command.files = files;
  command.wanted = wanted;
  command.environment.insert(command.environment.end(), environment.begin(), environment.end());
  Outcome outcome{program.file_io ? program.file_io->run(runner, command, input, held)
                                  : runner.run(command, input, held)};
  const Toolchain* const toolchain = language_of(program.language).toolchain;
  // In a rebuilt program, the change may be to blame.
  if (!outcome.ended_well() && !program.is_rebuilt && toolchain != nullptr &&
      toolchain->blame_machine != nullptr)
    toolchain->blame_machine(program, outcome);
  if (!program.has_exit_status) outcome.exit_status = 0;
  std::tie(outcome.verdict, outcome.detail) =
      verdict_on(outcome, held, program.allowed(limits), expected);
  return outcome;
} catch (const std::system_error& error) {
  throw MachineFault(message_of(error));
}

}  // namespace prunery::run
