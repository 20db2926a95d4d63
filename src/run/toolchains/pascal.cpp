// Free Pascal, as Luogu and NOI Linux have it. -Sg allows goto.

#include "run/toolchains/toolchain.hpp"

namespace prunery::run {
namespace {

void build_pascal(const Runner& runner, Program& program) {
  program.tool = {required_tool("fpc", "fp-compiler").string(), "-O2", "-Sg", "-l-", "-v0", "-vew"};
  if (defines_online_judge(program)) program.tool.emplace_back("-dONLINE_JUDGE");
  const Words files = {"-o" + executable_name(), program.source_name};
  record_result(program, run_tool(runner, tool_command(program.tool + files, program.folder)));
  use_executable(program);
}

}  // namespace

extern constexpr Toolchain pascal_toolchain = {.build = build_pascal,
                                               .smallest_program = "begin end.\n"};

}  // namespace prunery::run
