// The film of the answer: the walk out, or else all that can be reached.

#include <algorithm>

#include "builtin/escape/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

bool meets_itself(const Maze& maze, Walk walk) {
  std::vector<int> visits(maze.tiles());
  return std::ranges::any_of(walk,
                             [&](State state) { return ++visits[maze.index(state.tile)] > 1; });
}

std::string step_reason(const Maze& maze, State from, Heading heading) {
  if (from.heading == no_heading) return tr("The first step may go any way.");
  if (heading == from.heading) return tr("Both sides are walls, so you may go straight on.");
  return maze.is_forced(from) ? tr("The way ahead is open, but so is a side. You must turn.")
                              : tr("A wall is ahead, so you must turn.");
}

void add_dead_ends(Painter& painter, const Maze& maze, std::span<const State> states) {
  for (const State state : states) {
    const bool missed = misses_exit(maze, state);
    if (missed) painter.add_missed_exit(state);
    // On a large map the forced turns would hide all else, so only those at an exit are marked.
    if (missed || (painter.is_detailed() && maze.is_forced(state)))
      painter.add_forced_turn(painter.board().centre(state.tile));
  }
}

}  // namespace

std::vector<State> states_of(const Layers& layers) {
  std::vector<State> states;
  for (const auto& layer : layers) states.insert(states.end(), layer.begin(), layer.end());
  return states;
}

Film walk_film(const Maze& maze, Walk walk) {
  Film film{.title = tr("The walk")};
  film.legend = {{Shape::arrow, Ink::route, tr("the walk")},
                 {Shape::diamond, Ink::notice, tr("forced turn")},
                 {Shape::frame, Ink::again, tr("tile crossed again")},
                 {Shape::ring, Ink::good, tr("exit")}};
  Painter painter(film, maze, walk);
  const Board& board = painter.board();
  if (meets_itself(maze, walk)) painter.use_two_lanes();
  std::vector<int> visits(maze.tiles());
  visits[maze.index(maze.start())] = 1;
  film.step(tr("Start at {tile}.", {{"tile", cell_name(maze.start())}}),
            board.centre(maze.start()));
  film.add(board.tile(Ink::visited, maze.start()));
  for (std::size_t step = 1; step < walk.size(); ++step) {
    const auto [tile, heading] = walk[step];
    film.step(step_reason(maze, walk[step - 1], heading), board.centre(tile));
    film.say(tr("Go {heading} to {tile}.",
                {{"heading", heading_name(heading)}, {"tile", cell_name(tile)}}));
    painter.add_step(walk, step);
    if (maze.is_forced(walk[step - 1])) painter.add_forced_turn(painter.lane(walk, step - 1));
    if (++visits[maze.index(tile)] == 1) {
      film.add(board.tile(Ink::visited, tile));
    } else {
      film.say(tr("You have been on this tile before."));
      film.add(board.outline(Ink::again, tile));
    }
    if (step + 1 < walk.size()) film.flash(painter.ring(Ink::route, painter.lane(walk, step)));
  }
  film.say(tr("That is on the edge: you are out."));
  film.add(painter.ring(Ink::good, board.centre(walk.back().tile)));
  return film;
}

Film reach_film(const Maze& maze, const Layers& layers) {
  Film film{.title = tr("Where you can go")};
  film.legend = {{Shape::box, Ink::visited, tr("a tile that can be reached")},
                 {Shape::pointer, Ink::route, tr("a heading on arrival")},
                 {Shape::diamond, Ink::notice, tr("forced turn")},
                 {Shape::cross, Ink::bad, tr("exit missed")}};
  const std::vector<State> states = states_of(layers);
  Painter painter(film, maze, states);
  const Board& board = painter.board();
  std::vector<bool> reached(maze.tiles());
  int tiles = 0;
  for (std::size_t steps = 0; steps < layers.size(); ++steps) {
    film.step({}, board.centre(layers[steps].front().tile));
    for (const State state : layers[steps]) {
      if (steps > 0) painter.add_heading(state);
      if (reached[maze.index(state.tile)]) continue;
      reached[maze.index(state.tile)] = true;
      film.add(board.tile(Ink::visited, state.tile));
      ++tiles;
    }
    film.say(steps == 0
                 ? tr("Start at {tile}.", {{"tile", cell_name(maze.start())}})
                 : tr_n("By step {step}, you can reach {count} tile.",
                        "By step {step}, you can reach {count} tiles.", tiles, {{"step", steps}}));
  }
  film.step(tr("Nothing new can be reached, and none of these tiles is on the edge. There is no "
               "way out."),
            board.centre(maze.start()));
  add_dead_ends(painter, maze, states);
  return film;
}

}  // namespace prunery::escape
