#include "report/input_picture.hpp"

#include <algorithm>

#include "picture/board.hpp"
#include "picture/network.hpp"
#include "report/palette.hpp"
#include "report/svg.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr double key_font = 18;
constexpr double key_height = 30;

void add_legend_below(Still& still) {
  for (const Film::Key& key : still.legend) {
    still.graphics.push_back(sample_of(key, {{10, still.size.y + 4}, {22, 22}}));
    still.graphics.push_back(
        label(Ink::faint, {44, still.size.y + 15}, key_font, key.meaning, Align::left));
    still.size = {std::max(still.size.x, 44 + text_width(key.meaning, key_font)),
                  still.size.y + key_height};
  }
}

}  // namespace

std::string inline_svg(const Film& film) {
  Still still(film, 1);
  add_legend_below(still);
  return fmt::format(
      R"(<svg viewBox="0 0 {:.0f} {:.0f}" width="{:.0f}" role="img" aria-label="{}" )"
      R"(style="max-width: 100%; height: auto; background: {}; border-radius: 8px" {}>{}</svg>)",
      still.size.x, still.size.y, still.size.x, escaped(film.title), look_of(Ink::reverse).light,
      drawing_attributes, svg_elements(still.graphics, Colours::fixed));
}

std::optional<std::string> figure_svg(const Figure& figure) {
  Network network{.first_vertex = figure.first_vertex,
                  .vertices = figure.vertices,
                  .is_tree = figure.is_tree,
                  .directed = figure.directed};
  for (const auto& [from, to, text] : figure.edges) network.edges.push_back({from, to, text});
  const std::optional<Film> film =
      figure.grid_rows.empty() ? network_film(network) : text_grid_film(figure.grid_rows);
  if (!film) return std::nullopt;
  return inline_svg(*film);
}

}  // namespace prunery::report
