#pragma once

// What the toolchains ask of the system. Each system's folder answers.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace prunery::run {

/// With less room than this after a run, a write may have failed in it.
inline constexpr std::uint64_t least_free_disk_bytes = 1 << 16;

/// A compiler or an interpreter, by its usual name, such as "g++".
std::optional<std::filesystem::path> find_tool(std::string_view name);

/// A sentence that says what to install, when find_tool() finds nothing.
std::string how_to_install(std::string_view name, std::string_view debian_package);

/// The parts of a tool's installation that it reads.
std::vector<std::filesystem::path> installation_of(const std::filesystem::path& tool);

bool is_executable(const std::filesystem::path& file);

/// What the name of a built program ends in.
std::string_view executable_suffix();

/// The same folder, by a name that old tools can open, if it has one.
std::filesystem::path path_for_tools(const std::filesystem::path& folder);

/// The folders that a variable such as PATH lists by their whole paths.
std::vector<std::filesystem::path> folders_in_variable(const char* name);

/// Whether a process can copy itself, as an interpreter must to be an original.
bool can_fork();

/// The options that choose a faster linker than this compiler's own, if there is one.
std::vector<std::string> fast_linker_for(const std::filesystem::path& compiler);

/// For gcc and g++, when they link a program that may use this much stack.
std::vector<std::string> link_options(std::int64_t stack_kb);

/// C source to link into C and C++ programs, such as for Command::original.
std::string_view native_runtime();

/// Where this user's programs keep their caches. Nothing if no such folder is the user's own.
std::optional<std::filesystem::path> cache_home();

}  // namespace prunery::run
