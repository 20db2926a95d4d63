#pragma once

// Results go to standard output. Warnings, errors and progress go to standard error.

#include <string_view>

#include "base/progress.hpp"
#include "cli/command.hpp"

namespace prunery::cli {

/// Writes to standard output at once, unbuffered. Throws if the write fails.
void print(std::string_view text);

/// Writes to standard error as it is.
void print_aside(std::string_view text);

/// One line each. They pass the message through printable().
void print_warning(std::string_view message);
void print_error(std::string_view message);

/// Shows one line of progress if standard error is a terminal. Any other output erases it.
void show_status(std::string_view line);
void show_progress(const Progress& progress);
void clear_progress();

/// --events, with which progress goes to standard error as lines of JSON, for another program.
Parameter events_parameter();
bool wants_events();
void send_event(std::string_view line);

/// Whether standard output is a terminal and NO_COLOR is not set.
bool use_colour();

}  // namespace prunery::cli
