#include "statement/phrases.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <memory>
#include <mutex>

#include "base/embedded.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

struct Pattern {
  std::once_flag compiled;
  std::unique_ptr<RE2> regex;
  std::vector<std::string_view> group_names;
};

struct Phrase {
  std::vector<std::string_view> wordings;
  std::array<Pattern, 2> patterns;  ///< For a part of a text, and for a whole one.
};

class Phrasebook {
 public:
  Phrasebook() {
    std::string_view name;
    for (const std::string_view line : lines_of(embedded("src/statement/assets/phrases.txt"))) {
      const auto words = words_of(line);
      if (words.empty() || line.starts_with('#')) continue;
      if (!line.starts_with(' ')) {
        name = words[0];
      } else if (name.starts_with('=')) {
        for (std::size_t at = 1; at < words.size(); ++at)
          meanings_[{name.substr(1), words[at]}] = words[0];
      } else {
        phrases_[name].wordings.push_back(line.substr(line.find_first_not_of(' ')));
      }
    }
  }

  const Pattern& compiled(std::string_view name, bool is_whole) {
    Pattern& pattern = phrases_.at(name).patterns[static_cast<int>(is_whole)];
    std::call_once(pattern.compiled, [&] {
      pattern.regex =
          std::make_unique<RE2>((is_whole ? "^(" : "(") + expanded(name, pattern.group_names) +
                                (is_whole ? ")$" : R"()(?:\b|$|[^a-z0-9]))"));
      assert(pattern.regex->ok());
    });
    return pattern;
  }

  [[nodiscard]] std::optional<std::string_view> meaning(std::string_view table,
                                                        std::string_view word) const {
    const auto found = meanings_.find({table, word});
    return found == meanings_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::string expanded(std::string_view name, std::vector<std::string_view>& groups) const {
    std::string regex;
    for (std::string_view rest : phrases_.at(name).wordings) {
      regex += regex.empty() ? "(?:" : "|";
      while (!rest.empty()) rest.remove_prefix(expand_first(rest, regex, groups));
    }
    return regex + ")";
  }

  /// Appends the first piece of a wording in RE2's syntax, and returns its length.
  std::size_t expand_first(std::string_view rest, std::string& regex,
                           std::vector<std::string_view>& groups) const {
    const char first = rest.front();
    const std::size_t name_end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
    const std::string_view name = rest.substr(1, name_end - 1);
    const bool has_name = !name.empty() && name_end != std::string_view::npos;
    if (first == '{' && has_name) {
      regex += expanded(name, groups);
      return name_end + 1;
    }
    if (first == '(' && has_name && rest[name_end] == '=') {
      groups.push_back(name);
      regex += '(';
      return name_end + 1;
    }
    std::size_t size = 1;
    if (first == '\\') size = rest[1] == 'p' ? rest.find('}') + 1 : 2;
    if (first == '[') size = rest.find(']') + 1;
    if (first == ' ')
      regex += " ?";
    else if (first == '(')
      regex += "(?:";
    else if (first >= 'A' && first <= 'Z')
      regex += fmt::format("(?:[{}][0-9]+)", first == 'T' ? "NVE" : rest.substr(0, 1));
    else
      regex += rest.substr(0, size);
    return size;
  }

  std::map<std::string_view, Phrase> phrases_;
  std::map<std::pair<std::string_view, std::string_view>, std::string_view> meanings_;
};

Phrasebook& phrasebook() {
  static Phrasebook book;
  return book;
}

std::optional<Match> matched(const Pattern& pattern, std::string_view text, std::size_t from) {
  // The first piece may have a character too many, which showed that a word ends.
  constexpr std::size_t first_group = 2;
  std::vector<re2::StringPiece> pieces(first_group + pattern.group_names.size());
  if (text.empty()) text = "";  // RE2 tells an empty match from none by its address.
  if (!pattern.regex->Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED,
                            pieces.data(), static_cast<int>(pieces.size())))
    return std::nullopt;
  const auto begin = static_cast<std::size_t>(pieces[1].data() - text.data());
  Match match{begin, begin + pieces[1].size()};
  while (match.begin + 1 < match.end && text[match.begin] == ' ') ++match.begin;
  for (std::size_t at = first_group; at < pieces.size(); ++at) {
    if (!pieces[at].empty())
      match.groups.emplace_back(pattern.group_names[at - first_group],
                                std::string_view(pieces[at].data(), pieces[at].size()));
  }
  return match;
}

bool cuts_a_word(std::string_view text, std::size_t at) {
  const auto in_word = [&](std::size_t place) { return text[place] >= 'a' && text[place] <= 'z'; };
  return at > 0 && at < text.size() && in_word(at - 1) && in_word(at);
}

}  // namespace

std::string_view Match::operator[](std::string_view name) const {
  const auto found =
      std::ranges::find_if(groups, [&](const auto& group) { return group.first == name; });
  return found == groups.end() ? std::string_view() : found->second;
}

std::optional<Match> find_phrase(std::string_view phrase, std::string_view text, std::size_t from) {
  const Pattern& pattern = phrasebook().compiled(phrase, false);
  while (from <= text.size()) {
    auto match = matched(pattern, text, from);
    if (!match || !cuts_a_word(text, match->begin)) return match;
    from = match->begin + 1;
  }
  return std::nullopt;
}

std::vector<Match> find_phrases(std::string_view phrase, std::string_view text) {
  std::vector<Match> matches;
  for (std::size_t from = 0; auto match = find_phrase(phrase, text, from);) {
    from = std::max(match->end, match->begin + 1);
    matches.push_back(std::move(*match));
  }
  return matches;
}

std::optional<Match> as_phrase(std::string_view phrase, std::string_view text) {
  return matched(phrasebook().compiled(phrase, true), text, 0);
}

std::string without_phrase(std::string_view phrase, std::string_view text) {
  std::string rest;
  std::size_t from = 0;
  for (const Match& match : find_phrases(phrase, text)) {
    rest.append(text.substr(from, match.begin - from)) += ' ';
    from = match.end;
  }
  return rest.append(text.substr(from));
}

std::optional<std::string_view> meaning_of(std::string_view table, std::string_view word) {
  return phrasebook().meaning(table, word);
}

}  // namespace prunery::statement
