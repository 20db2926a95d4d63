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

struct Toolchain {
  void (*build)(const Runner&, Program&) = nullptr;
  /// With Program::tool as it stands, and more options. Without this, `build` does it all again.
  void (*rebuild)(const Runner&, Program&, const Words& options) = nullptr;
};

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
bool record_result(Program& program, const Process& tool);

/// Where a compiler is to put the program, within its folder.
std::string executable_name();

/// Makes that file the program's command.
void use_executable(Program& program);

/// Such as 12.
int gcc_version(const Runner& runner, const std::string& compiler);

/// Compiles and links the program's copy and its support with these words, and records the result.
/// With `keep`, the executable is cached.
void compile_with_gcc(const Runner& runner, Program& program, const Words& words, bool keep);

}  // namespace prunery::run
