#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <ranges>
#include <set>

#include "base/random.hpp"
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
  std::set<int> lagging;      ///< The lists and rows that have nothing for its first place.
};

/// What else happens when items go.
enum class Also : std::uint8_t {
  nothing,
  renumber,       ///< Pointers follow the items that stay.
  drop_pointers,  ///< The same, and each round that points to one that goes goes too.
  lists_only,     ///< Of a square, the columns go from the end,
  rows_only,      ///< or the rows do.
  shorten_up,     ///< Each value is a distance from its own place, forwards if that fits,
  shorten_down    ///< or backwards.
};

const Graph* graph_at(const Survey& survey, const Part& part) {
  const Node& node = survey.nodes[part.id];
  return part.kind == Part::Kind::list && node.item == nullptr ? node.clause->as<Graph>() : nullptr;
}

/// It is 1 where there is one fewer than the count says, as with the parents of all but the root.
int lag_of(const Document& document, int index) {
  const int counter = document.parts[index].counted_by;
  if (counter == none || document.parts[counter].kind != Part::Kind::numbers) return 0;
  return document.values_of(counter).front() - 1 == document.length_of(index) ? 1 : 0;
}

using SharedDimension = std::shared_ptr<const Dimension>;

std::vector<SharedDimension> dimensions_of(const Survey& survey, const Document& document) {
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
    if (lag_of(document, index) == 1) dimension.lagging.insert(index);
    dimension.length =
        std::max(dimension.length, document.length_of(index) + lag_of(document, index));
  }
  std::vector<SharedDimension> all;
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
  const auto goes = [&](int vertex) { return cut.contains(vertex); };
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

/// For each number that every place has, where its values stand in Document::values.
std::vector<std::vector<int>> columns_in(const Document& document, const Dimension& dimension) {
  std::map<int, std::vector<int>> by_id;
  const auto add = [&](const Part& part, int owner) {
    std::vector<int>& column = by_id[part.id];
    if (column.empty() && dimension.lagging.contains(owner)) column.push_back(none);
    for (int place = 0; place < part.size; ++place) column.push_back(part.first + place);
  };
  for (const int row : dimension.rows) {
    if (document.parts[row].kind == Part::Kind::numbers) add(document.parts[row], row);
  }
  for (const int list : dimension.lists) {
    for (int inner = list; inner < document.parts[list].end; ++inner) {
      if (document.parts[inner].kind == Part::Kind::numbers) add(document.parts[inner], list);
    }
  }
  std::vector<std::vector<int>> columns;
  for (auto& [id, column] : by_id) {
    if (!column.empty() && std::ssize(column) == dimension.length)
      columns.push_back(std::move(column));
  }
  return columns;
}

Number first_place(const Part& pointer) { return pointer.range.low == 0 ? 0 : 1; }

/// What pointed to one that goes points to where that one pointed, as a child to its grandparent.
void pass_pointers_on(Document& document, const Dimension& dimension, Slice cut) {
  for (const std::vector<int>& column : columns_in(document, dimension)) {
    const auto pointer = std::ranges::find_if(dimension.pointers, [&](int index) {
      const Part& part = document.parts[index];
      return part.first <= column.back() && column.back() < part.first + part.size;
    });
    if (pointer == dimension.pointers.end()) continue;
    const Number first = first_place(document.parts[*pointer]);
    for (const int at : column) {
      // Those that go have mostly been passed on already, so a few steps reach far.
      constexpr int most_steps = 8;
      for (int step = 0; at != none && step < most_steps; ++step) {
        Number& value = document.values[at];
        if (value < first || !cut.contains(value - first) || column[value - first] == none) break;
        value = document.values[column[value - first]];
      }
    }
  }
}

void drop_rounds_that_point(Document& document, const Dimension& dimension, Slice cut) {
  for (const int pointer : dimension.pointers) {
    const Part& part = document.parts[pointer];
    const int list = document.list_around(pointer);
    if (part.size != 1 || list == none ||
        !cut.contains(Wide{document.values[part.first]} - first_place(part)))
      continue;
    const int counter = document.parts[list].counted_by;
    int round = pointer;
    while (document.parts[round].parent != list) round = document.parts[round].parent;
    if (list < dimension.counter || counter == none || counter == dimension.counter ||
        document.parts[counter].kind != Part::Kind::numbers)
      continue;
    document.values_of(counter).front() -= std::exchange(document.parts[round].copies, 0);
  }
}

void move_pointers(Document& document, const Dimension& dimension, Slice cut, Also also) {
  const bool shortens = also == Also::shorten_up || also == Also::shorten_down;
  if (!shortens && also != Also::renumber && also != Also::drop_pointers) return;
  if (also == Also::drop_pointers) drop_rounds_that_point(document, dimension, cut);
  if (!shortens && !dimension.pointers.empty()) pass_pointers_on(document, dimension, cut);
  for (const int pointer : dimension.pointers) {
    const std::span<Number> values = document.values_of(pointer);
    if (shortens && std::ranges::count(dimension.rows, pointer) > 0) {
      shorten_distances(values, cut, also == Also::shorten_up);
      continue;
    }
    const Number first = first_place(document.parts[pointer]);
    for (Number& value : values)
      value = value < first ? value : first + place_after(value - first, cut);
  }
}

void cut_out(const Survey& survey, Document& document, const Dimension& dimension, Slice cut,
             Also also) {
  for (const int list : dimension.graphs) contract(survey, document, list, cut);
  move_pointers(document, dimension, cut, also);
  const auto slice_of = [&](int part) {
    const int start = std::max(cut.start - (dimension.lagging.contains(part) ? 1 : 0), 0);
    return Slice{start, std::min(cut.length, document.length_of(part) - start)};
  };
  for (const int list : dimension.lists) {
    const std::vector<int> children = document.children(list);
    const Slice own = slice_of(list);
    for (int place = own.start; also != Also::rows_only && place < own.end(); ++place)
      document.parts[children[place]].copies = 0;
  }
  for (const int row : dimension.rows) {
    const std::span<Number> values = document.values_of(row);
    const Slice own = slice_of(row);
    if (also == Also::lists_only || own.length <= 0) continue;
    std::copy(values.begin() + own.end(), values.end(), values.begin() + own.start);
    document.parts[row].size -= own.length;
  }
  if (dimension.counter != none) document.values_of(dimension.counter).front() -= cut.length;
}

Rewrite keeping(const Survey& survey, const SharedDimension& dimension, std::vector<int> places) {
  std::ranges::sort(places, std::greater());
  places.push_back(-1);
  return [&survey, dimension, places = std::move(places)](Document& edited) {
    // From the end, so that the places before stay as they are.
    for (int end = dimension->length; const int kept : places) {
      if (kept + 1 < end)
        cut_out(survey, edited, *dimension, {kept + 1, end - kept - 1}, Also::drop_pointers);
      end = kept;
    }
  };
}

void add_scattered_selections(const Survey& survey, const Document& document,
                              const SharedDimension& dimension, Rewrites& rewrites) {
  constexpr std::size_t most_columns = 4;
  constexpr int random_shares = 30;
  const int length = dimension->length;
  std::vector<int> places(length);
  std::iota(places.begin(), places.end(), 0);
  const auto keep = [&](int start, int count) {
    rewrites.push_back(
        keeping(survey, dimension, {places.begin() + start, places.begin() + start + count}));
  };
  for (const std::vector<int>& column :
       columns_in(document, *dimension) | std::views::take(most_columns)) {
    std::ranges::sort(places, {}, [&](int place) {
      return std::pair(column[place] != none ? document.values[column[place]] : 0, place);
    });
    // Each overlaps the next by half, so that a close group lies whole in one of them.
    for (const int parts : {8, 4, 2}) {
      const int count = (length + parts - 1) / parts;
      for (int step = 0; count > 1 && step <= 2 * parts - 2; ++step)
        keep((length - count) * step / (2 * parts - 2), count);
    }
  }
  Random random(length);
  for (int share = 0; share < random_shares; ++share) {
    random.shuffle(places);
    keep(0, length * (1 + share % 3) / 4);
  }
}

/// A weight goes, and a single amount before it falls by as much.
void add_cuts_from_capacities(const Survey& survey, const Document& document,
                              const SharedDimension& dimension, Rewrites& rewrites) {
  if (dimension->counter == none) return;
  const std::vector<std::vector<int>> columns = columns_in(document, *dimension);
  for (const Part& part : document.parts) {
    const Node& node = survey.nodes[part.id];
    if (part.kind != Part::Kind::numbers || node.is_size || survey.is_series(node) ||
        part.parent != document.parts[dimension->counter].parent)
      continue;
    for (const std::vector<int>& column : columns) {
      for (int place = column.front() == none ? 1 : 0; place < dimension->length; ++place) {
        rewrites.emplace_back([&survey, dimension, place, capacity = part.first,
                               weight = column[place]](Document& edited) {
          edited.values[capacity] =
              saturated(Wide{edited.values[capacity]} - edited.values[weight]);
          cut_out(survey, edited, *dimension, {place, 1}, Also::nothing);
        });
      }
    }
  }
}

std::vector<Also> variants_for(const Dimension& dimension) {
  std::vector<Also> variants = {Also::nothing};
  if (!dimension.pointers.empty())
    variants.insert(variants.begin(), {Also::renumber, Also::drop_pointers});
  if (!dimension.lists.empty() && !dimension.rows.empty())
    variants.insert(variants.end(), {Also::lists_only, Also::rows_only});
  if (std::ranges::find_first_of(dimension.rows, dimension.pointers) != dimension.rows.end())
    variants.insert(variants.end(), {Also::shorten_up, Also::shorten_down});
  return variants;
}

}  // namespace

void add_compactions(const Survey& survey, const Document& document, Rewrites& rewrites) {
  for (const SharedDimension& dimension : dimensions_of(survey, document)) {
    if (dimension->length > 0 || dimension->counter == none || dimension->pointers.empty())
      continue;
    rewrites.emplace_back([dimension](Document& edited) {
      std::map<Number, Number> places;
      for (const int pointer : dimension->pointers) {
        for (const Number value : edited.values_of(pointer)) places[value];
      }
      Number next = first_place(edited.parts[dimension->pointers.front()]);
      for (auto& [value, place] : places) place = next++;
      for (const int pointer : dimension->pointers) {
        for (Number& value : edited.values_of(pointer)) value = places[value];
      }
      edited.values_of(dimension->counter).front() = std::ssize(places);
    });
  }
}

void add_cuts(const Survey& survey, const Document& document, Rewrites& rewrites) {
  const std::size_t room = rewrites.size() + most_rewrites;
  std::vector<std::pair<Slice, SharedDimension>> cuts;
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

void add_selections(const Survey& survey, const Document& document, Rewrites& rewrites) {
  constexpr int fewest_items = 6;  // Of fewer, the cuts try nearly every choice.
  constexpr int most_slices = 32;
  constexpr int most_items_to_scatter = 300;  // Each gap costs a pass over the input.
  const std::size_t room = rewrites.size() + most_rewrites / 10;
  for (const SharedDimension& dimension : dimensions_of(survey, document)) {
    const int length = dimension->length;
    if (length < fewest_items || rewrites.size() > room) continue;
    const int count = std::min(length, most_slices);
    for (const int width : std::set{1, length / count}) {
      for (int slice = 0; slice < count; ++slice) {
        rewrites.emplace_back([&survey, dimension,
                               kept = Slice{static_cast<int>(Number{length} * slice / count),
                                            width}](Document& edited) {
          for (const Slice cut :
               {Slice{kept.end(), dimension->length - kept.end()}, Slice{0, kept.start}})
            cut_out(survey, edited, *dimension, cut, Also::drop_pointers);
        });
      }
    }
    if (length <= most_items_to_scatter)
      add_scattered_selections(survey, document, dimension, rewrites);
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
    add_cuts_from_capacities(survey, document, dimension, rewrites);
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
