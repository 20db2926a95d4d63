#pragma once

// A problem's programs, in the ways that a Kattis package runs them.

#include <string>
#include <string_view>
#include "export/package.hpp"

namespace prunery::package {

/// One file in `folder` if it can be, and else a folder of its own.
void add_program(Files& files, const std::string& folder, const SourceFile& program);

/// In input_validators/. Returns whether the problem has any.
bool add_input_validators(Files& files, const Contents& contents);

/// Makes `folder` an output validator that asks the problem's checker.
void add_output_validator(Files& files, const std::string& folder, const Materials& materials);

/// One C++20 file that exits with 42 for an input that this format.txt allows, and else with 43.
/// It is put together from the very code that `validate` runs.
std::string format_validator(std::string_view format_text);

}  // namespace prunery::package
