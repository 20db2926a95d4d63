#pragma once

#include <span>
#include <vector>

#include "core/film.hpp"
#include "prunery/cell.hpp"

namespace prunery {

/// A rectangle of a grid's cells.
struct Window {
  Cell first;
  int rows = 0;
  int columns = 0;

  /// The part of a square grid to show for these cells: a square round them, with a margin, and no
  /// smaller than `least_side` unless the grid is.
  static Window around(std::span<const Cell> cells, int side, int least_side);

  /// Row by row.
  [[nodiscard]] std::vector<Cell> cells() const;
};

/// Where a window's cells lie in a film.
class Board {
 public:
  explicit Board(Window window);

  [[nodiscard]] const Window& window() const { return window_; }
  /// A cell's width and height.
  [[nodiscard]] double pitch() const { return pitch_; }
  [[nodiscard]] Point size() const;
  [[nodiscard]] Area area(Cell cell) const;
  [[nodiscard]] Point centre(Cell cell) const { return area(cell).centre(); }

  /// A cell's box, set off from its neighbours if cells are large.
  [[nodiscard]] Mark tile(Ink ink, Cell cell) const;
  [[nodiscard]] Mark outline(Ink ink, Cell cell) const;

  /// Numbers the rows and the columns.
  void add_rulers(Film& film) const;

 private:
  Window window_;
  double pitch_;
};

/// The least of 1, 2, 5, 10, 20 and so on for which labels that many `pitch` apart have `room`.
int label_interval(double pitch, double room);

}  // namespace prunery
