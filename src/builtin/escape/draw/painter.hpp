#pragma once

#include <cstddef>
#include <span>

#include "builtin/escape/draw/parts.hpp"
#include "picture/board.hpp"

namespace prunery::escape {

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
