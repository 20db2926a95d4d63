#pragma once

// The man page and the shell completions, made at build time from the commands' definitions.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "text/text.hpp"

namespace prunery::manual {

std::string man_page(std::span<const cli::Command> commands);
std::string bash_completion(std::span<const cli::Command> commands);
std::string zsh_completion(std::span<const cli::Command> commands);

inline bool is_option(const cli::Parameter& parameter) { return parameter.name.starts_with('-'); }

inline bool repeats(const cli::Parameter& parameter) {
  return std::holds_alternative<std::vector<std::string>*>(parameter.target);
}

/// "-o" and "--output".
inline std::vector<std::string_view> spellings(const cli::Parameter& parameter) {
  const std::size_t comma = parameter.name.find(',');
  if (comma == std::string_view::npos) return {parameter.name};
  return {parameter.name.substr(0, comma), parameter.name.substr(comma + 1)};
}

/// `text` with a backslash before each of the `special` characters.
inline std::string backslashed(std::string_view text, std::string_view special) {
  std::string result;
  for (const char symbol : text) {
    if (contains(special, symbol)) result += '\\';
    result += symbol;
  }
  return result;
}

}  // namespace prunery::manual
