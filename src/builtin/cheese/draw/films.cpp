#include <algorithm>
#include <cstdlib>

#include <array>
#include <cstdint>
#include <string>
#include "base/embedded.hpp"
#include "builtin/cheese/draw/parts.hpp"
#include "picture/board.hpp"
#include "picture/film.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cheese {
namespace {

constexpr double ledger_font = 18;
constexpr double ledger_line = 28;
constexpr double tallest_ledger = 700;

std::array<std::string, 3> ledger_row(int stop, int amount, std::int64_t total) {
  return {std::to_string(stop), fmt::format("+{}", amount), std::to_string(total)};
}

/// The table of running totals, which widens a film to the right. For a long route it has only
/// some stops.
class Ledger {
 public:
  Ledger(Film& film, int stops, int last_amount, std::int64_t eaten)
      : film_(film), stops_(stops), interval_(label_interval(tallest_ledger / stops, ledger_line)) {
    const Row heading = {tr("stop"), tr("eats"), tr("total")};
    const Row widest = ledger_row(stops, last_amount, eaten);
    for (std::size_t column = 0; column < heading.size(); ++column) {
      film.size.x += 8 + std::max(text_width(heading[column], ledger_font),
                                  text_width(widest[column], ledger_font));
      column_ends_[column] = film.size.x;
    }
    add_row(heading, {Ink::faint, Ink::faint, Ink::faint});
    const int most_rows = stops_ / interval_ + 3;
    film.size = {film.size.x + 8, std::max(film.size.y, most_rows * ledger_line)};
    if (interval_ > 1)
      film.note = in_a_row(
          {film.note, tr("The table shows one stop in every {count}.", {{"count", interval_}})});
  }

  void add(int stop, int amount, std::int64_t total) {
    if (stop == 1 || stop == stops_ || stop % interval_ == 0)
      add_row(ledger_row(stop, amount, total), {Ink::route, Ink::faint, Ink::text});
  }

 private:
  using Row = std::array<std::string, 3>;

  void add_row(const Row& texts, const std::array<Ink, 3>& inks) {
    for (std::size_t column = 0; column < texts.size(); ++column) {
      const Point end = {column_ends_[column], ledger_font + rows_ * ledger_line};
      film_.add(label(inks[column], end, ledger_font, texts[column], Align::right));
    }
    ++rows_;
  }

  Film& film_;
  int stops_;
  int interval_;
  int rows_ = 0;
  std::array<double, 3> column_ends_{};
};

constexpr int least_filmed_side = 12;
/// Of a stop's number in the corner of its cell, in pitches.
constexpr double badge_font = 0.26;

/// Writes the amounts, and numbers the stops in the way that suits each scale: from near, in the
/// cell's corner; from further, in place of the amount; from far, on a disc larger than the cell.
class Numbering {
 public:
  Numbering(Film& film, const Board& board, const Instance& grid)
      : film_(film),
        board_(board),
        grid_(grid),
        pitch_(board.pitch()),
        amount_font_(std::clamp(17.0, 0.34 * pitch_, 0.46 * pitch_)),
        amounts_(grid.amounts.size()) {
    for (const Cell cell : board.window().all_cells())
      amounts_[index_of(grid, cell)] = film.add(amount(cell));
  }

  void add_stop(Cell cell, int number) {
    const double near = least_font / (badge_font * pitch_);
    const double far = least_font / amount_font_;
    const std::string text = std::to_string(number);
    film_.remove(amounts_[index_of(grid_, cell)]);
    film_.add(amount(cell).only_between(near, any_scale));
    const Area badge = {board_.area(cell).corner + Point{0.03, 0.03} * pitch_,
                        {text_width(text, badge_font * pitch_) + 0.12 * pitch_, 0.3 * pitch_}};
    film_.add(tag(Ink::route, badge, 0.07 * pitch_).only_between(near, any_scale));
    film_.add(label(Ink::reverse, badge.centre(), badge_font * pitch_, text));
    add_disc(board_.centre(cell), 0.42 * pitch_, text, far, near);

    const double radius = std::max(12.0, 0.42 * pitch_);
    const Area room = Area{board_.centre(cell), {}}.inset(-radius);
    const bool is_free =
        std::ranges::none_of(far_discs_, [&](Area other) { return room.overlaps(other); });
    if (is_free) far_discs_.push_back(room);
    add_disc(room.centre(), is_free ? radius : 3.5, is_free ? text : "", 0, far);
  }

 private:
  [[nodiscard]] Graphic amount(Cell cell) const {
    return label_within(Ink::text, board_.centre(cell) + Point{0, 0.1 * pitch_}, amount_font_,
                        0.88 * pitch_, std::to_string(amount_at(grid_, cell)));
  }

  void add_disc(Point centre, double radius, const std::string& text, double least, double most) {
    film_.add(symbol(Shape::disc, Ink::route, centre, radius).only_between(least, most));
    if (text.empty()) return;
    film_.add(label_within(Ink::reverse, centre, 1.2 * radius, 1.9 * radius, text)
                  .only_between(least, most));
  }

  Film& film_;
  const Board& board_;
  const Instance& grid_;
  double pitch_;
  double amount_font_;
  std::vector<std::size_t> amounts_;  ///< Each cell's label.
  std::vector<Area> far_discs_;
};

int cells_between(Cell from, Cell to) {
  return std::abs(to.row - from.row) + std::abs(to.column - from.column);
}

std::string_view move_message(Cell from, Cell to) {
  if (to.row > from.row)
    return translatable("He moves {distance} down to {cell} and eats {amount}.");
  if (to.row < from.row) return translatable("He moves {distance} up to {cell} and eats {amount}.");
  if (to.column > from.column)
    return translatable("He moves {distance} right to {cell} and eats {amount}.");
  return translatable("He moves {distance} left to {cell} and eats {amount}.");
}

/// It bows if it passes over cells, so that it does not hide them.
Graphic move_arrow(const Board& board, Cell from, Cell to) {
  const int cells = cells_between(from, to);
  const double pitch = board.pitch();
  const double bow = cells == 1 ? 0 : std::min(0.16 * cells * pitch, std::max(0.42 * pitch, 24.0));
  return arrow_between(Ink::route, board.centre(from), board.centre(to), 0.4 * pitch,
                       std::clamp(0.045 * pitch, 2.0, 5.0), bow);
}

/// Sets the board up, with its cells shaded by their cheese.
void add_cells(Film& film, const Board& board, const Instance& grid) {
  const int most = std::ranges::max(grid.amounts);
  for (const Cell cell : board.window().all_cells())
    film.add(board.tile(heat_of(amount_at(grid, cell), most), cell));
  board.set_up(film);
  film.small_print = std::min(Film::font, badge_font * board.pitch());
  film.legend.push_back({Shape::box, Ink::heat_1, tr("little cheese")});
  film.legend.push_back({Shape::box, Ink::heat_4, tr("much cheese")});
}

std::map<std::string, std::string> memo_words() {
  return {
      {"firstCall", tr("Call best{cell}, because the mouse starts there.")},
      {"call", tr("Call best{cell}: best{caller} needs it, and it is not in the table yet.")},
      {"cell", tr("This cell has {amount}. Possible moves: {moves}.")},
      {"hit", tr("best{cell} needs {entries}. The table has that already, so no call is made.")},
      {"hits", tr("best{cell} needs {entries}. The table has them already, so no calls are made.")},
      {"noMove", tr("No move leads on from {cell}.")},
      {"oneMove", tr("The only move from {cell} goes to {next}, which is worth {onward}.")},
      {"choice", tr("From {cell}, compare {entries}. The largest is {onward}, so go to {next}.")},
      {"store", tr("Store best{cell} = {amount} + {onward} = {total}.")},
      {"answer",
       tr("That is the answer. Calls made: {calls}. Values taken from the table: {hits}.")},
  };
}

}  // namespace

Film route_film(const Instance& grid, const Solution& solution) {
  const std::vector<Cell>& route = solution.route;
  const Board board(whole_of(grid), route, least_filmed_side);
  Film film{.title = tr("The route")};
  film.legend = {{Shape::frame, Ink::route, tr("a stop, numbered in order")},
                 {Shape::arrow, Ink::route, tr("a move")}};
  add_cells(film, board, grid);
  Numbering numbering(film, board, grid);
  Ledger ledger(film, static_cast<int>(route.size()), amount_at(grid, route.back()),
                solution.eaten);

  std::int64_t total = 0;
  for (int index = 0; index < std::ssize(route); ++index) {
    const Cell stop = route[index];
    const int amount = amount_at(grid, stop);
    total += amount;
    if (index == 0) {
      film.step(tr("The mouse starts at (0,0) and eats {amount}.", {{"amount", amount}}),
                board.centre(stop));
    } else {
      const Cell from = route[index - 1];
      film.step(tr(move_message(from, stop), {{"distance", cells_between(from, stop)},
                                              {"cell", cell_name(stop)},
                                              {"amount", amount}}),
                board.centre(stop));
      film.say(tr("The total is now {total}.", {{"total", total}}));
      film.add(move_arrow(board, from, stop));
    }
    film.add(board.outline(Ink::route, stop));
    numbering.add_stop(stop, index + 1);
    ledger.add(index + 1, amount, total);
  }
  return film;
}

// Only the backdrop and the words: memo_film.js makes the steps.
Film memo_film(const Instance& grid) {
  const Board board(whole_of(grid));
  const double pitch = board.pitch();
  Film film{.title = tr("The memoised search")};
  film.legend = {{Shape::frame, Ink::notice, tr("a call that has not returned yet")},
                 {Shape::tag, Ink::route, tr("in the table: the best total from this cell")},
                 {Shape::frame, Ink::again, tr("a value taken from the table")},
                 {Shape::arrow, Ink::good, tr("the best move")}};
  add_cells(film, board, grid);
  for (const Cell cell : board.window().all_cells()) {
    film.add(label_within(Ink::text, board.centre(cell) - Point{0, 0.18 * pitch}, 0.34 * pitch,
                          0.86 * pitch, std::to_string(amount_at(grid, cell))));
  }
  film.script = {.source = embedded("src/builtin/cheese/draw/memo_film.js"),
                 .name = "memo",
                 .numbers = {{"shape", {grid.side, grid.reach}}, {"amounts", grid.amounts}},
                 .words = memo_words()};
  return film;
}

}  // namespace prunery::cheese
