// One run of gcc, g++ or clang, made fast by the cache.

#include <algorithm>

#include "run/cache.hpp"
#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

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
                      const std::string& product) {
  command.words = command.words + Words{"-MD", "-MF", header_list};
  if (!is_clang(runner, command.words[0])) command.words.emplace_back("-fpch-deps");
  Process compiler = run_tool(runner, command);
  if (!compiler.ended_well()) return compiler;
  write_whole(command.folder / messages_file, compiler.errors);
  add_to_cache(key, command.folder, Words{product, messages_file},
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

/// Puts the object that this C source makes into the folder.
void provide_object(const Runner& runner, const std::string& compiler, const fs::path& folder,
                    const std::string& object, std::string_view source) {
  const Words words = {compiler, "-x", "c", "-O2", "-w", "-c", "prunery-runtime.c", "-o", object};
  const std::string key = key_of(words + Words{std::string(source)});
  if (exists(folder / object) || take_from_cache(key, folder, object)) return;
  // In a folder of its own, since the object will serve other people's programs.
  const fs::path clean = runner.new_folder();
  write_whole(clean / "prunery-runtime.c", source);
  const Process made = make_and_keep(runner, tool_command(words, clean), key, object);
  if (!made.ended_well()) throw broken_tool(compiler, made.errors);
  copy_file(clean / object, folder / object);
}

/// Many releases of MinGW crash on a large precompiled header, so it is tried before it is kept.
void precompile_header(const Runner& runner, const Words& words, const std::string& key) {
  constexpr const char* product = "bits/stdc++.h.gch";
  Command command = tool_command(
      words + Words{"-x", "c++-header", "all.h", "-o", product, "-MD", "-MF", header_list},
      runner.new_folder());
  command.background = true;
  create_directory(command.folder / "bits");
  write_whole(command.folder / "all.h", "#include <bits/stdc++.h>\n");
  const bool is_made = run_tool(runner, command).ended_well();
  // For a second #include, and for a source that the precompiled form does not suit.
  write_whole(command.folder / "bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
  if (is_made) {
    Words kept = {"bits/stdc++.h"};
    command.words = words + Words{"-I.", "-fsyntax-only", "-x", "c++", "all.h"};
    if (run_tool(runner, command).ended_well()) kept.emplace_back(product);
    add_to_cache(key, command.folder, kept, ingredients_of(words[0], command.folder));
  }
  remove_all(command.folder / "bits");
}

/// The folder of a precompiled <bits/stdc++.h> for these words. If there is none yet, it is made in
/// the background for later runs. g++ itself checks that it suits the source.
std::optional<fs::path> precompiled_header(const Runner& runner, Words words) {
  if (!cache_home() || std::ranges::count(words, "-include") > 0 || is_clang(runner, words[0]))
    return std::nullopt;
  std::erase_if(words, [](const std::string& word) {
    return word.starts_with("-W") || word == "-Og" || word.starts_with("-fmax-errors=") ||
           word == "-fno-diagnostics-show-caret" || word == "-w" ||
           word.starts_with("-idirafter") || word.starts_with("-fsanitize-coverage=") ||
           word == "-fsanitize=unreachable" || word == "-fsanitize-undefined-trap-on-error" ||
           word.starts_with("-ftrivial-auto-var-init=") ||
           (word.starts_with("-D") && !word.starts_with("-D_GLIBCXX"));
  });
  const std::string key = key_of(words + Words{"bits/stdc++.h"});
  if (auto entry = find_in_cache(key)) return path_for_tools(*entry);
  runner.start_chore([&runner, words, key] { precompile_header(runner, words, key); });
  return std::nullopt;
}

/// A way to link, and its options.
struct Linking {
  Words options;
  bool is_static = false;
};

/// The fastest first, and the plain command last.
std::vector<Linking> linkings_for(const Words& words) {
  const bool is_sanitized = std::ranges::any_of(words, [](const std::string& word) {
    return word.starts_with("-fsanitize=") && word != "-fsanitize=unreachable";
  });
  std::vector<Linking> linkings;
  // A static program starts three times as fast.
  const Linking usual = is_sanitized ? Linking() : Linking{{"-static"}, true};
  if (const Words fast = fast_linker_for(words[0]); !fast.empty())
    linkings.push_back({usual.options + fast, usual.is_static});
  linkings.push_back(usual);
  if (usual.is_static) linkings.emplace_back();
  return linkings;
}

/// Whether the linker failed for anything but a name that the source lacks or has twice.
bool linker_may_be_at_fault(const Process& compiler) {
  const auto says = [&](std::string_view words) { return contains(compiler.errors, words); };
  return (says("collect2") || says("linker command failed") || says("invalid linker name")) &&
         (says(".a(") || !(says("undefined reference") || says("multiple definition")));
}

/// With a key, the executable goes into the cache.
Process compile_afresh(const Runner& runner, const Command& command,
                       const std::optional<fs::path>& header,
                       const std::optional<std::string>& key) {
  const auto run = [&](const Command& chosen) {
    return key ? make_and_keep(runner, chosen, *key, executable_name()) : run_tool(runner, chosen);
  };
  if (header) {
    Command quick = command;
    quick.words.insert(quick.words.end(), {"-I", header->string()});
    quick.readable.push_back(*header);
    Process result = run(quick);
    const auto says = [&](std::string_view words) { return contains(result.errors, words); };
    // It may be damaged, or another run may have dropped it from the cache meanwhile.
    const bool is_sound = says("error") && !says("internal compiler error") && !says("PCH") &&
                          !says("precompiled") && exists(*header / "key");
    if (result.ended_well() || is_sound) return result;
  }
  return run(command);
}

Words in_clangs_words(Words words) {
  std::erase(words, "-fpermissive");
  for (std::string& word : words) {
    if (word == "-fno-diagnostics-show-caret") word = "-fno-caret-diagnostics";
    if (word.starts_with("-fmax-errors=")) word = "-ferror-limit" + word.substr(word.find('='));
  }
  // What gcc lets pass with a warning.
  return words + Words{"-Wno-unknown-warning-option",
                       "-Wno-error=implicit-function-declaration",
                       "-Wno-error=implicit-int",
                       "-Wno-error=int-conversion",
                       "-Wno-register",
                       "-Wno-narrowing",
                       "-Wno-error=return-mismatch",
                       "-Wno-vla-cxx-extension"};
}

}  // namespace

bool is_clang(const Runner& runner, const std::string& compiler) {
  return contains(ask_tool(runner, {compiler, "--version"}), "clang");
}

void compile_with_gcc(const Runner& runner, Program& program, const Words& options, bool keep) {
  const bool is_c = program.language == SourceLanguage::c;
  const std::string copy = read_whole(program.folder / program.source_name);
  keep =
      keep && !contains(copy, "__TIME") && !contains(copy, "__DATE__") && !contains(copy, "incbin");
  Files objects = {{"prunery-runtime.o", std::string(native_runtime())}};
  if (program.support.contains(extra_runtime))
    objects["prunery-extra.o"] = program.support[extra_runtime];
  Words words = (is_clang(runner, options[0]) ? in_clangs_words(options) : options) +
                Words{"-x", is_c ? "c" : "c++", program.source_name, "-x", "none"};
  for (const auto& [object, text] : objects) words.push_back(object);
  words = words + Words{"-lm", "-o", executable_name()} +
          link_options(2 * program.built_with.limits.memory_kb);
  Words inputs = {copy, runner.sandboxed() ? "confined" : "free", std::string(native_runtime())};
  for (const auto& [name, text] : program.support) inputs.insert(inputs.end(), {name, text});
  const auto key_for = [&](const Linking& linking) {
    return key_of(words + linking.options + inputs);
  };
  const auto finish = [&](const Linking& linking, const Process& result) {
    record_result(program, result);
    use_executable(program);
    program.command.original = program.command.words;
    program.command.needs_system = !linking.is_static;
    if (!linking.is_static) program.command.readable = installation_of(words[0]);
  };

  const std::vector<Linking> linkings = linkings_for(options);
  for (const Linking& linking : keep ? linkings : std::vector<Linking>()) {
    if (const auto kept = take_from_cache(key_for(linking), program.folder, executable_name())) {
      finish(linking, *kept);
      return;
    }
  }
  for (const auto& [object, text] : objects)
    provide_object(runner, words[0], program.folder, object, text);
  const auto header =
      !is_c && contains(copy, "bits/stdc++.h") ? precompiled_header(runner, options) : std::nullopt;
  for (const Linking& linking : linkings) {
    const Process result =
        compile_afresh(runner, tool_command(words + linking.options, program.folder), header,
                       keep ? std::optional(key_for(linking)) : std::nullopt);
    finish(linking, result);
    if (result.ended_well() || !linker_may_be_at_fault(result)) return;
  }
}

}  // namespace prunery::run
