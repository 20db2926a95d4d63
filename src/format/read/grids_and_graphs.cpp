// Reads grids, trees and graphs.

#include <algorithm>

#include "format/edges.hpp"
#include "format/read/reading.hpp"
#include "format/sets.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

/// `unseen` holds the characters that must stand once and have not yet.
bool check_row(Reading& reading, const Grid& grid, const Symbols& symbols, std::string_view row,
               std::string& unseen) {
  for (std::size_t at = 0; (at += symbols.first_stray(row.substr(at))) < row.size(); ++at) {
    if (std::erase(unseen, row[at]) > 0) continue;
    reading.scanner.skip(at);
    return reading.refuse([&] {
      return tr(contains(grid.once, row.substr(at, 1))
                    ? translatable("the grid has a second {found}, but may have only one")
                    : translatable("the grid may not hold the character {found}"),
                {{"found", shown_character(row.substr(at))}});
    });
  }
  return true;
}

/// In a grid that may hold spaces they are cells, however loose the spacing.
std::string_view next_row(Scanner& scanner, const Grid& grid, Number columns) {
  if (columns == 0) return {};
  if (grid.alphabet.starts_with(' ') || grid.once.starts_with(' '))
    return scanner.verbatim_line(columns);
  scanner.begin_value();
  return scanner.word();
}

bool read_vertex(Reading& reading, Range labels, int& vertex) {
  Scanner& scanner = reading.scanner;
  const bool begun = scanner.begin_value();
  const std::int64_t start = scanner.offset();
  Number label = 0;
  if (begun && scan_integer(scanner, label) &&
      (labels.contains(label) || reading.checks == Checks::shape)) {
    vertex = static_cast<int>(labels.clamped(label) - labels.low);
    reading.record(vertex);
    return true;
  }
  scanner.back_to(start);
  return reading.refuse([&] {
    return tr("expected a vertex ({low} to {high}), found {found}",
              {{"low", labels.low}, {"high", labels.high}, {"found", reading.found()}});
  });
}

/// Empty if it has none. A tree's loops and repeats are found as cycles.
std::string_view flaw_in(const Graph& graph, Edge edge, NumberSet& seen) {
  if (graph.ordered && edge.from >= edge.to)
    return translatable("the first vertex of an edge must be less than the second");
  if (graph.is_tree) return {};
  const bool is_simple = graph.loopless && graph.distinct;
  if (graph.loopless && edge.from == edge.to) {
    return is_simple ? translatable("this edge is a loop, but the graph must be simple")
                     : translatable("this edge is a loop, but the graph must have none");
  }
  if (!graph.distinct || seen.insert(edge.key(graph.directed))) return {};
  return is_simple
             ? translatable("this edge repeats an earlier one, but the graph must be simple")
             : translatable("this edge repeats an earlier one, but the edges must be distinct");
}

bool check_whole_graph(const Reading& reading, const Graph& graph, int vertices,
                       std::vector<Edge> edges, std::span<const std::int64_t> lines) {
  const bool counts_tell = graph.acyclic && !graph.directed;  // a forest of n - 1 edges is a tree
  const bool connected = !graph.connected || (counts_tell ? std::ssize(edges) >= vertices - 1
                                                          : is_connected(vertices, edges));
  if (graph.acyclic) {
    if (const auto edge = edge_on_cycle(vertices, std::move(edges), graph.directed)) {
      return reading.refuse({lines[*edge], 1}, [&] {
        return graph.is_tree ? tr("this edge makes a cycle, so the edges are not a tree")
                             : tr("this edge is on a cycle, but the graph must have none");
      });
    }
  }
  return connected ||
         reading.refuse(reading.last_line(), [] { return tr("the graph is not connected"); });
}

}  // namespace

bool read_grid(Reading& reading, const Clause& clause, const Grid& grid) {
  const auto rows = reading.count(grid.rows, clause.place);
  const auto columns = rows ? reading.count(grid.columns, clause.place) : std::nullopt;
  if (!columns) return false;
  const bool checked = reading.checks == Checks::all;
  const Symbols symbols(grid.alphabet);
  std::string unseen = grid.once;
  std::vector<Number> counts(grid.quotas.size());
  const int list = reading.open(Part::Kind::list, clause.id, &grid.rows);
  for (Number number = 1; number <= *rows; ++number) {
    const std::string_view row = next_row(reading.scanner, grid, *columns);
    if (checked && !check_row(reading, grid, symbols, row, unseen)) return false;
    if (std::ssize(row) != *columns) {
      reading.scanner.skip(std::min<Number>(std::ssize(row), *columns));
      return reading.refuse([&] {
        return tr("row {row} of the grid should have length {length}, but has length {actual}",
                  {{"row", number}, {"length", *columns}, {"actual", row.size()}});
      });
    }
    for (std::size_t quota = 0; checked && quota < counts.size(); ++quota)
      counts[quota] += grid.quotas[quota].symbols.count_in(row);
    const int part = reading.open(Part::Kind::characters, clause.id, &grid.columns);
    if (part != none) {
      for (const char symbol : row) reading.record(symbol);
    }
    reading.scanner.skip(row.size());
    reading.close(part, point(*columns));
    if (!reading.end_line() || (row.empty() && !reading.allow_empty_round())) return false;
  }
  reading.close(list);
  for (std::size_t quota = 0; checked && quota < counts.size(); ++quota) {
    if (!reading.check_quota(grid.quotas[quota], counts[quota], clause.place, reading.last_line()))
      return false;
  }
  return !checked || unseen.empty() || reading.refuse(reading.last_line(), [&] {
    return tr("the grid has no {missing}, but must have one",
              {{"missing", shown_character(unseen)}});
  });
}

bool read_graph(Reading& reading, const Clause& clause, const Graph& graph) {
  const auto vertices = reading.count(graph.vertices, clause.place);
  const auto count = vertices ? reading.count(graph.edges, clause.place) : std::nullopt;
  if (!count) return false;
  if (*vertices > most_vertices) {
    return reading.refuse([] {
      return tr("a graph may have at most {limit} vertices",
                {{"limit", with_commas(most_vertices)}});
    });
  }
  const bool checked = reading.checks == Checks::all;
  const bool keeps_edges = checked && (graph.connected || graph.acyclic);

  const Range labels{graph.first_vertex, graph.first_vertex + *vertices - 1};
  std::vector<Edge> edges;
  std::vector<std::int64_t> lines;
  NumberSet seen(*count);
  const int list = reading.open(Part::Kind::list, clause.id, &graph.edges, &graph.vertices);
  reading.begin_columns(clause, list);
  for (Number number = 1; number <= *count; ++number) {
    if (graph.index != none) reading.memory.quantities[graph.index] = number;
    const int part = reading.open(Part::Kind::round, clause.id);
    Edge edge;
    if (!read_vertex(reading, labels, edge.from) || !read_vertex(reading, labels, edge.to))
      return false;
    const Place place{reading.scanner.place().line, 1};
    if (const std::string_view flaw = checked ? flaw_in(graph, edge, seen) : ""; !flaw.empty())
      return reading.refuse(place, [&] { return tr(flaw); });
    if (keeps_edges) edges.push_back(edge);
    if (keeps_edges && graph.acyclic) lines.push_back(place.line);
    if (!read_items(reading, graph.items)) return false;
    reading.close(part);
  }
  reading.close(list, {0, *vertices - 1});
  return !keeps_edges ||
         check_whole_graph(reading, graph, static_cast<int>(*vertices), std::move(edges), lines);
}

}  // namespace prunery::format
