#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>
#include "builtin/escape/rules.hpp"
#include "picture/board.hpp"
#include "picture/scene.hpp"

namespace prunery::escape {

/// The states that the textbook search finds after 0, 1, 2... steps, up to the first on the edge.
using Layers = std::vector<std::vector<State>>;

/// A walk's tiles, each with the heading on arrival.
using Walk = std::span<const State>;

void sketch_walk(Sketch& sketch, const Maze& maze, Walk walk);
void sketch_reach(Sketch& sketch, const Maze& maze, const Layers& layers);
Film walk_film(const Maze& maze, Walk walk);
/// For a maze with no way out.
Film reach_film(const Maze& maze, const Layers& layers);
Film queue_film(const Maze& maze, const Layers& layers);

std::vector<State> states_of(const Layers& layers);
std::string heading_name(Heading heading);

/// Whether the turning rule, and nothing else, keeps this state from an exit one step ahead.
inline bool misses_exit(const Maze& maze, State state) {
  return !maze.is_on_edge(state.tile) && maze.is_forced(state) &&
         maze.is_on_edge(ahead(state.tile, state.heading));
}

/// Draws the things of a maze into a film.
class Painter {
 public:
  /// Draws the map: the part of it that holds these states.
  Painter(Film& film, const Maze& maze, std::span<const State> states);

  [[nodiscard]] const Board& board() const { return board_; }
  /// Whether tiles are large enough for more than one graphic each.
  [[nodiscard]] bool is_detailed() const;

  /// Where a walk passes a tile. It keeps to the right, so that a second pass has its own lane.
  [[nodiscard]] Point lane(Walk walk, std::size_t index) const;
  /// One lane is enough, and clearer, for a walk that never meets itself.
  void use_two_lanes() { lane_offset_ = 0.16; }

  void add_step(Walk walk, std::size_t step);
  void add_forced_turn(Point at);
  void add_missed_exit(State state);
  /// A pointer into the tile, from the side that it was entered by.
  void add_heading(State state);

  [[nodiscard]] Graphic ring(Ink ink, Point at) const;

 private:
  Film& film_;
  Board board_;
  double pitch_;
  double lane_offset_ = 0;
};

}  // namespace prunery::escape
