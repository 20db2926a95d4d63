#include "run/linux/watch.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "run/linux/descriptor.hpp"
#include "run/linux/folders.hpp"

namespace prunery::run {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds usual_interval{10};
/// Children that nobody waits for are counted only while they live, so they need more looks.
constexpr milliseconds close_interval{1};
constexpr milliseconds folder_interval{50};
/// Waiting for a core is neither work nor sleep, but even on a busy machine a run must end.
constexpr int most_wall_time_per_cpu_time = 30;
constexpr milliseconds least_wall_time{10'000};

}  // namespace

Watch::Watch(const ProcessLimits& limits, std::string folder, pid_t original, bool counts_tasks)
    : limits_(limits),
      folder_(std::move(folder)),
      original_(original),
      counts_tasks_(counts_tasks),
      interval_(usual_interval) {}

bool Watch::look(ProcessTree& tree) {
  const std::vector<Descendant> processes = tree.descendants();
  count_time(processes);
  count_memory(processes);
  int tasks = 0;
  for (const Descendant& process : processes) tasks += std::max(process.threads, 1);
  seen_.overcrowded = counts_tasks_ && tasks > limits_.tasks;

  const Clock::time_point now = Clock::now();
  if (std::ranges::none_of(processes, &Descendant::awake)) {
    asleep_ += std::min(now - last_look_, 2 * interval_);
  }
  last_look_ = now;
  if (std::ranges::any_of(processes, &Descendant::ignores_children)) interval_ = close_interval;
  const milliseconds allowed(limits_.cpu_ms);
  seen_.overslept =
      asleep_ > allowed || now - start_ > least_wall_time + most_wall_time_per_cpu_time * allowed;

  if (now - last_folder_look_ >= folder_interval) {
    last_folder_look_ = now;
    seen_.overfilled = holds_more_than(folder_, limits_.folder_bytes);
  }
  struct stat output{};
  checked(fstat(STDOUT_FILENO, &output), "fstat");
  return !seen_.overslept && !seen_.overfilled && !seen_.overcrowded &&
         seen_.cpu_us <= limits_.cpu_ms * 1000 && seen_.peak_kb <= limits_.memory_kb &&
         output.st_size < limits_.file_bytes;
}

/// Two sums, neither ever too high: one misses what ended unseen, one what nobody waited for.
void Watch::count_time(const std::vector<Descendant>& processes) {
  std::int64_t living_and_waited_for = 0;
  for (const Descendant& process : processes) {
    if (process.id == original_) continue;
    std::int64_t& last = last_cpu_us_[process.id];
    own_cpu_us_ += std::max<std::int64_t>(process.cpu_us - last, 0);
    last = std::max(last, process.cpu_us);
    living_and_waited_for += process.cpu_us + process.past_children_cpu_us;
  }
  seen_.cpu_us = std::max({seen_.cpu_us, own_cpu_us_, living_and_waited_for});
}

void Watch::count_memory(const std::vector<Descendant>& processes) {
  std::int64_t sum_kb = 0;
  for (const Descendant& process : processes) {
    seen_.peak_kb = std::max(seen_.peak_kb, process.resident_kb);
    sum_kb += process.resident_kb;
  }
  // Sharing is slow to measure, so that waits until it could change the verdict.
  if (sum_kb <= limits_.memory_kb) return;
  const auto shared_once_kb = [&] {
    std::int64_t total = 0;
    for (const Descendant& process : processes) total += proportional_kb(process);
    return total;
  };
  // Shares that change during one pass could be counted twice.
  const std::int64_t first = shared_once_kb();
  const bool is_over = first > limits_.memory_kb;
  seen_.peak_kb = std::max(seen_.peak_kb, is_over ? std::min(first, shared_once_kb()) : first);
}

}  // namespace prunery::run
