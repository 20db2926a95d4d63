#include <atomic>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "base/cores.hpp"
#include "run/runner.hpp"
#include "run/windows/folders.hpp"
#include "run/windows/job.hpp"
#include "run/windows/rewinder.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

/// A hunt takes turns between a program, the reference, and their metered builds.
constexpr unsigned rewinders_per_core = 4;

void collect_files(const Command& command, const fs::path& folder, Process& process) {
  if (process.overfilled) return;
  // Its standard output is a file too, so a full disk would pass for a wrong answer.
  if (is_disk_full(folder))
    throw MachineFault(tr("the disk of the temporary folder is full (TMP chooses another)"));
  for (const std::string& name : command.wanted) {
    if (is_regular_file(symlink_status(folder / name)))
      process.files[name] = as_printed(read_whole(folder / name));
  }
}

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
    idle_.clear();
    folder_.remove();
    current = nullptr;
  }

  [[nodiscard]] Process run(const Command& command, std::string_view input,
                            const ProcessLimits& limits) const override {
    if (!Rewinder::suits(command)) return run_afresh(command, input, limits);
    if (const std::optional<bool> known = rewinds_well(command))
      return *known ? run_rewound(command, input, limits) : run_afresh(command, input, limits);
    // Compilers and their libraries differ, so each program must first show that it works.
    Process fresh = run_afresh(command, input, limits);
    if (!fresh.ended_well()) return fresh;
    const auto agrees = [&] {
      const Process again = run_rewound(command, input, limits);
      return again.ended_well() && again.output == fresh.output &&
             again.peak_kb + most_leaked_kb <= limits.memory_kb;
    };
    const bool is_sound = agrees() && agrees();
    const std::scoped_lock lock(mutex);
    rewinds_well_[command.words] = is_sound;
    return fresh;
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

  Process run_afresh(const Command& command, std::string_view input,
                     const ProcessLimits& limits) const {
    Job job(limits);
    const Turn turn(*this, job, command.background);
    const fs::path folder = command.folder.empty() ? new_folder() : command.folder;
    for (const auto& [name, bytes] : command.files) write_whole(folder / name, bytes);
    const StreamFile given(new_name(), input);
    const StreamFile output(new_name());
    const StreamFile errors(new_name());
    job.start(spawn_suspended(command, folder, {given.handle(), output.handle(), errors.handle()}));
    Process process = watch_to_end(job, limits, folder, output, errors);
    collect_files(command, folder, process);
    if (command.folder.empty()) remove_tree(folder);  // What stays goes with folder_.
    return process;
  }

  Process run_rewound(const Command& command, std::string_view input,
                      const ProcessLimits& limits) const {
    std::list<Rewinder> taken;
    {
      const std::scoped_lock lock(mutex);
      const auto found = std::ranges::find(idle_, command.words, &Rewinder::words);
      if (found != idle_.end()) taken.splice(taken.end(), idle_, found);
    }
    Rewinder& rewinder =
        taken.empty() ? taken.emplace_back(command, limits, new_folder()) : taken.front();
    Process process = [&] {
      const Turn turn(*this, rewinder.job(), command.background);
      return rewinder.run(command, input, limits);
    }();
    collect_files(command, rewinder.folder(), process);
    if (!rewinder.get_ready()) return process;
    const std::scoped_lock lock(mutex);
    idle_.splice(idle_.begin(), taken);
    if (idle_.size() > rewinders_per_core * usable_cores()) idle_.pop_back();
    return process;
  }

  std::optional<bool> rewinds_well(const Command& command) const {
    const std::scoped_lock lock(mutex);
    const auto found = rewinds_well_.find(command.words);
    return found == rewinds_well_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] fs::path new_name() const { return folder_.path() / std::to_string(++names_); }

  /// For Ctrl-C and a closed window. It keeps the lock, so no run reports what was done to it.
  static BOOL WINAPI clear_up_and_die(DWORD /*event*/) {
    const std::scoped_lock lock(mutex);
    if (current == nullptr) return FALSE;
    try {
      for (const Job* job : current->jobs_) job->end();
      current->idle_.clear();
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
  mutable std::map<Words, bool> rewinds_well_;
  mutable std::list<Rewinder> idle_;  ///< The latest first.
  mutable unsigned idle_cores_ = usable_cores();
};

}  // namespace

std::unique_ptr<Runner> make_runner(Sandbox sandbox) {
  return std::make_unique<WindowsRunner>(sandbox);
}

}  // namespace prunery::run
