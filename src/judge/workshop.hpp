#pragma once

// The one way to run other programs. Everything behind it is in posix/.

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process.hpp"

namespace prunery::judge {

/// Runs one process at a time, by way of a small helper process.
class Launcher {
 public:
  /// No shell sees the command. Nothing that it starts is alive on return.
  /// Throws std::system_error if it cannot be started.
  [[nodiscard]] Process run(std::span<const std::string> command, std::string_view input,
                            const ProcessLimits& limits,
                            const std::filesystem::path& folder = {}) const;

 private:
  friend class Workshop;
  std::filesystem::path own_folder_;
  int socket_ = -1;
  int input_ = -1;
  int output_ = -1;
};

/// A temporary folder and a Launcher for each core. However this process ends, the folder goes
/// and so does every process started here. Only one may exist at a time.
class Workshop {
 public:
  /// Make it early, before any thread: a child's peak memory counts from its helper's, and the
  /// helpers are copies of this process as it is now.
  Workshop();
  ~Workshop();
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Launcher& launcher() const { return launchers_.front(); }

  /// Hands out the indices below `count` in order, over all cores, until a job returns false.
  /// Returns whether none did.
  bool for_each(std::size_t count,
                const std::function<bool(const Launcher&, std::size_t)>& job) const;

 private:
  void add_launcher();
  void close_down() const;

  std::filesystem::path folder_;
  std::vector<Launcher> launchers_;
};

bool is_executable(const std::filesystem::path& file);

/// Such as "SIGSEGV (Segmentation fault)".
std::string signal_name(int signal);

}  // namespace prunery::judge
