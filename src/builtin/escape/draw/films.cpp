// The film of the answer, which is the walk out or else all that can be reached, and of the search.

#include <algorithm>

#include "base/embedded.hpp"
#include "builtin/escape/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

/// Draws the things of a maze into a film.
class Painter {
 public:
  /// Draws the map: the part of it that holds these states.
  Painter(Film& film, const Maze& maze, std::span<const State> states)
      : film_(film),
        board_({{0, 0}, maze.height(), maze.width()}, transformed(states, &State::tile),
               least_shown_side),
        pitch_(board_.pitch()) {
    board_.set_up(film);
    film.small_print = std::min(Film::font, 0.42 * pitch_);
    for (const Cell tile : board_.window().all_cells())
      film.add(board_.tile(maze.is_open(tile) ? Ink::ground : Ink::wall, tile));
    const double radius = std::clamp(0.3 * pitch_, 9.0, 20.0);
    const Point start = board_.centre(maze.start());
    film.add(symbol(Shape::disc, Ink::text, start, radius));
    film.add(label(Ink::reverse, start - Point{0, 0.1 * radius}, 1.4 * radius, "@"));
  }

  [[nodiscard]] const Board& board() const { return board_; }
  /// Whether tiles are large enough for more than one graphic each.
  [[nodiscard]] bool is_detailed() const { return pitch_ >= least_detailed_pitch; }

  /// Where a walk passes a tile. It keeps to the right, so that a second pass has its own lane.
  [[nodiscard]] Point lane(Walk walk, std::size_t index) const {
    const Heading out = walk[std::min(index + 1, walk.size() - 1)].heading;
    const Heading in = index == 0 ? out : walk[index].heading;
    const Point aside =
        in == out ? direction(right_of(in)) : direction(right_of(in)) + direction(right_of(out));
    return board_.centre(walk[index].tile) + aside * (lane_offset_ * pitch_);
  }

  /// One lane is enough, and clearer, for a walk that never meets itself.
  void use_two_lanes() { lane_offset_ = 0.16; }

  void add_step(Walk walk, std::size_t step) {
    const Point from = lane(walk, step - 1);
    const Point to = lane(walk, step);
    film_.add(line(Ink::route, from, to, std::clamp(0.075 * pitch_, 3.0, 8.0)));
    const Point middle = (from + to) * 0.5;
    const Point half_head = direction(walk[step].heading) * (0.12 * pitch_);
    film_.add(pointer(Ink::route, middle - half_head, middle + half_head));
  }

  void add_forced_turn(Point at) {
    film_.add(symbol(Shape::diamond, Ink::notice, at,
                     std::clamp(0.33 * pitch_, 3.4, std::max(5.5, 0.15 * pitch_))));
  }

  void add_missed_exit(State state) {
    const Point exit = board_.centre(ahead(state.tile, state.heading));
    film_.add(symbol(Shape::cross, Ink::bad, exit, std::max(5.0, 0.2 * pitch_)));
  }

  /// A pointer into the tile, from the side that it was entered by.
  void add_heading(State state) {
    const Point centre = board_.centre(state.tile);
    const Point way = direction(state.heading) * pitch_;
    film_.add(pointer(Ink::route, centre - way * 0.46, centre - way * 0.18));
  }

  [[nodiscard]] Graphic ring(Ink ink, Point at) const {
    return symbol(Shape::ring, ink, at, std::max(11.0, 0.3 * pitch_));
  }

 private:
  static constexpr int least_shown_side = 24;
  static constexpr double least_detailed_pitch = 20;

  static Point direction(Heading heading) {
    const Cell offset = ahead({0, 0}, heading);
    return {static_cast<double>(offset.column), static_cast<double>(offset.row)};
  }

  Film& film_;
  Board board_;
  double pitch_;
  double lane_offset_ = 0;
};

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

std::map<std::string, std::string> queue_words() {
  std::map<std::string, std::string> words = {
      {"start", tr("Put the start, {tile}, in the queue. It has no heading yet.")},
      {"takeStart", tr("Take the start from the queue. The first step may go any way.")},
      {"take", tr("Take {tile}, heading {heading}, from the queue.")},
      {"forced",
       tr("A side is open, so you must turn. Going straight on to {ahead} is not allowed.")},
      {"turn", tr("A wall is ahead, so you must turn.")},
      {"straight", tr("Both sides are walls, so you may go straight on.")},
      {"stuck", tr("This is a dead end, and you may not turn round.")},
      {"shutIn", tr("But there are walls all round.")},
      {"fresh", tr("{tile}, heading {heading}, is new and joins the queue.")},
      {"freshHeading",
       tr("{tile} was seen before, but not heading {heading}, so it joins the queue.")},
      {"seen", tr("{tile}, heading {heading}, was already seen, so skip it.")},
      {"count", tr("States in the queue: {count}.")},
      {"out",
       tr("Take {tile} from the queue. It is the first on the edge, so the answer is {steps}.")},
      {"trapped", tr("The queue is empty, and no state was on the edge. There is no way out.")},
  };
  for (Heading heading = 0; heading < headings; ++heading)
    words[fmt::format("heading{}", heading)] = heading_name(heading);
  return words;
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

// Only the backdrop and the words: queue_film.js makes the steps.
Film queue_film(const Maze& maze, const Layers& layers) {
  Film film{.title = tr("The breadth-first search")};
  film.legend = {{Shape::pointer, Ink::notice, tr("a state in the queue")},
                 {Shape::pointer, Ink::route, tr("a state that has left the queue")},
                 {Shape::frame, Ink::notice, tr("just taken from the queue")},
                 {Shape::cross, Ink::bad, tr("not allowed: you must turn")},
                 {Shape::frame, Ink::again, tr("already seen with this heading")},
                 {Shape::ring, Ink::good, tr("exit")}};
  const Painter painter(film, maze, states_of(layers));
  std::vector<int> open;
  for (const Cell tile : Window{{0, 0}, maze.height(), maze.width()}.all_cells())
    open.push_back(maze.is_open(tile) ? 1 : 0);
  film.script = {.source = embedded("src/builtin/escape/draw/queue_film.js"),
                 .name = "queue",
                 .numbers = {{"shape", {maze.height(), maze.width()}},
                             {"start", {maze.start().row, maze.start().column}},
                             {"open", open}},
                 .words = queue_words()};
  return film;
}

}  // namespace prunery::escape
