#pragma once

// What it takes to start a process under limits, and what came of it.

#include <cstdint>
#include <string>

namespace prunery::judge {

struct ProcessLimits {
  std::int64_t cpu_ms = 0;  ///< It may also spend this long asleep.
  std::int64_t memory_kb = 0;
  std::int64_t stack_kb = 0;
  std::int64_t file_bytes = 0;  ///< For standard output, and for each file that it writes.
};

struct ProcessEnd {
  int start_error = 0;  ///< An errno, if it could not be started.
  int exit_status = 0;
  int signal = 0;  ///< The one that ended it, or 0.
  bool overslept = false;
  std::int64_t cpu_us = 0;
  std::int64_t peak_kb = 0;  ///< Resident memory.
};

struct Process : ProcessEnd {
  std::string output;
  std::string errors;  ///< Only the start and the end, if there is much.
};

}  // namespace prunery::judge
