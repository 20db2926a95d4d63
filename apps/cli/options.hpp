#pragma once

// The options that several commands share, and how to write a command line that repeats them.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "run/program.hpp"

namespace prunery::cli {

/// --lang, which every command has.
Parameter language_parameter();

/// Sets the language before anything is parsed, so that help and usage errors are in it too.
/// --lang decides. Without it JSON is in English, and all else follows the locale.
void choose_language(std::span<const std::string> arguments);

/// --time-limit and --memory-limit.
struct LimitSettings {
  std::optional<double> seconds;
  std::optional<double> megabytes;

  Parameter time_parameter();
  Parameter memory_parameter();
  [[nodiscard]] run::Limits in_place_of(run::Limits usual) const;
};

/// Gives --compiler and --include to a command that builds programs.
void offer_compiler_choice(Command& command);

/// The words that repeat them as they were typed, such as {"--include", "acl"}. Not quoted.
std::vector<std::string> build_option_words();

/// The path as one word that is safe to paste into a shell.
std::string shell_word(const std::string& path);

}  // namespace prunery::cli
