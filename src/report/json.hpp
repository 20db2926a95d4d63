#pragma once

// What `judge --json` and `stress --json` print: one line each.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "diagnose/stress.hpp"
#include "report/judge_text.hpp"

namespace prunery::report {

std::string json_of(const Judged& judged, const Problem& problem, std::span<const Test> suite);

std::string json_of(const diagnose::StressReport& report, const run::Program& program,
                    std::uint64_t seed, std::string_view repeat);

/// For --events: the failing input, as soon as it is known.
std::string failure_event(const Problem& problem, const diagnose::StressReport& report);

}  // namespace prunery::report
