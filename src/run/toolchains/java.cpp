#include <algorithm>
#include <optional>

#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// Of the classes with a main method, the one named like the file, or else the first by name.
std::optional<std::string> main_class(const std::filesystem::path& classes,
                                      const std::filesystem::path& source_name) {
  std::vector<std::filesystem::path> found;
  for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(classes)) {
    if (path.extension() == ".class" && contains(read_whole(path), "([Ljava/lang/String;)V"))
      found.push_back(path);
  }
  if (found.empty()) return std::nullopt;
  const auto best = std::ranges::min(found, {}, [&](const auto& path) {
    return std::pair(path.stem() != source_name.stem(), path);
  });
  std::string name = best.lexically_relative(classes).replace_extension().generic_string();
  std::ranges::replace(name, '/', '.');
  return name;
}

/// javac insists that the file be named after its public class, and says which that is.
std::optional<std::string> demanded_name(std::string_view errors) {
  constexpr std::string_view lead = "should be declared in a file named ";
  const std::size_t start = errors.find(lead);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string name(words_of(errors.substr(start + lead.size())).at(0));
  const bool is_plain = name.ends_with(".java") && name.find_first_of("/\\:") == std::string::npos;
  return is_plain ? std::optional(name) : std::nullopt;
}

void build_java(const Runner& runner, Program& program) {
  const std::string javac = required_tool("javac", "default-jdk-headless").string();
  const Words small_machine = {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"};
  std::string_view source = program.source;
  if (source.starts_with("\uFEFF")) source.remove_prefix(3);
  const std::filesystem::path classes = program.folder / "classes";
  create_directory(classes);
  // Latin-1 takes any bytes, so comments may be in any encoding.
  program.tool = {javac, "-J-Duser.language=en", "-proc:none", "-encoding",
                  is_utf8(source) ? "UTF-8" : "ISO-8859-1"};
  for (const std::string& option : small_machine) program.tool.push_back("-J" + option);
  const auto compile_as = [&](const std::string& name) {
    remove(program.folder / program.source_name);
    write_whole(program.folder / (program.source_name = name), source);
    return record_result(
        program, run_tool(runner, tool_command(program.tool + Words{"-d", "classes", "./" + name},
                                               program.folder)));
  };
  if (!compile_as(contains(source, "class Main")
                      ? "Main.java"
                      : std::filesystem::path(program.source_name).stem().string() + ".java")) {
    const auto name = demanded_name(*program.compile_errors);
    if (!name || !compile_as(*name)) return;
  }
  const auto start = main_class(classes, program.source_name);
  if (!start) {
    program.compile_errors =
        tr("No class has a method `public static void main(String[] args)`.") + '\n';
    return;
  }
  // A small young generation keeps garbage from counting as memory in use.
  const std::int64_t heap_kb = 2 * program.built_with.limits.memory_kb + 32 * megabyte;
  program.command = tool_command(
      Words{required_tool("java", "default-jdk-headless").string()} + small_machine +
      Words{"-Xss64m", "-Xmn16m", fmt::format("-Xmx{}k", heap_kb), "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=true", "-cp", classes.string(), *start});
  program.command.readable.push_back(classes);
}

}  // namespace

extern constexpr Toolchain java_toolchain = {.build = build_java};

}  // namespace prunery::run
