// Changes a few things in a legal input. Most changes keep nearly all of it, so that a search can
// climb by them.

#include <algorithm>

#include "format/generate.hpp"
#include "format/random/draws.hpp"
#include "format/read/reading.hpp"
#include "format/survey.hpp"
#include "format/write/replay.hpp"

namespace prunery::format {
namespace {

constexpr int tries_for_mutation = 10;
/// A count that is wished for may be this large. Larger ones would make each run slow.
constexpr Number most_wished_count = 20'000;
constexpr std::int64_t most_added_bytes = 25 * most_wished_count;

class Mutator {
 public:
  Mutator(const Survey& survey, Document& document, Random& random, const Wishes& wishes)
      : survey_(survey), document_(document), random_(random), wishes_(wishes) {}

  /// Each item is as likely, however many values it has.
  void change_something() {
    std::vector<std::vector<int>> by_id(survey_.nodes.size());
    for (int part = 0; part < std::ssize(document_.parts); ++part)
      by_id[document_.parts[part].id].push_back(part);
    std::erase(by_id, std::vector<int>());
    const std::vector<int>& column = by_id[random_.below(by_id.size())];
    const int index = column[random_.below(column.size())];
    const Part& part = document_.parts[index];
    const Node& node = survey_.nodes[part.id];
    const bool is_text = part.kind == Part::Kind::characters;
    const bool has_length = is_text || (part.kind == Part::Kind::numbers && node.item->count);
    if (part.kind == Part::Kind::list || (has_length && random_.percent(25))) {
      change_length(index);
    } else if (part.size == 0) {
      change_length(document_.list_around(index));
    } else if (node.is_size && !is_text && random_.percent(50)) {
      const auto counted = std::ranges::find(document_.parts, index, &Part::counted_by);
      if (counted != document_.parts.end())
        change_length(static_cast<int>(counted - document_.parts.begin()));
    } else if (is_text && !wishes_.words.empty() && random_.percent(40)) {
      const std::string& word = any_of(wishes_.words);
      plant(index, {word.begin(), word.end()});
    } else if (is_text && column.size() > 1 && random_.percent(20)) {
      const std::span<const Number> other = document_.values_of(any_of(column));
      plant(index, {other.begin(), other.end()});
    } else {
      change_values(index, has_length && random_.percent(80) ? std::vector{index} : column);
    }
  }

 private:
  template <class Each>
  const Each& any_of(const std::vector<Each>& all) {
    return all[random_.below(all.size())];
  }

  Number wished_number() {
    const Wide wish = any_of(wishes_.numbers);
    return saturated(wish + random_.one_of({0, 0, 0, 1, -1}));
  }

  Slice any_slice(int count) {
    const auto length = static_cast<int>(of_any_magnitude(random_, {1, count}));
    return {random_.one_of({0, count - length, random_.between(0, count - length),
                            random_.between(0, count - length)}),
            length};
  }

  /// Drops or repeats a slice, in all that has the same count.
  void change_length(int index) {
    if (index == none || document_.length_of(index) == 0) return;
    const int length = document_.length_of(index);
    Slice slice = any_slice(length);
    int copies = random_.one_of({0, 2});
    Number target = length + (copies - 1) * slice.length;
    if (const Number wish = wishes_.numbers.empty() ? 0 : wished_number();
        wish > 0 && wish <= most_wished_count && random_.percent(40)) {
      target = wish;
      slice = {0, length};
      copies = static_cast<int>((wish + length - 1) / length);
    }
    const int counter = document_.parts[index].counted_by;
    for (int other = 0; other < std::ssize(document_.parts); ++other) {
      if (other == index || (counter != none && document_.parts[other].counted_by == counter))
        repeat(other, slice, copies, target);
    }
    if (counter != none && document_.parts[counter].kind == Part::Kind::numbers)
      document_.values_of(counter).front() += target - length;
  }

  void repeat(int index, Slice slice, int copies, Number most) {
    if (slice.end() > document_.length_of(index) ||
        std::ssize(document_.values) > most_generated_bytes / 100)
      return;
    if (document_.parts[index].kind == Part::Kind::list) {
      const std::vector<int> children = document_.children(index);
      for (int place = slice.start; place < slice.end(); ++place)
        document_.parts[children[place]].copies = copies;
      return;
    }
    const std::span<const Number> old = document_.values_of(index);
    std::vector<Number> values(old.begin(), old.begin() + slice.start);
    for (int copy = 0; copy < copies; ++copy)
      values.insert(values.end(), old.begin() + slice.start, old.begin() + slice.end());
    values.insert(values.end(), old.begin() + slice.end(), old.end());
    values.resize(std::min(std::ssize(values), most));
    document_.replace_values(index, values);
  }

  /// As the whole text, or over its start, its end or its middle.
  void plant(int index, const std::vector<Number>& word) {
    const std::span<Number> text = document_.values_of(index);
    if (word.size() >= text.size() || random_.percent(25)) {
      const int counter = document_.parts[index].counted_by;
      if (counter != none && document_.parts[counter].kind == Part::Kind::numbers)
        document_.values_of(counter).front() += std::ssize(word) - std::ssize(text);
      document_.replace_values(index, word);
      return;
    }
    const auto room = static_cast<int>(text.size() - word.size());
    std::ranges::copy(word, text.begin() + random_.one_of({0, room, random_.between(0, room)}));
  }

  Number another(int index, Number value) {
    const Part& part = document_.parts[index];
    const Node& node = survey_.nodes[part.id];
    const bool is_wished = !wishes_.numbers.empty() && random_.percent(35);
    if (part.kind == Part::Kind::characters) {
      const std::string& alphabet =
          node.item != nullptr ? node.item->alphabet : node.clause->as<Grid>()->alphabet;
      const Number wish = is_wished ? wished_number() : 0;
      if (std::ranges::count(alphabet, wish) > 0) return wish;
      return alphabet.empty() ? value : alphabet[random_.below(alphabet.size())];
    }
    const Wide nearby = Wide{value} + random_.one_of({-2, -1, -1, 1, 1, 2});
    if (is_wished && !node.is_size && node.item != nullptr && node.item->words.empty())
      return saturated(Wide{wished_number()} * power_of_ten(node.item->scale));
    // An edge's ends have the range of its graph.
    const Range range =
        document_
            .parts[node.item == nullptr && part.size == 2 ? document_.list_around(index) : index]
            .range;
    if (node.is_size || range.is_empty() || random_.percent(30)) return saturated(nearby);
    // Steps of every length let a search close in on a value from afar.
    if (const Number reach = saturated(Wide{magnitude(value)} + 1); random_.percent(50))
      return range.clamped(Wide{value} + of_any_magnitude(random_, {-reach, reach}));
    const Number other = any_of(document_.values);
    return saturated(random_.one_of<Wide>({other, other, -Wide{value}, 2 * Wide{value}, value / 2,
                                           range.low, range.high, uniform(random_, range),
                                           of_any_magnitude(random_, range)}));
  }

  /// Takes the values of these parts as one row.
  void change_values(int index, const std::vector<int>& parts) {
    std::vector<Number> row;
    for (const int part : parts)
      std::ranges::copy(document_.values_of(part), std::back_inserter(row));
    const auto count = static_cast<int>(row.size());
    const Slice slice = any_slice(count);
    const std::span<Number> chosen = std::span(row).subspan(slice.start, slice.length);
    Number& one = row[random_.below(count)];
    const Number other = another(index, one);
    switch (count == 1 || random_.percent(40) ? -1 : random_.below(6)) {
      case 0:
        std::swap(one, row[random_.below(count)]);
        break;
      case 1:
        std::ranges::fill(chosen, random_.percent(50) ? chosen.front() : other);
        break;
      case 2:
        std::ranges::copy(std::vector(chosen.begin(), chosen.end()),
                          row.begin() + random_.between(0, count - slice.length));
        break;
      case 3:
        std::ranges::reverse(chosen);
        break;
      case 4:
        std::ranges::sort(chosen);
        break;
      case 5:  // All move by as much as one does.
        for (const Wide shift = Wide{other} - one; Number & value : chosen)
          value = saturated(value + shift);
        break;
      default:
        one = other;
    }
    for (auto next = row.begin(); const int part : parts) {
      for (Number& value : document_.values_of(part)) value = *next++;
    }
  }

  const Survey& survey_;
  Document& document_;
  Random& random_;
  const Wishes& wishes_;
};

}  // namespace

std::optional<std::string> mutate(const Description& description, std::string_view input,
                                  Random& random, const Wishes& wishes) {
  const std::optional<Document> original = read_document(description, input);
  if (!original || original->parts.empty()) return std::nullopt;
  for (int tries = 0; tries < tries_for_mutation; ++tries) {
    Document document = *original;
    Mutator mutator(description.survey(), document, random, wishes);
    for (int changes = random.one_of({1, 1, 1, 2, 3}); changes > 0; --changes)
      mutator.change_something();
    const std::int64_t added = wishes.numbers.empty() ? 1000 : most_added_bytes;
    auto changed = replayed(description, document, 2 * std::ssize(input) + added);
    if (changed && *changed != input) return changed;
  }
  return std::nullopt;
}

}  // namespace prunery::format
