#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

#include "base/windows/win32.hpp"
#include "run/runner.hpp"
#include "run/windows/stream_file.hpp"

namespace prunery::run {

struct Child {
  win32::Handle process;
  win32::Handle main_thread;
};

/// Makes the command's process, suspended. It inherits these handles and no others, and the first
/// three are its standard streams.
Child spawn_suspended(const Command& command, const std::filesystem::path& folder,
                      std::vector<HANDLE> handles);

/// A command's processes, which end with this object or with Prunery. Windows holds them to the
/// limit on processes, and to generous ones on time and memory; look() gives the exact figures.
class Job {
 public:
  explicit Job(const ProcessLimits& limits);

  /// Takes the suspended process in, and lets it run.
  void start(Child child);

  /// How a process that is rewound tells of one run.
  struct Signals {
    HANDLE done = nullptr;
    const volatile DWORD* thread = nullptr;  ///< Its id, once it has started.
    const volatile DWORD* status = nullptr;
  };

  /// From now on, the limits and the figures are those of that run.
  void begin_run(const ProcessLimits& limits, Signals signals);

  /// Whether that run is over, and has left its process alive and alone.
  [[nodiscard]] bool awaits_another_run() const;

  /// Whether the first process, or its run, has ended within this time.
  [[nodiscard]] bool wait(DWORD milliseconds) const;

  /// Brings cpu_us, peak_kb and overcrowded up to date.
  void look(Process& seen);

  /// Ends every process, and waits for that. Any thread may call it.
  void end() const;

  /// Sets exit_status or signal, once wait() is true.
  void record_ending(Process& seen) const;

 private:
  [[nodiscard]] JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const;
  void set_limits();
  void read_news(Process& seen);

  ProcessLimits limits_;
  win32::Handle job_;
  win32::Handle news_;
  Child first_;
  Signals signals_;
  std::int64_t ticks_before_ = 0;
  std::map<DWORD, win32::Handle> others_;  ///< Those that are alive, by their ids.
};

/// Follows a started job until wait() is true or it passes a limit. Then it ends the job, unless
/// that awaits another run.
Process watch_to_end(Job& job, const ProcessLimits& limits, const std::filesystem::path& folder,
                     const StreamFile& output, const StreamFile& errors);

}  // namespace prunery::run
