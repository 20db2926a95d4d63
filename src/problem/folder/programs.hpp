#pragma once

// A problem's own programs: finding, building and running them, and saying what went wrong.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/materials.hpp"
#include "run/program.hpp"
#include "text/files.hpp"

namespace prunery::folder {

/// Whose rules a checker or a validator follows for its arguments and its verdict.
enum class Convention : std::uint8_t {
  testlib,            ///< INPUT OUTPUT ANSWER, and status 0 for yes.
  kattis,             ///< Status 42 for yes, and 43 for no.
  hustoj,             ///< INPUT ANSWER OUTPUT, and status 0 for yes.
  lemon,              ///< As testlib, but it writes a score into a file.
  syzoj,              ///< It opens files of fixed names, and prints a score.
  hustoj_or_testlib,  ///< For the name spj, which people use with both.
};

/// One program of a problem.
struct ProgramFiles {
  fs::path main;                 ///< A source file, or a package's script.
  std::vector<fs::path> others;  ///< If the program is a folder, the rest of it.
  Convention convention = Convention::testlib;
  std::vector<fs::path> companions;  ///< What the judge puts beside it.
};

/// For a checker, a validator or a generator.
inline const run::Limits tool_limits = {20'000, 2048 * 1024, {run::Io::Kind::standard}};

/// The program that is this source file or folder. Nothing if its language is not supported.
std::optional<ProgramFiles> program_at(const fs::path& path);

/// The sentence for a file in which program_at() finds no program.
std::string unsupported(const fs::path& path);

/// With the files that it may include or import.
SourceFile source_of(const ProgramFiles& files);

/// Throws FaultyProblem if it does not compile.
run::Program built(const run::Runner& runner, const ProgramFiles& files,
                   const run::Limits& limits = tool_limits);

run::Outcome run_tool(const run::Runner& runner, const run::Program& program,
                      const run::Words& arguments, std::string_view input,
                      const run::Limits& limits = tool_limits);

/// Whether it chose its exit status, and was not stopped by a signal or a limit.
bool ended_by_itself(const run::Outcome& outcome);

/// Such as "exit status 3: no such edge", with the last line that it wrote to standard error.
std::string how_it_ended(const run::Outcome& outcome);

/// The start of a file on one line, with " / " for each line break.
std::string glimpse(std::string_view text);

}  // namespace prunery::folder
