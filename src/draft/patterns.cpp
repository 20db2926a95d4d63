
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "draft/guesses.hpp"
#include "draft/layout.hpp"
#include "draft/values.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

/// The ends must be from 0 to `vertices` - 1.
bool connects_all(const std::set<std::pair<std::int64_t, std::int64_t>>& edges,
                  std::int64_t vertices) {
  if (std::ssize(edges) + 1 < vertices) return false;
  std::vector<std::int64_t> leaders(vertices);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::int64_t vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  std::int64_t parts = vertices;
  for (const auto& [from, to] : edges) {
    const std::int64_t one = leader_of(from);
    const std::int64_t other = leader_of(to);
    leaders[one] = other;
    parts -= one != other ? 1 : 0;
  }
  return parts == 1;
}

/// Which of the earlier item's values was the latest at that line.
std::size_t latest_at(const Item& earlier, std::size_t line) {
  return std::ranges::upper_bound(earlier.seen_at, line) - earlier.seen_at.begin() - 1;
}

/// The one line of a counted block, if nothing else is in it.
Part* row_of(Part& block) {
  const bool has_row = block.kind == Part::Kind::times && block.promises.empty() &&
                       block.body.size() == 1 && block.body.front().kind == Part::Kind::line;
  return has_row ? block.body.data() : nullptr;
}

struct EdgeLists {
  bool from_zero = false;
  bool has_loops = false;
  bool has_repeats = false;
  bool connected = true;
  bool rising = true;  ///< No edge names its larger end first, so they may well be ranges.
};

std::optional<EdgeLists> as_edges(const Item& from, const Item& to, const Item& vertices) {
  const auto starts = as_integers(from.seen);
  const auto ends = as_integers(to.seen);
  if (!starts || !ends || starts->empty()) return std::nullopt;
  EdgeLists lists{.from_zero = std::ranges::count(*starts, 0) + std::ranges::count(*ends, 0) > 0};
  const std::int64_t first = lists.from_zero ? 0 : 1;
  const std::vector<std::int64_t> counts = values_beside(vertices, from);
  std::map<std::size_t, std::set<std::pair<std::int64_t, std::int64_t>>> graphs;
  bool reaches_the_last = false;
  for (std::size_t at = 0; at < counts.size(); ++at) {
    const auto [low, high] = std::minmax((*starts)[at], (*ends)[at]);
    if (low < first || high - first >= counts[at]) return std::nullopt;
    reaches_the_last = reaches_the_last || high - first == counts[at] - 1;
    lists.rising = lists.rising && low == (*starts)[at];
    auto& edges = graphs[latest_at(vertices, from.seen_at[at])];
    lists.has_repeats = !edges.emplace(low - first, high - first).second || lists.has_repeats;
    lists.has_loops = lists.has_loops || low == high;
  }
  for (const auto& [sighting, edges] : graphs)
    lists.connected = lists.connected && connects_all(edges, number_in(vertices.seen[sighting]));
  return reaches_the_last ? std::optional(lists) : std::nullopt;
}

/// The marks, such as S or @, that stand exactly once in each grid.
std::string lone_marks(const Item& row) {
  constexpr std::size_t most_marks = 3;  // More of them are just letters.
  std::vector<std::string> grids;
  for (std::size_t at = 0; at < row.seen.size(); ++at) {
    if (at == 0 || row.seen_at[at] != row.seen_at[at - 1] + 1) grids.emplace_back();
    grids.back() += row.seen[at];
  }
  std::string marks;
  for (const char mark : std::string_view("@ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
    const auto has_one = [&](const std::string& grid) {
      return std::ranges::count(grid, mark) == 1;
    };
    if (std::ranges::all_of(grids, has_one)) marks += mark;
  }
  const auto has_floor = [&](const std::string& grid) { return grid.size() > marks.size(); };
  return marks.size() <= most_marks && std::ranges::any_of(grids, has_floor) ? marks : "";
}

}  // namespace

std::vector<std::int64_t> values_beside(const Item& earlier, const Item& later) {
  std::vector<std::int64_t> values;
  for (const std::size_t line : later.seen_at) {
    const std::size_t latest = latest_at(earlier, line);
    values.push_back(latest < earlier.seen.size() ? number_in(earlier.seen[latest]) : no_number);
  }
  return values;
}

std::optional<std::string> make_graph(Part& block, std::span<const Item* const> in_sight) {
  Part* const row = row_of(block);
  const auto is_open = [](const Item& end) {
    return !end.count.is_known() && !end.high.is_known() && end.promises.empty();
  };
  if (row == nullptr || row->items.size() < 2 || !is_open(row->items[0]) || !is_open(row->items[1]))
    return std::nullopt;
  for (std::size_t place = 0; place < in_sight.size(); ++place) {
    const Item& vertices = *in_sight[place];
    const bool is_tree = block.count.text == vertices.name + "-1";
    // The number of vertices comes just before the number of edges.
    if (!is_tree && (place + 1 == in_sight.size() || block.count.text != in_sight[place + 1]->name))
      continue;
    const auto edges = as_edges(row->items[0], row->items[1], vertices);
    if (!edges || (is_tree ? !edges->connected : edges->rising || edges->has_loops)) continue;
    block.kind = is_tree ? Part::Kind::tree : Part::Kind::graph;
    block.vertices = {vertices.name, Witness::samples};
    if (!is_tree)
      block.promises.push_back({edges->has_repeats ? "loopless" : "simple", Witness::samples});
    if (edges->from_zero) block.promises.push_back({"from 0", Witness::samples});
    block.items.assign(row->items.begin() + 2, row->items.end());
    block.body.clear();
    return is_tree ? tr("The edges make a tree in every sample, so only trees are tried.")
                   : tr("The samples seem to hold a graph. Those that are tried have no loops, "
                        "repeat an edge only if a sample does, and need not be connected.");
  }
  return std::nullopt;
}

void make_grid(Part& block) {
  const Part* const line = row_of(block);
  if (line == nullptr || line->items.size() != 1) return;
  const Item row = line->items.front();
  if (row.kind != Item::Kind::text || row.count.is_known() || row.low.text != row.high.text ||
      row.high.text == "1" || row.choices.witness == Witness::statement || !row.promises.empty() ||
      contains(row.choices.text, ' '))
    return;
  block.kind = Part::Kind::grid;
  if (const std::string marks = lone_marks(row); !marks.empty())
    block.promises.push_back({"one " + in_quotes(marks), Witness::samples});
  block.items = {row};
  block.body.clear();
}

}  // namespace prunery::draft
