#include "report/terminal_parts.hpp"

#include <algorithm>

#include "engine/unchecked.hpp"
#include "report/terminal_text.hpp"
#include "text/encoding.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

/// One line of a user's text, harmless and not too long.
std::string shown_line(std::string_view line) {
  constexpr std::size_t longest_line = 800;
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::size_t end = character_start(line, longest_line);
  const std::string shown = replaced_all(std::string(line.substr(0, end)), "\t", "    ");
  return printable(shown) + (end < line.size() ? "..." : "");
}

}  // namespace

std::string TerminalParts::verdict_code(Verdict verdict) const {
  constexpr int green = 32;
  constexpr int red = 31;
  constexpr int yellow = 33;
  std::string code = fmt::format("{:<{}}", code_of(verdict), verdict_width);
  if (!colour) return code;
  const int unless_accepted = verdict == Verdict::unsure ? yellow : red;
  return fmt::format("\x1b[1;{}m{}\x1b[0m", verdict == Verdict::accepted ? green : unless_accepted,
                     code);
}

std::string TerminalParts::verdict_line(Verdict verdict, std::string_view detail) const {
  const std::string name = verdict_name(verdict);
  return fmt::format("{} {}", verdict_code(verdict),
                     detail.empty() ? name
                                    : tr("{verdict}: {detail}",
                                         {{"verdict", name}, {"detail", printable(detail)}}));
}

std::string TerminalParts::excerpt(std::string_view heading, std::string_view text,
                                   std::size_t most_lines) const {
  const std::vector<std::string_view> lines = lines_of(text);
  const auto shown = std::span(lines).first(std::min(most_lines, lines.size()));
  std::string out = heading_text(heading, colour);
  for (const std::string_view line : shown)
    out += fmt::format("{}{}\n", line.empty() ? "" : "  ", shown_line(line));
  if (lines.empty()) out += fmt::format("  {}\n", tr("(nothing)"));
  if (lines.size() > most_lines) {
    out += fmt::format("  {}\n", tr_n("(and {count} more line)", "(and {count} more lines)",
                                      lines.size() - most_lines));
  }
  if (!std::ranges::all_of(shown, is_utf8)) {
    out += paragraph(
        tr("(The bytes shown as \\x.. are not UTF-8. They may be Chinese text in GBK.)"), "  ");
  }
  return out;
}

std::string TerminalParts::errors_excerpt(const engine::Outcome& outcome) const {
  constexpr std::size_t half = 6;
  if (outcome.verdict != Verdict::runtime_error || outcome.errors.empty()) return "";
  // Java names the exception first, and Python last.
  std::vector<std::string_view> lines = lines_of(outcome.errors);
  if (lines.size() > 2 * half + 1) {
    lines.erase(lines.begin() + half + 1, lines.end() - half);
    lines[half] = "...";
  }
  return excerpt(tr("Standard error"), joined(lines, "\n"), lines.size());
}

std::string TerminalParts::compile_error_text(const run::Program& program) const {
  constexpr std::size_t most_compiler_lines = 40;
  const bool cause_is_known =
      !program.notes.empty() && std::ranges::none_of(program.notes, [](const Finding& note) {
        return note.id == "compile_error" || note.id == "missing_header";
      });
  return verdict_line(Verdict::compile_error, "") + '\n' +
         (cause_is_known ? ""
                         : '\n' + excerpt(tr("The compiler says"), *program.compile_errors,
                                          most_compiler_lines)) +
         findings_text(tr("Diagnosis"), program.notes, program);
}

std::string TerminalParts::findings_text(std::string_view heading,
                                         std::span<const Finding> findings,
                                         const run::Program& program) const {
  if (findings.empty()) return "";
  std::string text = '\n' + heading_text(heading, colour);
  for (const Finding& finding : findings) {
    text += paragraph(printable(finding.message), findings.size() > 1 ? "- " : "  ");
    text += quoted_line(program, finding.line);
  }
  return text;
}

std::string numbered_line(int number, std::string_view line, char mark) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return fmt::format("{}{:>5} | {}\n", mark, number, shown_line(line));
}

std::string quoted_line(const run::Program& program, int number) {
  const std::string source = as_utf8(program.source).value_or(program.source);
  const std::vector<std::string_view> lines = lines_of(source);
  if (number < 1 || number > std::ssize(lines)) return "";
  return fmt::format("  {}:{}\n", printable(program.path.string()), number) +
         numbered_line(number, lines[number - 1]);
}

std::string draft_words(const Problem& problem) {
  return problem.facts().has_reference
             ? tr("The programs differ: check that this input is legal. It was made from a draft, "
                  "which guessed some of the input's rules.")
             : tr("Check that this input is legal. It was made from a draft, which guessed some of "
                  "the input's rules.");
}

std::string draft_warning(const Problem& problem) {
  constexpr std::size_t most_doubts = 8;
  const std::vector<std::string>& doubts = problem.facts().doubts;
  std::string text = paragraph(draft_words(problem));
  for (const std::string& doubt : std::span(doubts).first(std::min(most_doubts, doubts.size())))
    text += paragraph(printable(doubt), "- ");
  if (doubts.size() > most_doubts)
    text += fmt::format("  {}\n", tr_n("(and {count} more line)", "(and {count} more lines)",
                                       doubts.size() - most_doubts));
  return text + paragraph(printable(engine::how_to_confirm(problem)));
}

}  // namespace prunery::report
