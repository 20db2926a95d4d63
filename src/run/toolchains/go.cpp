#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"

namespace prunery::run {
namespace {

void build_go(const Runner& runner, Program& program) {
  const std::string go = required_tool("go", "golang-go").string();
  const std::filesystem::path root = ask_tool(runner, {go, "env", "GOROOT"});
  // Go gives a meaning to names such as a_test.go and _a.go.
  program.source_name = "main.go";
  write_whole(program.folder / program.source_name, program.source);
  program.tool = {go, "build", "-p", "2"};
  Command command = tool_command(program.tool + Words{"-o", executable_name(), program.source_name},
                                 program.folder);
  for (const auto& part : {root, root / "src", root / "pkg" / "include"})
    command.readable.push_back(part);
  command.environment = {{"GOROOT", root.string()},
                         {"GOCACHE", (program.folder / "cache").string()},
                         {"GOPATH", (program.folder / "path").string()},
                         {"GO111MODULE", "off"},
                         {"CGO_ENABLED", "0"},
                         {"GOMAXPROCS", "2"}};
  record_result(program, run_tool(runner, command));
  use_executable(program);
  program.command.environment = {{"GOMAXPROCS", "1"}};
}

}  // namespace

extern constexpr Toolchain go_toolchain = {.build = build_go,
                                           .smallest_program = "package main\nfunc main() {}\n"};

}  // namespace prunery::run
