#include "picture/board.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

using TextCells = std::vector<std::vector<std::string>>;

TextCells cells_of(std::span<const std::string> rows) {
  const bool spaced = std::ranges::any_of(rows, [](auto& row) { return words_of(row).size() > 1; });
  TextCells cells;
  for (const std::string_view row : rows) {
    std::vector<std::string>& line = cells.emplace_back();
    for (const std::string_view word : words_of(row)) {
      const std::size_t length = spaced ? word.size() : 1;
      for (std::size_t at = 0; at < word.size(); at += length)
        line.push_back(printable(word.substr(at, length)));
    }
  }
  return cells;
}

/// Walls and empty cells look as people expect. Other kinds differ if there are only a few.
std::map<std::string, Ink> fills_for(const TextCells& cells) {
  constexpr std::array spare = {Ink::visited, Ink::heat_4, Ink::heat_2};
  std::map<std::string, Ink> fills;
  for (const auto& row : cells) {
    for (const std::string& cell : row) fills[cell] = cell == "#" ? Ink::wall : Ink::ground;
  }
  const auto is_other = [](auto& fill) {
    return fill.first != "#" && fill.first != "." && fill.first != "0";
  };
  if (std::ranges::count_if(fills, is_other) > std::ssize(spare)) return fills;
  std::size_t used = 0;
  for (auto& fill : fills) {
    if (is_other(fill)) fill.second = spare.at(used++);
  }
  return fills;
}

}  // namespace

std::optional<Film> text_grid_film(std::span<const std::string> rows) {
  constexpr double font = 17;
  constexpr double ruler = 30;
  constexpr double side = 32;
  constexpr double largest = 1000;
  if (side * static_cast<double>(rows.size()) > largest) return std::nullopt;
  const TextCells cells = cells_of(rows);
  const std::map<std::string, Ink> fills = fills_for(cells);
  Point pitch = {side, side};
  for (const auto& fill : fills) pitch.x = std::max(pitch.x, text_width(fill.first, font) + 10);
  const auto columns = std::ssize(std::ranges::max(cells, {}, &TextCells::value_type::size));
  if (columns == 0 || pitch.x * static_cast<double>(columns) > largest) return std::nullopt;

  const auto area = [&](std::int64_t row, std::int64_t column) {
    return Area{
        {ruler + pitch.x * static_cast<double>(column), ruler + side * static_cast<double>(row)},
        pitch};
  };
  Film film{.title = tr("The input's grid"),
            .size = area(std::ssize(cells), columns).corner + Point{8, 8}};
  for (int column = 0; column < columns; ++column)
    film.add(
        label(Ink::faint, {area(0, column).centre().x, ruler / 2}, 14, std::to_string(column + 1)));
  for (int row = 0; row < std::ssize(cells); ++row) {
    film.add(label(Ink::faint, {ruler / 2, area(row, 0).centre().y}, 14, std::to_string(row + 1)));
    for (int column = 0; column < std::ssize(cells[row]); ++column) {
      const std::string& cell = cells[row][column];
      film.add(box(fills.at(cell), area(row, column).inset(1), 3));
      film.add(
          label(cell == "#" ? Ink::reverse : Ink::text, area(row, column).centre(), font, cell));
    }
  }
  return film;
}

}  // namespace prunery
