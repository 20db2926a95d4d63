#include "source/tokens.hpp"

#include <algorithm>
#include <cassert>
#include <cctype>
#include <string>

#include "text/text.hpp"

namespace prunery::source {
namespace {

class Lexer {
 public:
  Lexer(std::string_view text, const Dialect& dialect)
      : text_(text), dialect_(dialect), at_(text.starts_with("\xef\xbb\xbf") ? 3 : 0) {}

  std::vector<Token> read() {
    std::vector<Token> tokens;
    std::size_t counted = 0;
    int line = 1;
    bool in_directive = false;
    while (skip_blanks()) {
      const std::size_t begin = at_;
      line += static_cast<int>(std::ranges::count(text_.substr(counted, begin - counted), '\n'));
      counted = begin;
      if (fresh_line_) in_directive = dialect_.has_directives && peek() == '#';
      const Token::Kind kind = skip_token();
      assert(begin < at_ && at_ <= text_.size());
      tokens.push_back(
          {kind, text_.substr(begin, at_ - begin), {begin, at_}, line, fresh_line_, in_directive});
      fresh_line_ = false;
    }
    return tokens;
  }

 private:
  [[nodiscard]] bool sees(std::string_view text) const {
    return !text.empty() && text_.substr(at_).starts_with(text);
  }
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  void skip_to(std::size_t place) { at_ = std::min(place, text_.size()); }

  /// Returns whether a token follows.
  bool skip_blanks() {
    while (at_ < text_.size()) {
      const auto* const comment = std::ranges::find_if(
          dialect_.comments, [&](const Delimiters& each) { return sees(each.open); });
      if (comment != dialect_.comments.end()) {
        skip_to(text_.find(comment->close, at_ + comment->open.size()));
        if (comment->close != "\n") skip_to(at_ + comment->close.size());
      } else if (sees("\\\n") || sees("\\\r\n")) {
        at_ = text_.find('\n', at_) + 1;
      } else if (static_cast<unsigned char>(peek()) <= ' ') {
        if (text_[at_++] == '\n' && (!dialect_.indents() || depth_ == 0)) fresh_line_ = true;
      } else {
        return true;
      }
    }
    return false;
  }

  Token::Kind skip_token() {
    const std::size_t begin = at_;
    if (skip_long_string()) return Token::Kind::string;
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
      skip_number();
      return Token::Kind::number;
    }
    while (is_word_byte(peek())) ++at_;
    const std::string_view word = text_.substr(begin, at_ - begin);
    if (word.empty() || is_among(word, dialect_.string_prefixes)) {
      const bool is_letter = peek() == '\'' && dialect_.has_letters;
      if (word == "R" && dialect_.has_classes ? skip_raw_string()
                                              : skip_long_string() || skip_short_string())
        return is_letter ? Token::Kind::letter : Token::Kind::string;
    }
    if (!word.empty()) return Token::Kind::word;
    skip_symbol();
    return Token::Kind::symbol;
  }

  void skip_number() {
    const bool is_hex = sees("0x") || sees("0X");
    while (is_word_byte(peek()) || (peek() == '.' && peek(1) != '.') ||
           (peek() == '\'' && is_digit(peek(1)))) {
      const bool exponent = !is_hex && (peek() == 'e' || peek() == 'E');
      at_ += exponent && (peek(1) == '-' || peek(1) == '+') ? 2 : 1;
    }
  }

  /// Says whether the string is closed before `limit`. If not, nothing is skipped.
  bool skip_string(Delimiters quotes, bool escapes, char limit) {
    for (std::size_t at = at_ + quotes.open.size(); at < text_.size() && text_[at] != limit; ++at) {
      if (text_.substr(at).starts_with(quotes.close)) {
        at_ = at + quotes.close.size();
        return true;
      }
      if (escapes && text_[at] == '\\') at += text_.substr(at + 1).starts_with("\r\n") ? 2 : 1;
    }
    return false;
  }

  bool skip_long_string() {
    return std::ranges::any_of(dialect_.long_strings, [&](const Delimiters& quotes) {
      return sees(quotes.open) && skip_string(quotes, quotes.open == quotes.close && !sees("`"), 0);
    });
  }

  bool skip_short_string() {
    const std::string_view quote = text_.substr(at_, 1);
    // Such as Rust's lifetime 'a, which no quote closes.
    const bool is_label = dialect_.has_letters && !dialect_.has_directives && quote == "'" &&
                          std::isalpha(static_cast<unsigned char>(peek(1))) != 0 && peek(2) != '\'';
    return (quote == "\"" || quote == "'") && !is_label &&
           skip_string({quote, quote}, dialect_.has_escapes, '\n');
  }

  /// As in R"tag(text)tag".
  bool skip_raw_string() {
    constexpr std::size_t longest_opening = 18;
    const std::size_t round = text_.substr(at_, longest_opening).find('(');
    if (peek() != '"' || round == std::string_view::npos) return false;
    const std::string close = ')' + std::string(text_.substr(at_ + 1, round - 1)) + '"';
    return skip_string({text_.substr(at_, round + 1), close}, false, 0);
  }

  void skip_symbol() {
    if (is_among(text_.substr(at_, 1), "( [ {")) ++depth_;
    if (is_among(text_.substr(at_, 1), ") ] }") && depth_ > 0) --depth_;
    std::size_t length = 3;
    while (length > 1 && !is_among(text_.substr(at_, length), dialect_.long_symbols)) --length;
    skip_to(at_ + length);
  }

  std::string_view text_;
  const Dialect& dialect_;
  std::size_t at_;
  int depth_ = 0;
  bool fresh_line_ = true;
};

}  // namespace

bool is_among(std::string_view word, WordList list) {
  if (word.empty() || contains(word, " ")) return false;
  for (std::size_t at = 0; (at = list.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::vector<Token> tokens_of(std::string_view text, const Dialect& dialect) {
  return Lexer(text, dialect).read();
}

bool prints(std::string_view text, const Dialect& dialect) {
  bool found = false;
  for (const Token& token : tokens_of(text, dialect)) {
    const std::string word = lower_case(token.text);
    if (is_among(word, "stderr err")) return false;
    found = found || is_among(word, dialect.printers);
  }
  return found;
}

bool is_word_byte(char symbol) {
  const auto byte = static_cast<unsigned char>(symbol);
  return byte >= 0x80 || std::isalnum(byte) != 0 || symbol == '_';
}

}  // namespace prunery::source
