#pragma once

namespace prunery {

/// A place on a grid, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  friend bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
};

}  // namespace prunery
