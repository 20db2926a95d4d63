#include <algorithm>

#include "builtin/cheese/classic.hpp"
#include "builtin/cheese/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cheese {
namespace {

constexpr int least_shown_side = 8;
constexpr std::size_t ruler_width = 5;

/// "[3]11" for the third stop, and the plain amount off the route.
std::string cell_text(const Instance& grid, std::span<const Cell> route, Cell cell) {
  const auto stop = std::ranges::find(route, cell);
  if (stop == route.end()) return std::to_string(amount_at(grid, cell));
  return fmt::format("[{}]{}", stop - route.begin() + 1, amount_at(grid, cell));
}

/// The width of each of the window's columns, with the gap before it.
std::vector<std::size_t> column_widths(const Instance& grid, std::span<const Cell> route,
                                       const Window& window) {
  std::vector<std::size_t> widths(window.columns);
  for (const Cell cell : window.all_cells()) {
    std::size_t& width = widths[cell.column - window.first.column];
    width = std::max(
        {width, cell_text(grid, route, cell).size() + 2, std::to_string(cell.column).size() + 2});
  }
  return widths;
}

void sketch_grid(Sketch& sketch, const Instance& grid, std::span<const Cell> route) {
  const Window window = whole_of(grid).around(route, least_shown_side);
  const std::vector<std::size_t> widths = column_widths(grid, route, window);
  std::string ruler(ruler_width, ' ');
  for (int column = 0; column < window.columns; ++column) {
    ruler += fmt::format("{:>{}}", window.first.column + column, widths[column]);
  }
  if (ruler.size() > terminal_columns) {
    sketch.add(paragraph(tr("The route is too wide to draw here. Use -o to make a picture.")),
               Ink::faint);
    return;
  }
  sketch.add(ruler, Ink::faint);
  for (const Cell cell : window.all_cells()) {
    const int column = cell.column - window.first.column;
    if (column == 0) sketch.add(fmt::format("\n{:>{}} |", cell.row, ruler_width - 2), Ink::faint);
    const std::string text = cell_text(grid, route, cell);
    sketch.add(fmt::format("{:>{}}", text, widths[column]),
               text.starts_with('[') ? Ink::route : Ink::text);
  }
  const bool is_part = std::min(window.rows, window.columns) < grid.side;
  sketch.add("\n\n");
  sketch.add(paragraph(in_a_row({tr("[n] marks stop number n."),
                                 is_part ? tr("Only part of the {rows} by {columns} grid is shown.",
                                              {{"rows", grid.side}, {"columns", grid.side}})
                                         : ""})),
             Ink::faint);
}

void sketch_ledger(Sketch& sketch, const Instance& grid, std::span<const Cell> route) {
  constexpr std::string_view columns = "{:>4}  {:<12}{:>11}{:>14}\n";
  sketch.add(fmt::format(columns, tr("stop"), tr("(row,column)"), tr("eats"), tr("total")),
             Ink::faint);
  std::int64_t total = 0;
  int number = 0;
  for (const Cell stop : route) {
    total += amount_at(grid, stop);
    sketch.add(fmt::format(columns, ++number, cell_name(stop), amount_at(grid, stop), total));
  }
}

void sketch_route(Sketch& sketch, const Instance& grid, std::span<const Cell> route) {
  sketch_grid(sketch, grid, route);
  sketch.add("\n");
  sketch_ledger(sketch, grid, route);
}

constexpr int largest_drawn_side = 128;
constexpr std::size_t most_drawn_stops = 102;
constexpr std::size_t most_summed_stops = 12;

std::string meal_sentence(const Instance& grid, const Solution& solution) {
  if (solution.route.size() == 1) return tr("The mouse eats the first cell and cannot move.");
  if (solution.route.size() > most_summed_stops) {
    return tr("The mouse makes {stops} stops. The amounts rise from {first} to {last}.",
              {{"stops", with_commas(std::ssize(solution.route))},
               {"first", grid.amounts.front()},
               {"last", amount_at(grid, solution.route.back())}});
  }
  const auto amounts =
      transformed(solution.route, [&](Cell stop) { return amount_at(grid, stop); });
  return tr(
      "The mouse makes {stops} stops and eats {sum} = {total}.",
      {{"stops", amounts.size()}, {"sum", joined(amounts, " + ")}, {"total", solution.eaten}});
}

}  // namespace

void Cheese::draw(Scene& scene, const Instance& instance, const Judge& /*judge*/,
                  const Heartbeat& /*budget*/) {
  const Solution solution = solve(instance);
  const Cell last = solution.route.back();
  scene.headline = tr("{total} eaten", {{"total", with_commas(solution.eaten)}});
  scene.say(meal_sentence(instance, solution));
  scene.say(in_a_row(
      {tr_n("A move goes at most {count} cell along a row or a column, to a cell with more.",
            "A move goes at most {count} cells along a row or a column, to a cell with more.",
            instance.reach),
       tr("From {cell}, no cell in reach has more than {amount}.",
          {{"cell", cell_name(last)}, {"amount", amount_at(instance, last)}})}));
  if (solution.route.size() > 1) {
    scene.say(
        tr("No route does better. Each move goes to the cell from which he can still eat the most. "
           "That is not always the fullest cell."));
  }
  if (instance.side > largest_drawn_side || solution.route.size() > most_drawn_stops) {
    scene.say(tr("The {side} by {side} grid, with this route, is too large to draw.",
                 {{"side", with_commas(instance.side)}}));
    return;
  }
  sketch_route(scene.sketch, instance, solution.route);
  if (scene.wants_films) scene.films = {route_film(instance, solution), memo_film(instance)};
}

}  // namespace prunery::cheese
