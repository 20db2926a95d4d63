#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include "picture/film.hpp"
#include "prunery/cell.hpp"

namespace prunery {

/// A rectangle of a grid's cells.
struct Window {
  Cell first;
  int rows = 0;
  int columns = 0;

  /// The part of this window that holds `cells` and a margin. It is `least_side` or more each way,
  /// where this one is.
  [[nodiscard]] Window around(std::span<const Cell> cells, int least_side) const;

  /// Row by row.
  [[nodiscard]] std::vector<Cell> all_cells() const;
};

/// Where a window's cells lie in a film.
class Board {
 public:
  explicit Board(Window whole) : Board(whole, {&whole.first, 1}, whole.rows + whole.columns) {}
  /// Shows the part of a whole grid that holds `cells`: see Window::around().
  Board(Window whole, std::span<const Cell> cells, int least_side);

  [[nodiscard]] const Window& window() const { return window_; }
  /// A cell's width and height.
  [[nodiscard]] double pitch() const { return pitch_; }

  [[nodiscard]] Area area(Cell cell) const;
  [[nodiscard]] Point centre(Cell cell) const { return area(cell).centre(); }

  /// A cell's box, set off from its neighbours if cells are large.
  [[nodiscard]] Graphic tile(Ink ink, Cell cell) const;
  [[nodiscard]] Graphic outline(Ink ink, Cell cell) const;

  /// Sizes the film, numbers the rows and columns, and notes if part of the grid is left out.
  void set_up(Film& film) const;

 private:
  Window whole_;
  Window window_;
  double pitch_;
};

/// The least of 1, 2, 5, 10, 20 and so on for which labels that many `pitch` apart have `room`.
int label_interval(double pitch, double room);

/// A grid from an input, with rows and columns numbered from 1. Cells that are alike share a
/// colour. Nothing if it is too large to read.
std::optional<Film> text_grid_film(std::span<const std::string> rows);

}  // namespace prunery
