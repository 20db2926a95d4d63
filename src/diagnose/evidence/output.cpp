// What the program itself printed.

#include <algorithm>
#include <cstdlib>
#include <set>

#include "diagnose/evidence/evidence.hpp"
#include "text/encoding.hpp"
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

Findings stray_output(const Code& code, const engine::Failure& failure) {
  if (failure.outcome.verdict != Verdict::wrong_answer) return {};
  const std::set<std::string_view> extra =
      extra_pieces(failure.outcome.output, *failure.test.answer);
  Findings findings;
  for (const Token& token : tokens_of(code.source, *code.dialect)) {
    if (!token.is_quoted()) continue;
    const std::string_view body = token.text.substr(token.text.find_first_of("\"'`") + 1);
    // Its text up to the first gap or escape must stand in the output as it is.
    const std::string_view fixed = trimmed_end(body.substr(0, body.find_first_of("%{\\\"'`")));
    if (std::ranges::any_of(pieces_of(fixed),
                            [&](std::string_view piece) { return extra.contains(piece); }) &&
        contains(failure.outcome.output, fixed) &&
        prints(code.text(code.line(token.line)), *code.dialect) &&
        std::ranges::count(findings, token.line, &Finding::line) == 0) {
      const auto text = is_utf8(code.source) ? std::string(fixed) : from_gb18030(fixed);
      findings.push_back({"stray_output",
                          tr("This prints \"{text}\", which is no part of the answer. The judge "
                             "compares all the output, prompts and debugging lines too.",
                             {{"text", text.value_or(printable(fixed))}}),
                          token.line, weight::stray_output});
    }
  }
  return findings;
}

std::optional<Finding> traceback_finding(const run::Program& program,
                                         const engine::Outcome& outcome) {
  constexpr std::size_t longest_shown = 200;
  const std::vector<std::string_view> lines = lines_of(trimmed_end(outcome.errors));
  // A thread may crash, and the program still end well.
  if (lines.empty() || (outcome.ended_well() && !contains(outcome.errors, "Exception in thread")))
    return std::nullopt;
  // Python names the innermost call and the error last, and the others first.
  const bool ends_with_error = contains(outcome.errors, "(most recent call last)");
  const std::string place = program.source_name + (ends_with_error ? "\", line " : ":");
  const std::size_t at = ends_with_error ? outcome.errors.rfind(place) : outcome.errors.find(place);
  if (at == std::string::npos) return std::nullopt;
  const auto first_told = std::ranges::find_if(
      lines, [](std::string_view line) { return !line.empty() && !line.ends_with(':'); });
  const std::string_view error =
      ends_with_error || first_told == lines.end() ? lines.back() : *first_told;
  return Finding{
      "crash", tr("The program crashes here: {error}", {{"error", error.substr(0, longest_shown)}}),
      std::atoi(&outcome.errors[at + place.size()]), weight::crash_site};
}

}  // namespace prunery::diagnose
