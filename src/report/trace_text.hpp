#pragma once

// A trace, and its moments, for a terminal and as JSON.

#include <string>

#include "trace/moments.hpp"

namespace prunery::report {

/// A line for each step, without the notes.
std::string trace_text(const trace::Trace& trace);
/// An object for each step, one a line.
std::string trace_json(const trace::Trace& trace);

/// What that step set, read, printed and returned, in one line.
std::string step_summary(const trace::Trace& trace, std::size_t step);

/// Each is a heading and a few lines.
std::string origin_text(const trace::Origin& origin);
std::string parting_text(const trace::Parting& parting);

}  // namespace prunery::report
