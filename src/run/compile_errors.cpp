// Why a source was not built.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "run/sources.hpp"
#include "run/toolchains/toolchain.hpp"
#include "source/tokens.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// A judge may well have these, so it is this machine that lacks them.
constexpr std::string_view judges_libraries =
    "atcoder/ boost/ Eigen/ gmp.h gmpxx.h testlib.h bits/stdc++.h bits/extc++.h ext/pb_ds/";

constexpr auto too_much_data = std::to_array<std::string_view>(
    {"relocation overflow", "relocation truncated", "relocation R_X86_64_PC32 out of range",
     "exceeds maximum object size", "array is too large", "Data element too large"});

/// The line of `file` that a message names: as in a.c:7, a.pas(7,2) or "a.py", line 7.
int line_named_in(std::string_view message, const std::string& file) {
  for (const char* between : {":", "(", "\", line "}) {
    const std::size_t at = message.find(file + between);
    if (at == std::string_view::npos || (at > 0 && source::is_word_byte(message[at - 1]))) continue;
    const std::string rest(message.substr(at + file.size() + std::string_view(between).size()));
    if (const int line = std::atoi(rest.c_str()); line > 0) return line;
  }
  return 0;
}

/// What follows the word that marks an error. Nothing for any other line, or a quoted one.
std::optional<std::string_view> error_in(std::string_view message) {
  if (message.starts_with(' ') || contains(message, "warning: ")) return std::nullopt;
  if (const std::size_t at = message.find("undefined reference"); at != std::string_view::npos)
    return message.substr(at);
  for (const char* mark : {"error: ", "error[", ") Error: ", ") Fatal: "}) {
    if (const std::size_t at = message.find(mark); at != std::string_view::npos)
      return message.substr(std::min(message.find(": ", at), message.size() - 2) + 2);
  }
  return contains(message, "Error: ") ? std::optional(message) : std::nullopt;
}

Finding first_error_of(const Program& program) {
  const std::vector<std::string_view> messages = lines_of(*program.compile_errors);
  Finding found{.id = "compile_error"};
  for (std::size_t at = 0; at < messages.size(); ++at) {
    const int line = line_named_in(messages[at], program.source_name);
    if (line > 0) found.line = contains(messages[at], "warning: ") ? 0 : line;
    const auto error = error_in(messages[at]);
    if (!error) continue;
    found.message = trimmed_end(*error);
    // rustc gives the place afterwards. For an error in a header, the others have given it before.
    if (at + 1 < messages.size() && contains(messages[at + 1], "--> "))
      found.line = line_named_in(messages[at + 1], program.source_name);
    if (error->starts_with("undefined reference")) found.line = 0;
    return found;
  }
  // Go has no such word.
  for (const std::string_view message : messages) {
    found.line = line_named_in(message, program.source_name);
    if (found.line == 0 && !found.message.empty()) continue;
    found.message = trimmed_end(found.line > 0 ? message.substr(message.find(' ') + 1) : message);
    if (found.line > 0) break;
  }
  return found;
}

std::optional<std::string_view> missing_header_in(std::string_view error) {
  if (error.ends_with("' file not found")) return error.substr(1, error.rfind('\'') - 1);
  if (error.ends_with(": No such file or directory")) return error.substr(0, error.rfind(':'));
  return std::nullopt;
}

/// LeetCode supplies the code that reads, calls and prints.
std::optional<Finding> missing_main_in(const Program& program, const source::Dialect& dialect) {
  const std::vector<source::Token> tokens = source::tokens_of(program.source, dialect);
  const auto solution = std::ranges::find(tokens, "Solution", &source::Token::text);
  const bool is_fragment =
      solution != tokens.end() && std::ranges::count(tokens, "main", &source::Token::text) == 0 &&
      (program.compile_errors || (dialect.indents() && !source::prints(program.source, dialect) &&
                                  !contains(program.source, "stdout")));
  if (is_fragment)
    return Finding{"no_main",
                   tr("This is only a class Solution, as LeetCode takes it. Here, as on most "
                      "judges, a program is whole: add a main part that reads the input, calls "
                      "the method and prints the answer."),
                   solution->line};
  const std::string errors = program.compile_errors.value_or("");
  for (const char* words :
       {"reference to `main'", "reference to 'main'", "reference to `WinMain"}) {
    if (contains(errors, words))
      return Finding{"no_main", tr("The program has no function `main`. Check its spelling.")};
  }
  return std::nullopt;
}

}  // namespace

void refuse(Program& program, Finding cause) {
  program.compile_errors =
      (cause.line > 0 ? fmt::format("{}:{}: ", program.path.filename().string(), cause.line) : "") +
      cause.message + '\n';
  program.notes = {std::move(cause)};
}

bool explain_build(Program& program) {
  const source::Dialect& dialect = *language_of(program.language).dialect;
  std::optional<Finding> cause;
  if (program.compile_errors) cause = damage_in(program.source, dialect);
  if (!cause) cause = missing_main_in(program, dialect);
  if (!cause && !program.compile_errors) return true;
  if (!cause && std::ranges::any_of(too_much_data, [&](std::string_view words) {
        return contains(*program.compile_errors, words);
      })) {
    cause = {"huge_arrays",
             tr("The program's arrays take more than 2 GB together, which no judge allows. Make "
                "them smaller: a million ints take 4 MB."),
             first_error_of(program).line};
  }
  if (cause) {
    refuse(program, std::move(*cause));
    return true;
  }

  if (!program.notes.empty() && program.notes[0].id == "no_main") return true;
  Finding error = first_error_of(program);
  const auto header = error.line > 0 ? missing_header_in(error.message) : std::nullopt;
  if (header && std::ranges::any_of(words_of(judges_libraries), [&](std::string_view library) {
        return header->starts_with(library);
      })) {
    throw MachineFault(
        tr("{file} includes <{header}>, which is not on this machine. Download that library, and "
           "name the folder that holds it with --include",
           {{"file", program.path.filename().string()}, {"header", *header}}));
  }
  const bool is_to_blame = error.line > 0 && !header;
  error.message =
      header ? tr("There is no header {header}. Check its spelling. If it is your own, put it "
                  "beside the source, or name its folder with --include.",
                  {{"header", printable(*header)}})
             : tr("The compiler says: {error}", {{"error", printable(error.message)}});
  if (header) error.id = "missing_header";
  program.notes = {std::move(error)};
  return is_to_blame;
}

}  // namespace prunery::run
