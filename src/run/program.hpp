#pragma once

// From the file that a user names to a program that can be run.

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/finding.hpp"
#include "base/verdict.hpp"
#include "run/runner.hpp"

namespace prunery::run {

enum class SourceLanguage : std::uint8_t { executable, c, cpp, python, java, pascal, go, rust };

/// Where the judge puts the input, and where it looks for the output.
struct Io {
  enum class Kind : std::uint8_t { either, standard, files };
  Kind kind = Kind::either;
  std::string name;  ///< Of the files NAME.in and NAME.out.
};

/// What a judge holds one run to.
struct Limits {
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kb = 0;
  Io io;
};

struct BuildOptions {
  Limits limits;
  /// Files and folders that the source may include or import: they are copied beside it. Apart from
  /// these it gets only the headers that it names in quotes and that lie beside it.
  std::vector<std::filesystem::path> companions;
  bool alone = false;  ///< It gets not even those, since what lies beside it is someone else's.
};

struct Program {
  SourceLanguage language = SourceLanguage::executable;
  std::filesystem::path path;    ///< As the user named it.
  std::string source;            ///< As the user saved it. Empty for an executable.
  std::string source_name;       ///< Of the copy in `folder`, as the compiler's messages give it.
  std::filesystem::path folder;  ///< Where it was built.
  std::optional<std::string> compile_errors;  ///< If set, there is nothing to run.
  std::string compiler_messages;              ///< Its warnings, if it did compile.
  /// What it took to build old code, or the cause of the compile errors.
  Findings notes;
  Command command;
  bool has_exit_status = true;  ///< With `void main` the status is whatever was in a register.
  /// The compiler and the options, without files, with which it took this source; or the
  /// interpreter.
  std::vector<std::string> tool;
  /// What lies beside the source's copy, by name: its headers or modules, and Prunery's own.
  std::map<std::string, std::string> support;
  BuildOptions built_with;

  /// The judge's limits with this language's allowances.
  [[nodiscard]] Limits allowed(Limits limits) const;
  [[nodiscard]] bool starts_fast() const;
};

/// By the file's name alone. Nothing if it is no source file.
std::optional<SourceLanguage> source_language_of(const std::filesystem::path& file);

/// Throws std::invalid_argument if the file is missing or is no kind of program, and
/// std::runtime_error, naming what to install, if its compiler is missing.
Program build(const Runner& runner, const std::filesystem::path& file, const BuildOptions& options);

/// Builds other text as `original` was built, in a new folder. For C and C++, `options` go to the
/// compiler after its own.
Program rebuild(const Runner& runner, const Program& original, std::string source,
                const std::vector<std::string>& options = {});

/// A run held to a judge's limits.
struct Outcome : Process {
  Verdict verdict = Verdict::accepted;  ///< Accepted, until someone has read the output.
  std::string detail;                   ///< Such as the signal's name. May be empty.

  [[nodiscard]] bool passed() const { return verdict == Verdict::accepted; }
};

struct RunOptions {
  Limits limits;        ///< The judge's, before any allowance.
  double patience = 1;  ///< Scales the time limit; above 1, the memory limit too.
  /// The right output, if it is known. Far more than that is OLE.
  std::optional<std::string_view> expected;
  bool may_reuse = false;                                        ///< See Command::may_reuse.
  std::vector<std::pair<std::string, std::string>> environment;  ///< (name, value) to add.
};

/// Runs the program, and gives any verdict but Wrong Answer.
Outcome run_program(const Runner& runner, const Program& program, std::string_view input,
                    const RunOptions& options);

}  // namespace prunery::run
