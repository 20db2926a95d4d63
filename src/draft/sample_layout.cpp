// From the cheapest shape of the samples to parts, with the names that contests usually give.

#include <algorithm>
#include <map>

#include "draft/layout.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using SampleLines = std::vector<std::vector<Line>>;

/// The search starts with so many samples. It takes in another only if its shape does not fit.
constexpr std::size_t samples_searched = 4;
constexpr std::size_t most_samples_searched = 10;
/// More numbers than this on a line, none of them a count, are one array.
constexpr std::size_t most_single_items = 6;
constexpr std::string_view size_letters = "nmkqp";
constexpr std::string_view value_letters = "abcdefgxyz";

std::optional<PricedShape> shape_of_all(const SampleLines& texts) {
  std::vector<Lines> searched(texts.begin(), texts.end());
  searched.resize(std::min(searched.size(), samples_searched));
  while (searched.size() <= most_samples_searched) {
    auto found = cheapest_shape(searched);
    if (!found) break;
    Matcher matcher;
    const auto misfit = std::ranges::find_if_not(
        texts, [&](Lines text) { return matcher.match_whole(found->shape, text); });
    if (misfit == texts.end()) return found;
    searched.emplace_back(*misfit);
  }
  return std::nullopt;
}

// NOLINTBEGIN(misc-no-recursion): blocks nest only a few deep.
class ShapeNamer {
 public:
  ShapeNamer(const Shape& shape, const SampleLines& texts) : shape_(shape) {
    for (const Lines text : texts) matcher_.match_whole(shape, text);
    find_counts(shape, {});
  }

  std::vector<Part> parts() { return parts_of(shape_, {}); }

 private:
  using Place = std::pair<const Step*, std::size_t>;
  using InSight = std::vector<std::string>;

  void find_counts(const Shape& steps, std::vector<Place> in_sight) {
    for (const Step& step : steps) {
      for (std::size_t index = 0; index < step.numeric.size(); ++index)
        in_sight.emplace_back(&step, index);
      if (step.count && step.count->formula != nullptr) {
        const bool of_cases = in_sight.size() == 1 && step.body.size() > 1;
        for (const std::size_t place : step.count->places)
          counts_[in_sight[place]] = of_cases ? "t" : size_letters;
      }
      find_counts(step.body, in_sight);
    }
  }

  /// For an item that counts no array and no block.
  [[nodiscard]] std::string_view usual_letters(const Step& step, std::size_t index) const {
    if (!step.numeric[index]) return "sw";
    return &step == shape_.data() && shape_.size() > 1 ? size_letters : value_letters;
  }

  Item new_item(std::string_view letters = value_letters) {
    const auto is_free = [&](char letter) { return !names_.has({&letter, 1}); };
    const auto* const letter = std::ranges::find_if(letters, is_free);
    return {.name = names_.take({letter == letters.end() ? letters.begin() : letter, 1})};
  }

  static Fact count_of(const Count& count, const InSight& in_sight) {
    if (count.formula == nullptr) return {std::to_string(count.constant), Witness::samples};
    return {fmt::format(fmt::runtime(count.formula->text), in_sight[count.places[0]],
                        in_sight[count.places[1]]),
            Witness::samples};
  }

  std::vector<Item> items_of(const Step& step, InSight& in_sight) {
    std::vector<Item> items;
    const std::size_t singles = step.numeric.size();
    const auto counter = counts_.lower_bound({&step, 0});
    if (singles > most_single_items &&
        (counter == counts_.end() || counter->first.first != &step)) {
      items.emplace_back(new_item()).count = {std::to_string(singles), Witness::samples};
      in_sight.resize(in_sight.size() + singles);
    } else {
      for (std::size_t index = 0; index < singles; ++index) {
        const auto letters = counts_.find({&step, index});
        items.push_back(
            new_item(letters == counts_.end() ? usual_letters(step, index) : letters->second));
        in_sight.push_back(items.back().name);
      }
    }
    if (step.count) items.emplace_back(new_item()).count = count_of(*step.count, in_sight);
    return items;
  }

  /// Numbers that nothing counts: as many as in one of the samples' lines.
  Part ragged_row(const std::set<std::size_t>& widths) {
    const Fact head{.witness = Witness::samples};
    Part either{.kind = Part::Kind::either, .head = head};
    Item item = new_item();
    for (const std::size_t width : widths) {
      item.count = {std::to_string(width), Witness::samples};
      either.body.push_back(
          {.kind = Part::Kind::branch, .head = head, .body = {{.head = head, .items = {item}}}});
    }
    return either;
  }

  Part part_of(const Step& step, InSight& in_sight) {
    Part part{.head = {.witness = Witness::samples}};
    switch (step.kind) {
      case Step::Kind::items:
        part.items = items_of(step, in_sight);
        break;
      case Step::Kind::choice:
        return either_of(matcher_.operations_of(step), Witness::samples, [&](std::size_t count) {
          std::vector<Item> items(count);
          std::ranges::generate(items, [&] { return new_item(); });
          return items;
        });
      case Step::Kind::text:
        if (const auto& widths = matcher_.widths_of(step); widths.size() > 1 && !widths.contains(0))
          return ragged_row(widths);
        part.items = {{.kind = Item::Kind::text, .name = names_.take("s"), .is_whole_line = true}};
        break;
      case Step::Kind::times:
        part.kind = Part::Kind::times;
        part.count = count_of(*step.count, in_sight);
        break;
      case Step::Kind::until_line:
      case Step::Kind::until_end:
        part.kind = Part::Kind::until;
        part.head.text = step.last_line.empty() ? "eof" : in_quotes(joined(step.last_line, " "));
        break;
    }
    part.body = parts_of(step.body, in_sight);
    return part;
  }

  std::vector<Part> parts_of(const Shape& steps, InSight in_sight) {
    std::vector<Part> parts;
    for (const Step& step : steps) parts.push_back(part_of(step, in_sight));
    return parts;
  }

  const Shape& shape_;
  Matcher matcher_;
  std::map<Place, std::string_view> counts_;  ///< The letters that suit each number that counts.
  Names names_;
};
// NOLINTEND(misc-no-recursion)

SampleLines lines_of_each(std::span<const Sample> samples, bool keep_blank_lines) {
  return transformed(
      samples, [&](const Sample& each) { return words_by_line(each.input, keep_blank_lines); });
}

}  // namespace

std::vector<std::vector<Part>> layouts_of(std::span<const Sample> samples) {
  const SampleLines texts = lines_of_each(samples, false);
  std::vector<std::vector<Part>> layouts;
  if (std::ranges::all_of(texts, &std::vector<Line>::empty)) return layouts;
  const auto found = shape_of_all(texts);
  if (has_blank_line_pattern(samples)) {
    const SampleLines spaced = lines_of_each(samples, true);
    const auto with_blanks = shape_of_all(spaced);
    if (with_blanks && (!found || with_blanks->cost <= found->cost + blank_line_cost))
      layouts.push_back(ShapeNamer(with_blanks->shape, spaced).parts());
  }
  if (found) layouts.push_back(ShapeNamer(found->shape, texts).parts());
  // Numbers that lead are counts of something, so lines at random would surely be illegal.
  const auto starts_with_a_number = [](Lines text) {
    return !text.empty() && number_in(text.front().front()) != no_number;
  };
  if (std::ranges::all_of(texts, starts_with_a_number)) return layouts;
  const Shape any_lines = {{.kind = Step::Kind::until_end, .body = {{Step::Kind::text}}}};
  layouts.push_back(ShapeNamer(any_lines, texts).parts());
  return layouts;
}

bool has_blank_line_pattern(std::span<const Sample> samples) {
  std::ptrdiff_t blank = 0;
  std::ptrdiff_t all = 0;
  for (const std::vector<Line>& lines : lines_of_each(samples, true)) {
    blank += std::ranges::count_if(lines, &Line::empty);
    all += std::ssize(lines);
  }
  return blank >= 2 && 5 * blank <= 2 * all;
}

std::vector<Line> words_by_line(std::string_view input, bool keep_blank_lines) {
  std::vector<Line> lines;
  for (const std::string_view line : lines_of(trimmed_end(input))) {
    Line words = words_of(line);
    if (!words.empty() || (keep_blank_lines && !lines.empty())) lines.push_back(std::move(words));
  }
  return lines;
}

Part either_of(const Operations& operations, Witness witness,
               const std::function<std::vector<Item>(std::size_t count)>& items_after) {
  const Fact head{.witness = witness};
  Part either{.kind = Part::Kind::either, .head = head};
  for (const auto& [word, length] : operations.lengths()) {
    Part line{.head = head, .items = items_after(length - 1)};
    line.items.insert(line.items.begin(), {.kind = Item::Kind::literal,
                                           .choices = {in_quotes(word), Witness::samples}});
    if (operations.lengths().size() == 1) return line;
    either.body.push_back({.kind = Part::Kind::branch, .head = head, .body = {line}});
  }
  return either;
}

std::string in_quotes(std::string_view text) {
  return '"' + replaced_all(replaced_all(std::string(text), "\\", R"(\\)"), "\"", R"(\")") + '"';
}

}  // namespace prunery::draft
