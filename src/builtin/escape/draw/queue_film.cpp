// The backdrop and the words of the breadth-first search. queue_film.js makes its steps.

#include "base/embedded.hpp"
#include "builtin/escape/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

std::map<std::string, std::string> queue_words() {
  std::map<std::string, std::string> words = {
      {"start", tr("Put the start, {tile}, in the queue. It has no heading yet.")},
      {"takeStart", tr("Take the start from the queue. The first step may go any way.")},
      {"take", tr("Take {tile}, heading {heading}, from the queue.")},
      {"forced",
       tr("A side is open, so you must turn. Going straight on to {ahead} is not allowed.")},
      {"turn", tr("A wall is ahead, so you must turn.")},
      {"straight", tr("Both sides are walls, so you may go straight on.")},
      {"stuck", tr("This is a dead end, and you may not turn round.")},
      {"shutIn", tr("But there are walls all round.")},
      {"fresh", tr("{tile}, heading {heading}, is new and joins the queue.")},
      {"freshHeading",
       tr("{tile} was seen before, but not heading {heading}, so it joins the queue.")},
      {"seen", tr("{tile}, heading {heading}, was already seen, so skip it.")},
      {"count", tr("States in the queue: {count}.")},
      {"out",
       tr("Take {tile} from the queue. It is the first on the edge, so the answer is {steps}.")},
      {"trapped", tr("The queue is empty, and no state was on the edge. There is no way out.")},
  };
  for (Heading heading = 0; heading < headings; ++heading)
    words[fmt::format("heading{}", heading)] = heading_name(heading);
  return words;
}

}  // namespace

Film queue_film(const Maze& maze, const Layers& layers) {
  Film film{.title = tr("The breadth-first search")};
  film.legend = {{Shape::pointer, Ink::notice, tr("a state in the queue")},
                 {Shape::pointer, Ink::route, tr("a state that has left the queue")},
                 {Shape::frame, Ink::notice, tr("just taken from the queue")},
                 {Shape::cross, Ink::bad, tr("not allowed: you must turn")},
                 {Shape::frame, Ink::again, tr("already seen with this heading")},
                 {Shape::ring, Ink::good, tr("exit")}};
  const Painter painter(film, maze, states_of(layers));
  std::vector<int> open;
  for (const Cell tile : Window{{0, 0}, maze.height(), maze.width()}.all_cells())
    open.push_back(maze.is_open(tile) ? 1 : 0);
  film.script = {.source = embedded("src/builtin/escape/draw/queue_film.js"),
                 .name = "queue",
                 .numbers = {{"shape", {maze.height(), maze.width()}},
                             {"start", {maze.start().row, maze.start().column}},
                             {"open", open}},
                 .words = queue_words()};
  return film;
}

}  // namespace prunery::escape
