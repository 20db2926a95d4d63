#include "statement/tokens.hpp"

#include <re2/re2.h>

#include <cctype>

#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

bool is_ascii_letter(char symbol) { return std::isalpha(static_cast<unsigned char>(symbol)) != 0; }

class Lexer {
 public:
  explicit Lexer(std::string_view line) : rest_(line.data(), line.size()) {}

  std::vector<Token> tokens() {
    while (!rest_.empty()) {
      if (!read_markup() && !read_quoted() && !read_number() && !read_word()) read_sign();
    }
    return std::move(tokens_);
  }

 private:
  using Kind = Token::Kind;

  [[nodiscard]] bool follows(std::string_view sign) const {
    return !tokens_.empty() && tokens_.back().is(sign);
  }
  [[nodiscard]] bool at_script() const { return follows("_") || follows("^"); }
  [[nodiscard]] bool at(std::string_view firsts) const {
    return contains(firsts, {rest_.data(), 1});
  }

  void add(Kind kind, std::string text, std::string_view shown) {
    const bool has_space =
        is_spaced_ && !tokens_.empty() && !at_script() && text != "_" && text != "^";
    tokens_.push_back({kind, std::move(text), formula_, is_spaced_ || at_edge_,
                       (has_space ? " " : "") + std::string(shown)});
    is_spaced_ = at_edge_ = false;
  }

  bool read_markup() {
    static const RE2 edge(R"(\$+|\\[()\[\]])");
    static const RE2 picture(R"(!\[[^\]]{0,200}\]\([^)]{0,400}\))");
    static const RE2 link(R"(\]\((?:https?:|/)[^)]{0,400}\))");
    static const RE2 styling(
        R"(\\(?:hspace|vspace|kern|color|textcolor|phantom)\*? *\{[^{}]{0,40}\})");
    static const RE2 emphasis(R"(\*\*+|__+|~~)");
    if (at(" \t") || (formula_ != 0 && at("~&"))) {
      rest_.remove_prefix(1);
      is_spaced_ = true;
    } else if (at("$\\") && RE2::Consume(&rest_, edge)) {
      formula_ = formula_ == 0 && !rest_.empty() ? ++formulas_ : 0;
      at_edge_ = true;
    } else if (at("!") && RE2::Consume(&rest_, picture)) {
      add(Kind::sign, "▣", "[picture]");
    } else if (at("]") && RE2::Consume(&rest_, link)) {
      add(Kind::sign, "]", "]");
    } else {
      return at("\\") ? RE2::Consume(&rest_, styling)
                      : formula_ == 0 && at("*_~") && RE2::Consume(&rest_, emphasis);
    }
    return true;
  }

  bool read_quoted() {
    static const RE2 quoted(
        R"re(["'“‘«]?`+([^`]{1,80})`+["'”’»]?|"([^"]{1,40})"|“([^”]{1,40})”|‘([^’]{1,40})’|«([^»]{1,40})»|)re"
        R"re('([^']|[^\s'][^']{0,18}[^\s'])'\B|\\(?:texttt|mathtt|tt) *(?:\{((?:\\.|[^{}\\]){1,80})\}|(\\?[^\s\\]))|\\verb.(.)[^\w\s])re");
    static const RE2 markup(R"(\\(?:texttt|mathtt|tt|text)\b|\\([^a-z])|[${}])");
    const bool is_apostrophe = at("'") && !is_spaced_ && !tokens_.empty() &&
                               tokens_.back().kind != Kind::sign &&
                               is_ascii_letter(tokens_.back().text[0]);
    std::array<re2::StringPiece, 10> groups;
    if (is_apostrophe || !at("\"'`\\\xE2\xC2") ||
        !quoted.Match(rest_, 0, rest_.size(), RE2::ANCHOR_START, groups.data(), groups.size()))
      return false;
    std::string text;
    for (std::size_t group = 1; group < groups.size(); ++group)
      text.append(groups[group].data(), groups[group].size());
    if (text.size() > 1) RE2::GlobalReplace(&text, markup, "\\1");
    if (text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
      text = text.substr(1, text.size() - 2);
    rest_.remove_prefix(groups[0].size());
    add(as_phrase("long_number", text) ? Kind::number : Kind::quoted, text, "`" + text + "`");
    return true;
  }

  bool read_number() {
    // A group of three digits belongs to the number if no list would have it.
    static const RE2 number(
        R"((\d{1,4}(?:(?:[,']| ?\\[,; ] ?| |\$ \$|\{,\})0\d\d|(?:[, ]\d{3}){2}|)"
        R"((?: ?\\[, ] ?|\{,\})\d{3})+\b|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?))");
    std::string text;
    if (!at("0123456789") || !RE2::Consume(&rest_, number, &text)) return false;
    std::erase_if(text, [](char symbol) { return contains("\\,' {};$", symbol); });
    add(Kind::number, text, text);
    return true;
  }

  bool read_word() {
    static const RE2 word(R"(([a-zA-Z]+(?:['’](?:t|s|ll|re)\b)?))");
    if (!is_ascii_letter(rest_[0])) return false;
    std::string text(1, rest_[0]);
    if (formula_ != 0 && at_script())
      rest_.remove_prefix(1);
    else
      RE2::Consume(&rest_, word, &text);
    const bool is_in_phrase =
        contains(braces_, Brace::text) &&
        (rest_.starts_with(" ") ||
         (!tokens_.empty() && tokens_.back().kind == Kind::word && !at_edge_));
    const bool is_name = (formula_ != 0 && !as_phrase("joining_word", text) && !is_in_phrase) ||
                         at_script() || (!braces_.empty() && braces_.back() == Brace::kept);
    add(is_name ? Kind::name : Kind::word, text, text);
    return true;
  }

  void read_sign() {
    static const RE2 sign(R"((?s)(\\not ?=|\\[a-zA-Z]+|\\.|[<>!=]=|=<|\.{2,}|·{3}|⋅{3}|.))");
    std::string text(1, rest_[0]);
    if (!RE2::Consume(&rest_, sign, &text)) rest_.remove_prefix(1);
    if (text == "{" || text == "}") {
      read_brace(text);
      return;
    }
    if (text.starts_with("..")) text = "...";
    const std::string meaning(meaning_of("signs", text).value_or(text));
    opens_text_ = meaning == "font";
    if (meaning == "space" || text == "\\ ") {
      is_spaced_ = true;
    } else if (meaning == "font" || meaning == "nothing") {
      return;
    } else if (is_ascii_letter(meaning[0])) {
      add(Kind::name, meaning, meaning == "sum" ? "∑" : meaning);
    } else {
      const bool is_chinese = meaning.size() == 3 && meaning >= "㐀" && meaning <= "鿿";
      add(is_chinese ? Kind::word : Kind::sign, meaning,
          meaning_of("shown", meaning).value_or(text.starts_with('\\') ? meaning : text));
    }
  }

  /// Braces matter after _ ^ and \frac. Others only group, in TeX, or make a set, in plain text.
  void read_brace(const std::string& brace) {
    constexpr std::size_t deepest = 20;
    Brace kind = formula_ == 0 ? Brace::set : Brace::dropped;
    if (brace == "}" && !braces_.empty()) {
      kind = braces_.back();
      braces_.pop_back();
    } else if (brace == "{") {
      if (at_script() || follows("\\frac") || (follows("}") && !at_edge_ && in_fraction_))
        kind = Brace::kept;
      else if (std::exchange(opens_text_, false))
        kind = Brace::text;
      if (kind == Brace::kept && braces_.empty()) in_fraction_ = follows("\\frac");
      if (braces_.size() < deepest) braces_.push_back(kind);
    }
    if (kind == Brace::kept) add(Kind::sign, brace, brace);
    if (kind == Brace::set) add(Kind::sign, "\\" + brace, brace);
  }

  enum class Brace : std::uint8_t { kept, dropped, text, set };

  re2::StringPiece rest_;
  std::vector<Token> tokens_;
  std::vector<Brace> braces_;
  int formula_ = 0;
  int formulas_ = 0;
  bool is_spaced_ = false;
  bool at_edge_ = false;
  bool opens_text_ = false;
  bool in_fraction_ = false;
};

/// Whether a word outside TeX is the name of a variable, by itself and its neighbours.
bool is_plain_name(const Token& before, const Token& word, const Token& after) {
  if (!is_ascii_letter(word.text[0]) || contains(word.text, "'")) return false;
  const auto is_english = [](const Token& token) {
    return token.kind == Token::Kind::word && is_ascii_letter(token.text[0]);
  };
  if (word.text == "a" || word.text == "A" || word.text == "I") {
    const bool is_article = after.is_apart && after.kind != Token::Kind::sign &&
                            (is_english(after) || after.kind != Token::Kind::word);
    return !is_article || (after.text.size() == 1 && is_english(after)) ||
           as_phrase("after_name", after.text);
  }
  if (word.text.size() == 1) return !before.is(".") || word.is_apart || !after.is(".");
  if (as_phrase("joining_word", lower_case(word.text))) return false;
  if (after.is("_") || (after.is("[") && !after.is_apart)) return true;
  if (after.is("(") && as_phrase("function", word.text)) return true;
  return as_phrase("glued_name", word.text) ||
         (word.text.size() <= 6 && after.is_relation() &&
          (before.is_relation() || !after.is_apart)) ||
         (word.text.size() <= (word.is_apart ? 2U : 6U) && before.is_relation()) ||
         (before.kind == Token::Kind::number && !word.is_apart &&
          as_phrase("product_name", word.text));
}

}  // namespace

bool Token::is_relation() const {
  return kind == Kind::sign && meaning_of("relations", text).has_value();
}

std::vector<Token> tokens_of(std::string_view line) {
  const std::vector<Token> raw = Lexer(line).tokens();
  const Token none{.text = " "};
  std::vector<Token> tokens;
  tokens.reserve(3 * raw.size());
  bool in_script = false;
  for (std::size_t at = 0; at < raw.size(); ++at) {
    const Token& after = at + 1 < raw.size() ? raw[at + 1] : none;
    Token& token = tokens.emplace_back(raw[at]);
    const bool is_numbered =
        after.kind == Token::Kind::number && !after.is_apart && token.text.size() == 1;
    if (token.kind == Token::Kind::name && is_numbered && (at == 0 || !raw[at - 1].is("_")) &&
        !in_script)
      tokens.push_back({.text = "_"});
    if (tokens.back().is("{") || tokens.back().is("}")) in_script = tokens.back().is("{");
    if (raw[at].kind != Token::Kind::word || token.formula != 0 ||
        !is_plain_name(at > 0 ? raw[at - 1] : none, token, after))
      continue;
    token.kind = Token::Kind::name;
    // Plain text has lost its subscripts: a1, ai, an.
    const Token lowered{.text = "_"};
    if (after.kind == Token::Kind::number && !after.is_apart) {
      tokens.push_back(lowered);
    } else if (!after.is("_") && as_phrase("glued_name", token.text)) {
      const Token index{Token::Kind::name, token.text.substr(1)};
      token.text.resize(1);
      tokens.insert(tokens.end(), {lowered, index});
    }
  }
  return tokens;
}

}  // namespace prunery::statement
