#include "cli/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <system_error>

#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "report/progress.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";
std::atomic<bool> progress_is_shown = false;
bool sends_events = false;

/// There is nowhere to report that it failed.
void write_aside(std::string_view text) {
  static_cast<void>(console::write(console::Stream::errors, text));
}

console::Room room_in_output() {
  console::Room room{};
  while ((room = console::wait_for_room(std::chrono::milliseconds(100))) == console::Room::none) {
    if (asked_to_stop()) throw OutOfTime(tr("nothing is reading the output"));
  }
  return room;
}

/// How much of `text` can go in one piece: whole lines, unless one line alone is too long.
std::size_t next_piece(std::string_view text) {
  constexpr std::size_t most = console::whole_write_bytes;
  return text.size() <= most ? text.size() : std::min(text.rfind('\n', most - 1), most - 1) + 1;
}

}  // namespace

void print(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = has_deadline() ? next_piece(text) : text.size();
    // A write that may never return must not hold the deadline off.
    const bool may_stall = has_deadline() && room_in_output() == console::Room::unknown;
    clear_progress();
    std::optional<UnbrokenWrite> unbroken;
    if (!may_stall) unbroken.emplace();
    if (!console::write(console::Stream::output, text.substr(0, size))) {
      throw std::system_error(errno, std::generic_category(),
                              tr("cannot write to standard output"));
    }
    text.remove_prefix(size);
  }
}

void print_aside(std::string_view text) {
  clear_progress();
  write_aside(text);
}

void print_warning(std::string_view message) {
  print_aside(tr("prunery: warning: {message}", {{"message", printable(message)}}) + '\n');
}

void print_error(std::string_view message) {
  print_aside(fmt::format("prunery: {}\n", printable(message)));
}

Parameter events_parameter() {
  return flag("--events", translatable("Write progress to standard error as lines of JSON"),
              &sends_events);
}

bool wants_events() { return sends_events; }

void send_event(std::string_view line) {
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  write_aside(line);
}

void show_progress(const Progress& progress) {
  if (sends_events) {
    send_event(report::progress_event(progress));
  } else {
    show_status(report::progress_text(progress));
  }
}

void show_status(std::string_view line) {
  if (!console::is_terminal(console::Stream::errors)) return;
  // A line that wraps could not be erased.
  const std::size_t known_width = console::terminal_width();
  const std::size_t width = known_width > 0 ? known_width : 80;
  write_aside(fmt::format("{}{:.{}}", erase_line, printable(line), width - 1));
  progress_is_shown = true;
}

void clear_progress() {
  if (progress_is_shown.exchange(false)) write_aside(erase_line);
}

bool use_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return console::is_terminal(console::Stream::output) &&
         (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace prunery::cli
