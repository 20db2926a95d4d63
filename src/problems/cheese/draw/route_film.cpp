#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/prose.hpp"
#include "core/text.hpp"
#include "problems/cheese/draw/parts.hpp"

namespace prunery::cheese {
namespace {

constexpr int least_shown_side = 14;
/// From this pitch on, a cell has room for its amount and its stop's number too.
constexpr double least_roomy_pitch = 56;

/// The table of stops and running totals, to the right of the board.
class Ledger {
 public:
  Ledger(Film& film, const Instance& grid, std::span<const Cell> route)
      : film_(film), left_(film.size.x) {
    constexpr std::size_t most_rows = 34;
    const std::size_t blocks = (route.size() + most_rows - 1) / most_rows;
    rows_ = (route.size() + blocks - 1) / blocks;
    font_ = std::clamp(0.7 * film.size.y / static_cast<double>(rows_ + 2), 16.0, 21.0);
    const auto digits = static_cast<double>(std::to_string(amount_at(grid, route.back())).size());
    ends_ = {4, 4 + std::max(4.0, digits + 2),
             4 + std::max(4.0, digits + 2) + std::max(4.5, digits + 3)};
    for (std::size_t block = 0; block < blocks; ++block) {
      add_row(block, 0, {"stop", "eats", "total"}, {Ink::faint, Ink::faint, Ink::faint});
    }
    film.size = {place(blocks, 0, 0).x, std::max(film.size.y, place(0, rows_ + 1, 0).y)};
  }

  void add(std::size_t stop, int amount, std::int64_t total) {
    add_row(stop / rows_, stop % rows_ + 1,
            {std::to_string(stop + 1), fmt::format("+{}", amount), std::to_string(total)},
            {Ink::route, Ink::faint, Ink::text});
  }

 private:
  [[nodiscard]] Point place(std::size_t block, std::size_t row, double characters) const {
    const double before = static_cast<double>(block) * (ends_.back() + 1) + characters + 1;
    return {left_ + before * digit_width * font_, 20 + static_cast<double>(row) * 1.45 * font_};
  }

  void add_row(std::size_t block, std::size_t row, const std::array<std::string, 3>& texts,
               const std::array<Ink, 3>& inks) {
    for (std::size_t column = 0; column < texts.size(); ++column) {
      film_.add(label(inks[column], place(block, row, ends_[column]), font_, texts[column],
                      Align::right));
    }
  }

  Film& film_;
  double left_;
  std::size_t rows_;
  double font_;
  std::array<double, 3> ends_{};  ///< Of the columns, in characters.
};

/// Returns each cell's label, if cells have room for one.
std::vector<std::size_t> add_amounts(Film& film, const Board& board, const Instance& grid) {
  if (board.pitch() < least_labelled_pitch) return {};
  std::vector<std::size_t> labels(grid.amounts.size());
  for (const Cell cell : board.window().cells()) {
    labels[index_of(grid, cell)] =
        film.add(label_within(Ink::text, board.centre(cell), std::max(12.0, 0.3 * board.pitch()),
                              0.8 * board.pitch(), std::to_string(amount_at(grid, cell))));
  }
  return labels;
}

std::string move_words(Cell from, Cell to) {
  const int down = to.row - from.row;
  const int right = to.column - from.column;
  if (down != 0) return fmt::format("{} {}", std::abs(down), down > 0 ? "down" : "up");
  return fmt::format("{} {}", std::abs(right), right > 0 ? "right" : "left");
}

}  // namespace

void add_cells(Film& film, const Board& board, const Instance& grid) {
  const int most = std::ranges::max(grid.amounts);
  for (const Cell cell : board.window().cells())
    film.add(board.tile(heat_of(amount_at(grid, cell), most), cell));
  board.add_rulers(film);
  film.legend.push_back({Shape::box, Ink::heat_1, "little cheese"});
  film.legend.push_back({Shape::box, Ink::heat_4, "much cheese"});
  if (board.window().rows < grid.side) {
    film.left_out = fmt::format("Only part of the {0} by {0} grid is shown.", grid.side);
  }
}

Mark move_arrow(Ink ink, const Board& board, Cell from, Cell to, double gap) {
  const int cells = std::abs(to.row - from.row) + std::abs(to.column - from.column);
  const double bow = cells == 1 ? 0 : std::min(0.42, 0.16 * cells) * board.pitch();
  return arrow_between(ink, board.centre(from), board.centre(to), gap,
                       std::clamp(0.045 * board.pitch(), 2.0, 5.0), bow);
}

Film route_film(const Instance& grid, std::span<const Cell> route) {
  const Board board(Window::around(route, grid.side, least_shown_side));
  const double pitch = board.pitch();
  const bool roomy = pitch >= least_roomy_pitch;
  Film film{.title = "The route", .size = board.size()};
  film.legend = {{Shape::disc, Ink::route, "a stop, numbered in order"},
                 {Shape::arrow, Ink::route, "a move"}};
  add_cells(film, board, grid);
  const std::vector<std::size_t> amounts = add_amounts(film, board, grid);
  Ledger ledger(film, grid, route);
  NumberedStops stops(roomy ? std::max(11.0, 0.13 * pitch) : std::max(12.0, 0.36 * pitch), 3.5);
  const double gap = roomy ? 0.29 * pitch : stops.radius() + 2;

  std::int64_t total = 0;
  for (std::size_t index = 0; index < route.size(); ++index) {
    const Cell stop = route[index];
    const int amount = amount_at(grid, stop);
    total += amount;
    film.step(index == 0 ? fmt::format("The mouse starts at (0,0) and eats {}.", amount)
                         : fmt::format("He moves {} to {} and eats {}. That makes {}.",
                                       move_words(route[index - 1], stop), cell_name(stop), amount,
                                       total));
    if (index > 0) film.add(move_arrow(Ink::route, board, route[index - 1], stop, gap));
    if (roomy) film.add(board.outline(Ink::route, stop));
    if (!roomy && !amounts.empty()) film.remove(amounts[index_of(grid, stop)]);
    const Point badge = roomy ? board.area(stop).inset(0.17 * pitch).corner : board.centre(stop);
    stops.add(film, Ink::route, badge, static_cast<int>(index + 1));
    ledger.add(index, amount, total);
  }
  return film;
}

}  // namespace prunery::cheese
