#pragma once

// A probe says what is wrong with a program from what it does. It runs the program some more, and
// stays silent unless all that it sees fits its cause and none of the rivals.

#include <optional>
#include <span>
#include <string>

#include "base/deadline.hpp"
#include "base/finding.hpp"
#include "engine/cases.hpp"
#include "engine/growth.hpp"

namespace prunery::diagnose {

using engine::Failure;
using engine::Submission;

/// What the probes make of a failure. May be empty.
Findings probe(const Submission& submission, const Failure& failure);

/// A note for a program that passes the sample, but not with CRLF line ends.
std::optional<Finding> breaks_on_crlf(const Submission& submission);

/// A note for a wrong answer that some judges would take: close reals, another letter case, or
/// perhaps another right answer. It says what to add to the problem.
std::optional<Finding> may_be_allowed(const Problem& problem, const Failure& failure);

/// For a wrong answer that no edit mends: which way it errs, and on which inputs.
Findings portrait_of(const Submission& submission, const Failure& failure,
                     const Deadline& backstop);

/// That on every input tried, the output is the same without the lines from some line on.
std::optional<Finding> leaves_input_unread(const Submission& submission);

// reading.cpp: the method may be right, and the fault in how a file is read.
Findings for_another_judge(const Submission& submission, const Failure& failure);
Findings misses_end_of_input(const Submission& submission, const Failure& failure);
Findings fails_for_unread_input(const Submission& submission, const Failure& failure);
Findings needs_other_cases(const Submission& submission, const Failure& failure);

// printing.cpp: or in how the answers are given.
Findings bad_exit_status(const Submission& submission, const Failure& failure);
Findings prints_nothing(const Submission& submission, const Failure& failure);
Findings wrong_layout(const Submission& submission, const Failure& failure);
Findings wrong_words(const Submission& submission, const Failure& failure);

// known_mistakes.cpp: the program behaves like one of the problem's wrong solvers.
Findings known_wrong_answer(const Submission& submission, const Failure& failure);
Findings known_slowness(const Submission& submission, const Failure& failure);

// sizes.cpp
Findings fails_only_when_large(const Submission& submission, const Failure& failure);
Finding growth_finding(const Problem& problem, const Failure& failure,
                       const engine::Growth& growth);
Findings grows_exponentially(const Submission& submission, const Failure& failure);

/// The patience that is enough for a small input, and soon over for a program that hangs.
inline constexpr double brief_patience = 0.2;

/// Whether the program passes them all, in files of a fair size. False if that takes too long.
bool passes_all(const Submission& submission, std::span<const std::string> cases);

}  // namespace prunery::diagnose
