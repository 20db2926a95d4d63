#include "classroom/likeness.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "source/tokens.hpp"

namespace prunery::classroom {
namespace {

constexpr std::size_t run_length = 12;
constexpr std::size_t fewest_tokens = 60;
constexpr int least_percent = 80;

/// Without the #include lines, which everybody has alike.
std::vector<source::Token> own_tokens(std::string_view text, const source::Dialect& dialect) {
  std::vector<source::Token> tokens;
  bool in_include = false;
  for (const source::Token& token : source::tokens_of(text, dialect)) {
    in_include =
        token.in_directive && (token.text == "include" || (in_include && !token.starts_line));
    if (!in_include && token.text != "#") tokens.push_back(token);
  }
  return tokens;
}

/// Each name stands as the place where the run first has it, so renaming changes nothing.
std::uint32_t hash_of(std::span<const source::Token> tokens) {
  std::string shape;
  for (const source::Token& token : tokens) {
    if (token.kind == source::Token::Kind::word) {
      const auto first = std::ranges::find(tokens, token.text, &source::Token::text);
      shape += static_cast<char>('a' + (first - tokens.begin()));
    } else {
      shape += token.text;
    }
    shape += ' ';
  }
  return static_cast<std::uint32_t>(std::hash<std::string>()(shape));
}

int percent_shared(const Shingles& left, const Shingles& right) {
  std::size_t both = 0;
  for (std::size_t at_left = 0, at_right = 0; at_left < left.size() && at_right < right.size();) {
    const std::uint32_t lower = std::min(left[at_left], right[at_right]);
    both += left[at_left] == right[at_right] ? 1 : 0;
    at_left += left[at_left] == lower ? 1 : 0;
    at_right += right[at_right] == lower ? 1 : 0;
  }
  return both == 0 ? 0 : static_cast<int>(100 * both / (left.size() + right.size() - both));
}

}  // namespace

Shingles shingles_of(std::string_view text, const source::Dialect& dialect) {
  const std::vector<source::Token> tokens = own_tokens(text, dialect);
  if (tokens.size() < fewest_tokens) return {};
  Shingles shingles;
  for (std::size_t start = 0; start + run_length <= tokens.size(); ++start) {
    shingles.push_back(hash_of(std::span(tokens).subspan(start, run_length)));
  }
  std::ranges::sort(shingles);
  return {shingles.begin(), std::ranges::unique(shingles).begin()};
}

std::vector<AlikePair> alike_pairs(std::span<const Shingles> sources) {
  std::vector<AlikePair> pairs;
  for (std::size_t second = 0; second < sources.size(); ++second) {
    AlikePair best{.second = second};
    for (std::size_t first = 0; first < second && best.percent < 100; ++first) {
      const std::size_t fewer = std::min(sources[first].size(), sources[second].size());
      const std::size_t more = std::max(sources[first].size(), sources[second].size());
      if (100 * fewer < least_percent * more) continue;
      const int percent = percent_shared(sources[first], sources[second]);
      if (percent > best.percent) best = {first, second, percent};
    }
    if (best.percent >= least_percent) pairs.push_back(best);
  }
  return pairs;
}

}  // namespace prunery::classroom
