#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"

namespace prunery::run {
namespace {

void build_rust(const Runner& runner, Program& program) {
  // The rustc on the path may only be rustup's stand-in for it.
  const std::filesystem::path root =
      ask_tool(runner, {required_tool("rustc", "rustc").string(), "--print", "sysroot"});
  const std::filesystem::path rustc = root / "bin" / ("rustc" + std::string(executable_suffix()));
  program.tool = {rustc.string(), "-O", "--edition=2021", "--crate-name=program",
                  "-Ccodegen-units=1"};
  const Words files = {"-o", executable_name(), program.source_name};
  record_result(program, run_tool(runner, tool_command(program.tool + files, program.folder)));
  use_executable(program);
}

}  // namespace

extern constexpr Toolchain rust_toolchain = {.build = build_rust,
                                             .smallest_program = "fn main() {}\n"};

}  // namespace prunery::run
