#include "diagnose/repair/neighbours.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/random.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

struct Word {
  std::string_view text;
  /// Its place on the first line; or on a later one, where all places of a long line are one.
  std::pair<bool, std::size_t> column;
};

/// Without the numbers that may say how many lines or words follow.
std::vector<Word> free_words(std::string_view input) {
  constexpr std::size_t longest_record = 4;
  const std::vector<std::string_view> lines = lines_of(trimmed_end(input));
  std::set<std::int64_t> counts;
  for (std::size_t line = 1; line < lines.size(); ++line)
    counts.insert({std::ssize(words_of(lines[line])), std::ssize(trimmed_end(lines[line])),
                   static_cast<std::int64_t>(lines.size() - line)});
  std::vector<Word> words;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::vector<std::string_view> row = words_of(lines[line]);
    const bool is_header = line + 1 < lines.size() && (line == 0 || row.size() == 1);
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (!is_header || !counts.contains(as_number(row[at]).value_or(-1)))
        words.push_back({row[at], {line == 0, line > 0 && row.size() > longest_record ? 0 : at}});
    }
  }
  return words;
}

std::string other_word(std::string_view word, const std::vector<std::string_view>& column,
                       Random& random) {
  const std::string_view model = column[random.below(column.size())];
  const std::optional<std::int32_t> number = as_number<std::int32_t>(word);
  const std::optional<std::int32_t> other = as_number<std::int32_t>(model);
  if (as_number(word) && (!number || !other)) return std::string(model);
  if (!number)
    return std::string(word).replace(random.below(word.size()), 1, 1,
                                     model[random.below(model.size())]);
  const std::int64_t gap = std::int64_t{*other} - *number;
  const std::int64_t step = std::clamp<std::int64_t>(gap, -1, 1);
  return std::to_string(*number + random.one_of({gap, gap - step, gap / 2, step}));
}

}  // namespace

std::vector<std::string> neighbours_of(std::span<const std::string> inputs, std::size_t count,
                                       std::uint64_t seed) {
  constexpr std::size_t tries_for_each = 3;
  std::map<std::pair<bool, std::size_t>, std::vector<std::string_view>> columns;
  for (const std::string& input : inputs) {
    for (const Word& word : free_words(input)) columns[word.column].push_back(word.text);
  }
  std::set<std::string> seen(inputs.begin(), inputs.end());
  std::vector<std::string> made;
  Random random(seed);
  for (std::size_t tries = 0;
       !inputs.empty() && tries < tries_for_each * count && made.size() < count; ++tries) {
    // Every other one goes on from a neighbour.
    std::string input = tries % 2 == 1 && !made.empty() ? made[random.below(made.size())]
                                                        : inputs[random.below(inputs.size())];
    const std::vector<Word> words = free_words(input);
    if (words.empty()) continue;
    const Word& word = words[random.below(words.size())];
    if (columns[word.column].empty()) continue;
    input.replace(word.text.data() - input.data(), word.text.size(),
                  other_word(word.text, columns[word.column], random));
    if (seen.insert(input).second) made.push_back(std::move(input));
  }
  return made;
}

}  // namespace prunery::diagnose
