#include "picture/network.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

constexpr std::int64_t most_tree_vertices = 31;
constexpr std::int64_t most_graph_vertices = 14;
constexpr std::size_t most_edges = 36;
constexpr double vertex_radius = 17;
constexpr double edge_font = 15;
constexpr double edge_stroke = 1.8;
constexpr double loop_radius = 13;
constexpr double bow_between_twins = 22;

Area area_around(Point centre, Point size) { return {centre - size * 0.5, size}; }

/// Draws vertices and edges, and finds each edge's text a place of its own.
class NetworkPainter {
 public:
  NetworkPainter(const Network& network, double spacing)
      : network_(network), places_(network_layout(network, spacing)) {
    for (std::int64_t vertex = 0; vertex < network.vertices; ++vertex) {
      const Point centre = places_[vertex];
      graphics_.push_back(symbol(Shape::disc, Ink::route, centre, vertex_radius));
      graphics_.push_back(label_within(Ink::reverse, centre, 18, 1.7 * vertex_radius,
                                       std::to_string(vertex + network.first_vertex)));
      taken_.push_back(area_around(centre, Point{2, 2} * vertex_radius));
    }
  }

  /// False if there is no room for its text.
  bool add(const Network::Edge& edge) {
    const auto ends = std::minmax(edge.from, edge.to);
    const int earlier = drawn_[ends]++;
    if (edge.from == edge.to) return add_loop(edge, earlier);
    const auto twins = std::ranges::count_if(
        network_.edges, [&](auto& other) { return std::minmax(other.from, other.to) == ends; });
    const double bow = (edge.from < edge.to ? 1 : -1) * bow_between_twins *
                       (earlier - static_cast<double>(twins - 1) / 2);
    Graphic shaft = arrow_between(Ink::faint, places_[edge.from], places_[edge.to],
                                  network_.directed ? vertex_radius + 2 : 0, edge_stroke, bow);
    if (!network_.directed) shaft.shape = Shape::line;
    graphics_.push_back(shaft);
    const Point aside = shaft.extent.turned_right() * (-4 * bow / shaft.extent.length());
    extremes_.push_back(shaft.at + shaft.extent * 0.5 + aside * 0.25);
    constexpr std::array shares = {0.5, 0.6, 0.4, 0.68, 0.32, 0.76, 0.24};
    return std::ranges::any_of(shares, [&](double share) {
      return add_text(edge.text, shaft.at + shaft.extent * share + aside * (share * (1 - share)));
    });
  }

  [[nodiscard]] Film film() const {
    constexpr Point rim = {10, 10};
    std::vector<Point> points = extremes_;
    for (const Area& area : taken_)
      points.insert(points.end(), {area.corner, area.corner + area.size});
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    const Point shift = rim - Point{left.x, top.y};
    Film film{.title = network_.is_tree ? tr("The input's tree") : tr("The input's graph"),
              .size = Point{right.x, bottom.y} + shift + rim};
    for (Graphic graphic : graphics_) {
      graphic.at = graphic.at + shift;
      film.add(std::move(graphic));
    }
    return film;
  }

 private:
  /// Loops point away from the circle's centre, each outside the one before.
  bool add_loop(const Network::Edge& edge, int earlier) {
    const Point vertex = places_[edge.from];
    const Point out = vertex.length() > 0 ? vertex * (1 / vertex.length()) : Point{0, -1};
    const double radius = loop_radius * (1 + earlier);
    const Point centre = vertex + out * (radius + vertex_radius / 2);
    const Area bounds = area_around(centre, Point{2, 2} * radius);
    graphics_.push_back(frame(Ink::faint, bounds, edge_stroke, radius));
    extremes_.insert(extremes_.end(), {bounds.corner, bounds.corner + bounds.size});
    return add_text(edge.text, centre + out * (radius + text_width(edge.text, edge_font) / 2));
  }

  bool add_text(const std::string& text, Point centre) {
    if (text.empty()) return true;
    const Area area = area_around(centre, {text_width(text, edge_font) + 4, 1.25 * edge_font});
    if (std::ranges::any_of(taken_, [&](Area other) { return area.overlaps(other); })) return false;
    taken_.push_back(area);
    graphics_.push_back(tag(Ink::heat_2, area, 4));
    graphics_.push_back(label(Ink::text, centre, edge_font, text));
    return true;
  }

  const Network& network_;
  std::vector<Point> places_;
  std::vector<Graphic> graphics_;
  std::vector<Area> taken_;
  std::vector<Point> extremes_;  ///< Of curves, which the picture must hold.
  std::map<std::pair<std::int64_t, std::int64_t>, int> drawn_;
};

}  // namespace

std::optional<Film> network_film(Network network) {
  if (network.vertices < 1 || network.edges.size() > most_edges ||
      network.vertices > (network.is_tree ? most_tree_vertices : most_graph_vertices)) {
    return std::nullopt;
  }
  for (Network::Edge& edge : network.edges) {
    for (std::int64_t* end : {&edge.from, &edge.to}) {
      if (*end < network.first_vertex || *end - network.first_vertex >= network.vertices)
        return std::nullopt;
      *end -= network.first_vertex;
    }
    edge.text = printable(edge.text);
  }
  // The picture grows until every text has room.
  for (const double spacing : {network.is_tree ? 72 : 110, 140, 190}) {
    NetworkPainter painter(network, spacing);
    if (std::ranges::all_of(network.edges, [&](auto& edge) { return painter.add(edge); }))
      return painter.film();
  }
  return std::nullopt;
}

}  // namespace prunery
