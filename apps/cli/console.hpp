#pragma once

// All that the command line asks of the system. The folders linux/ and windows/ answer.

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/files.hpp"

namespace prunery::cli::console {

// Starting and ending.

/// main() calls this first. Returns the arguments after the program's name, in UTF-8 and with their
/// wildcards expanded.
std::vector<std::string> start(int count, char** arguments);

/// Whether the window is this program's alone and closes with it, as after a double click.
bool has_own_window();

/// Such as "zh_CN", where no variable names a locale. May be empty.
std::string system_locale();

/// The path as one word that is safe to paste into this system's shells.
std::string quoted_path(const std::string& path);

// Writing.

enum class Stream : std::uint8_t { output, errors };

bool output_is_open();

/// Writes UTF-8 at once, with its line ends as they are. Sets errno if it fails.
[[nodiscard]] bool write(Stream stream, std::string_view text);

/// Whether it is a terminal that obeys the escape sequences for colour and erasing.
bool is_terminal(Stream stream);

/// The columns of the terminal that shows errors, or 0 if that is unknown.
std::size_t terminal_width();

/// A pipe takes this many bytes whole or not at all.
inline constexpr std::size_t whole_write_bytes = 4096;

enum class Room : std::uint8_t { some, none, unknown };

/// Waits until standard output can take `whole_write_bytes`, where the system can tell.
Room wait_for_room(std::chrono::milliseconds patience);

/// Sets errno if it is not.
bool is_writable(const fs::path& path);

// Reading.

/// Each function throws std::system_error if it fails.
class Input {
 public:
  Input() = default;
  virtual ~Input() = default;
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  /// Whether read() would now return without waiting.
  virtual bool wait_for_data(std::chrono::milliseconds patience) = 0;
  virtual std::size_t read(char* buffer, std::size_t capacity) = 0;
  [[nodiscard]] virtual bool is_typed() const = 0;

  /// The bytes that lay ahead when it was opened, if it is a regular file. Otherwise 0.
  [[nodiscard]] virtual std::int64_t stored_size() const = 0;
  /// For any thread, within those bytes.
  virtual std::size_t read_at(std::int64_t offset, char* buffer, std::size_t capacity) = 0;
};

/// Standard input for an empty path.
std::unique_ptr<Input> open_input(const std::string& path);

/// What ends typed input, such as "Ctrl-D".
std::string_view end_of_input_keys();

// Stopping. The handler may be a signal handler, and may call the three functions below.

enum class Event : std::uint8_t { none, alarm, interrupt };

/// From now on, Ctrl-C and the alarm only call the handler.
void handle_events(void (*handler)(Event));

/// Replaces any earlier alarm.
void set_alarm(std::chrono::microseconds delay, std::chrono::microseconds then_every);

/// Ends the process as Ctrl-C would have.
void die_of_interrupt();

/// Ends the process, with these words on standard error unless that would mean waiting.
[[noreturn]] void exit_at_once(int status, std::string_view last_words);

}  // namespace prunery::cli::console
