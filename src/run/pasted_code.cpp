// What a web page or a Chinese input method leaves in a source.

#include <algorithm>
#include <array>
#include <set>

#include "run/sources.hpp"
#include "source/tokens.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

std::optional<Finding> line_numbers_in(std::string_view source) {
  constexpr int fewest_numbered_lines = 4;
  int first_line = 0;
  int numbered = 0;
  int filled = 0;
  int previous = 0;
  int line = 0;
  for (const std::string_view text : lines_of(source)) {
    ++line;
    const std::size_t start = text.find_first_not_of(" \t\r\xC2\xA0\xEF\xBB\xBF");
    if (start == std::string_view::npos) continue;
    ++filled;
    const int number = leading_number<int>(text.substr(start));
    if (number <= previous) continue;
    previous = number;
    if (numbered++ == 0) first_line = line;
  }
  if (numbered < fewest_numbered_lines || 3 * numbered < filled) return std::nullopt;
  return Finding{
      "pasted_line_numbers",
      tr("The lines begin with line numbers, as they do in code that is copied from a blog. "
         "Delete the numbers, or use the page's copy button."),
      first_line};
}

struct Lookalike {
  std::string_view id;
  std::string plain;  ///< What was meant.
  std::size_t bytes = 0;
};

std::optional<Lookalike> lookalike_at(std::string_view text) {
  constexpr std::array<std::array<std::string_view, 3>, 18> table = {{{"\u00A0", " ", "odd_space"},
                                                                      {"\u3000", " ", "odd_space"},
                                                                      {"\u200B", " ", "odd_space"},
                                                                      {"\u2002", " ", "odd_space"},
                                                                      {"\u2003", " ", "odd_space"},
                                                                      {"\uFEFF", " ", "odd_space"},
                                                                      {"“", "\"", "curly_quote"},
                                                                      {"”", "\"", "curly_quote"},
                                                                      {"‘", "'", "curly_quote"},
                                                                      {"’", "'", "curly_quote"},
                                                                      {"。", ".", "full_width"},
                                                                      {"【", "[", "full_width"},
                                                                      {"】", "]", "full_width"},
                                                                      {"《", "<", "full_width"},
                                                                      {"》", ">", "full_width"},
                                                                      {"、", "\\", "full_width"},
                                                                      {"–", "-", "full_width"},
                                                                      {"−", "-", "full_width"}}};
  for (const auto& [odd, plain, id] : table) {
    if (text.starts_with(odd)) return Lookalike{id, std::string(plain), odd.size()};
  }
  // U+FF01 to U+FF5E are the wide forms of ASCII, in its order.
  if (text.size() < 3 || text.substr(0, 3) < "！" || text.substr(0, 3) > "～") return std::nullopt;
  return Lookalike{"full_width",
                   std::string(1, static_cast<char>(' ' + ((text[1] & 1) << 6) + (text[2] & 0x3F))),
                   3};
}

std::string message_on(const Lookalike& found, std::string_view odd) {
  if (found.id == "odd_space")
    return tr(
        "This line has a space that is not the ordinary one. Web pages use no-break spaces, and "
        "Chinese input has a wide one. Type the spaces again, or replace them all in your editor.");
  if (found.id == "curly_quote")
    return tr(
        "This line has the curly quote {odd}, where code needs the straight {plain}. Type it again "
        "with English input.",
        {{"odd", odd}, {"plain", found.plain}});
  return tr(
      "This line has the full-width sign {odd}, where code needs the plain {plain}. Type it again "
      "with English input.",
      {{"odd", odd}, {"plain", found.plain}});
}

}  // namespace

std::optional<Finding> damage_in(std::string_view source, const source::Dialect& dialect) {
  if (auto numbers = line_numbers_in(source)) return numbers;
  constexpr std::size_t most_lines_listed = 10;
  std::optional<Finding> finding;
  std::set<int> other_lines;
  for (const source::Token& token : source::tokens_of(source, dialect)) {
    const std::string_view text = token.text;
    const int line = token.line;
    if (token.is_quoted() || (finding && finding->line == line)) continue;
    std::optional<Finding> here;
    if (!is_utf8(text)) {
      here = {
          "stray_bytes",
          tr("This line has a character that is not ASCII, outside any comment or string. It may "
             "be full-width punctuation or a wide space. Type the line again with English input.")};
    }
    for (std::size_t at = 0; at < text.size() && !here; ++at) {
      if (const auto found = lookalike_at(text.substr(at)))
        here = {std::string(found->id), message_on(*found, text.substr(at, found->bytes))};
    }
    if (here && finding && other_lines.size() < most_lines_listed) other_lines.insert(line);
    if (here && !finding) finding = {here->id, here->message, line};
  }
  if (!other_lines.empty())
    finding->message +=
        ' ' + tr("Look at these lines too: {lines}.", {{"lines", joined(other_lines, ", ")}});
  return finding;
}

}  // namespace prunery::run
