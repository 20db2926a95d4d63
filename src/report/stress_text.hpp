#pragma once

// What `stress` prints for a person. A failure comes in two parts, since its cause takes longer.

#include <string>
#include <string_view>

#include "diagnose/stress.hpp"
#include "report/terminal_parts.hpp"

namespace prunery::report {

/// The verdict, the input, and the right output beside the program's.
std::string failure_text(const TerminalParts& parts, const Problem& problem,
                         const diagnose::StressReport& report);

/// The diagnosis, the lines, the repair and the notes, and then the command to `repeat`.
std::string cause_text(const TerminalParts& parts, const engine::Submission& submission,
                       const diagnose::StressReport& report, std::string_view repeat);

std::string no_failure_text(const TerminalParts& parts, const engine::Submission& submission,
                            const diagnose::StressReport& report);

// Words that the page shares.

std::string expected_heading(const Problem& problem, const diagnose::StressReport& report);
/// For a wrong answer that rests on one reference alone.
std::string either_may_be_wrong();
/// What must hold for the lines and the repair to matter. Empty if nothing need.
std::string condition_words(const diagnose::StressReport& report);
/// Why the repair matters and what it passed, or why there is none. Empty if none was looked for.
std::string repair_search_words(const diagnose::StressReport& report);

}  // namespace prunery::report
