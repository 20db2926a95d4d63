#include "builtin/cheese/classic.hpp"
#include "builtin/cheese/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cheese {
namespace {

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
  std::vector<int> amounts;
  amounts.reserve(solution.route.size());
  for (const Cell stop : solution.route) amounts.push_back(amount_at(grid, stop));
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
