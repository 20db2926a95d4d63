#pragma once

// What Prunery and a helper say to each other: one packet each way for a run.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "run/runner.hpp"

namespace prunery::run {

inline constexpr std::size_t longest_packet = 1 << 16;

struct Request {
  ProcessLimits limits;
  bool needs_system = true;
  std::string folder;  ///< Empty for the helper's own.
  /// Runs with the same value may be copies of one loaded process. Empty for a fresh process.
  std::string original;
  Words words;
  Words arguments;
  Words readable;
  Words environment;  ///< NAME=value
  Words given;        ///< Files that wait in the helper's tray, to be moved into the folder.
  Words wanted;       ///< Files to move from there to the tray afterwards.

  /// The kernel's limits, which back up the helper's watch.
  [[nodiscard]] std::int64_t most_file_bytes() const;
  [[nodiscard]] std::int64_t most_cpu_seconds() const;
};

/// Throws std::system_error if there is no such program.
Request request_for(const Command& command, const ProcessLimits& limits, bool may_copy);

/// Where files lie on their way into and out of a run of the helper that has this folder.
inline std::string tray_of(const std::string& folder) { return folder + "-tray"; }

std::string encoded(const Request& request);
Request decoded(std::string_view packet);

/// The start of the reply. The standard error follows, or after an `error` the call that failed.
struct Ending {
  int error = 0;  ///< errno, if the command could not be run.
  int wait_status = 0;
  std::int64_t cpu_us = 0;
  std::int64_t peak_kb = 0;
  bool overslept = false;
  bool overfilled = false;
  bool overcrowded = false;
  bool original_failed = false;  ///< Then the rest says nothing.
};

}  // namespace prunery::run
