#pragma once

#include <sys/resource.h>

#include <optional>
#include <string>
#include <utility>

#include "run/linux/descriptor.hpp"
#include "run/linux/error_pipe.hpp"
#include "run/linux/process_tree.hpp"
#include "run/linux/request.hpp"
#include "run/linux/watch.hpp"
#include "run/sandbox/call_filter.hpp"
#include "run/sandbox/file_rules.hpp"
#include "run/sandbox/gate.hpp"

namespace prunery::run {

/// Starts the request in `folder`, in a process group of its own, with this process's standard
/// files. With `rules` it is confined. With a `copy_socket` it is an original that makes copies of
/// itself: see assets/linux_runtime.c. Throws std::system_error, naming the call that failed.
pid_t spawn(const Request& request, const std::string& folder, const FileRules* rules,
            int copy_socket = -1);

/// A helper's work: starts each command, watches it, and clears up after it.
class Supervisor {
 public:
  /// With a `sandbox`, this process and all that it starts are under the call filter for good.
  Supervisor(int request_socket, std::string folder, const std::optional<KernelSupport>& sandbox);
  ~Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;

  /// How it ended, and its standard error.
  std::pair<Ending, std::string> run(const Request& request);

  /// Nobody watches a loaded original between runs, so it is kept only while they come quickly.
  void wait_for_request();

  /// Ends every descendant. Returns their use, with the status of the one that was started.
  Ending end_all() noexcept;

 private:
  Ending run_fresh(const Request& request, const std::string& folder);
  Ending run_copy(const Request& request);
  void start(const Request& request, const std::string& folder, int copy_socket);
  void reset_standard_files();
  /// Returns whether `awaited` became readable before a limit was passed or Prunery went.
  bool watch_until(int awaited, Watch& watch);
  [[nodiscard]] bool child_has_ended() const;
  [[nodiscard]] bool lacks_gate() const { return file_rules_ && gate_.descriptor() < 0; }
  void renew_folder();

  int request_socket_;
  std::string own_folder_;
  ErrorPipe errors_;
  Descriptor child_signals_;
  ProcessTree tree_;
  std::optional<FileRules> file_rules_;
  Gate gate_;

  pid_t child_ = 0;
  std::string original_;    ///< Request::original, if the child is one.
  Descriptor copy_socket_;  ///< To that child.
};

}  // namespace prunery::run
