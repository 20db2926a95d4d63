#include <algorithm>

#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

void build_python(const Runner& runner, Program& program) {
  // python3 may be a slow wrapper script, so it is asked for the real interpreter.
  const std::string question =
      "import os, sys; print(os.path.realpath(sys.executable)); "
      "print(os.path.dirname(os.__file__))";
  const std::string answer = ask_tool(
      runner, {required_tool("python3", "python3").string(), "-I", "-X", "utf8", "-c", question});
  const std::vector<std::string_view> lines = lines_of(answer);
  const std::filesystem::path library = lines.at(1);
  const bool has_own_modules = std::ranges::count_if(program.support, [&](const auto& entry) {
                                 const std::filesystem::path name = entry.first;
                                 // A neighbour's queue.py must not hide the standard library's.
                                 const bool hides =
                                     exists(library / name) || exists(library / name.stem());
                                 return !hides || !remove(program.folder / name);
                               }) > 0;
  program.tool = {std::string(trimmed_end(lines[0])), has_own_modules ? "-E" : "-I", "-B", "-X",
                  "utf8"};

  // Python refuses even a comment that is not UTF-8, as older Windows editors save them.
  if (std::string source = program.source; !is_utf8(source) && !contains(source, "coding")) {
    std::ranges::replace_if(source, [](unsigned char byte) { return byte >= 0x80; }, '?');
    write_whole(program.folder / program.source_name, source);
  }
  const Words check = {"-I", "-c",
                       "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "
                       "'rb').read(), sys.argv[1], 'exec')",
                       program.source_name};
  record_result(program, run_tool(runner, tool_command(program.tool + check, program.folder)));
  program.command =
      tool_command(program.tool + Words{(program.folder / program.source_name).string()});
  program.command.readable.push_back(program.folder);
}

}  // namespace

extern constexpr Toolchain python_toolchain = {.build = build_python};

}  // namespace prunery::run
