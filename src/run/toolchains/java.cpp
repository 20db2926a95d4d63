#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <tuple>

#include "run/sources.hpp"
#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"
#include "source/tokens.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// Reads a class file, as chapter 4 of the JVM's specification lays it out.
class ClassFile {
 public:
  /// The better first. Before Java 25, only the first starts a program.
  enum class Main : std::uint8_t { classic, modern, none };

  explicit ClassFile(std::string_view bytes) : rest_(bytes) {}

  Main main() {
    constexpr std::size_t java_25 = 69;
    constexpr std::size_t is_private = 2;
    constexpr std::size_t public_static = 9;
    take(6);
    const std::size_t version = number(2);
    const std::vector<std::string_view> texts = constant_pool();
    take(6);
    take(2 * number(2));  // The interfaces.
    Main best = Main::none;
    for (int fields_then_methods = 0; fields_then_methods < 2; ++fields_then_methods) {
      for (std::size_t members = number(2); members > 0; --members) {
        const std::size_t flags = number(2);
        const std::string_view name = texts.at(number(2));
        const std::string_view type = texts.at(number(2));
        for (std::size_t attributes = number(2); attributes > 0; --attributes) {
          take(2);
          take(number(4));
        }
        const bool takes_words = type == "([Ljava/lang/String;)V";
        if (name != "main" || (flags & is_private) != 0) continue;
        if (takes_words && (flags & public_static) == public_static) return Main::classic;
        if (version >= java_25 && (takes_words || type == "()V")) best = Main::modern;
      }
    }
    return best;
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  std::size_t number(std::size_t size) {
    std::size_t value = 0;
    for (const unsigned char byte : take(size)) value = value << 8 | byte;
    return value;
  }

  /// Constants that are no text are left empty.
  std::vector<std::string_view> constant_pool() {
    constexpr std::array<std::size_t, 21> size_by_tag = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                         4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    constexpr std::size_t text_tag = 1;
    std::vector<std::string_view> texts(number(2));
    for (std::size_t index = 1; index < texts.size(); ++index) {
      const std::size_t tag = number(1);
      if (tag == text_tag) texts[index] = take(number(2));
      if (take(size_by_tag.at(tag)).size() == 8) ++index;  // A long or a double counts twice.
    }
    return texts;
  }

  std::string_view rest_;
};

/// Of the classes that can start a program, the one named like the file, or else the first by name.
std::optional<std::string> main_class(const std::filesystem::path& classes,
                                      const std::filesystem::path& source_name) {
  std::set<std::tuple<bool, ClassFile::Main, std::filesystem::path>> found;
  for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(classes)) {
    if (path.extension() != ".class") continue;
    if (const auto main = ClassFile(read_whole(path)).main(); main != ClassFile::Main::none)
      found.emplace(path.stem() != source_name.stem(), main, path);
  }
  if (found.empty()) return std::nullopt;
  std::string name =
      std::get<2>(*found.begin()).lexically_relative(classes).replace_extension().generic_string();
  std::ranges::replace(name, '/', '.');
  return name;
}

/// In the locale C, Java could open no file whose path is not ASCII.
Command java_command(const Words& words, const std::filesystem::path& folder = {}) {
  Command command = tool_command(words, folder);
  command.environment = {{"LC_ALL", "C.UTF-8"}};
  return command;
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
        program, run_tool(runner, java_command(program.tool + Words{"-d", "classes", "./" + name},
                                               program.folder)));
  };
  // A source with no class gets one that is named like the file.
  const std::string stem = std::filesystem::path(program.source_name).stem().string();
  const bool is_name =
      !source::is_digit(stem[0]) && std::ranges::all_of(stem, source::is_word_byte);
  if (!compile_as(contains(source, "class Main") || !is_name ? "Main.java" : stem + ".java")) {
    const auto name = demanded_name(*program.compile_errors);
    if (!name || !compile_as(*name)) return;
  }
  const auto start = main_class(classes, program.source_name);
  if (!start) {
    refuse(program,
           {"no_main", tr("No class has a method `public static void main(String[] args)`.")});
    return;
  }
  // A small young generation keeps garbage from counting as memory in use.
  const std::int64_t heap_kb = 2 * program.built_with.limits.memory_kb + 32 * megabyte;
  // Another java may come first on the path, and be too old for these classes.
  std::filesystem::path java = javac;
  java.replace_filename("java" + std::string(executable_suffix()));
  if (!exists(java)) java = required_tool("java", "default-jdk-headless");
  Words words = Words{java.string()} + small_machine +
                Words{"-Xss64m", "-Xmn16m", fmt::format("-Xmx{}k", heap_kb)};
  for (const char* stream : {"file", "stdin", "stdout", "stderr"})
    words.push_back(fmt::format("-D{}.encoding=UTF-8", stream));
  if (defines_online_judge(program)) words.emplace_back("-DONLINE_JUDGE=true");
  program.command = java_command(words + Words{"-cp", classes.string(), *start});
  program.command.readable.push_back(classes);
}

}  // namespace

extern constexpr Toolchain java_toolchain = {
    .build = build_java,
    .smallest_program = "class Main { public static void main(String[] words) {} }\n"};

}  // namespace prunery::run
