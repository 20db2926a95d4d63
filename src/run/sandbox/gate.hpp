#pragma once

#include <sys/types.h>

#include "run/linux/descriptor.hpp"
#include "run/linux/process_tree.hpp"

namespace prunery::run {

/// Decides the calls that the filter cannot: a new process or thread is allowed below the cap, and
/// a signal if it stays within the run. RLIMIT_NPROC would count the whole user, and spare root.
class Gate {
 public:
  Gate() = default;
  explicit Gate(Descriptor listener);

  /// Readable when a call waits. -1 if there is no gate.
  [[nodiscard]] int descriptor() const { return listener_.get(); }

  void begin_run(int most_tasks);
  void answer(ProcessTree& tree);

  [[nodiscard]] int processes_started() const { return processes_started_; }
  [[nodiscard]] bool has_refused_a_task() const { return has_refused_; }

 private:
  bool has_room(ProcessTree& tree);

  Descriptor listener_;
  int most_tasks_ = 0;
  int processes_started_ = 0;
  int most_alive_ = 1;  ///< The last count, and all that were started since.
  bool has_refused_ = false;
};

}  // namespace prunery::run
