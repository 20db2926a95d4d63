#pragma once

// The view in which a trace is stepped through. Any page that has the palette can hold it.

#include <string>
#include <string_view>

#include "trace/trace.hpp"

namespace prunery::report {

/// With its style and its notes. It opens at that step.
std::string trace_html(const trace::Trace& trace, int first_step = 0);

/// Brings to life each view that comes before it, and defines showTraces() for those added later.
std::string_view trace_script();

}  // namespace prunery::report
