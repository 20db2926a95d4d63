#pragma once

// Says what is wrong with a program from what it does, never from its source. Each probe runs the
// program some more, and stays silent unless all that it sees fits.

#include <optional>
#include <span>
#include <vector>

#include "judge/failure.hpp"

namespace prunery::judge {

/// May be empty.
std::vector<Finding> diagnose(const Entrant& entrant, const Failure& failure);

/// A note for a program that passes the sample, but not with CRLF line ends.
std::optional<Finding> breaks_on_crlf(const Entrant& entrant);

using Findings = std::vector<Finding>;

// file_probes.cpp: the search may be right, and the fault in how a file is read or answered.
Findings bad_exit_status(const Entrant& entrant, const Failure& failure);
Findings for_another_judge(const Entrant& entrant, const Failure& failure);
Findings prints_nothing(const Entrant& entrant, const Failure& failure);
Findings misses_end_of_input(const Entrant& entrant, const Failure& failure);
Findings wrong_wording(const Entrant& entrant, const Failure& failure);
Findings needs_other_cases(const Entrant& entrant, const Failure& failure);

// known_mistakes.cpp: the program behaves like one of the problem's wrong solvers.
Findings known_wrong_answer(const Entrant& entrant, const Failure& failure);
Findings known_slowness(const Entrant& entrant, const Failure& failure);

// size_probes.cpp
Findings fails_only_when_large(const Entrant& entrant, const Failure& failure);
Findings grows_exponentially(const Entrant& entrant, const Failure& failure);

/// Whether the program passes them all, in files of a fair size. False if that takes too long.
bool passes_all(const Entrant& entrant, std::span<const Solved> cases);

}  // namespace prunery::judge
