#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>

#include "base/windows/win32.hpp"
#include "run/runner.hpp"
#include "run/windows/stream_file.hpp"

namespace prunery::run {

struct Child {
  win32::Handle process;
  win32::Handle main_thread;
};

/// Makes the command's process, suspended. It inherits its three standard streams and nothing else.
Child spawn_suspended(const Command& command, const std::filesystem::path& folder,
                      std::array<HANDLE, 3> streams);

/// A command's processes, which end with this object or with Prunery. Windows holds them to the
/// limit on processes, and to generous ones on time and memory; look() gives the exact figures.
class Job {
 public:
  explicit Job(const ProcessLimits& limits);

  /// Takes the suspended process in, and lets it run.
  void start(Child child);

  /// Whether the first process has ended within this time.
  [[nodiscard]] bool wait(DWORD milliseconds) const;

  /// Brings cpu_us, peak_kb and overcrowded up to date.
  void look(Process& seen);

  /// Ends every process, and waits for that. Any thread may call it.
  void end() const;

  /// Sets exit_status or signal, once the first process has ended.
  void record_ending(Process& seen) const;

 private:
  [[nodiscard]] JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const;
  void read_news(Process& seen);

  ProcessLimits limits_;
  win32::Handle job_;
  win32::Handle news_;
  Child first_;
  std::map<DWORD, win32::Handle> others_;  ///< Those that are alive, by their ids.
};

/// Follows a started job until its first process ends or it passes a limit, and then ends it.
Process watch_to_end(Job& job, const ProcessLimits& limits, const std::filesystem::path& folder,
                     const StreamFile& output, const StreamFile& errors);

}  // namespace prunery::run
