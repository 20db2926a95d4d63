// One run of gcc, g++ or clang, made fast by the cache.

#include <algorithm>
#include <cstdlib>
#include <mutex>

#include "run/cache.hpp"
#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

constexpr const char* runtime_object = "prunery-runtime.o";
constexpr const char* header_list = "prunery-headers";
constexpr const char* messages_file = "prunery-messages";

std::string key_of(const Words& parts) {
  std::string key = PRUNERY_VERSION;
  for (const std::string& part : parts) key += fmt::format("\n{} {}", part.size(), part);
  return key;
}

/// The compiler, and the headers outside its folder that it has just read.
Words ingredients_of(const std::string& compiler, const fs::path& folder) {
  Words files = {compiler};
  const std::string list = read_whole(folder / header_list);
  std::string path;
  for (const std::string_view word : words_of(list)) {
    path += word;
    if (path.size() > 1 && path.ends_with('\\')) {  // An escaped space.
      path.back() = ' ';
      continue;
    }
    if (is_utf8(path) && fs::path(path).is_absolute()) files.push_back(path);
    path.clear();
  }
  return files;
}

/// Runs the command, which makes `product`, and caches that with the compiler's messages.
Process make_and_keep(const Runner& runner, Command command, const std::string& key,
                      const std::string& product, const Words& also_kept = {}) {
  command.words = command.words + Words{"-MD", "-MF", header_list, "-fpch-deps"};
  Process compiler = run_tool(runner, command);
  if (!compiler.ended_well()) return compiler;
  write_whole(command.folder / messages_file, compiler.errors);
  add_to_cache(key, command.folder, Words{product, messages_file} + also_kept,
               ingredients_of(command.words[0], command.folder));
  return compiler;
}

std::optional<Process> take_from_cache(const std::string& key, const fs::path& folder,
                                       const std::string& product) {
  const auto entry = find_in_cache(key);
  if (!entry) return std::nullopt;
  try {
    fs::remove(folder / product);
    copy_file(*entry / product, folder / product);
    return Process{.errors = read_whole(*entry / messages_file)};
  } catch (const std::system_error&) {
    return std::nullopt;  // Another run has just dropped it.
  }
}

/// Puts the object that is linked into every program into the folder.
void provide_runtime(const Runner& runner, const std::string& compiler, const fs::path& folder) {
  const std::string source(native_runtime());
  const Words words = {compiler, "-x",          "c", "-O1", "-w", "-c", "prunery-runtime.c",
                       "-o",     runtime_object};
  const std::string key = key_of(words + Words{source});
  if (exists(folder / runtime_object) || take_from_cache(key, folder, runtime_object)) return;
  // In a folder of its own, since the object will serve other people's programs.
  const fs::path clean = runner.new_folder();
  write_whole(clean / "prunery-runtime.c", source);
  const Process made = make_and_keep(runner, tool_command(words, clean), key, runtime_object);
  if (!made.ended_well())
    throw MachineFault(tr("{tool} does not work: {reason}",
                          {{"tool", compiler}, {"reason", trimmed_end(made.errors)}}));
  copy_file(clean / runtime_object, folder / runtime_object);
}

/// The folder of a precompiled <bits/stdc++.h> for these words. If there is none yet, it is made in
/// the background for later runs. g++ itself checks that it suits the source.
std::optional<fs::path> precompiled_header(const Runner& runner, Words words) {
  constexpr const char* product = "bits/stdc++.h.gch";
  if (!precompiled_headers_work() || !cache_home() || std::ranges::count(words, "-include") > 0)
    return std::nullopt;
  std::erase_if(words, [](const std::string& word) {
    return word.starts_with("-W") || (word.starts_with("-D") && !word.starts_with("-D_GLIBCXX"));
  });
  words = words + Words{"-x", "c++-header", "all.h", "-o", product};
  const std::string key = key_of(words);
  if (auto entry = find_in_cache(key)) return entry;
  runner.start_chore([&runner, words, key] {
    Command command = tool_command(words, runner.new_folder());
    command.background = true;
    create_directory(command.folder / "bits");
    write_whole(command.folder / "all.h", "#include <bits/stdc++.h>\n");
    // For a second #include, and for a source that the precompiled form does not suit.
    write_whole(command.folder / "bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
    make_and_keep(runner, command, key, product, {"bits/stdc++.h"});
    remove_all(command.folder / "bits");
  });
  return std::nullopt;
}

Command with_header(Command command, const fs::path& header) {
  command.words.insert(command.words.end(), {"-I", header.string()});
  command.readable.push_back(header);
  return command;
}

bool wants_dynamic_linking(const Words& words) {
  return std::ranges::any_of(
      words, [](const std::string& word) { return word.starts_with("-fsanitize="); });
}

/// With a key, the executable goes into the cache.
Process compile_afresh(const Runner& runner, const Command& command,
                       const std::optional<std::filesystem::path>& header,
                       const std::optional<std::string>& key) {
  const auto run = [&](const Command& chosen) {
    return key ? make_and_keep(runner, chosen, *key, executable_name()) : run_tool(runner, chosen);
  };
  if (header) {
    Process result = run(with_header(command, *header));
    // Another run may have dropped the header from the cache meanwhile.
    if (!contains(result.errors, "internal compiler error") && exists(*header / "key"))
      return result;
  }
  return run(command);
}

}  // namespace

int gcc_version(const Runner& runner, const std::string& compiler) {
  return std::atoi(ask_tool(runner, {compiler, "-dumpversion"}).c_str());
}

void compile_with_gcc(const Runner& runner, Program& program, const Words& words, bool keep) {
  const bool is_c = program.language == SourceLanguage::c;
  const std::string copy = read_whole(program.folder / program.source_name);
  keep =
      keep && !contains(copy, "__TIME") && !contains(copy, "__DATE__") && !contains(copy, "incbin");
  const auto link = [&](bool statically) {
    Command command = tool_command(
        words +
            Words{"-x", is_c ? "c" : "c++", program.source_name, "-x", "none", runtime_object,
                  "-lm", "-Wl,--wrap=system", "-o", executable_name()} +
            link_options(2 * program.built_with.limits.memory_kb),
        program.folder);
    if (statically) command.words.emplace_back("-static");
    Words inputs = {copy, runner.sandboxed() ? "confined" : "free", std::string(native_runtime())};
    for (const auto& [name, text] : program.support) inputs.insert(inputs.end(), {name, text});
    const std::string key = key_of(command.words + inputs);
    std::optional<Process> result =
        keep ? take_from_cache(key, program.folder, executable_name()) : std::nullopt;
    if (!result) {
      provide_runtime(runner, words[0], program.folder);
      const bool has_header = !is_c && contains(copy, "bits/stdc++.h");
      result = compile_afresh(runner, command,
                              has_header ? precompiled_header(runner, words) : std::nullopt,
                              keep ? std::optional(key) : std::nullopt);
    }
    record_result(program, *result);
    use_executable(program);
    program.command.original = program.command.words;
    program.command.needs_system = !statically;
    if (!statically) program.command.readable = command.readable;
  };
  // A static program starts three times as fast.
  link(!wants_dynamic_linking(words));
  if (program.compile_errors && contains(*program.compile_errors, "cannot find -l")) link(false);
}

}  // namespace prunery::run
