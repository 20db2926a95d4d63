#include "source/c_types.hpp"

#include <algorithm>

namespace prunery::source {
namespace {

/// How many tokens the angle brackets that open here span. 0 if they are never closed.
std::size_t length_of_arguments(std::span<const Token> tokens, bool declares) {
  constexpr std::size_t longest = 200;
  int angles = 0;
  int rounds = 0;
  for (std::size_t at = 0; at < std::min(tokens.size(), longest); ++at) {
    const std::string_view text = tokens[at].text;
    rounds += static_cast<int>(is_among(text, "( [")) - static_cast<int>(is_among(text, ") ]"));
    if (rounds < 0 || is_among(text, "; {") ||
        (!declares && rounds == 0 && is_among(text, "= && || ?")))
      break;
    if (rounds > 0) continue;
    if (text == "<") ++angles;
    if (is_among(text, "> >>")) angles -= static_cast<int>(text.size());
    if (angles <= 0) return angles == 0 && at > 0 ? at + 1 : 0;
  }
  return 0;
}

}  // namespace

std::size_t Templates::length_of_name(std::span<const Token> tokens) {
  const auto word = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  if (is_among(word(0), "; { ( = :")) in_template_head_ = false;
  std::size_t at = word(0) == "::" ? 1 : 0;
  while (at < tokens.size() && tokens[at].kind == Token::Kind::word) {
    const std::string_view name = word(at++);
    if (name == "operator")
      return std::min(at + (is_among(word(at), "( [") ? 2 : 1), tokens.size());
    const bool opens = word(at) == "<";
    const bool is_known = is_template_.emplace(name, opens || in_template_head_).first->second;
    if (opens && (is_known || is_type_word(word(at + 1)) || is_among(word(at + 2), "> >>")))
      at += length_of_arguments(tokens.subspan(at), name == "template");
    if (name == "template") in_template_head_ = true;
    if (word(at) != "::" || is_among(name, "return else")) break;
    ++at;
  }
  return std::max<std::size_t>(at, 1);
}

Types::Meaning Types::meaning_of(std::string_view type) const {
  using Holds = Variable::Holds;
  const std::vector<Token> tokens = tokens_of(type, dialects::cpp);
  Meaning meaning;
  for (auto at = tokens.begin(); at != tokens.end() && !is_among(at->text, ", > >>"); ++at) {
    const std::string_view word = at->text;
    if (const auto alias = aliases_.find(word); alias != aliases_.end())
      return {alias->second.holds, meaning.rank + alias->second.rank};
    if (is_among(word, "float double")) return {Holds::real, meaning.rank};
    if (word == "char") return {Holds::letter, meaning.rank};
    if (word == "string") return {Holds::letter, meaning.rank + 1};
    if (is_type_word(word) && !is_among(word, "void const constexpr static struct auto"))
      meaning.holds = Holds::integer;
    if (at + 1 == tokens.end() || at[1].text != "<") continue;
    if (word.ends_with("map")) {
      at = std::ranges::find(at, tokens.end() - 1, ",", &Token::text);
    } else if (!word.ends_with("set") && !word.ends_with("queue") &&
               !is_among(word, "vector array deque stack list")) {
      return {Holds::unknown, meaning.rank};
    }
    ++meaning.rank;
  }
  return meaning;
}

}  // namespace prunery::source
