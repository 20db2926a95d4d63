#include "picture/board.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/messages.hpp"

namespace prunery {
namespace {

constexpr double longest_side = 800;
/// A board of this side fits a phone. It grows only to keep its cells roomy.
constexpr double phone_side = 500;
constexpr double roomy_pitch = 41;
constexpr double largest_pitch = 110;
constexpr double ruler_width = 44;
constexpr double margin = 14;
constexpr double least_spaced_pitch = 20;

}  // namespace

Window Window::around(std::span<const Cell> cells, int least_side) const {
  // Returns where the part starts along one axis, and its size.
  const auto along = [&](int Cell::* axis, int size) {
    constexpr int spare_cells = 2;
    const auto [low, high] = std::ranges::minmax(cells, {}, axis);
    const int spread = high.*axis - low.*axis + 1;
    const int shown = std::max(least_side, spread + 2 * spare_cells);
    // To leave out only a sliver would gain nothing.
    if (5 * shown > 4 * size) return std::pair(first.*axis, size);
    const int start = low.*axis - (shown - spread) / 2;
    return std::pair(std::clamp(start, first.*axis, first.*axis + size - shown), shown);
  };
  const auto [top, height] = along(&Cell::row, rows);
  const auto [left, width] = along(&Cell::column, columns);
  return {{top, left}, height, width};
}

std::vector<Cell> Window::all_cells() const {
  std::vector<Cell> all;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      all.push_back({first.row + row, first.column + column});
    }
  }
  return all;
}

Board::Board(Window whole, std::span<const Cell> cells, int least_side)
    : whole_(whole), window_(whole.around(cells, least_side)) {
  // Whole units keep the edges of small cells sharp.
  const int side = std::max(window_.rows, window_.columns);
  pitch_ = std::floor(
      std::min(longest_side / side, std::clamp(phone_side / side, roomy_pitch, largest_pitch)));
}

Area Board::area(Cell cell) const {
  return {{ruler_width + pitch_ * (cell.column - window_.first.column),
           ruler_width + pitch_ * (cell.row - window_.first.row)},
          {pitch_, pitch_}};
}

Graphic Board::tile(Ink ink, Cell cell) const {
  if (pitch_ < least_spaced_pitch) return box(ink, area(cell));
  return box(ink, area(cell).inset(pitch_ * 0.025), pitch_ * 0.08);
}

Graphic Board::outline(Ink ink, Cell cell) const {
  const double stroke = std::clamp(pitch_ * 0.05, 1.6, 4.5);
  return frame(ink, area(cell).inset(pitch_ * 0.025 + stroke / 2), stroke, pitch_ * 0.07);
}

void Board::set_up(Film& film) const {
  film.size = {ruler_width + pitch_ * window_.columns + margin,
               ruler_width + pitch_ * window_.rows + margin};
  if (window_.rows < whole_.rows || window_.columns < whole_.columns) {
    film.note = tr("Only part of the {rows} by {columns} grid is shown.",
                   {{"rows", whole_.rows}, {"columns", whole_.columns}});
  }
  film.cells = {area({0, 0}).corner,
                pitch_,
                {area(window_.first).corner, {pitch_ * window_.columns, pitch_ * window_.rows}}};
  constexpr double font = Film::font;
  const int interval = label_interval(pitch_, 2 * font);
  for (int row = window_.first.row; row < window_.first.row + window_.rows; ++row) {
    if (row % interval != 0) continue;
    const Point at = {ruler_width - 10, centre({row, 0}).y};
    film.add(label(Ink::faint, at, font, std::to_string(row), Align::right));
  }
  for (int column = window_.first.column; column < window_.first.column + window_.columns;
       ++column) {
    if (column % interval != 0) continue;
    film.add(
        label(Ink::faint, {centre({0, column}).x, ruler_width - 18}, font, std::to_string(column)));
  }
}

int label_interval(double pitch, double room) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (pitch * power * factor >= room) return power * factor;
    }
  }
}

}  // namespace prunery
