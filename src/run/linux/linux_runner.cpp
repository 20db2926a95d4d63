#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <deque>
#include <mutex>

#include "base/cores.hpp"
#include "run/linux/slot.hpp"
#include "run/linux/temporary_folder.hpp"
#include "run/runner.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

constexpr unsigned most_cores = 32;
/// A helper keeps one original loaded, and a hunt takes turns between a program, the reference,
/// and perhaps a generator, a validator and a checker.
constexpr unsigned helpers_per_core = 5;
constexpr std::array ending_signals = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

/// A signal that is ignored, as under nohup, stays so.
void handle_ending_signals(void (*handler)(int)) {
  for (const int signal : ending_signals) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

class LinuxRunner final : public Runner {
 public:
  explicit LinuxRunner(Sandbox sandbox) : Runner(sandbox) {
    if (sandboxed()) support_ = kernel_support();
    // A confined helper stays so, which is why ready-made executables have their own.
    add_slots(idle_cores_ * helpers_per_core, {.sandbox = support_});
    if (support_) add_slots(idle_cores_, {});
    add_slots(1, {.sandbox = support_, .background = true});
    current = this;
    handle_ending_signals(clear_up_and_die);
  }

  ~LinuxRunner() override {
    finish_chore();
    end_helpers();
    handle_ending_signals(SIG_DFL);
  }

  [[nodiscard]] Process run(const Command& command, std::string_view input,
                            const ProcessLimits& limits) const override {
    std::optional<Process> process = try_run(command, input, request_for(command, limits, true));
    if (!process) process = try_run(command, input, request_for(command, limits, false));
    return std::move(process).value();
  }

  [[nodiscard]] std::filesystem::path new_folder() const override {
    std::filesystem::path folder = folder_.path() / std::to_string(++folders_);
    create_directory(folder);
    return folder;
  }

  [[nodiscard]] std::vector<std::string> missing_guards() const override {
    return support_ ? guards_missing_with(*support_) : std::vector<std::string>();
  }

 private:
  std::optional<Process> try_run(const Command& command, std::string_view input,
                                 const Request& request) const {
    const auto give_back = [&](Slot* slot) {
      // What a signal did to the run is nothing to report.
      while (is_dying) pause();
      const std::scoped_lock lock(mutex_);
      free_.push_back(slot);
      idle_cores_ += command.background ? 0 : 1;
      freed_.notify_all();
    };
    const std::unique_ptr<Slot, decltype(give_back)> slot(take_slot(command, request), give_back);
    return slot->run(request, input, command.files);
  }

  void add_slots(unsigned count, HelperSetup setup) {
    setup.lifeline = folder_.lifeline();
    for (unsigned added = 0; added < count; ++added) {
      setup.folder = folder_.path() / fmt::format("run-{}", slots_.size());
      free_.push_back(&slots_.emplace_back(setup));
    }
  }

  /// The helper that has this original loaded; else one with none; else the longest unused.
  Slot* take_slot(const Command& command, const Request& request) const {
    const auto fitness = [&](const Slot* slot) {
      if (!slot->suits(sandboxed() && command.confined, command.background)) return 0;
      if (slot->original() == request.original) return 3;
      return slot->original().empty() ? 2 : 1;
    };
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [&] {
      return (command.background || idle_cores_ > 0) && std::ranges::any_of(free_, fitness);
    });
    Slot* best = *std::ranges::max_element(free_, {}, fitness);
    // Of equally good ones the latest, which is set up and warm.
    for (Slot* slot : free_) {
      const bool is_as_good = fitness(slot) > 1 && fitness(slot) == fitness(best);
      if (is_as_good) best = slot;
    }
    std::erase(free_, best);
    idle_cores_ -= command.background ? 0 : 1;
    return best;
  }

  void end_helpers() const {
    for (const Slot& slot : slots_) slot.dismiss();
    for (const Slot& slot : slots_) slot.wait_for_end();
  }

  static void clear_up_and_die(int signal) {
    if (is_dying.exchange(true)) return;
    current->end_helpers();
    current->folder_.let_go();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  static inline LinuxRunner* current = nullptr;
  static inline std::atomic<bool> is_dying = false;

  std::optional<KernelSupport> support_;
  TemporaryFolder folder_;
  std::deque<Slot> slots_;
  mutable std::atomic<int> folders_ = 0;
  mutable std::mutex mutex_;
  mutable std::condition_variable freed_;
  mutable std::vector<Slot*> free_;  ///< The longest unused first.
  mutable unsigned idle_cores_ = std::min(usable_cores(), most_cores);
};

}  // namespace

std::unique_ptr<Runner> make_runner(Sandbox sandbox) {
  return std::make_unique<LinuxRunner>(sandbox);
}

}  // namespace prunery::run
