#pragma once

#include <string>

#include "base/progress.hpp"

namespace prunery::report {

/// One line for a person.
std::string progress_text(const Progress& progress);

/// One line for a program: {"event": "progress", "phase", "done", "total", "message"}.
std::string progress_event(const Progress& progress);

}  // namespace prunery::report
