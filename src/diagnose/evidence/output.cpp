// What the program itself printed.

#include <algorithm>
#include <cstdlib>
#include <set>

#include "diagnose/evidence/evidence.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Runs of digits, runs of letters, and single signs.
std::vector<std::string_view> pieces_of(std::string_view text) {
  std::vector<std::string_view> pieces;
  for (std::string_view word : words_of(text)) {
    while (!word.empty()) {
      const auto is_like_first = [&](char symbol) {
        return is_word_byte(word[0]) && is_word_byte(symbol) &&
               is_digit(symbol) == is_digit(word[0]);
      };
      const auto length =
          std::max<std::size_t>(std::ranges::find_if_not(word, is_like_first) - word.begin(), 1);
      pieces.push_back(word.substr(0, length));
      word.remove_prefix(length);
    }
  }
  return pieces;
}

/// The words and signs that are left over, if the answer can be picked out of the output.
std::set<std::string_view> extra_pieces(std::string_view output, std::string_view answer) {
  const std::vector<std::string_view> wanted = pieces_of(answer);
  std::set<std::string_view> extra;
  std::size_t found = 0;
  for (const std::string_view piece : pieces_of(output)) {
    if (found < wanted.size() && piece == wanted[found])
      ++found;
    else if (!is_digit(piece[0]) && piece != "-" && piece != ".")
      extra.insert(piece);
  }
  for (const std::string_view piece : wanted) extra.erase(piece);
  return found == wanted.size() ? extra : std::set<std::string_view>();
}

}  // namespace

Clues stray_output_clues(const run::Program& program, const engine::Failure& failure) {
  if (failure.outcome.verdict != Verdict::wrong_answer) return {};
  const std::set<std::string_view> extra =
      extra_pieces(failure.outcome.output, *failure.test.answer);
  const bool is_python = program.language == run::SourceLanguage::python;
  const std::vector<std::string_view> lines = lines_of(program.source);
  Clues clues;
  for (const Token& token : tokens_of(program.source, is_python ? dialects::python : dialects::c)) {
    if (token.kind != Token::Kind::string && token.kind != Token::Kind::letter) continue;
    const std::string_view body = token.text.substr(token.text.find_first_of("\"'") + 1);
    // Its text up to the first gap or escape must stand in the output as it is.
    const std::string_view fixed = trimmed_end(body.substr(0, body.find_first_of("%{\\\"'")));
    const std::vector<std::string_view> pieces = pieces_of(fixed);
    if (std::ranges::none_of(pieces,
                             [&](std::string_view piece) { return extra.contains(piece); }) ||
        !contains(failure.outcome.output, fixed))
      continue;
    const int line =
        1 + static_cast<int>(std::count(program.source.begin(),
                                        program.source.begin() + token.span.begin, '\n'));
    const std::string snippet = lower_case(lines[line - 1]);
    if ((contains(snippet, "print") || contains(snippet, "put") || contains(snippet, "<<") ||
         contains(snippet, "write")) &&
        !contains(snippet, "err") && std::ranges::count(clues, line, &Clue::line) == 0) {
      clues.push_back({line, weight::stray_output,
                       tr("This prints \"{text}\", which is no part of the answer. The judge "
                          "compares all the output, prompts and debugging lines too.",
                          {{"text", fixed}})});
    }
  }
  return clues;
}

std::optional<Finding> traceback_finding(const run::Program& program,
                                         const engine::Outcome& outcome) {
  constexpr std::size_t longest_shown = 200;
  const std::vector<std::string_view> lines = lines_of(trimmed_end(outcome.errors));
  if (outcome.ended_well() || lines.empty()) return std::nullopt;
  // Python names the innermost call and the error last, and the others first.
  const bool is_python = program.language == run::SourceLanguage::python;
  const std::string place = program.source_name + (is_python ? "\", line " : ":");
  const std::size_t at = is_python ? outcome.errors.rfind(place) : outcome.errors.find(place);
  if (at == std::string::npos) return std::nullopt;
  const auto first_told = std::ranges::find_if(
      lines, [](std::string_view line) { return !line.empty() && !line.ends_with(':'); });
  const std::string_view error =
      is_python || first_told == lines.end() ? lines.back() : *first_told;
  return Finding{
      "traceback",
      tr("The program crashes here: {error}", {{"error", error.substr(0, longest_shown)}}),
      std::atoi(&outcome.errors[at + place.size()])};
}

}  // namespace prunery::diagnose
