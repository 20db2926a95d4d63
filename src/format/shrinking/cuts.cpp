#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "format/edges.hpp"
#include "format/shrinking/passes.hpp"

namespace prunery::format {
namespace {

/// Every pair, and every short slice, is tried only among so few.
constexpr int most_items_for_pairs = 24;

/// The parts that grow and shrink together.
struct Dimension {
  int counter = none;  ///< The number that counts them, if one does.
  int length = 0;
  std::int64_t bytes = 0;
  std::vector<int> lists;
  std::vector<int> rows;      ///< Arrays and texts.
  std::vector<int> pointers;  ///< Numbers that the counter bounds, which may be places in it.
  std::vector<int> graphs;    ///< Whose vertices it counts.
};

/// What else happens when items go.
enum class Also : std::uint8_t {
  nothing,
  renumber,     ///< Pointers follow the items that stay.
  lists_only,   ///< Of a square, the columns go from the end,
  rows_only,    ///< or the rows do.
  shorten_up,   ///< Each value is a distance from its own place, forwards if that fits,
  shorten_down  ///< or backwards.
};

const Graph* graph_at(const Survey& survey, const Part& part) {
  const Node& node = survey.nodes[part.id];
  return part.kind == Part::Kind::list && node.item == nullptr ? node.clause->as<Graph>() : nullptr;
}

std::vector<std::shared_ptr<const Dimension>> dimensions_of(const Survey& survey,
                                                            const Document& document) {
  std::map<int, Dimension> by_part;
  for (int index = 0; index < std::ssize(document.parts) && by_part.size() < most_rewrites;
       ++index) {
    const Part& part = document.parts[index];
    const Item* const item = survey.nodes[part.id].item;
    const Graph* const graph = graph_at(survey, part);
    if (part.bounded_by != none && graph != nullptr) {
      Dimension& vertices = by_part[part.bounded_by];
      vertices.graphs.push_back(index);
      vertices.bytes += part.bytes;
      vertices.length = static_cast<int>(part.range.high + 1);
    } else if (part.bounded_by != none && part.kind == Part::Kind::numbers &&
               !survey.nodes[part.id].is_size) {
      by_part[part.bounded_by].pointers.push_back(index);
    }
    const bool is_single = part.kind == Part::Kind::numbers && !item->count;
    if (is_single || part.kind == Part::Kind::round || (graph != nullptr && graph->is_tree))
      continue;
    Dimension& dimension = by_part[part.counted_by != none ? part.counted_by : index];
    dimension.bytes += part.bytes;
    const bool is_list = part.kind == Part::Kind::list;
    (is_list ? dimension.lists : dimension.rows).push_back(index);
    dimension.length = std::max(
        dimension.length, is_list ? static_cast<int>(document.children(index).size()) : part.size);
  }
  std::vector<std::shared_ptr<const Dimension>> all;
  for (auto& [index, dimension] : by_part) {
    const Part& part = document.parts[index];
    if (part.kind == Part::Kind::numbers && !survey.nodes[part.id].item->count)
      dimension.counter = index;
    all.push_back(std::make_shared<Dimension>(std::move(dimension)));
  }
  return all;
}

/// Places count from 0. One that goes becomes the one before.
Number place_after(Number place, Slice cut) {
  return std::max<Number>(place - std::clamp<Number>(place - cut.start + 1, 0, cut.length),
                          std::min<Number>(place, 0));
}

/// Each vertex that goes is merged into a neighbour, so that what was connected stays so.
void contract(const Survey& survey, Document& document, int list, Slice cut) {
  const Part& part = document.parts[list];
  const Graph& graph = *graph_at(survey, part);
  std::vector<int> edges = document.children(list);
  std::erase_if(edges, [&](int edge) { return document.parts[edge].copies == 0; });
  if (part.range.high > std::ssize(document.values)) return;
  DisjointSets merged(part.range.high + 1);
  const auto goes = [&](int vertex) { return cut.start <= vertex && vertex < cut.end(); };
  const auto ends_of = [&](int edge) {
    const std::span<const Number> ends = document.values_of(edge);
    return Edge{merged.leader(static_cast<int>(ends[0])), merged.leader(static_cast<int>(ends[1]))};
  };
  for (const int edge : edges) {
    const auto [from, to] = ends_of(edge);
    if (!goes(from) && !goes(to)) continue;
    merged.unite(goes(from) ? from : to, goes(from) ? to : from);
    document.parts[edge].copies = 0;
  }
  std::set<std::uint64_t> kept;
  Number dropped = 0;
  for (const int edge : edges) {
    const Edge ends = ends_of(edge);
    int& copies = document.parts[edge].copies;
    if (copies > 0 && ((graph.loopless && ends.from == ends.to) ||
                       (graph.distinct && !kept.insert(ends.key(graph.directed)).second)))
      copies = 0;
    dropped += 1 - copies;
    document.values_of(edge)[0] = place_after(ends.from, cut);
    document.values_of(edge)[1] = place_after(ends.to, cut);
  }
  if (part.counted_by != none && part.counted_by != part.bounded_by)
    document.values_of(part.counted_by).front() -= dropped;
}

void shorten_distances(std::span<Number> values, Slice cut, bool up) {
  for (Number place = 0; place < std::ssize(values); ++place) {
    Number& distance = values[place];
    if (distance < 0 || distance > std::ssize(values)) continue;
    const bool forwards = up ? place + distance < std::ssize(values) : place - distance < 0;
    distance = std::abs(place_after(forwards ? place + distance : place - distance, cut) -
                        place_after(place, cut));
  }
}

void cut_out(const Survey& survey, Document& document, const Dimension& dimension, Slice cut,
             Also also) {
  for (const int list : dimension.graphs) contract(survey, document, list, cut);
  const bool shortens = also == Also::shorten_up || also == Also::shorten_down;
  for (const int pointer : dimension.pointers) {
    const std::span<Number> values = document.values_of(pointer);
    if (shortens && std::ranges::count(dimension.rows, pointer) > 0) {
      shorten_distances(values, cut, also == Also::shorten_up);
    } else if (shortens || also == Also::renumber) {
      const Number first = document.parts[pointer].range.low == 0 ? 0 : 1;
      for (Number& value : values)
        value = value < first ? value : first + place_after(value - first, cut);
    }
  }
  for (const int list : dimension.lists) {
    const std::vector<int> children = document.children(list);
    for (int place = cut.start;
         also != Also::rows_only && place < std::min(cut.end(), static_cast<int>(children.size()));
         ++place)
      document.parts[children[place]].copies = 0;
  }
  for (const int row : dimension.rows) {
    const std::span<Number> values = document.values_of(row);
    const int end = std::min(cut.end(), static_cast<int>(values.size()));
    if (also == Also::lists_only || end <= cut.start) continue;
    std::copy(values.begin() + end, values.end(), values.begin() + cut.start);
    document.parts[row].size -= end - cut.start;
  }
  if (dimension.counter != none) document.values_of(dimension.counter).front() -= cut.length;
}

std::vector<Also> variants_for(const Dimension& dimension) {
  std::vector<Also> variants = {Also::nothing};
  if (!dimension.pointers.empty()) variants.insert(variants.begin(), Also::renumber);
  if (!dimension.lists.empty() && !dimension.rows.empty())
    variants.insert(variants.end(), {Also::lists_only, Also::rows_only});
  if (std::ranges::find_first_of(dimension.rows, dimension.pointers) != dimension.rows.end())
    variants.insert(variants.end(), {Also::shorten_up, Also::shorten_down});
  return variants;
}

}  // namespace

void add_cuts(const Survey& survey, const Document& document, Rewrites& rewrites) {
  const std::size_t room = rewrites.size() + most_rewrites;
  std::vector<std::pair<Slice, std::shared_ptr<const Dimension>>> cuts;
  for (const auto& dimension : dimensions_of(survey, document)) {
    const int length = dimension->length;
    if (cuts.size() > most_rewrites) break;
    // All but the first, and all but the last.
    if (length > 2)
      cuts.insert(cuts.end(), {{{1, length - 1}, dimension}, {{0, length - 1}, dimension}});
    for (const Slice cut : slices(length)) cuts.emplace_back(cut, dimension);
    // What depends on a parity, or on a remainder by three, survives these.
    for (int start = 1; length <= most_items_for_pairs && start + 2 <= length; ++start) {
      cuts.push_back({{start, 2}, dimension});
      if (start + 3 <= length) cuts.push_back({{start, 3}, dimension});
    }
  }
  std::ranges::stable_sort(cuts, std::greater(), [](const auto& each) {
    const auto& [cut, dimension] = each;
    return dimension->bytes * cut.length / dimension->length;
  });
  for (const auto& [slice, whole] : cuts) {
    for (const Also also : variants_for(*whole)) {
      rewrites.emplace_back([&survey, dimension = whole, cut = slice, also](Document& edited) {
        cut_out(survey, edited, *dimension, cut, also);
      });
    }
    if (rewrites.size() > room) return;
  }
}

void add_pair_cuts(const Survey& survey, const Document& document, Rewrites& rewrites) {
  const std::size_t room = rewrites.size() + most_rewrites;
  for (const auto& dimension : dimensions_of(survey, document)) {
    if (dimension->length > most_items_for_pairs || !dimension->graphs.empty() ||
        rewrites.size() > room)
      continue;
    const bool has_numbers = std::ranges::any_of(
        dimension->rows, [&](int row) { return document.parts[row].kind == Part::Kind::numbers; });
    for (int second = 1; second < dimension->length; ++second) {
      for (int first = 0; first < second; ++first) {
        rewrites.emplace_back([&survey, dimension, first, second](Document& edited) {
          for (const int place : {second, first})
            cut_out(survey, edited, *dimension, {place, 1}, Also::renumber);
        });
        if (!has_numbers) continue;
        rewrites.emplace_back([&survey, dimension, first, second](Document& edited) {
          for (const int row : dimension->rows) {
            const std::span<Number> values = edited.values_of(row);
            if (edited.parts[row].kind == Part::Kind::numbers && second < std::ssize(values))
              values[first] = saturated(Wide{values[first]} + values[second]);
          }
          cut_out(survey, edited, *dimension, {second, 1}, Also::nothing);
        });
      }
    }
  }
}

}  // namespace prunery::format
