// C and C++, with the habits of old judges and of compilers for Windows.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/embedded.hpp"
#include "run/toolchains/toolchain.hpp"
#include "source/tokens.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// Each has its part in assets/windows_functions.h, and may be written with a leading underscore.
constexpr std::string_view windows_functions =
    "gets gets_s scanf_s printf_s sprintf_s strcpy_s strrev strupr strlwr stricmp itoa";
constexpr std::string_view windows_headers =
    "windows.h Windows.h conio.h stdafx.h StdAfx.h Stdafx.h pch.h tchar.h process.h io.h";

/// windows.h has these as macros, which C may use.
constexpr std::string_view windows_macros = "max min";
/// With the first, g++ no longer takes a missing `return` as a promise that the end is never
/// reached. The second spares the sanitizer's library.
constexpr std::array<const char*, 2> lenient_returns = {"-fsanitize=unreachable",
                                                        "-fsanitize-undefined-trap-on-error"};

struct Include {
  std::string header;
  source::Span span;
  bool is_conditional = false;
};

std::vector<Include> includes_in(std::string_view text) {
  const std::vector<source::Token> tokens = source::tokens_of(text, source::dialects::cpp);
  std::vector<Include> includes;
  int depth = 0;
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at].text != "#" || !tokens[at].starts_line) continue;
    const std::string_view directive = tokens[at + 1].text;
    if (directive.starts_with("if")) ++depth;
    if (directive == "endif") --depth;
    const std::size_t open = tokens[at + 2].span.begin;
    const std::size_t close = text.find_first_of("\">\n", open + 1);
    if (directive != "include" || close == std::string_view::npos || text[close] == '\n') continue;
    includes.push_back({std::string(text.substr(open + 1, close - open - 1)),
                        {tokens[at].span.begin, close + 1},
                        depth > 0});
  }
  return includes;
}

Words headers_named_in(std::string_view text) {
  Words headers;
  for (const Include& include : includes_in(text)) headers.push_back(include.header);
  return headers;
}

/// A solution has a `main`, and a test has no directive.
bool is_header(const Candidate& file) {
  const std::string ending = lower_case(file.name.extension().string());
  if (source::is_among(ending, ".h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp")) return true;
  const auto tokens = source::tokens_of(file.text, source::dialects::cpp);
  const auto has = [&](std::string_view first, std::string_view seconds) {
    return std::ranges::adjacent_find(tokens, [&](const auto& token, const auto& next) {
             return token.text == first && source::is_among(next.text, seconds);
           }) != tokens.end();
  };
  return (ending.empty() ? has("#", "include define pragma ifndef")
                         : source::is_among(ending, ".c .cc .cpp .cxx")) &&
         !has("main", "(") && !has("_tmain", "(");
}

/// Rewrites Windows' %I64d, which glibc would take as a width of 64.
std::string with_standard_formats(std::string source) {
  for (std::size_t at = 0; (at = source.find("I64", at)) != std::string::npos; ++at) {
    const std::size_t before = at == 0 ? at : source.find_last_not_of("0123456789-+*.", at - 1);
    if (before != std::string::npos && source[before] == '%') source.replace(at, 3, "ll");
  }
  return source;
}

/// As in `typedef long long __int64;` or `#define __int64 long long`.
bool defines_type(std::string_view source, std::string_view name) {
  return std::ranges::any_of(lines_of(source), [&](std::string_view line) {
    const std::size_t at = line.find(name);
    if (at == std::string_view::npos) return false;
    const std::vector<std::string_view> before = words_of(line.substr(0, at));
    return !before.empty() && (before.back().ends_with("define") || before.back() == "using" ||
                               (contains(line, "typedef") && contains(line.substr(0, at), "long")));
  });
}

class NativeBuild {
 public:
  NativeBuild(const Runner& runner, Program program, int version)
      : runner_(runner), program_(std::move(program)), version_(version) {}

  /// Compiles in one dialect, and again for each old habit that the compiler's messages show.
  Program in_dialect(const Words& dialect) {
    add_options(dialect);
    do {
      compile_with_gcc(runner_, program_, program_.tool, true);
    } while (supplies_what_is_missing() || allows_void_main() || allows_missing_return() ||
             moves_pragma());
    // MinGW has them, and needs no stand-in.
    for (const auto& [header, span, is_conditional] : includes_in(program_.source)) {
      if (source::is_among(header, windows_headers) && !is_conditional &&
          !program_.support.contains(header) && std::ranges::count(supplied_, header) == 0)
        supplied_.push_back(header);
    }
    if (!supplied_.empty() && !program_.compile_errors) {
      program_.notes.push_back(
          {"windows_only",
           tr("The program uses {names}, which a judge on Linux may not have. It runs "
              "here, but that judge may say Compile Error.",
              {{"names", joined(supplied_, ", ")}})});
    }
    return program_;
  }

 private:
  [[nodiscard]] bool says(std::string_view words) const {
    return contains(program_.compiler_messages, words);
  }
  [[nodiscard]] bool has_option(std::string_view option) const {
    return std::ranges::count(program_.tool, option) > 0;
  }
  void add_options(const Words& options) { program_.tool = program_.tool + options; }

  void add_header(std::string_view name, std::string_view asset) {
    write_whole(program_.folder / name, program_.support[std::string(name)] = embedded(asset));
  }

  [[nodiscard]] bool misses(std::string_view name) const {
    return says(fmt::format("'{}' was not declared", name)) ||
           says(fmt::format("undeclared identifier '{}'", name)) ||
           says(fmt::format("reference to `{}'", name)) ||
           says(fmt::format("reference to '{}'", name)) ||
           says(fmt::format("implicit declaration of function '{}'", name));
  }

  bool supplies_what_is_missing() {
    if (!program_.compile_errors) return false;
    const std::size_t before = supplied_.size();
    const auto is_new = [&](std::string_view name) {
      return std::ranges::count(supplied_, name) == 0;
    };
    for (const std::string_view header : words_of(windows_headers)) {
      const bool is_missed = says(fmt::format("error: {}: No such file", header)) ||
                             says(fmt::format("error: '{}' file not found", header));
      if (!is_missed || !is_new(header)) continue;
      add_header(supplied_.emplace_back(header), "src/run/assets/windows_headers.h");
      if (!has_option("-idirafter.")) add_options({"-idirafter."});
    }
    const bool has_macros =
        program_.language == SourceLanguage::c && !(is_new("windows.h") && is_new("Windows.h"));
    const std::string names =
        fmt::format("{} {}", windows_functions, has_macros ? windows_macros : "");
    for (const std::string_view name : words_of(names)) {
      if (!(misses(name) || misses(fmt::format("_{}", name))) || !is_new(name)) continue;
      add_options({fmt::format("-DPRUNERY_NEEDS_{}", supplied_.emplace_back(name))});
      if (has_option("prunery-functions.h")) continue;
      add_header("prunery-functions.h", "src/run/assets/windows_functions.h");
      add_options({"-include", "prunery-functions.h"});
    }
    return supplied_.size() > before;
  }

  bool allows_void_main() {
    const bool is_void =
        says("main' must return") || (says("[-Wmain") && says("return type of 'main' is not"));
    if (!is_void || !program_.has_exit_status) return false;
    add_options({"-Dmain(...)=unused_main(void); int main(__VA_ARGS__)"});
    program_.has_exit_status = false;
    return true;
  }

  bool allows_missing_return() {
    const bool falls_off = says("control reaches end of non-void") ||
                           says("no return statement in function") ||
                           says("non-void function does not return a value");
    if (program_.compile_errors || program_.language != SourceLanguage::cpp || !falls_off ||
        std::ranges::count(program_.notes, "missing_return", &Finding::id) > 0)
      return false;
    program_.notes.push_back(
        {"missing_return",
         tr("The compiler sees a way for a function to reach its end without returning its value. "
            "That was let pass here, as old compilers do. If it does happen, the program may "
            "crash on a judge with a newer one.")});
    if (is_clang(runner_, program_.tool[0])) {
      add_options({"-fno-strict-return"});
    } else if (version_ >= 8) {
      add_options({lenient_returns.begin(), lenient_returns.end()});
    }
    return version_ >= 8;
  }

  /// From g++ 13 on, the library's headers do not compile after `#pragma GCC target`.
  bool moves_pragma() {
    if (!says("target specific option mismatch") || !says("allocator") ||
        has_option("bits/allocator.h"))
      return false;
    add_options({"-include", "bits/allocator.h"});
    const std::string_view text = program_.source;
    const std::size_t at = text.find("GCC target");
    program_.notes.push_back(
        {"pragma_target",
         tr("With g++ 13 and later, `#pragma GCC target` before the #include lines does not "
            "compile. It was worked around here, but move it below them."),
         at == std::string_view::npos ? 0
                                      : static_cast<int>(lines_of(text.substr(0, at + 1)).size())});
    return true;
  }

  const Runner& runner_;
  Program program_;
  int version_;
  Words supplied_;
};

std::string newest_standard(int version) {
  if (version >= 10) return "20";
  if (version >= 7) return "17";
  return version >= 5 ? "14" : "11";
}

/// Old libraries' headers included one another, and did not yet have std::size, next or data.
void try_older_dialects(const Runner& runner, const Program& plain, int version, Program& program) {
  Words usual_headers;
  for (const char* header : {"cstdio", "cstdlib", "cstring", "climits", "cctype", "algorithm"})
    usual_headers = usual_headers + Words{"-include", header};
  const std::array<std::pair<std::string, Words>, 3> dialects = {
      {{newest_standard(std::min(version, 5)), usual_headers},
       {"98", usual_headers},
       {newest_standard(std::min(version, 7)), {"-include", "bits/stdc++.h"}}}};
  for (const auto& [standard, headers] : dialects) {
    Program attempt =
        NativeBuild(runner, plain, version).in_dialect(Words{"-std=gnu++" + standard} + headers);
    if (attempt.compile_errors) continue;
    attempt.notes.push_back(
        {"old_dialect",
         tr("The program does not compile as C++{newest}, so it was built as C++{standard}, "
            "with common headers included for it.",
            {{"newest", newest_standard(version)}, {"standard", standard}})});
    program = std::move(attempt);
    return;
  }
}

void build_native(const Runner& runner, Program& program) {
  const bool is_c = program.language == SourceLanguage::c;
  const std::string compiler = required_tool(is_c ? "gcc" : "g++", is_c ? "gcc" : "g++").string();
  const int version = std::atoi(ask_tool(runner, {compiler, "-dumpversion"}).c_str());
  write_whole(program.folder / program.source_name, with_standard_formats(program.source));
  program.tool = {compiler, "-O2", "-pipe", "-fsigned-char", "-fmax-errors=5",
                  // From g++ 15 on, they are on wherever the optimiser is off.
                  "-D_GLIBCXX_NO_ASSERTIONS",
                  // The warnings that point to real faults.
                  "-Wall", "-Wempty-body", "-Wno-unused", "-Wunused-value", "-Wno-sign-compare",
                  "-Wno-char-subscripts", "-Wno-unknown-pragmas"};
  if (defines_online_judge(program)) program.tool.emplace_back("-DONLINE_JUDGE");
  if (!program.support.empty()) program.tool.emplace_back("-idirafter.");
  if (!is_c || version >= 14) program.tool.emplace_back("-fpermissive");
  for (const char* type : {"__int64", "_int64"}) {
    if (contains(program.source, type) && !defines_type(program.source, type))
      program.tool.push_back(fmt::format("-D{}=long long", type));
  }
  const Program plain = program;
  program = NativeBuild(runner, plain, version)
                .in_dialect({is_c ? "-std=gnu11" : "-std=gnu++" + newest_standard(version)});
  // No dialect has a cure for a slip in the punctuation, or for a missing header.
  const auto is_typing_slip = [&] {
    return contains(*program.compile_errors, "error: stray") ||
           contains(*program.compile_errors, "extended character");
  };
  if (program.compile_errors && !is_c && !is_typing_slip() &&
      !contains(*program.compile_errors, "fatal error: "))
    try_older_dialects(runner, plain, version, program);
}

void rebuild_native(const Runner& runner, Program& program, const Words& options) {
  write_whole(program.folder / program.source_name, with_standard_formats(program.source));
  Words words = program.tool;
  // A sanitizer that is asked for must report, and not trap.
  if (std::ranges::any_of(options,
                          [](const auto& word) { return word.starts_with("-fsanitize="); }))
    std::erase(words, lenient_returns[1]);
  compile_with_gcc(runner, program, words + options, false);
}

/// Without its headers, which would take a hundred times as long.
std::string preprocessed(const Runner& runner, const Program& program) {
  constexpr const char* bare_copy = "prunery-bare";
  std::string bare = program.source;
  for (const Include& include : includes_in(program.source))
    bare.replace(include.span.begin, include.span.size(), include.span.size(), ' ');
  write_whole(program.folder / bare_copy, bare);
  Words words = {
      program.tool[0], "-E", "-P", "-w", "-x", program.language == SourceLanguage::c ? "c" : "c++",
      bare_copy};
  if (defines_online_judge(program)) words.emplace_back("-DONLINE_JUDGE");
  const Process compiler = run_tool(runner, tool_command(words, program.folder));
  return compiler.ended_well() ? compiler.output : program.source;
}

}  // namespace

extern constexpr Toolchain c_toolchain = {
    .build = build_native,
    .smallest_program = "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
    .rebuild = rebuild_native,
    .libraries = {headers_named_in, is_header, "C_INCLUDE_PATH"},
    .active_code = preprocessed};

extern constexpr Toolchain cpp_toolchain = {
    .build = build_native,
    .smallest_program = "#include <new>\nint main() { delete new int; }\n",
    .rebuild = rebuild_native,
    .libraries = {headers_named_in, is_header, "CPLUS_INCLUDE_PATH"},
    .active_code = preprocessed};

}  // namespace prunery::run
