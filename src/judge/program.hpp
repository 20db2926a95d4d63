#pragma once

// From the file that a user names to a command that runs it.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/workshop.hpp"

namespace prunery::judge {

enum class Language : std::uint8_t { executable, c, cpp, python, java };

struct Limits {
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kb = 0;
};

/// A remark on a program, with a name that stays the same from release to release.
struct Finding {
  std::string id;
  std::string message;
};

struct Program {
  Language language = Language::executable;
  std::optional<std::string> compile_errors;  ///< If set, there is nothing to run.
  std::vector<std::string> command;
  std::vector<Finding> notes;    ///< What it took to build old code.
  bool has_exit_status = true;   ///< With `void main` the status is whatever was in a register.
  std::filesystem::path folder;  ///< Where it was built.
  std::string source_name;       ///< The copy in that folder.
  std::vector<std::string> compiler;  ///< For C and C++: all but the output and how to link.

  [[nodiscard]] bool starts_fast() const {
    return language != Language::python && language != Language::java;
  }

  /// The judge's limits with this language's allowances.
  [[nodiscard]] Limits allowed(Limits limits) const;
};

/// Throws std::invalid_argument if the file is missing or is no kind of program.
Language language_of(const std::filesystem::path& file);

/// Builds in `folder`, which it makes. Throws if the compiler or interpreter is missing.
Program build(const Launcher& launcher, const std::filesystem::path& file,
              const std::filesystem::path& folder, Limits limits);

/// The command for a build with AddressSanitizer and UBSan, if there can be one.
std::optional<std::vector<std::string>> build_sanitized(const Launcher& launcher,
                                                        const Program& program);

}  // namespace prunery::judge
