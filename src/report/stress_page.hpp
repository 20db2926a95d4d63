#pragma once

// What `stress` found, as HTML.

#include <string>
#include <string_view>

#include "diagnose/stress.hpp"

namespace prunery::report {

/// The input and its picture, expected beside got, the cause, the source and the repair.
/// It leaves the verdict to its caller, and names no file. It is for a student whose coach owns the
/// problem, so it gives no advice on changing that.
std::string findings_html(const Problem& problem, const run::Program& program,
                          const diagnose::StressReport& report);

/// Only the input, its picture, and expected beside got.
std::string failure_html(const Problem& problem, const diagnose::StressReport& report);

/// One offline page. `repeat` is the command that finds the same again.
std::string stress_page(const Problem& problem, const run::Program& program,
                        const diagnose::StressReport& report, std::string_view repeat);

}  // namespace prunery::report
