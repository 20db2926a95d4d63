#pragma once

// Each language has one file here. It finds the source's copy and its support in Program::folder,
// and leaves either Program::command or Program::compile_errors.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "run/program.hpp"

namespace prunery::run {

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

inline constexpr std::int64_t megabyte = 1024;  // In KB.

/// In Program::support, the `runtime` of rebuild().
inline constexpr const char* extra_runtime = "prunery-extra.c";

/// A file that a source names.
struct Candidate {
  const std::filesystem::path& root;
  const std::filesystem::path& name;  ///< From there.
  std::string_view text;
  bool is_own = false;  ///< The root is the source's folder, and not an include folder.
};

/// How a source takes in other files.
struct Libraries {
  /// Each name by which it may mean a file: from its own folder, or from a root.
  Words (*named_in)(std::string_view source) = nullptr;
  /// False for what may be an answer or somebody's solution.
  bool (*is_library)(const Candidate&) = nullptr;
  const char* variable = "";  ///< In the environment, it lists more include folders.
};

/// Only the first two are needed.
struct Toolchain {
  void (*build)(const Runner&, Program&) = nullptr;
  std::string_view smallest_program;  ///< If this does not compile, the machine is at fault.
  /// With Program::tool as it stands, and more options. Without this, `build` does it all again.
  void (*rebuild)(const Runner&, Program&, const Words& options) = nullptr;
  Libraries libraries;
  /// The source as the compiler read it, if it has macros or parts that are left out.
  std::string (*active_code)(const Runner&, const Program&) = nullptr;
  /// Throws MachineFault if a run failed for want of something that is not installed.
  void (*blame_machine)(const Program&, const Process&) = nullptr;
};

/// Judges that use files, such as NOIP's, do not define ONLINE_JUDGE.
inline bool defines_online_judge(const Program& program) {
  return program.built_with.limits.io.kind != Io::Kind::files;
}

MachineFault broken_tool(std::string_view tool, std::string_view reason);

/// The one that the user chose, or else the first that is found. Throws MachineFault, naming what
/// to install, if it is missing.
std::filesystem::path required_tool(std::string_view name, std::string_view debian_package);

const std::vector<std::filesystem::path>& include_folders();

/// What a tool says of itself. It sees nothing of the user's, so it runs outside the sandbox, once.
std::string ask_tool(const Runner& runner, const Words& question);

/// A command for a tool that is named by its path, with the right to read its installation.
Command tool_command(Words words, const std::filesystem::path& folder = {});

Process run_tool(const Runner& runner, const Command& command);

/// Sets the program's compile_errors or compiler_messages, and says whether the tool succeeded.
/// Throws MachineFault if it was killed, or lacked room.
bool record_result(Program& program, const Process& tool);

/// Where a compiler is to put the program, within its folder.
std::string executable_name();

/// Makes that file the program's command.
void use_executable(Program& program);

bool is_clang(const Runner& runner, const std::string& compiler);

/// Compiles and links the program's copy and its support with this compiler and options, and
/// records the result. With `keep`, the executable is cached.
void compile_with_gcc(const Runner& runner, Program& program, const Words& options, bool keep);

}  // namespace prunery::run
