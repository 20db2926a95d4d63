#pragma once

// Whole input and answer files of a task.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "builtin/common/classic.hpp"

namespace prunery {

/// Every case of a file, read generously. Throws InputError.
std::vector<Case> read_cases(const Task& task, std::string_view text);

/// One case's lines, without the framing.
std::string text_of(const Task& task, const Case& instance);
std::vector<std::string> texts_of(const Task& task, std::span<const Case> cases);

/// The file of these cases' lines.
std::string framed(const Judge& judge, std::span<const std::string> cases);

/// The cases as one input file, in the judge's layout and framing.
std::string input_file(const Task& task, std::span<const Case> cases);

/// The answer file. Nothing if the solver cannot settle the cases within some seconds.
std::optional<std::string> answers_to(const Task& task, std::span<const Case> cases);

/// Checks the judge's layout and limits and returns the number of cases. Throws InputError.
std::int64_t validate(const Task& task, Source& source);

/// The statement's sample, in this judge's format: sample-JUDGE.*, or else sample.*.
std::string_view sample_input(const Task& task);
std::string_view sample_answer(const Task& task);

/// A judge of the same problem whose framing fits a file that starts with `head`, if the task's
/// own does not. `whole` says that the file has nothing more.
const Judge* better_fitting_judge(const Task& task, std::string_view head, bool whole);

}  // namespace prunery
