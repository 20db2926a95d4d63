#pragma once

// The options that say what programs are built with: --compiler and --include.

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace prunery::cli {

/// Gives them to a command that builds programs.
void offer_compiler_choice(Command& command);

/// The words that repeat them as they were typed, such as {"--include", "acl"}. Not quoted.
std::vector<std::string> build_option_words();

}  // namespace prunery::cli
