#include "builtin/escape/draw/parts.hpp"

#include <algorithm>

namespace prunery::escape {
namespace {

constexpr int least_shown_side = 24;
constexpr double least_detailed_pitch = 20;

std::vector<Cell> tiles_of(std::span<const State> states) {
  std::vector<Cell> tiles(states.size());
  std::ranges::transform(states, tiles.begin(), &State::tile);
  return tiles;
}

Point direction(Heading heading) {
  const Cell offset = ahead({0, 0}, heading);
  return {static_cast<double>(offset.column), static_cast<double>(offset.row)};
}

}  // namespace

Painter::Painter(Film& film, const Maze& maze, std::span<const State> states)
    : film_(film),
      board_({{0, 0}, maze.height(), maze.width()}, tiles_of(states), least_shown_side),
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

bool Painter::is_detailed() const { return pitch_ >= least_detailed_pitch; }

Point Painter::lane(Walk walk, std::size_t index) const {
  const Heading out = walk[std::min(index + 1, walk.size() - 1)].heading;
  const Heading in = index == 0 ? out : walk[index].heading;
  const Point aside =
      in == out ? direction(right_of(in)) : direction(right_of(in)) + direction(right_of(out));
  return board_.centre(walk[index].tile) + aside * (lane_offset_ * pitch_);
}

void Painter::add_step(Walk walk, std::size_t step) {
  const Point from = lane(walk, step - 1);
  const Point to = lane(walk, step);
  film_.add(line(Ink::route, from, to, std::clamp(0.075 * pitch_, 3.0, 8.0)));
  const Point middle = (from + to) * 0.5;
  const Point half_head = direction(walk[step].heading) * (0.12 * pitch_);
  film_.add(pointer(Ink::route, middle - half_head, middle + half_head));
}

void Painter::add_forced_turn(Point at) {
  film_.add(symbol(Shape::diamond, Ink::notice, at,
                   std::clamp(0.33 * pitch_, 3.4, std::max(5.5, 0.15 * pitch_))));
}

void Painter::add_missed_exit(State state) {
  const Point exit = board_.centre(ahead(state.tile, state.heading));
  film_.add(symbol(Shape::cross, Ink::bad, exit, std::max(5.0, 0.2 * pitch_)));
}

void Painter::add_heading(State state) {
  const Point centre = board_.centre(state.tile);
  const Point way = direction(state.heading) * pitch_;
  film_.add(pointer(Ink::route, centre - way * 0.46, centre - way * 0.18));
}

Graphic Painter::ring(Ink ink, Point at) const {
  return symbol(Shape::ring, ink, at, std::max(11.0, 0.3 * pitch_));
}

}  // namespace prunery::escape
