// Enough of a preprocessor for the macros that contest programs loop and read with. It follows no
// #include, takes both sides of an #if, and leaves # and ## alone.

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>

#include "draft/reads.hpp"
#include "source/tokens.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using source::Token;

/// No real program comes near it, and a macro that doubles itself stops here.
constexpr std::size_t most_tokens_expanded = 200'000;

struct Macro {
  std::optional<std::vector<std::string_view>> parameters;
  std::vector<Token> body;
};

class Expander {
 public:
  explicit Expander(std::string_view text) {
    const std::vector<Token> tokens = source::tokens_of(text, source::dialects::cpp);
    pending_.assign(tokens.rbegin(), tokens.rend());
  }

  std::string expanded() {
    while (!pending_.empty() && put_in_ < most_tokens_expanded) {
      const Token token = take();
      if (token.in_directive) {
        read_directive();
      } else if (!expand(token)) {
        write(token);
      }
      while (!open_.empty() && pending_.size() <= open_.back().second) open_.pop_back();
    }
    return text_;
  }

 private:
  Token take() {
    const Token token = pending_.back();
    pending_.pop_back();
    return token;
  }

  void read_directive() {
    std::vector<Token> words;
    while (!pending_.empty() && pending_.back().in_directive && !pending_.back().starts_line)
      words.emplace_back(take()).in_directive = false;
    if (words.size() < 2) return;
    if (words[0].text == "undef") macros_.erase(words[1].text);
    if (words[0].text != "define") return;
    Macro macro;
    auto word = words.begin() + 2;
    if (word != words.end() && word->text == "(" && word->span.begin == words[1].span.end) {
      macro.parameters.emplace();
      for (++word; word != words.end() && word++->text != ")";) {
        if (word[-1].kind == Token::Kind::word) macro.parameters->push_back(word[-1].text);
      }
    }
    macro.body.assign(word, words.end());
    macros_[words[1].text] = std::move(macro);
  }

  /// From the opening bracket on. Those beyond `named` stay together, with their commas.
  std::vector<std::vector<Token>> take_arguments(std::size_t named) {
    std::vector<std::vector<Token>> arguments(1);
    take();
    for (int depth = 0; !pending_.empty();) {
      const Token token = take();
      depth += static_cast<int>(token.text == "(") - static_cast<int>(token.text == ")");
      if (depth < 0) break;
      if (depth == 0 && token.text == "," && arguments.size() <= named) {
        arguments.emplace_back();
      } else {
        arguments.back().push_back(token);
      }
    }
    arguments.resize(named + 1);
    return arguments;
  }

  bool expand(const Token& name) {
    const auto found = macros_.find(name.text);
    if (found == macros_.end() || contains(open_ | std::views::keys, name.text)) return false;
    const Macro& macro = found->second;
    if (macro.parameters && (pending_.empty() || pending_.back().text != "(")) return false;
    std::vector<std::string_view> names =
        macro.parameters.value_or(std::vector<std::string_view>());
    const auto arguments =
        macro.parameters ? take_arguments(names.size()) : std::vector<std::vector<Token>>(1);
    names.emplace_back("__VA_ARGS__");
    const std::size_t before = pending_.size();
    for (const Token& token : std::views::reverse(macro.body)) {
      const std::size_t place = std::ranges::find(names, token.text) - names.begin();
      const auto words = place < names.size() ? std::span(arguments[place]) : std::span(&token, 1);
      for (const Token& word : std::views::reverse(words))
        pending_.emplace_back(word).line = name.line;
      put_in_ += words.size();
      if (put_in_ >= most_tokens_expanded) break;
    }
    open_.emplace_back(name.text, before);
    return true;
  }

  void write(const Token& token) {
    if (token.span.begin != last_end_) text_ += ' ';
    for (; line_ < token.line; ++line_) text_ += '\n';
    text_ += token.text;
    last_end_ = token.span.end;
  }

  std::vector<Token> pending_;  ///< The next one last.
  std::map<std::string_view, Macro> macros_;
  /// The macros that are being put in, each with the number of pending tokens that follow it.
  std::vector<std::pair<std::string_view, std::size_t>> open_;
  std::size_t put_in_ = 0;
  std::string text_;
  int line_ = 1;
  std::size_t last_end_ = 0;
};

}  // namespace

std::string with_macros_expanded(std::string_view source) { return Expander(source).expanded(); }

}  // namespace prunery::draft
