#include <atomic>
#include <condition_variable>
#include <mutex>
#include <set>

#include "base/cores.hpp"
#include "run/runner.hpp"
#include "run/windows/folders.hpp"
#include "run/windows/job.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

class WindowsRunner final : public Runner {
 public:
  explicit WindowsRunner(Sandbox sandbox) : Runner(sandbox) {
    // Children inherit this: no dialog waits for a click after a crash or for a missing DLL.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    win32::check(SetConsoleCtrlHandler(clear_up_and_die, TRUE), "SetConsoleCtrlHandler");
    const std::scoped_lock lock(mutex);
    current = this;
  }

  ~WindowsRunner() override {
    finish_chore();
    const std::scoped_lock lock(mutex);
    folder_.remove();
    current = nullptr;
  }

  [[nodiscard]] Process run(const Command& command, std::string_view input,
                            const ProcessLimits& limits) const override {
    Job job(limits);
    const Turn turn(*this, job, command.background);
    const fs::path folder = command.folder.empty() ? new_folder() : command.folder;
    for (const auto& [name, bytes] : command.files) write_whole(folder / name, bytes);
    const StreamFile given(new_name(), input);
    const StreamFile output(new_name());
    const StreamFile errors(new_name());
    job.start(spawn_suspended(command, folder, {given.handle(), output.handle(), errors.handle()}));
    Process process = watch_to_end(job, limits, folder, output, errors);
    // Its standard output is a file too, so a full disk would pass for a wrong answer.
    if (!process.overfilled && is_disk_full(folder))
      throw MachineFault(tr("the disk of the temporary folder is full (TMP chooses another)"));
    for (const std::string& name : command.wanted) {
      if (!process.overfilled && is_regular_file(symlink_status(folder / name)))
        process.files[name] = as_printed(read_whole(folder / name));
    }
    if (command.folder.empty()) remove_tree(folder);  // What stays goes with folder_.
    return process;
  }

  [[nodiscard]] fs::path new_folder() const override {
    fs::path folder = new_name();
    create_directory(folder);
    return folder;
  }

  [[nodiscard]] std::vector<std::string> missing_guards() const override {
    if (!sandboxed()) return {};
    return {tr("any limit on files or the network, since Prunery has no sandbox for Windows")};
  }

 private:
  /// A job's hold on a core, and its place among those that Ctrl-C ends.
  class Turn {
   public:
    Turn(const WindowsRunner& runner, const Job& job, bool background)
        : runner_(runner), job_(job), cores_(background ? 0 : 1) {
      std::unique_lock lock(mutex);
      runner_.freed_.wait(lock, [&] { return runner_.idle_cores_ >= cores_; });
      runner_.jobs_.insert(&job_);
      runner_.idle_cores_ -= cores_;
    }
    ~Turn() {
      const std::scoped_lock lock(mutex);
      runner_.jobs_.erase(&job_);
      runner_.idle_cores_ += cores_;
      runner_.freed_.notify_all();
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

   private:
    const WindowsRunner& runner_;
    const Job& job_;
    unsigned cores_;
  };

  [[nodiscard]] fs::path new_name() const { return folder_.path() / std::to_string(++names_); }

  /// For Ctrl-C and a closed window. It keeps the lock, so no run reports what was done to it.
  static BOOL WINAPI clear_up_and_die(DWORD /*event*/) {
    const std::scoped_lock lock(mutex);
    if (current == nullptr) return FALSE;
    try {
      for (const Job* job : current->jobs_) job->end();
      current->folder_.remove();
    } catch (const std::system_error&) {
      // The jobs end with this process anyway, and the next run removes the folder.
    }
    return TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  }

  static inline std::mutex mutex;
  static inline WindowsRunner* current = nullptr;

  TemporaryFolder folder_;
  mutable std::atomic<int> names_ = 0;
  mutable std::condition_variable freed_;
  mutable std::set<const Job*> jobs_;
  mutable unsigned idle_cores_ = usable_cores();
};

}  // namespace

std::unique_ptr<Runner> make_runner(Sandbox sandbox) {
  return std::make_unique<WindowsRunner>(sandbox);
}

}  // namespace prunery::run
