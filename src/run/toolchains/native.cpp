// C and C++, with the habits of old judges and of compilers for Windows.

#include <algorithm>
#include <array>
#include <utility>

#include "base/embedded.hpp"
#include "run/toolchains/toolchain.hpp"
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
    } while (supplies_what_is_missing() || allows_void_main() || allows_missing_return());
    if (!supplied_.empty() && !program_.compile_errors) {
      program_.notes.push_back(
          {"windows_only",
           tr("The program uses {names}, which a judge on Linux may not have. It was "
              "built with stand-ins, but that judge may say Compile Error.",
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
      if (!says(fmt::format("error: {}: No such file", header)) || !is_new(header)) continue;
      add_header(supplied_.emplace_back(header), "src/run/assets/windows_headers.h");
      if (!has_option("-idirafter.")) add_options({"-idirafter."});
    }
    for (const std::string_view name : words_of(windows_functions)) {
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
        says("::main' must return") || (says("[-Wmain]") && says("return type of 'main' is not"));
    if (!is_void || !program_.has_exit_status) return false;
    add_options({"-Dmain(...)=unused_main(void); int main(__VA_ARGS__)"});
    program_.has_exit_status = false;
    return true;
  }

  bool allows_missing_return() {
    const bool falls_off =
        says("control reaches end of non-void") || says("no return statement in function");
    if (program_.compile_errors || program_.language != SourceLanguage::cpp || !falls_off ||
        has_option("-O0"))
      return false;
    add_options({"-O0"});
    if (version_ >= 13) add_options({"-fno-unreachable-traps"});
    program_.notes.push_back({"missing_return", tr("A function that should return a value can "
                                                   "reach its end without one. Old compilers let "
                                                   "that pass and today's optimiser does not, so "
                                                   "the program was built without optimisation.")});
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
  const int version = gcc_version(runner, compiler);
  write_whole(program.folder / program.source_name, with_standard_formats(program.source));
  program.tool = {compiler, "-O2", "-pipe", "-fsigned-char", "-DONLINE_JUDGE", "-fmax-errors=5",
                  // The warnings that point to real faults.
                  "-Wall", "-Wempty-body", "-Wno-unused", "-Wunused-value", "-Wno-sign-compare",
                  "-Wno-char-subscripts", "-Wno-unknown-pragmas"};
  if (!is_c || version >= 14) program.tool.emplace_back("-fpermissive");
  for (const char* type : {"__int64", "_int64"}) {
    if (contains(program.source, type) && !defines_type(program.source, type))
      program.tool.push_back(fmt::format("-D{}=long long", type));
  }
  const Program plain = program;
  program = NativeBuild(runner, plain, version)
                .in_dialect({is_c ? "-std=gnu11" : "-std=gnu++" + newest_standard(version)});
  // No dialect has a cure for a slip in the punctuation.
  const auto is_typing_slip = [&] {
    return contains(*program.compile_errors, "error: stray") ||
           contains(*program.compile_errors, "extended character");
  };
  if (program.compile_errors && !is_c && !is_typing_slip())
    try_older_dialects(runner, plain, version, program);
}

void rebuild_native(const Runner& runner, Program& program, const Words& options) {
  write_whole(program.folder / program.source_name, with_standard_formats(program.source));
  compile_with_gcc(runner, program, program.tool + options, false);
}

}  // namespace

extern constexpr Toolchain c_toolchain = {.build = build_native, .rebuild = rebuild_native};
extern constexpr Toolchain cpp_toolchain = {.build = build_native, .rebuild = rebuild_native};

}  // namespace prunery::run
