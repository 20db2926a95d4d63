#pragma once

// A command is described as data. The parser, the man page and the shell completions all read it.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/verdict.hpp"
#include "text/messages.hpp"

namespace prunery::cli {

enum class Status : std::uint8_t {
  fine = 0,
  wrong = 1,    ///< The thing checked is wrong.
  trouble = 2,  ///< Bad usage, unreadable input or a failed write. Any exception means this,
  unsure = 3,   ///< except OutOfTime. Nothing is known to be wrong, but not all was checked.
};

inline Status status_of(Verdict verdict) {
  if (verdict == Verdict::unsure) return Status::unsure;
  return verdict == Verdict::accepted ? Status::fine : Status::wrong;
}

struct Parameter {
  /// Where the value goes. An integer must be at least `min`, and a double above 0.
  using Target = std::variant<bool*, std::string*, std::vector<std::string>*,
                              std::optional<std::uint64_t>*, std::optional<double>*>;

  std::string_view name;   ///< "FILE", "--json" or "-o,--output".
  std::string_view value;  ///< For an option that takes one: "N", "SECONDS", "FILE".
  std::string_view help;
  Target target;
  bool required = false;
  std::uint64_t min = 0;
  std::vector<std::string> choices;  ///< If not empty, the only values allowed.
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters;
  std::vector<std::string_view> examples;  ///< Whole command lines.
  std::function<std::string()> details;    ///< More help text, made only when it is shown.
  std::function<Status()> run;             ///< Owns what the parameters point to.
};

/// A word that must be given, in its place among the others.
inline Parameter operand(std::string_view name, std::string_view help, Parameter::Target target) {
  return {.name = name, .help = help, .target = target, .required = true};
}

inline Parameter flag(std::string_view name, std::string_view help, Parameter::Target target) {
  return {.name = name, .help = help, .target = target};
}

inline Parameter option(std::string_view name, std::string_view value, std::string_view help,
                        Parameter::Target target, std::uint64_t min = 0) {
  return {.name = name, .value = value, .help = help, .target = target, .min = min};
}

inline Parameter problem_parameter(std::string& name) {
  return operand("PROBLEM", translatable("A name from `prunery list`, such as escape or hdu2364"),
                 &name);
}

inline Parameter input_parameter(std::string& path) {
  return {.name = "FILE",
          .help = translatable("The input; standard input if absent or -"),
          .target = &path};
}

}  // namespace prunery::cli
