#include "export/package.hpp"

#include "export/special_judge.hpp"
#include "format/description.hpp"
#include "text/amalgam.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

std::string shell_quoted(const std::string& word) {
  return '\'' + replaced_all(word, "'", R"('\'')") + '\'';
}

void add_sources(Files& files, const std::string& folder, const SourceFile& program) {
  files[folder + program.name] = program.text;
  for (const auto& [name, text] : program.companions) files[folder + name] = text;
}

/// Shell commands. In `start`, $here is the program's folder.
struct Recipe {
  std::string build;
  std::string start = R"("$here/program")";
};

Recipe recipe_for(const SourceFile& program) {
  const std::string file = shell_quoted("./" + program.name);
  const auto language = run::source_language_of(program.name);
  std::string units = file;
  for (const auto& [name, text] : program.companions) {
    const bool is_unit = fs::path(name).extension() == fs::path(program.name).extension();
    if (is_unit && !contains(program.text, name + '"')) units += ' ' + shell_quoted("./" + name);
  }
  using enum run::SourceLanguage;
  switch (language.value_or(executable)) {
    case c:
      return {fmt::format("gcc -O2 -o program {} -lm", units)};
    case cpp:
      return {fmt::format(
          "g++ -O2 -std=gnu++17 -o program {0} || g++ -O2 -std=gnu++20 -o program {0}", units)};
    case python:
      return {":", R"(python3 "$here"/)" + file};
    case java:
      return {":", R"(java -Dfile.encoding=UTF-8 "$here"/)" + file};
    case pascal:
      return {"fpc -O2 -oprogram " + file};
    case go:
      return {"go build -o program " + file};
    case rust:
      return {"rustc -O --edition 2021 -o program " + file};
    case executable:
      break;
  }
  throw std::invalid_argument(
      tr("{file} is not source code, so it cannot go into a package", {{"file", program.name}}));
}

/// Judges run a folder's `build` script once, and then its `run` script. `call` has the gap
/// {start}.
void add_scripted(Files& files, const std::string& folder, const SourceFile& program,
                  std::string_view call) {
  const Recipe recipe = recipe_for(program);
  add_sources(files, folder, program);
  files[folder + "build"] =
      fmt::format("#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit\n{}\n", recipe.build);
  files[folder + "run"] =
      "#!/bin/sh\nhere=$(dirname \"$0\")\n" + filled(call, {{"start", recipe.start}});
}

/// One C++20 file that exits with 42 for an input that this format.txt allows, and else with 43.
/// It is put together from the very code that `validate` runs.
std::string format_validator(std::string_view format_text) {
  std::string fence = "format";
  for (int number = 2; contains(format_text, ')' + fence + '"'); ++number)
    fence = fmt::format("format{}", number);
  Amalgam program{
      .text = fmt::format(
          "// An input validator, in C++20. It holds each input to this description:\n\n"
          "const char* const format_txt = R\"{0}(\n{1}){0}\" + 1;\n\n",
          fence, format_text),
      .included = {"src/text/text.hpp"}};
  program.add_file("src/text/messages.hpp");
  program.add_file("src/text/words.hpp");
  program.add_file("src/export/assets/format_validator_main.cpp");

  // The whole reader, and the code behind each header that has come in so far.
  for (std::size_t before = 0; before != program.included.size();) {
    before = program.included.size();
    for (const EmbeddedFile& file : embedded_files()) {
      const std::string header = fs::path(file.path).replace_extension(".hpp").generic_string();
      if (file.path.starts_with("src/format/read/") || program.included.contains(header))
        program.add_file(std::string(file.path));
    }
  }
  return program.text;
}

}  // namespace

void add_program(Files& files, const std::string& folder, const SourceFile& program) {
  // Hydro's importer stops at a submission that is a folder.
  if (!program.companions.empty() && fits_one_file(program)) {
    files[folder + program.name] = as_one_file(program);
    return;
  }
  const std::string own =
      program.companions.empty() ? "" : fs::path(program.name).stem().string() + '/';
  add_sources(files, folder + own, program);
}

bool add_input_validators(Files& files, const Contents& contents) {
  const Materials& materials = contents.materials;
  const bool is_described =
      materials.format_text && !format::Description(*materials.format_text).is_draft();
  if (is_described) files["input_validators/format.cpp"] = format_validator(*materials.format_text);
  if (!materials.validator) return is_described;
  if (materials.validator_is_kattis || !run::source_language_of(materials.validator->name)) {
    add_program(files, "input_validators/", *materials.validator);
    return true;
  }
  std::string call = "{start}";
  for (const std::string& flag : materials.validator_flags) call += ' ' + shell_quoted(flag);
  add_scripted(files, "input_validators/validator/", *materials.validator,
               call + "\ncase $? in\n  0 | 42) exit 42 ;;\nesac\nexit 43\n");
  return true;
}

void add_output_validator(Files& files, const std::string& folder, const Materials& materials) {
  if (materials.checker_is_kattis) {
    add_sources(files, folder, *materials.checker);
    return;
  }
  add_scripted(files, folder, *materials.checker, R"(output=$3/team_output
cat >"$output"
{start} "$1" "$output" "$2" >"$3/judgemessage.txt" 2>&1
status=$?
rm -f "$output"
case $status in
  0) exit 42 ;;
  1 | 2) exit 43 ;;
esac
exit 1
)");
}

}  // namespace prunery::package
