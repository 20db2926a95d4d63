// The backdrop and the words of the memoised search. memo_film.js makes its steps.

#include "base/embedded.hpp"
#include "builtin/cheese/draw/parts.hpp"
#include "text/messages.hpp"

namespace prunery::cheese {
namespace {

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
