#include "statement/sentences.hpp"

#include <algorithm>
#include <cctype>

#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

/// A longer sentence is cut, so that the work on each is bounded.
constexpr std::size_t most_sentence_tokens = 400;

constexpr std::size_t longest_column_heading = 40;

using Tokens = std::span<const Token>;

bool ends_sentence(Tokens tokens, std::size_t at, int depth) {
  const Token& token = tokens[at];
  if (token.is("。") || token.is("?") || (token.is("!") && token.formula == 0)) return true;
  if (token.is(";")) return depth <= 0;
  if (!token.is(".")) return false;
  if (at + 1 == tokens.size()) return true;
  const bool is_abbreviation = at >= 2 && tokens[at - 2].is(".") && tokens[at - 1].text.size() == 1;
  const bool opens_abbreviation =
      tokens[at + 1].text.size() == 1 && at + 2 < tokens.size() && tokens[at + 2].is(".");
  return !is_abbreviation && !opens_abbreviation;
}

char marker_kind(const Formula& formula) {
  if (!formula.relations.empty()) return 'R';
  if (formula.term().is_constant()) return 'N';
  return formula.term().is_name() && !formula.term().names[0].has_bars ? 'V' : 'E';
}

/// `token_at` gets the first token of each of the sentence's `starts`.
Sentence sentence_of(Tokens tokens, std::vector<std::size_t>& token_at) {
  Sentence sentence;
  for (std::size_t at = 0; at < tokens.size();) {
    const Token& token = tokens[at];
    const bool is_hyphen =
        token.is("-") && !token.is_apart && at > 0 && tokens[at - 1].kind != Token::Kind::sign;
    const auto formula = token.kind == Token::Kind::word || is_hyphen
                             ? std::nullopt
                             : formula_at(tokens.subspan(at));
    const bool is_marker = formula || token.kind == Token::Kind::quoted;
    const char kind = formula ? marker_kind(*formula) : 'Q';
    const std::string piece =
        is_marker ? fmt::format("{}{}", kind, sentence.markers.size()) : lower_case(token.text);
    std::string& shape = sentence.shape;
    const auto is_alphanumeric = [](unsigned char symbol) { return std::isalnum(symbol) != 0; };
    if (!shape.empty() && is_alphanumeric(shape.back()) && is_alphanumeric(piece[0])) shape += ' ';
    sentence.starts.emplace_back(shape.size(), sentence.words.size());
    token_at.push_back(at);
    if (is_marker) {
      sentence.markers.push_back({kind, shape.size(), shape.size() + piece.size(),
                                  formula.value_or(Formula()), formula ? "" : token.text});
    }
    shape += piece;
    for (const std::size_t end = at + (formula ? formula->size : 1); at < end; ++at)
      sentence.words += tokens[at].shown;
  }
  return sentence;
}

class ProseReader {
 public:
  explicit ProseReader(bool has_lost_exponents) : has_lost_exponents_(has_lost_exponents) {}

  Prose read(const Page& page) {
    for (const PageLine& line : page.lines) {
      std::vector<Token> tokens = tokens_of(line.text);
      if (has_lost_exponents_ && line.section != Section::aside) raise_exponents(tokens);
      if (!scope_goes_on_ || line.section != section_) scope_ = line.section;
      section_ = line.section;
      if (section_ != Section::aside && section_ != Section::story &&
          has_phrase("table_row", line.text)) {
        scope_ = Section::partial;
        read_table_row(line.text);
      } else {
        headings_.clear();
      }
      read_line(tokens);
      scope_goes_on_ = line.text.ends_with(':') || (scope_goes_on_ && !line.text.starts_with('|'));
    }
    return std::move(prose_);
  }

 private:
  /// A table gives limits test by test. A cell's limit starts in its column's heading: "n <=", "9".
  void read_table_row(std::string_view row) {
    const std::vector<Match> cells = find_phrases("table_cell", row);
    const bool is_first = headings_.empty();
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (is_first)
        headings_.emplace_back(cells[column]["cell"]);
      else if (column < headings_.size() && headings_[column].size() < longest_column_heading)
        read_line(tokens_of(fmt::format("{} {}", headings_[column], cells[column]["cell"])));
    }
  }

  void read_line(Tokens tokens) {
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      depth += static_cast<int>(tokens[at].is("(") || tokens[at].is("[")) -
               static_cast<int>(tokens[at].is(")") || tokens[at].is("]"));
      const bool ends = ends_sentence(tokens, at, depth);
      if (!ends && at + 1 < tokens.size() && at - start < most_sentence_tokens) continue;
      read_sentence(tokens.subspan(start, at - start + (ends ? 0 : 1)));
      start = at + 1;
      depth = 0;
    }
  }

  void read_sentence(Tokens tokens) {
    if (tokens.empty()) return;
    std::vector<std::size_t> token_at;
    Sentence sentence = sentence_of(tokens, token_at);
    for (const std::string_view phrase : {"next_scope", "next_line"}) {
      if (phrase == "next_line" && section_ != Section::input) continue;
      const auto cut = find_phrase(phrase, sentence.shape);
      if (!cut) continue;
      const std::size_t offset = (*cut)["rest"].data() - sentence.shape.data();
      const auto piece =
          std::ranges::lower_bound(sentence.starts, std::pair(offset, std::size_t{0}));
      const std::size_t token = token_at[piece - sentence.starts.begin()];
      read_sentence(tokens.first(token));
      read_sentence(tokens.subspan(token));
      return;
    }
    read_scope(sentence);
    sentence.section = scope_;
    prose_.sentences.push_back(std::move(sentence));
  }

  /// "For 30% of the tests" and "for all the tests" hold until the next such words.
  void read_scope(const Sentence& sentence) {
    if (section_ != Section::story && has_phrase("quoted_subtask", sentence.words))
      scope_ = Section::partial;
    const auto scope = find_phrase("scope", sentence.shape);
    if (!scope) return;
    const auto share = sentence.term_in((*scope)["share"]);
    const bool is_whole = !(*scope)["all"].empty() || (share && share->text == "100");
    if (is_whole && (section_ == Section::input || section_ == Section::story))
      scope_ = section_;
    else if (section_ != Section::story || contains(sentence.shape, "R"))
      scope_ = is_whole ? Section::limits : Section::partial;
    scope_goes_on_ = false;
  }

  void raise_exponents(std::vector<Token>& tokens) {
    for (std::size_t at = 1; at < tokens.size(); ++at) {
      const auto power = tokens[at].kind == Token::Kind::number
                             ? as_phrase("lost_power", tokens[at].text)
                             : std::nullopt;
      if (!power) continue;
      const Token& before = tokens[at - (at > 1 && tokens[at - 1].is("-") ? 2 : 1)];
      const bool is_factor = before.is("*");
      const bool is_limit = before.is_relation() ||
                            (at + 1 < tokens.size() && tokens[at + 1].is_relation()) ||
                            as_phrase("before_limit", before.text);
      if (!is_factor && !is_limit) continue;
      const std::string read = fmt::format("{}^{}", (*power)["base"], (*power)["exponent"]);
      const std::string note = tr("The text has lost its exponents: {number} was read as {power}.",
                                  {{"number", tokens[at].text}, {"power", read}});
      // Hardly a limit is 105, but one may well be 230.
      auto& list = (*power)["base"] == "10" ? prose_.notes : prose_.doubts;
      if (list.size() < most_sentence_tokens && !contains(list, note)) list.push_back(note);
      tokens[at].shown.replace(tokens[at].shown.size() - tokens[at].text.size(), std::string::npos,
                               read);
      tokens[at].text = read;
    }
  }

  Prose prose_;
  bool has_lost_exponents_;
  std::vector<std::string> headings_;  ///< Of the table in hand.
  Section section_ = Section::story;
  Section scope_ = Section::story;
  bool scope_goes_on_ = false;  ///< Into the list that follows a colon.
};

}  // namespace

std::string Sentence::words_at(std::size_t begin, std::size_t end) const {
  const auto place = [&](std::size_t offset) {
    const auto found = std::ranges::lower_bound(starts, std::pair(offset, std::size_t{0}));
    return found == starts.end() ? words.size() : found->second;
  };
  return std::string(
      stripped(std::string_view(words).substr(place(begin), place(end) - place(begin))));
}

std::vector<const Marker*> Sentence::markers_in(std::string_view piece) const {
  std::vector<const Marker*> found;
  if (piece.empty()) return found;
  const auto begin = static_cast<std::size_t>(piece.data() - shape.data());
  for (const Marker& marker : markers) {
    if (marker.begin >= begin && marker.begin < begin + piece.size()) found.push_back(&marker);
  }
  return found;
}

std::optional<Term> Sentence::term_in(std::string_view piece) const {
  if (const auto number = meaning_of("numbers", stripped(piece))) return Term{std::string(*number)};
  const auto found = markers_in(piece);
  if (found.empty() || found[0]->kind == 'R') return std::nullopt;
  return found[0]->kind == 'Q' ? term_of(found[0]->quoted) : found[0]->formula.term();
}

bool Prose::has(std::string_view phrase) const {
  return std::ranges::any_of(sentences, [&](const Sentence& sentence) {
    return sentence.section <= Section::limits && has_phrase(phrase, sentence.shape);
  });
}

Prose prose_of(const Page& page, bool has_lost_exponents) {
  return ProseReader(has_lost_exponents).read(page);
}

}  // namespace prunery::statement
