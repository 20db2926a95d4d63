#include "run/program.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>

#include "run/file_io.hpp"
#include "run/sources.hpp"
#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// The file's own name, so that messages show it, but for what a tool could misread.
std::string harmless_name(const std::filesystem::path& file) {
  std::string name = file.filename().string();
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0x80; }))
    return "main" + file.extension().string();
  std::ranges::replace_if(
      name,
      [](unsigned char byte) { return std::isalnum(byte) == 0 && byte != '.' && byte != '-'; },
      '_');
  return name.starts_with('-') ? '_' + name : name;
}

void compile(const Runner& runner, Program& program, const Words& options = {}) {
  program.folder = runner.new_folder();
  for (const auto& [name, text] : program.support) {
    create_directories((program.folder / name).parent_path());
    write_whole(program.folder / name, text);
  }
  write_whole(program.folder / program.source_name, program.source);
  const Toolchain& toolchain = *language_of(program.language).toolchain;
  if (program.is_rebuilt && toolchain.rebuild != nullptr) {
    toolchain.rebuild(runner, program, options);
  } else {
    toolchain.build(runner, program);
  }
}

/// Throws MachineFault if not even the smallest program of that language can be built.
void check_toolchain(const Runner& runner, const Program& failed) {
  const Language& language = language_of(failed.language);
  Program smallest{.language = language.id,
                   .source = std::string(language.toolchain->smallest_program),
                   .source_name = fmt::format("smallest{}", words_of(language.extensions)[0]),
                   .built_with = failed.built_with};
  compile(runner, smallest);
  if (smallest.compile_errors) throw broken_tool(smallest.tool[0], *smallest.compile_errors);
}

}  // namespace

Limits Program::allowed(Limits limits) const {
  limits.cpu_ms = language_of(language).cpu_ms.on(limits.cpu_ms);
  limits.memory_kb = language_of(language).memory_kb.on(limits.memory_kb);
  return limits;
}

bool Program::starts_fast() const {
  return language_of(language).starts_fast || !command.original.empty();
}

int Program::start_cost() const {
  constexpr int cost_without_forks = 50;
  constexpr int cost_of_rewinding = 5;
  const int own = language_of(language).start_cost;
  if (can_fork()) return own;
  return own + (command.original.empty() || file_io ? cost_without_forks : cost_of_rewinding);
}

bool Program::suits(const Limits& limits) const {
  // On Windows the stack is set as it is linked, and more of it does no harm.
  const std::int64_t built_kb = built_with.limits.memory_kb;
  return limits.io == built_with.limits.io &&
         (language_of(language).fixes_memory ? built_kb == limits.memory_kb
                                             : built_kb >= limits.memory_kb);
}

Program build(const Runner& runner, const std::filesystem::path& file,
              const BuildOptions& options) {
  const Gap named = {"file", file.string()};
  if (!is_regular_file(file))
    throw std::invalid_argument(tr("cannot read {file}: there is no such file", {named}));
  Program program{.language = source_language_of(file).value_or(SourceLanguage::executable),
                  .path = file,
                  .source_name = harmless_name(file),
                  .built_with = options};
  if (program.language == SourceLanguage::executable) {
    if (!is_executable(file))
      throw std::invalid_argument(
          tr("{file} is no executable, and its name ends in none of {extensions}",
             {named, {"extensions", usual_extensions()}}));
    program.command = {.words = {absolute(file).string()}, .confined = false};
    FileIo::prepare(runner, program);
    return program;
  }
  if (file_size(file) > most_source_bytes)
    throw std::invalid_argument(tr("{file} is larger than the limit of {limit} bytes for a source",
                                   {named, {"limit", with_commas(most_source_bytes)}}));
  program.source = read_whole(file);
  if (program.source.starts_with("\xff\xfe") || program.source.starts_with("\xfe\xff")) {
    refuse(program, {"utf16_source",
                     tr("The file is in UTF-16, which compilers do not read. Save it as UTF-8.")});
    return program;
  }
  program.support = support_for(program);
  try {
    compile(runner, program);
    if (!explain_build(program)) check_toolchain(runner, program);
    if (!program.compile_errors) FileIo::prepare(runner, program);
  } catch (const std::system_error& error) {
    throw MachineFault(message_of(error));
  }
  return program;
}

Program rebuild(const Runner& runner, const Program& original, std::string source,
                const Words& options, std::string_view runtime) try {
  Program copy = original;
  copy.source = std::move(source);
  copy.is_rebuilt = true;
  copy.support.erase(extra_runtime);
  if (!runtime.empty()) copy.support[extra_runtime] = runtime;
  compile(runner, copy, options);
  return copy;
} catch (const std::system_error& error) {
  throw MachineFault(message_of(error));
}

}  // namespace prunery::run
