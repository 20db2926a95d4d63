

#include <algorithm>
#include <numeric>
#include <vector>

#include "format/random/draws.hpp"
#include "format/sets.hpp"

namespace prunery::format {
namespace {

int parent_of(Random& random, Shape shape, int vertex, int vertices) {
  constexpr int reach_of_deep_edge = 3;
  switch (shape) {
    case Shape::path:
      return vertex - 1;
    case Shape::star:
      return 0;
    case Shape::deep:
      return random.between(std::max(vertex - reach_of_deep_edge, 0), vertex - 1);
    case Shape::legs:
      return std::max(vertex - 2, 0);
    case Shape::binary:
      return (vertex - 1) / 2;
    case Shape::broom:
      return std::min(vertex - 1, vertices / 2);
    case Shape::caterpillar:
      return (vertex - 1) / 2 * 2;
    default:
      return random.below(vertex);
  }
}

/// The first edges make a tree, where the graph needs one or the shape is one. Says how many.
std::size_t add_tree(Random& random, const Graph& graph, Shape shape, int vertices,
                     std::span<Edge> edges) {
  const bool is_forest = graph.acyclic && !graph.directed;
  if (!graph.connected && !is_forest && shape == Shape::random) return 0;
  const auto count = static_cast<int>(std::min<Number>(vertices - 1, std::ssize(edges)));
  // A forest's vertices that get no parent are the roots of its other trees.
  const int most_skipped = is_forest ? std::min(vertices - 1 - count, count) : 0;
  for (int done = 0, vertex = 1; done < count; ++vertex) {
    if (vertex - 1 - done < most_skipped && random.percent(50)) continue;
    edges[done++] = {parent_of(random, shape, vertex, vertices), vertex};
  }
  return count;
}

/// A path, and then edges that skip more and more of it. Says how many it made.
std::size_t add_band(const Graph& graph, Shape shape, int vertices, std::span<Edge> edges) {
  constexpr int rows_of_grid = 8;
  const bool needs_all = graph.connected || (graph.acyclic && !graph.directed);
  if (!needs_all)
    vertices = static_cast<int>(std::min<Number>(vertices, std::ssize(edges) / 2 + 1));
  std::size_t done = 0;
  for (int turn = 1; turn < std::max(vertices, rows_of_grid + 1) && done < edges.size(); ++turn) {
    const bool is_swapped = shape == Shape::grid && (turn == 2 || turn == rows_of_grid);
    const int skip = is_swapped ? rows_of_grid + 2 - turn : turn;
    for (int from = 0; from < vertices - skip && done < edges.size(); ++from)
      edges[done++] = {from, from + skip};
  }
  return done;
}

/// Makes all the edges if their number is that of equal groups, and otherwise none.
std::size_t add_cliques(const Graph& graph, int vertices, std::span<Edge> edges) {
  const Number members = 2 * std::ssize(edges) / vertices + 1;
  if (vertices % members != 0 || vertices * (members - 1) != 2 * std::ssize(edges) ||
      (graph.connected && members < vertices) || (graph.acyclic && !graph.directed))
    return 0;
  std::size_t done = 0;
  for (int from = 0; from < vertices; ++from) {
    for (int to = from + 1; to % members != 0; ++to) edges[done++] = {from, to};
  }
  return done;
}

/// Edges that may not make a cycle go from the lower vertex to the higher.
void add_edges(Random& random, const Graph& graph, int vertices, std::span<Edge> edges,
               std::size_t done) {
  const bool both_ways = graph.directed && !graph.acyclic;
  const bool has_loops = !graph.loopless && !graph.acyclic;
  NumberSet used(graph.distinct ? edges.size() : 0);
  const auto is_new = [&](Edge edge) {
    return (edge.from != edge.to || has_loops) &&
           (!graph.distinct || used.insert(edge.key(both_ways)));
  };
  for (const Edge edge : edges.first(done)) is_new(edge);

  const Wide pairs = Wide{vertices} * (vertices - 1) / (both_ways ? 1 : 2);
  if (graph.distinct && pairs < 2 * Wide{std::ssize(edges)}) {
    const auto first_target = [&](int from) { return both_ways ? 0 : from; };

    std::vector<Edge> unused;
    for (int from = 0; from < vertices; ++from) {
      for (int to = first_target(from); to < vertices; ++to) {
        if (is_new({from, to})) unused.push_back({from, to});
      }
    }
    random.shuffle(unused);
    std::copy_n(unused.begin(), edges.size() - done, edges.begin() + done);
    return;
  }
  while (done < edges.size()) {
    Edge edge{random.below(vertices), random.below(vertices)};

    if (!both_ways && edge.from > edge.to) std::swap(edge.from, edge.to);
    if (is_new(edge)) edges[done++] = edge;
  }
}

/// Vertex 0 stays where it is unless `moves_root`, since most searches start there.
void rename_vertices(Random& random, int vertices, bool moves_root, std::span<Edge> edges) {
  std::vector<int> names(vertices);
  std::iota(names.begin(), names.end(), 0);
  std::span<int> movable = std::span(names).subspan(moves_root ? 0 : 1);
  random.shuffle(movable);
  for (Edge& edge : edges) edge = {names[edge.from], names[edge.to]};
}

}  // namespace

std::vector<int> draw_edges(Random& random, const Graph& graph, const Manner& manner, int vertices,
                            std::span<Edge> edges) {
  const bool is_band = manner.shape == Shape::band || manner.shape == Shape::grid;
  std::size_t done = manner.density >= Density::complete ? add_cliques(graph, vertices, edges) : 0;
  if (done == 0)
    done = is_band ? add_band(graph, manner.shape, vertices, edges)
                   : add_tree(random, graph, manner.shape, vertices, edges);
  if (done < edges.size()) add_edges(random, graph, vertices, edges, done);
  const bool keeps_order = manner.order == Order::rising || manner.order == Order::falling;
  if (!keeps_order) random.shuffle(edges);
  std::vector<int> skips;
  if (is_band) {
    for (const Edge edge : edges) skips.push_back(std::abs(edge.to - edge.from));
  }
  // Far more vertices than edges would cost more than the file.
  if (!keeps_order && !(graph.ordered && graph.directed) && vertices / 16 <= std::ssize(edges))
    rename_vertices(random, vertices, manner.shape == Shape::random, edges);
  for (Edge& edge : edges) {
    if (keeps_order ? manner.order == Order::falling : !graph.directed && random.percent(50))
      std::swap(edge.from, edge.to);
  }
  return skips;
}

}  // namespace prunery::format
