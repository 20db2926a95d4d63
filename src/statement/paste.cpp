// Mends what copying a page as plain text does to its formulas.

#include <re2/re2.h>

#include <algorithm>

#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

/// No formula of a statement is longer, in bytes. It keeps the search for its double linear.
constexpr std::size_t longest_formula = 400;

/// The signs of a formula without its markup, so that TeX and its rendering can be compared.
std::string flattened(std::string_view formula) {
  static const RE2 piece(R"((?s)(\\[a-zA-Z]+|\\?.))");
  const std::string text = normalised(formula);
  re2::StringPiece rest(text);
  std::string flat;
  for (std::string sign; RE2::Consume(&rest, piece, &sign);) {
    const std::string_view meaning = meaning_of("signs", sign).value_or(sign);
    if (meaning != " " && meaning != "\\ " && !meaning_of("markup", meaning)) flat += meaning;
  }
  return flat;
}

/// KaTeX's rendering has each subscript and superscript on a line of its own.
std::string with_scripts(std::string text) {
  static const RE2 lowered(R"( \n([^\n]{1,24})\n\x{200B}\n ?)");
  static const RE2 both(R"( \n([^\n]{1,12})\n([^\n]{1,12})\n\x{200B}\n ?)");
  static const RE2 raised(R"(([\w)]) \n([\w+\x{2212}-]{1,8})\n[ \x{A0}])");
  static const RE2 struck(R"(\n?(\x{E020})\n?)");
  static const RE2 dots(R"(\n\.\n\.\n\.\n\.\.\.)");
  RE2::GlobalReplace(&text, struck, "\\1");
  RE2::GlobalReplace(&text, dots, "...");
  for (int depth = 0; depth < 2; ++depth) RE2::GlobalReplace(&text, lowered, "_{\\1}");
  RE2::GlobalReplace(&text, both, "_{\\1}^{\\2}");
  RE2::GlobalReplace(&text, raised, "\\1^{\\2}");
  return text;
}

/// MathJax ends the line after each formula.
std::string without_breaks(std::string text) {
  static const RE2 line_end(
      R"(([^\s.:])\n([ ),.-][^\n]*(?:[a-z]{2} |≤|≠)|\)[.,]?\n| (?:and|or|to)\b|, ))");
  for (int pass = 0; pass < 2; ++pass) RE2::GlobalReplace(&text, line_end, "\\1\\2");
  return text;
}

/// The length of the start of `line` that renders the signs `flat`, or 0.
std::size_t rendering_size(std::string_view line, std::string_view flat) {
  static const RE2 piece(R"((?s)(\x{E020}?.[}\x{0338}]*))");
  re2::StringPiece rest(line.data(), line.size());
  for (std::string sign; !flat.empty() && RE2::Consume(&rest, piece, &sign);) {
    const std::string next = flattened(sign);
    if (!flat.starts_with(next)) return 0;
    flat.remove_prefix(next.size());
  }
  return flat.empty() ? line.size() - rest.size() : 0;
}

/// KaTeX's hidden MathML comes first, a sign a line, and then the rendering with the text after it.
std::string without_columns(std::string_view text) {
  static const RE2 one_sign(R"([^\p{Han}\s]|[\d.]+|[a-z]{2,5})");
  const auto lines = lines_of(text);
  std::string out;
  int mended = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::string flat;
    std::size_t end = at;
    std::size_t size = 0;
    std::size_t next = at;
    bool is_marked = false;  // In a sample, the line "ab" may well come before "abc".
    while (next + 1 < lines.size() && flat.size() < longest_formula &&
           RE2::FullMatch(std::string(lines[next]), one_sign)) {
      is_marked = is_marked || !as_phrase("sample_line", lines[next]);
      flat += flattened(lines[next++]);
      const std::size_t rendered = rendering_size(lines[next], flat);
      if (rendered > 0 && (is_marked || !as_phrase("sample_line", lines[next])))
        std::tie(end, size) = std::pair(next, rendered);
    }
    if (size > 0) {
      const std::string_view before = at > 0 ? lines[at - 1] : "";
      if (has_phrase("open_end", before) && !has_phrase("heading", lower_case(before)))
        out.pop_back();
      out += fmt::format("${}${}\n", lines[end].substr(0, size), lines[end].substr(size));
      at = end;
      mended += static_cast<int>(flat.find_first_of("<>") != std::string::npos || is_marked);
    } else {
      // A long column of a sample is passed over at once.
      const bool is_long = next > at + longest_formula / 8;
      for (; is_long && at + 1 < next; ++at) out.append(lines[at]) += '\n';
      out.append(lines[at]) += '\n';
    }
  }
  return mended > 0 ? out : std::string(text);
}

/// A line, and its signs without markup.
struct FlatLine {
  explicit FlatLine(std::string_view line) : text(line) {
    static const RE2 piece(R"((?s)((?:\\[a-zA-Z]+|\\?.)\}*))");
    re2::StringPiece rest(line.data(), line.size());
    for (std::string sign; RE2::Consume(&rest, piece, &sign);) {
      flat += flattened(sign);
      ends.resize(flat.size() + 1, line.size() - rest.size());
    }
  }

  [[nodiscard]] bool cuts_word(std::size_t at) const {
    const auto is_in_word = [&](std::size_t place) {
      return std::isalnum(static_cast<unsigned char>(text[place])) != 0;
    };
    return at > 0 && at < text.size() && is_in_word(at - 1) && is_in_word(at);
  }

  /// If one formula stands twice from that place in `flat`: the better copy, and the end of both.
  [[nodiscard]] std::optional<std::pair<std::string_view, std::size_t>> doubled(
      std::size_t from) const {
    const std::size_t begin = std::min(text.find_first_not_of(' ', ends[from]), text.size());
    if (cuts_word(begin) || (from > 0 && ends[from] == ends[from + 1])) return std::nullopt;
    for (std::size_t half = std::min(flat.size() - from, longest_formula) / 2; half > 0; --half) {
      const std::size_t middle = ends[from + half];
      const std::size_t end = ends[from + 2 * half];
      if (flat.compare(from, half, flat, from + half, half) != 0 || cuts_word(end) ||
          middle == end || middle <= begin || text[middle] == ' ')
        continue;
      const std::string_view first = text.substr(begin, middle - begin);
      const bool is_tex = first.find_first_of("\\^_") != std::string::npos;
      return std::pair(is_tex ? first : text.substr(middle, end - middle), from + 2 * half);
    }
    return std::nullopt;
  }

  std::string_view text;
  std::string flat;
  std::vector<std::size_t> ends = {0};  ///< In `text`, for each size of `flat`.
};

/// MathJax and older KaTeX give each formula twice in a row, perhaps once as TeX.
std::string without_doubles(std::string_view text) {
  std::string out;
  int mended = 0;
  for (const std::string_view line : lines_of(text)) {
    const FlatLine signs(as_phrase("sample_line", line) ? "" : line);
    std::size_t done = 0;
    for (std::size_t at = 0; at < signs.flat.size(); ++at) {
      const auto twice = signs.doubled(at);
      if (!twice || as_phrase("double_word", twice->first)) continue;
      const std::string_view copy = twice->first;
      const bool is_tex = copy.size() == 1 || copy.find_first_of("\\^_") != std::string::npos;
      out += line.substr(done, line.find_first_not_of(' ', signs.ends[at]) - done);
      out += is_tex ? fmt::format("${}$", copy) : std::string(copy);
      mended += static_cast<int>(contains(flattened(copy), "<"));
      done = signs.ends[twice->second];
      at = twice->second - 1;
    }
    out.append(line.substr(done)) += '\n';
  }
  return mended > 0 ? out : std::string(text);
}

}  // namespace

std::string mended_paste(std::string_view text) {
  const std::string mended = without_columns(with_scripts(std::string(text)));
  return contains(mended, "$") ? mended : without_doubles(without_breaks(mended));
}

std::string normalised(std::string_view text) {
  static const RE2 raised("([⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ]+)");
  static const RE2 lowered("([₀-₉₊₋ᵢⱼₖₘₙ]+)");
  static const RE2 thin_space(R"((\d)[\x{2009}\x{202F}\x{A0}](\d\d\d))");
  static const RE2 struck(R"(\x{E020}=)");  // KaTeX's own sign for "not".
  std::string marked(text);
  RE2::GlobalReplace(&marked, struck, "≠");
  RE2::GlobalReplace(&marked, thin_space, "\\1\\2");
  RE2::GlobalReplace(&marked, raised, "^{\\1}");
  RE2::GlobalReplace(&marked, lowered, "_{\\1}");
  return nfkc(marked).value_or("");
}

std::string_view stripped(std::string_view text) {
  text = trimmed_end(text);
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

}  // namespace prunery::statement
