#include "problem/folder/programs.hpp"

#include <algorithm>

#include "problem/stored_tests.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

using run::SourceLanguage;

bool is_c_or_cpp(const fs::path& file) {
  const auto language = run::source_language_of(file);
  return language == SourceLanguage::c || language == SourceLanguage::cpp;
}

bool is_header(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp" || file.extension() == ".hh";
}

bool is_python_2(const fs::path& file) {
  if (run::source_language_of(file) != SourceLanguage::python) return false;
  const std::string source = read_whole(file);
  return source.starts_with("#!") && contains(source.substr(0, source.find('\n')), "python2");
}

bool holds_main(const fs::path& file) {
  const std::string source = read_whole(file);
  return contains(source, "main(") || contains(source, "main (") || contains(source, "__main__");
}

std::optional<fs::path> main_among(std::vector<fs::path> files) {
  std::erase_if(files, [](const fs::path& file) {
    return !fs::is_regular_file(file) || !run::source_language_of(file);
  });
  const auto named_main = std::ranges::find_if(files, [](const fs::path& file) {
    return lower_case(file.stem().string()) == "main" || file.stem() == "__main__";
  });
  if (named_main != files.end()) return *named_main;
  const auto found = files.size() == 1 ? files.begin() : std::ranges::find_if(files, holds_main);
  return found == files.end() ? std::nullopt : std::optional(*found);
}

/// Lines that include the program's other C and C++ files, so that it compiles as one.
std::string other_units(const ProgramFiles& files) {
  std::string lines;
  if (!is_c_or_cpp(files.main)) return lines;
  const std::string source = read_whole(files.main);
  for (const fs::path& other : files.others) {
    const std::string name = '"' + other.filename().string() + '"';
    if (is_c_or_cpp(other) && !contains(source, name)) lines += "\n#include " + name + '\n';
  }
  return lines;
}

/// A package's program may be a folder with these shell scripts.
bool is_script(const fs::path& file) {
  return file.filename() == "run" || file.filename() == "build";
}

run::Program built_by_script(const run::Runner& runner, const ProgramFiles& files) {
  constexpr run::ProcessLimits limits = {
      .cpu_ms = 60'000, .memory_kb = 2048 * 1024, .stack_kb = 64 * 1024, .file_bytes = 1 << 20};
  run::Program program{.folder = runner.new_folder(), .built_with = {tool_limits}};
  fs::copy(files.main.parent_path(), program.folder, fs::copy_options::recursive);
  // A zip keeps no permissions, and in the sandbox a linker can set none.
  const auto allow_to_run = [&] {
    for (const fs::path& file : files_under(program.folder))
      fs::permissions(file, fs::perms::owner_all, fs::perm_options::add);
  };
  allow_to_run();
  const run::Process building = runner.run(
      {.words = {"/bin/sh", "-c", "test ! -f build || ./build"}, .folder = program.folder}, "",
      limits);
  allow_to_run();
  if (!building.ended_well() || !fs::exists(program.folder / "run"))
    program.compile_errors = building.errors;
  program.command = {
      .words = {"/bin/sh", "-c", R"(exec "$0" "$@")", (program.folder / "run").string()},
      .readable = {program.folder}};
  return program;
}

run::Program built_from_source(const run::Runner& runner, const ProgramFiles& files,
                               const run::Limits& limits) {
  fs::path main = files.main;
  if (const std::string units = other_units(files); !units.empty()) {
    main = runner.new_folder() / main.filename();
    write_whole(main, read_whole(files.main) + units);
  }
  run::BuildOptions options{.limits = limits, .companions = files.others};
  std::ranges::copy(files.companions, std::back_inserter(options.companions));
  return run::build(runner, main, options);
}

std::string_view first_error(std::string_view messages) {
  const std::vector<std::string_view> lines = lines_of(trimmed_end(messages));
  const auto error = std::ranges::find_if(
      lines, [](std::string_view line) { return contains(lower_case(line), "error"); });
  if (error != lines.end()) return *error;
  return lines.empty() ? "" : lines.back();
}

}  // namespace

std::optional<ProgramFiles> program_at(const fs::path& path) {
  std::vector<fs::path> files = fs::is_directory(path) ? entries_of(path) : std::vector{path};
  const auto script = std::ranges::find_if(files, [&](const fs::path& file) {
    return file != path && is_script(file) && fs::is_regular_file(file);
  });
  const auto main = script != files.end() ? *script : main_among(files);
  if (!main || is_python_2(*main)) return std::nullopt;
  std::erase(files, *main);
  return ProgramFiles{*main, files};
}

std::string unsupported(const fs::path& path) {
  return tr("{file} cannot be run: it is not source code in a supported language.",
            {{"file", path.string()}});
}

SourceFile source_of(const ProgramFiles& files) {
  SourceFile source{files.main.filename().string(), read_whole(files.main) + other_units(files)};
  const bool alone = files.others.empty();
  for (const fs::path& other : alone ? entries_of(files.main.parent_path()) : files.others) {
    const std::string name = other.filename().string();
    const bool wanted =
        alone ? is_header(other) && (contains(source.text, '"' + name + '"') ||
                                     contains(source.text, '<' + name + '>'))
              : is_header(other) || is_script(other) || run::source_language_of(other);
    if (wanted && fs::is_regular_file(other)) source.companions[name] = read_whole(other);
  }
  return source;
}

run::Program built(const run::Runner& runner, const ProgramFiles& files,
                   const run::Limits& limits) {
  run::Program program = is_script(files.main) ? built_by_script(runner, files)
                                               : built_from_source(runner, files, limits);
  program.path = files.main;
  if (!program.compile_errors) return program;
  const std::string_view error = first_error(*program.compile_errors);
  throw FaultyProblem(tr("{file} does not compile: {error}",
                         {{"file", files.main.string()}, {"error", glimpse(error)}}));
}

run::Outcome run_tool(const run::Runner& runner, const run::Program& program,
                      const run::Words& arguments, std::string_view input,
                      const run::Limits& limits) {
  return run::run_program(runner, program, input,
                          {.limits = limits, .start = run::Start::copy, .arguments = arguments});
}

bool ended_by_itself(const run::Outcome& outcome) {
  return outcome.passed() || (outcome.verdict == Verdict::runtime_error && outcome.signal == 0);
}

std::string how_it_ended(const run::Outcome& outcome) {
  const std::string ending = ended_by_itself(outcome)
                                 ? tr("exit status {status}", {{"status", outcome.exit_status}})
                                 : outcome.detail;
  const std::vector<std::string_view> lines = lines_of(trimmed_end(outcome.errors));
  return lines.empty() ? ending : ending + ": " + glimpse(lines.back());
}

std::string glimpse(std::string_view text) {
  constexpr std::size_t most_bytes = 160;
  text = trimmed_end(text);
  const std::size_t end = character_start(text, most_bytes);
  return joined(lines_of(text.substr(0, end)), " / ") + (end < text.size() ? "..." : "");
}

}  // namespace prunery::folder
