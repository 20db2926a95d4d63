#include "draft/values.hpp"

#include <algorithm>
#include <set>

#include "draft/layout.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

constexpr std::int64_t largest_round_bound = 1'000'000'000'000'000'000;

/// How many decimals it has, if it is written as 12 or -0.50 is.
std::optional<std::size_t> decimals_of(std::string_view word) {
  const std::size_t point = std::min(word.find('.'), word.size());
  const std::string_view whole = word.substr(0, point);
  const std::string_view fraction = word.substr(std::min(point + 1, word.size()));
  const bool fine = (whole == "-0" || number_in(whole) != no_number) && !word.ends_with('.') &&
                    fraction.find_first_not_of("0123456789") == std::string_view::npos;
  return fine ? std::optional(fraction.size()) : std::nullopt;
}

}  // namespace

std::int64_t round_up(std::int64_t value) {
  for (std::int64_t power = 10; power < largest_round_bound; power *= 10) {
    for (const std::int64_t bound : {power, 2 * power, 5 * power}) {
      if (bound >= value) return bound;
    }
  }
  return std::max(value, largest_round_bound);
}

std::int64_t round_below(std::int64_t value) {
  std::int64_t below = 0;
  for (std::int64_t power = 1; power < largest_round_bound; power *= 10) {
    for (const std::int64_t bound : {power, 2 * power, 5 * power}) {
      if (bound < value) below = bound;
    }
  }
  return below;
}

std::string short_form(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t zeros = digits.size() - 1 - digits.find_last_not_of('0');
  if (number == 0 || zeros < 4) return digits;
  digits.resize(digits.size() - zeros);
  if (digits == "1" || digits == "-1") return fmt::format("{}0^{}", digits, zeros);
  return fmt::format("{}*10^{}", digits, zeros);
}

std::optional<std::vector<std::int64_t>> as_integers(Column column) {
  std::vector<std::int64_t> numbers;
  for (const std::string& word : column) {
    if (numbers.emplace_back(number_in(word)) == no_number) return std::nullopt;
  }
  return numbers;
}

std::optional<Reals> as_reals(Column column) {
  constexpr std::size_t longest = 17;  // Scaled to an integer, it must fit 64 bits.
  Reals reals;
  for (const std::string_view word : column) {
    const auto decimals = decimals_of(word);
    if (!decimals || word.size() > longest) return std::nullopt;
    reals.decimals = std::max(reals.decimals, *decimals);
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    const bool has_fraction =
        digits.find_first_not_of('0', digits.size() - *decimals) < digits.size();
    const std::int64_t reach =
        number_in(digits.substr(0, digits.find('.'))) + (has_fraction ? 1 : 0);
    reals.wholes.push_back(word.starts_with('-') ? -reach : reach);
  }
  return reals;
}

std::optional<std::string> guessed_words(Column column) {
  constexpr std::size_t most_words = 5;
  std::set<std::string> words;
  for (const std::string& word : column) {
    const bool is_word = word.size() > 1 && std::ranges::all_of(word, [](char symbol) {
                           return (symbol | 32) >= 'a' && (symbol | 32) <= 'z';
                         });
    words.insert(in_quotes(word));
    if (!is_word || words.size() > most_words) return std::nullopt;
  }
  if (column.size() < convincing || column.size() < 2 * words.size()) return std::nullopt;
  return "{" + joined(words, ", ") + "}";
}

std::string guessed_characters(Column column) {
  if (column.empty()) return in_quotes("a-z");
  std::set<char> seen;
  for (const std::string& word : column) seen.insert(word.begin(), word.end());
  std::string characters;
  for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
    const auto first = seen.lower_bound(range.front());
    const auto last = seen.upper_bound(range.back());
    // Up to four letters may well be a code, such as UDLR. Any digit but 0 and 1 suggests a number.
    const bool whole =
        range == "0-9" ? first != last && *std::prev(last) > '2' : std::distance(first, last) > 4;
    if (!whole) continue;
    characters += range;
    seen.erase(first, last);
  }
  const bool has_hyphen = seen.erase('-') > 0;
  characters.append(seen.begin(), seen.end());
  return in_quotes(has_hyphen ? characters + '-' : characters);
}

}  // namespace prunery::draft
