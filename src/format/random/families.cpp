#include "format/random/families.hpp"

#include <algorithm>
#include <array>

#include "format/survey.hpp"
#include "text/messages.hpp"

namespace prunery::format {
namespace {

constexpr auto names_of_extremes = std::to_array<std::string_view>(
    {"extremes-1", "extremes-2", "extremes-3", "extremes-4", "extremes-5", "extremes-6",
     "extremes-7", "extremes-8", "extremes-9", "extremes-10", "extremes-11", "extremes-12",
     "extremes-13", "extremes-14"});

struct Features {
  int sizes = 0;
  bool sequences = false;
  bool negatives = false;
  int texts = 0;
  bool grids = false;
  bool edges = false;
  bool graphs = false;
};

Features features_of(const Survey& survey) {
  Features has;
  for (const Node& node : survey.nodes) {
    if (node.item == nullptr) {
      const auto* const graph = node.clause->as<Graph>();
      has.grids |= node.clause->as<Grid>() != nullptr;
      has.edges |= graph != nullptr;
      has.graphs |= graph != nullptr && !graph->is_tree;
    } else if (node.is_size) {
      has.sizes += node.item != survey.case_counter ? 1 : 0;
      has.texts += node.item->kind == Item::Kind::text ? 1 : 0;
    } else if (!node.range.is_point()) {
      has.sequences |= survey.is_series(node);
      has.negatives |= node.range.low <= 0;
    }
  }
  return has;
}

}  // namespace

std::vector<StyledFamily> styled_families(const Description& description) {
  const Features has = features_of(description.survey());
  const bool has_cases = description.most_cases() > 1;
  std::vector<StyledFamily> all;
  const auto small = [&](bool suits, std::string_view name, std::string_view text, Habit habit) {
    habit.extent = Extent::small;
    if (suits)
      all.push_back({{name, text, Sizes::small}, {.habit = habit, .cases = fair_file.cases / 5}});
  };
  const auto large = [&](bool suits, std::string_view name, std::string_view text, Habit habit) {
    if (suits) all.push_back({{name, text, Sizes::largest}, {plain_otherwise(habit)}});
  };
  const auto targeted = [&](bool suits, std::string_view name, std::string_view text, Habit habit) {
    Style style{plain_otherwise(habit)};
    // A graph is worst for a search from its first vertex.
    for (const Node& node : description.survey().nodes) {
      Habit& own = style.own.emplace_back(style.habit);
      if (habit.shape != Shape::any && node.item != nullptr &&
          !description.survey().is_series(node))
        own.spread = Spread::lowest;
    }
    if (suits) all.push_back({{name, text, Sizes::largest, true}, style});
  };
  const auto tree = [&](std::string_view name, std::string_view text, Shape shape) {
    large(has.edges, name, text, {.shape = shape, .density = Density::sparse});
  };

  small(true, "small", translatable("small random cases"), {});
  small(true, "close", translatable("small values, close together"), {.spread = Spread::narrow});
  small(true, "ends", translatable("values at the ends of their ranges"), {.spread = Spread::ends});
  small(has.sequences, "ties", translatable("many equal values"), {.spread = Spread::ties});
  small(has.negatives, "zeros", translatable("zeros and negative values"),
        {.spread = Spread::zeros});
  small(true, "overflow", translatable("small cases with huge values"),
        {.spread = Spread::near_highest});
  small(true, "powers", translatable("values around powers and squares"),
        {.spread = Spread::landmarks});
  large(true, default_family, translatable("random values, at the largest size"), {});
  large(true, "highest", translatable("the largest size and the largest values"),
        {.spread = Spread::highest});
  large(true, "lowest", translatable("the largest size and the smallest values"),
        {.spread = Spread::lowest});
  large(has.sizes > 0, "crowded", translatable("the largest size, with few different values"),
        {.spread = Spread::narrow});
  large(has.sequences, "steps", translatable("tiny values in lists, and other values far apart"),
        {.spread = Spread::steps});
  large(has.sequences, "sorted", translatable("rising values"), {.order = Order::rising});
  large(has.sequences, "reversed", translatable("falling values"), {.order = Order::falling});
  large(has.sequences, "constant", translatable("one value again and again"),
        {.order = Order::constant});
  large(has.sequences, "alternating", translatable("the two extremes in turn"),
        {.spread = Spread::ends, .order = Order::zigzag});
  large(has.sequences, "outlier", translatable("one tiny value among huge ones"),
        {.spread = Spread::near_highest, .outlier = Outlier::somewhere});
  large(has.sizes > 1, "wide", translatable("the first size small, the others large"),
        {.extent = Extent::wide});
  large(has.sizes > 1, "tall", translatable("the first size large, the others small"),
        {.extent = Extent::tall});
  tree("path", translatable("one long path"), Shape::path);
  tree("star", translatable("one vertex joined to all others"), Shape::star);
  tree("deep", translatable("a deep tree"), Shape::deep);
  tree("binary", translatable("a binary tree"), Shape::binary);
  tree("broom", translatable("a long path that ends in a star"), Shape::broom);
  large(has.graphs, "sparse", translatable("a graph with few edges"), {.density = Density::sparse});
  large(has.graphs, "dense", translatable("a graph with almost every edge"),
        {.density = Density::dense});
  large(has.texts > 0, "periodic", translatable("strings that repeat a short piece"),
        {.pattern = Pattern::periodic});
  large(has.texts > 0, "one-letter", translatable("strings of almost only one letter"),
        {.pattern = Pattern::constant});
  large(has.texts > 0, "palindrome", translatable("strings that read almost the same backwards"),
        {.pattern = Pattern::palindrome});
  large(has.texts > 0, "runs", translatable("strings with long runs of one letter"),
        {.pattern = Pattern::runs});
  large(has.texts > 1, "unmatched", translatable("strings with no letter in common"),
        {.pattern = Pattern::unmatched});
  large(has.grids, "open", translatable("a grid with no walls"), {.terrain = Terrain::open});
  large(has.grids, "walled", translatable("a grid of almost only walls"),
        {.terrain = Terrain::walled});
  large(has.grids, "winding", translatable("a grid with one long winding way"),
        {.terrain = Terrain::winding});
  for (std::size_t number = 0; const Recipe& recipe : recipes_of_extremes(description)) {
    all.push_back({{names_of_extremes.at(number++),
                    translatable("some items at their lowest, and the others at their highest"),
                    Sizes::largest},
                   style_of(description, recipe, greatest_number)});
  }
  // Only a stated limit on the cases makes a file of that many fair.
  if (has_cases && description.most_cases() != SIZE_MAX) {
    all.push_back({{"many", translatable("as many cases as a file may have"), Sizes::largest},
                   {.habit = {.extent = Extent::small},
                    .cases = std::min(saturated(description.most_cases()), most_cases_made)}});
  }
  targeted(has.sequences, "anti-quicksort",
           translatable("values in the worst order for a quicksort with the middle as its pivot"),
           {.order = Order::against_middle_pivot});
  targeted(has.sequences, "anti-hash",
           translatable("values that all go into one bucket of an unordered_map"),
           {.spread = Spread::same_bucket});
  targeted(has.graphs, "anti-spfa", translatable("a long narrow grid, which defeats SPFA"),
           {.shape = Shape::grid});
  targeted(has.texts > 0, "thue-morse",
           translatable("the Thue-Morse word, which defeats hashes modulo 2^64"),
           {.outlier = Outlier::nowhere, .pattern = Pattern::thue_morse});
  return all;
}

}  // namespace prunery::format
