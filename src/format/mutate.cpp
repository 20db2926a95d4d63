// Changes one thing in a legal input.

#include <algorithm>

#include "format/generate.hpp"
#include "format/random/numbers.hpp"
#include "format/read/reading.hpp"
#include "format/survey.hpp"
#include "format/write/replay.hpp"

namespace prunery::format {
namespace {

constexpr int tries_for_mutation = 10;

void change_number(Document& document, int part, bool is_size, Random& random) {
  const std::span<Number> values = document.values_of(part);
  const Range range = document.parts[part].range;
  Number& value = values[random.below(values.size())];
  const Wide nearby = Wide{value} + random.one_of({-2, -1, -1, 1, 1, 2});
  const Number other = document.values[random.below(document.values.size())];
  value = saturated(
      is_size || range.is_empty() || random.percent(40)
          ? nearby
          : random.one_of<Wide>({other, other, -Wide{value}, 2 * Wide{value}, value / 2, range.low,
                                 range.high, of_any_magnitude(random, range)}));
}

void change_character(std::span<Number> text, std::string_view alphabet, Random& random) {
  Number& symbol = text[random.below(text.size())];
  if (alphabet.empty() || random.percent(40)) {
    std::swap(symbol, text[random.below(text.size())]);
  } else {
    symbol = static_cast<unsigned char>(alphabet[random.below(alphabet.size())]);
  }
}

void drop_or_repeat(Document& document, int list, Random& random) {
  const std::vector<int> children = document.children(list);
  if (children.empty()) return;
  const int change = random.percent(50) ? 1 : -1;
  document.parts[children[random.below(children.size())]].copies += change;
  const int counter = document.parts[list].counted_by;
  if (counter != none && document.parts[counter].kind == Part::Kind::numbers)
    document.values_of(counter).front() += change;
}

void change_part(const Survey& survey, Document& document, int index, Random& random) {
  const Part& part = document.parts[index];
  const Node& node = survey.nodes[part.id];
  if (part.kind == Part::Kind::list) {
    drop_or_repeat(document, index, random);
    return;
  }
  if (part.size == 0) return;
  const std::span<Number> values = document.values_of(index);
  if (part.kind == Part::Kind::characters) {
    change_character(values,
                     node.item != nullptr ? node.item->alphabet : node.clause->as<Grid>()->alphabet,
                     random);
  } else if (values.size() > 1 && random.percent(25)) {
    const int one = random.below(values.size());
    std::swap(values[one], values[random.below(values.size())]);
  } else {
    change_number(document, index, node.is_size, random);
  }
}

}  // namespace

std::optional<std::string> mutate(const Description& description, std::string_view input,
                                  Random& random) {
  const std::optional<Document> original = read_document(description, input);
  if (!original || original->parts.empty()) return std::nullopt;
  for (int tries = 0; tries < tries_for_mutation; ++tries) {
    Document document = *original;
    change_part(description.survey(), document, random.below(document.parts.size()), random);
    auto changed = replayed(description, document, 2 * std::ssize(input) + 1000);
    if (changed && *changed != input) return changed;
  }
  return std::nullopt;
}

}  // namespace prunery::format
