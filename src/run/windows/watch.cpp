#include <algorithm>
#include <chrono>

#include "run/windows/folders.hpp"
#include "run/windows/job.hpp"

namespace prunery::run {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr DWORD look_interval_ms = 10;
/// Windows counts time in steps of 16 ms, so only a longer span can show that none was used.
constexpr milliseconds span{100};
/// A virus scanner may hold a new program up.
constexpr milliseconds spare_sleep{2000};
/// Waiting for a core is neither work nor sleep, but even on a busy machine a run must end.
constexpr int most_wall_time_per_cpu_time = 30;
constexpr milliseconds least_wall_time{10'000};

constexpr std::int64_t kept_start = 48'000;
constexpr std::int64_t kept_end = 8'000;

std::string start_and_end_of(const StreamFile& errors) {
  return errors.text(0, kept_start) +
         errors.text(std::max(kept_start, errors.size() - kept_end), kept_end);
}

}  // namespace

Process watch_to_end(Job& job, const ProcessLimits& limits, const std::filesystem::path& folder,
                     const StreamFile& output, const StreamFile& errors) {
  const milliseconds allowed(limits.cpu_ms);
  // Each line end may take two bytes.
  const std::int64_t most_output_bytes = 2 * limits.file_bytes;
  const auto is_overfilled = [&] { return bytes_in(folder) + errors.size() > limits.folder_bytes; };
  Process seen;
  const Clock::time_point start = Clock::now();
  Clock::time_point span_start = start;
  std::int64_t cpu_us_at_span_start = 0;
  milliseconds asleep{};
  while (!job.wait(look_interval_ms)) {
    job.look(seen);
    if (const Clock::time_point now = Clock::now(); now - span_start >= span) {
      if (seen.cpu_us == cpu_us_at_span_start) asleep += span;
      span_start = now;
      cpu_us_at_span_start = seen.cpu_us;
      seen.overslept = asleep > allowed + spare_sleep ||
                       now - start > least_wall_time + most_wall_time_per_cpu_time * allowed;
      seen.overfilled = is_overfilled();
    }
    if (seen.overslept || seen.overfilled || seen.cpu_us > limits.cpu_ms * 1000 ||
        seen.peak_kb > limits.memory_kb || output.size() >= most_output_bytes)
      break;
  }
  if (!job.awaits_another_run()) job.end();
  job.record_ending(seen);
  job.look(seen);
  seen.overfilled = seen.overfilled || is_overfilled();
  seen.output = output.text(0, most_output_bytes);
  seen.output.resize(std::min<std::size_t>(seen.output.size(), limits.file_bytes));
  seen.errors = start_and_end_of(errors);
  return seen;
}

}  // namespace prunery::run
