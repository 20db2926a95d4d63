#pragma once

// From the file that a user names to a program that can be run.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/finding.hpp"
#include "base/verdict.hpp"
#include "run/languages.hpp"
#include "run/runner.hpp"

namespace prunery::run {

/// Where the judge puts the input, and where it looks for the output.
struct Io {
  enum class Kind : std::uint8_t { either, standard, files };
  Kind kind = Kind::either;
  std::string name;  ///< Of the files NAME.in and NAME.out.

  bool operator==(const Io&) const = default;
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
  /// these it gets only the headers and modules that it names, from beside it or an include folder.
  std::vector<std::filesystem::path> companions;
  bool alone = false;  ///< What lies beside it is someone else's, so it gets none of that.
};

class FileIo;

struct Program {
  SourceLanguage language = SourceLanguage::executable;
  std::filesystem::path path;    ///< As the user named it.
  std::string source;            ///< As the user saved it. Empty for an executable.
  std::string source_name;       ///< Of the copy in `folder`, as the compiler's messages give it.
  std::filesystem::path folder;  ///< Where it was built.
  std::optional<std::string> compile_errors;  ///< If set, there is nothing to run.
  std::string compiler_messages;              ///< Its warnings, if it did compile.
  /// What it took to build old code, what files it uses, or the cause of the compile errors.
  Findings notes;
  Command command;
  bool has_exit_status = true;  ///< With `void main` the status is whatever was in a register.
  /// The compiler and the options, without files, with which it took this source; or the
  /// interpreter.
  Words tool;
  /// What lies beside the source's copy, by name: its headers or modules, and Prunery's own.
  Files support;
  BuildOptions built_with;
  std::shared_ptr<FileIo> file_io;  ///< Null if it has only the standard streams.
  bool is_rebuilt = false;

  /// The judge's limits with this language's allowances.
  [[nodiscard]] Limits allowed(Limits limits) const;
  [[nodiscard]] bool starts_fast() const;
  /// Roughly what a run that may reuse a process costs, if one of a C program on Linux costs 1.
  [[nodiscard]] int start_cost() const;
  /// Whether it may run under these limits without being built again.
  [[nodiscard]] bool suits(const Limits& limits) const;
};

/// Has C++ built with this compiler, or with the g++ in this folder, and C with the one beside it.
/// Call it before any build. Throws std::invalid_argument if there is none.
void choose_compiler(const std::filesystem::path& place);

/// Lets every program include headers and import modules from there. Call it before any build.
/// Throws std::invalid_argument if there is no such folder.
void add_include_folder(const std::filesystem::path& folder);

/// Throws std::invalid_argument if the file is missing or is no kind of program. This function and
/// the two others that take a Runner throw MachineFault.
Program build(const Runner& runner, const std::filesystem::path& file, const BuildOptions& options);

/// Builds other text as `original` was built, in a new folder. For C and C++, `options` go to the
/// compiler after its own, and `runtime` is C source that is compiled without them and linked in.
Program rebuild(const Runner& runner, const Program& original, std::string source,
                const Words& options = {}, std::string_view runtime = {});

/// A run held to a judge's limits.
struct Outcome : Process {
  Verdict verdict = Verdict::accepted;  ///< Accepted, until someone has read the output.
  std::string detail;                   ///< Such as the signal's name. May be empty.

  [[nodiscard]] bool passed() const { return verdict == Verdict::accepted; }
};

/// Where a run may take place.
enum class Start : std::uint8_t {
  fresh,
  copy,  ///< Of a loaded process, where that starts faster.
  /// Where there are no copies, a rewound process. The outcome may then guide a search, but must
  /// not be reported.
  fastest,
};

struct RunOptions {
  Limits limits;        ///< The judge's, before any allowance.
  double patience = 1;  ///< Scales the time limit; above 1, the memory limit too.
  /// The right output, if it is known. Far more than that is OLE.
  std::optional<std::string_view> expected;
  Start start = Start::fresh;
  Environment environment;  ///< To add.
  Words arguments;
  Files files;   ///< Put into the folder where it runs.
  Words wanted;  ///< Files that it may write there, which come back in Outcome::files.
};

/// Runs the program, and gives any verdict but Wrong Answer.
Outcome run_program(const Runner& runner, const Program& program, std::string_view input,
                    const RunOptions& options);

}  // namespace prunery::run
