#include "format/random/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "format/sets.hpp"

namespace prunery::format {
namespace {

int parent_of(Random& random, TreeShape shape, int vertex, int vertices) {
  constexpr int reach_of_deep_edge = 3;
  switch (shape) {
    case TreeShape::path:
      return vertex - 1;
    case TreeShape::star:
      return 0;
    case TreeShape::deep:
      return random.between(std::max(vertex - reach_of_deep_edge, 0), vertex - 1);
    case TreeShape::binary:
      return (vertex - 1) / 2;
    case TreeShape::broom:
      return std::min(vertex - 1, vertices / 2);
    case TreeShape::random:
    case TreeShape::any:
      break;
  }
  return random.below(vertex);
}

/// Edges that may not make a cycle go from the lower vertex to the higher.
void add_edges(Random& random, const Graph& graph, int vertices, std::span<Edge> edges,
               std::size_t done) {
  const bool both_ways = graph.directed && !graph.acyclic;
  const bool has_loops = !graph.loopless && !graph.acyclic;
  NumberSet used(graph.distinct ? edges.size() : 0);
  const auto is_new = [&](Edge edge) {
    return !graph.distinct || used.insert(edge.key(both_ways));
  };
  for (const Edge edge : edges.first(done)) is_new(edge);

  const Wide pairs = Wide{vertices} * (vertices - 1) / (both_ways ? 1 : 2);
  if (graph.distinct && pairs < 2 * Wide{std::ssize(edges)}) {
    const auto first_target = [&](int from) { return both_ways ? 0 : from; };
    std::vector<Edge> unused;
    for (int from = 0; from < vertices; ++from) {
      for (int to = first_target(from); to < vertices; ++to) {
        if ((from != to || has_loops) && is_new({from, to})) unused.push_back({from, to});
      }
    }
    random.shuffle(unused);
    std::copy_n(unused.begin(), edges.size() - done, edges.begin() + done);
    return;
  }
  while (done < edges.size()) {
    Edge edge{random.below(vertices), random.below(vertices)};
    if (edge.from == edge.to && !has_loops) continue;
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

void draw_edges(Random& random, const Graph& graph, TreeShape shape, int vertices,
                std::span<Edge> edges) {
  const bool is_forest = graph.acyclic && !graph.directed;
  const bool has_tree = graph.connected || is_forest || shape != TreeShape::random;
  const int in_tree =
      has_tree ? static_cast<int>(std::min<Number>(vertices - 1, std::ssize(edges))) : 0;
  // A forest's vertices that get no parent are the roots of its other trees.
  const int most_skipped = is_forest ? std::min(vertices - 1 - in_tree, in_tree) : 0;
  for (int done = 0, vertex = 1; done < in_tree; ++vertex) {
    if (vertex - 1 - done < most_skipped && random.percent(50)) continue;
    edges[done++] = {parent_of(random, shape, vertex, vertices), vertex};
  }
  if (in_tree < std::ssize(edges)) add_edges(random, graph, vertices, edges, in_tree);

  if (random.percent(25)) return;
  // Far more vertices than edges would cost more than the file.
  if (vertices / 16 <= std::ssize(edges))
    rename_vertices(random, vertices, shape == TreeShape::random, edges);
  random.shuffle(edges);
  for (Edge& edge : edges) {
    if (!graph.directed && random.percent(50)) std::swap(edge.from, edge.to);
  }
}

}  // namespace prunery::format
