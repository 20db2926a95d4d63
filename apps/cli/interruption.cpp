#include "cli/interruption.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/terminal.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

using Clock = std::chrono::steady_clock;
using console::Event;
constexpr std::chrono::milliseconds grace{500};
constexpr std::chrono::milliseconds quiet_start{300};
constexpr std::chrono::milliseconds progress_interval{100};

std::atomic<Event> stop_event = Event::none;
std::atomic<int> writes_under_way = 0;
std::atomic<Clock::time_point> next_progress;
bool deadline_is_set = false;
std::string last_words;  // made beforehand, because a signal handler may not allocate

void on_event(Event event) {
  if (Event none = Event::none; stop_event.compare_exchange_strong(none, event)) {
    console::set_alarm(grace, grace);
  } else if (writes_under_way == 0 || event == Event::interrupt) {
    die_if_interrupted();
    console::exit_at_once(static_cast<int>(Status::unsure), last_words);
  }
}

}  // namespace

Heartbeat start_clock(std::optional<double> seconds) {
  deadline_is_set = seconds.has_value();
  last_words = fmt::format("prunery: {}\n", tr("out of time: the next case has no answer yet"));
  console::handle_events(on_event);
  if (seconds) {
    const auto microseconds = std::max<std::int64_t>(1, static_cast<std::int64_t>(*seconds * 1e6));
    console::set_alarm(std::chrono::microseconds(microseconds), grace);
  }
  const Clock::time_point start = Clock::now();
  next_progress = start + quiet_start;
  return [start](std::string_view status) {
    if (const auto now = Clock::now(); !status.empty() && now >= next_progress.load()) {
      next_progress = now + progress_interval;
      const std::string spent =
          fmt::format("{:.1f}", std::chrono::duration<double>(now - start).count());
      show_status(tr("{seconds} s: {status}", {{"seconds", spent}, {"status", status}}));
    }
    return !asked_to_stop();
  };
}

bool asked_to_stop() { return stop_event != Event::none; }

bool has_deadline() { return deadline_is_set; }

std::string stop_reason() {
  return stop_event == Event::interrupt ? tr("interrupted") : tr("out of time");
}

void die_if_interrupted() {
  if (stop_event == Event::interrupt) console::die_of_interrupt();
}

UnbrokenWrite::UnbrokenWrite() { ++writes_under_way; }
UnbrokenWrite::~UnbrokenWrite() { --writes_under_way; }

}  // namespace prunery::cli
