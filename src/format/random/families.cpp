#include "format/random/families.hpp"

#include <algorithm>

#include "format/survey.hpp"
#include "text/messages.hpp"

namespace prunery::format {
namespace {

constexpr std::size_t most_cases_made = 200'000;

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
      has.sequences |=
          node.item->count || (node.loop != none && survey.nodes[node.loop].clause != survey.cases);
      has.negatives |= node.range.low <= 0;
    }
  }
  return has;
}

}  // namespace

std::vector<Recipe> recipes(const Description& description) {
  const Features has = features_of(description.survey());
  const bool has_cases = description.most_cases() > 1;
  std::vector<Recipe> all;
  const auto small = [&](bool suits, std::string_view name, std::string_view text, Style style) {
    style.extent = Extent::small;
    style.cases = fair_file.cases / 5;
    if (suits) all.push_back({{name, text, Sizes::small}, style});
  };
  const auto large = [&](bool suits, std::string_view name, std::string_view text, Style style) {
    if (style.extent == Extent::mixed) style.extent = Extent::largest;
    if (style.spread == Spread::any) style.spread = Spread::uniform;
    if (style.order == Order::any) style.order = Order::shuffled;
    if (style.tree == TreeShape::any) style.tree = TreeShape::random;
    if (style.pattern == Pattern::any) style.pattern = Pattern::random;
    if (style.terrain == Terrain::any) style.terrain = Terrain::random;
    if (suits) all.push_back({{name, text, Sizes::largest}, style});
  };
  const auto tree = [&](std::string_view name, std::string_view text, TreeShape shape) {
    large(has.edges, name, text, {.tree = shape, .density = Density::sparse});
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
  large(has.sizes > 1, "wide", translatable("the first size small, the others large"),
        {.extent = Extent::wide});
  large(has.sizes > 1, "tall", translatable("the first size large, the others small"),
        {.extent = Extent::tall});
  tree("path", translatable("one long path"), TreeShape::path);
  tree("star", translatable("one vertex joined to all others"), TreeShape::star);
  tree("deep", translatable("a deep tree"), TreeShape::deep);
  tree("binary", translatable("a binary tree"), TreeShape::binary);
  tree("broom", translatable("a long path that ends in a star"), TreeShape::broom);
  large(has.graphs, "sparse", translatable("a graph with few edges"), {.density = Density::sparse});
  large(has.graphs, "dense", translatable("a graph with almost every edge"),
        {.density = Density::dense});
  large(has.texts > 0, "periodic", translatable("strings that repeat a short piece"),
        {.pattern = Pattern::periodic});
  large(has.texts > 0, "one-letter", translatable("strings of almost only one letter"),
        {.pattern = Pattern::constant});
  large(has.texts > 0, "palindrome", translatable("strings that read almost the same backwards"),
        {.pattern = Pattern::palindrome});
  large(has.texts > 1, "unmatched", translatable("strings with no letter in common"),
        {.pattern = Pattern::unmatched});
  large(has.grids, "open", translatable("a grid with no walls"), {.terrain = Terrain::open});
  large(has.grids, "walled", translatable("a grid of almost only walls"),
        {.terrain = Terrain::walled});
  large(has.grids, "winding", translatable("a grid with one long winding way"),
        {.terrain = Terrain::winding});
  // Only a stated limit on the cases makes a file of that many fair.
  if (has_cases && description.most_cases() != SIZE_MAX) {
    all.push_back(
        {{"many", translatable("as many cases as a file may have"), Sizes::largest},
         {.extent = Extent::small,
          .cases = static_cast<Number>(std::min(description.most_cases(), most_cases_made))}});
  }
  return all;
}

}  // namespace prunery::format
