#pragma once

// What the terminal reports of `judge` and `stress` share.

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/finding.hpp"
#include "base/verdict.hpp"
#include "engine/submission.hpp"
#include "text/messages.hpp"

namespace prunery::report {

struct TerminalParts {
  bool colour = false;
  std::size_t verdict_width = 3;

  /// The verdict's code, padded to one width.
  [[nodiscard]] std::string verdict_code(Verdict verdict) const;

  /// Such as "RE  Runtime error: SIGSEGV (Segmentation fault)", without a line end.
  [[nodiscard]] std::string verdict_line(Verdict verdict, std::string_view detail) const;

  /// A heading, and under it text that may be long and may hold anything.
  [[nodiscard]] std::string excerpt(std::string_view heading, std::string_view text,
                                    std::size_t most_lines) const;

  [[nodiscard]] std::string errors_excerpt(const engine::Outcome& outcome) const;

  /// The verdict, and the cause if it is known; otherwise the compiler's messages.
  [[nodiscard]] std::string compile_error_text(const run::Program& program) const;

  /// Each with its line of the program quoted, if it has one.
  [[nodiscard]] std::string findings_text(std::string_view heading,
                                          std::span<const Finding> findings,
                                          const run::Program& program = {}) const;
};

/// Such as "   23 | if (a = b)", with its line end. `mark` stands at the left edge.
std::string numbered_line(int number, std::string_view line, char mark = ' ');

/// The place, as "mine.cpp:12" which terminals make a link, and that line. Empty if there is none.
std::string quoted_line(const run::Program& program, int number);

/// What stands beside a failure that rests on a draft.
std::string draft_words(const Problem& problem);
/// The same for a terminal, with the doubts and the cure.
std::string draft_warning(const Problem& problem);

/// Such as "Wrong answer", in the chosen language.
inline std::string verdict_name(Verdict verdict) {
  constexpr std::array names = {translatable("Accepted"),
                                translatable("Wrong answer"),
                                translatable("Time limit exceeded"),
                                translatable("Memory limit exceeded"),
                                translatable("Runtime error"),
                                translatable("Output limit exceeded"),
                                translatable("Compile error"),
                                translatable("Not fully checked")};
  return tr(names[static_cast<std::size_t>(verdict)]);
}

}  // namespace prunery::report
