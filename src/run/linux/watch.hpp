#pragma once

// Memory is watched, not capped: a cap on address space would charge for untouched arrays, kill
// Java and the sanitizers, and turn a memory verdict into a crash.

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "run/linux/process_tree.hpp"
#include "run/linux/request.hpp"

namespace prunery::run {

/// Holds all the processes of one run to its limits.
class Watch {
 public:
  using Clock = std::chrono::steady_clock;

  /// The time of `original`, if there is one, belongs to no run.
  Watch(const ProcessLimits& limits, std::string folder, pid_t original, bool counts_tasks);

  [[nodiscard]] Clock::time_point next_look() const { return last_look_ + interval_; }

  /// Measures, and returns whether the run may go on.
  bool look(ProcessTree& tree);

  /// What was seen so far.
  [[nodiscard]] const Ending& seen() const { return seen_; }

 private:
  void count_time(const std::vector<Descendant>& processes);
  void count_memory(const std::vector<Descendant>& processes);

  ProcessLimits limits_;
  std::string folder_;
  pid_t original_;
  bool counts_tasks_;  ///< In a sandbox that has no Gate to do that.
  Clock::duration interval_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_look_ = start_;
  Clock::time_point last_folder_look_ = start_;
  Clock::duration asleep_{};
  std::map<pid_t, std::int64_t> last_cpu_us_;
  std::int64_t own_cpu_us_ = 0;  ///< The sum of last_cpu_us_.
  Ending seen_;
};

}  // namespace prunery::run
