#pragma once

// The one way to run other programs. Each system has its own Runner.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace prunery::run {

/// A full disk, a missing compiler or module, a tool that was killed. It says nothing of the
/// program, so it must never become a verdict.
class MachineFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Words = std::vector<std::string>;
using Files = std::map<std::string, std::string>;                      ///< Their bytes, by name.
using Environment = std::vector<std::pair<std::string, std::string>>;  ///< (name, value)

struct ProcessLimits {
  std::int64_t cpu_ms = 0;  ///< It may also spend this long asleep.
  std::int64_t memory_kb = 0;
  std::int64_t stack_kb = 0;
  std::int64_t file_bytes = 0;           ///< For standard output.
  std::int64_t folder_bytes = 64 << 20;  ///< For all the files in its folder.
  int tasks = 64;                        ///< Processes and threads at once, in the sandbox.
};

/// What to start.
struct Command {
  Words words;  ///< No shell sees them.
  /// Where it works and may write. If empty, it gets an empty folder, which is cleared afterwards.
  std::filesystem::path folder;
  std::vector<std::filesystem::path> readable;  ///< What it may read besides that and the system.
  Environment environment;                      ///< To add.
  bool confined = true;  ///< False for a ready-made executable, whose needs are unknown.
  /// If a copy of a loaded process will do: the words that start it as an original, which makes a
  /// copy of itself for each run. assets/linux_runtime.c says how.
  Words original;
  bool may_rewind = false;   ///< Where there are no copies, the original itself will do.
  bool needs_system = true;  ///< False for a static program, which reads no library.
  bool background = false;   ///< It takes no core from other commands.

  // These, and the environment's values, may differ between the copies of one original.
  Words arguments;  ///< They follow the words.
  Files files;      ///< Put into its folder for this run. The names have no folder.
  Words wanted;     ///< Files to take out of its folder afterwards.
};

struct Process {
  int exit_status = 0;
  int signal = 0;  ///< The signal or the system's exception that ended it, or 0.
  bool overslept = false;
  std::int64_t cpu_us = 0;
  std::int64_t peak_kb = 0;  ///< Resident memory.
  std::string output;
  std::string errors;        ///< Only the start and the end, if there is much.
  Files files;               ///< Those of Command::wanted that were there.
  bool overfilled = false;   ///< It passed ProcessLimits::folder_bytes.
  bool overcrowded = false;  ///< It was refused a process or a thread.
  bool was_rewound = false;  ///< Earlier runs in its process may have left a trace.

  [[nodiscard]] bool ended_well() const { return exit_status == 0 && signal == 0; }
};

enum class Sandbox : std::uint8_t { on, off };

/// However this process ends, the folders made here go, and so does every process started here.
class Runner {
 public:
  explicit Runner(Sandbox sandbox = Sandbox::off) : sandbox_(sandbox) {}
  virtual ~Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  /// Any thread may call it: it waits for a free core. Nothing that the command starts is alive
  /// on return. Throws std::system_error if it cannot be started.
  [[nodiscard]] virtual Process run(const Command& command, std::string_view input,
                                    const ProcessLimits& limits) const = 0;

  /// An empty temporary folder that no other caller gets.
  [[nodiscard]] virtual std::filesystem::path new_folder() const = 0;

  /// One phrase for each guard of the sandbox that was asked for and that this system lacks.
  [[nodiscard]] virtual std::vector<std::string> missing_guards() const = 0;

  /// Whether the sandbox was asked for.
  [[nodiscard]] bool sandboxed() const { return sandbox_ == Sandbox::on; }

  /// Starts work that only later runs gain from, unless some is under way. Its failure is ignored.
  void start_chore(std::function<void()> chore) const;

 protected:
  /// Each system's destructor calls this first.
  void finish_chore() const;

 private:
  Sandbox sandbox_;
  mutable std::mutex chore_mutex_;
  mutable std::future<void> chore_;
};

/// This system's Runner. Only one may exist at a time. Make it early, before any thread or large
/// allocation: its helpers are copies of this process as it is now.
std::unique_ptr<Runner> make_runner(Sandbox sandbox);

/// Such as "SIGSEGV (Segmentation fault)", for Process::signal.
std::string signal_name(int signal);

}  // namespace prunery::run
