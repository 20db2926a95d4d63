// The film of the answer: why each shorter length fails, and then the sticks.

#include <algorithm>
#include <iterator>
#include <variant>

#include "builtin/sticks/draw/parts.hpp"
#include "builtin/sticks/draw/rack.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::sticks {
namespace {

/// For each piece, whether it makes a stick alone or with one other.
std::vector<bool> pairs_among(const std::vector<int>& pieces, std::int64_t length) {
  std::vector<bool> paired(pieces.size());
  for (std::size_t one = 0; one < pieces.size(); ++one) {
    if (pieces[one] == length) paired[one] = true;
    for (std::size_t other = one + 1; other < pieces.size() && !paired[one]; ++other) {
      if (!paired[other] && pieces[one] + pieces[other] == length)
        paired[one] = paired[other] = true;
    }
  }
  return paired;
}

bool is_about(const Refutation& refutation, int piece) {
  if (const auto* count = std::get_if<Refutation::Count>(&refutation.reason))
    return piece >= count->shortest;
  if (const auto* misfit = std::get_if<Refutation::NoSubset>(&refutation.reason))
    return piece == misfit->piece;
  if (const auto* remainder = std::get_if<Refutation::Remainder>(&refutation.reason))
    return piece % remainder->modulus != 0;
  return false;
}

}  // namespace

Chips add_lengths(Film& film, const Story& story) {
  const std::vector<Refutation>& refutations = story.solution.refutations;
  film.size.x = std::clamp(200.0 + 30 * static_cast<double>(story.pieces.size()), 560.0, 1000.0);
  Chips chips(film, 8, refutations.size() + 1, story.solution.length);
  film.add(chips.name(tr("lengths")));
  for (std::size_t index = 0; index <= refutations.size(); ++index)
    chips.add(index, Ink::ground, story.length_tried(index));
  film.legend = {{Shape::box, Ink::heat_3, tr("a piece, with its length")},
                 {Shape::line, Ink::bad, tr("a length that fails")},
                 {Shape::frame, Ink::good, tr("the answer")},
                 {Shape::frame, Ink::notice, tr("a piece that the reason is about")},
                 {Shape::line, Ink::faint, tr("a piece that is set aside")}};
  film.step(story.candidates_sentence(), chips.area(0).centre());
  return chips;
}

void add_reason(Film& film, const Story& story, const Chips& heap, std::size_t index) {
  const Refutation& refutation = story.solution.refutations[index];
  const std::vector<bool> paired = pairs_among(story.pieces, refutation.length);
  std::int64_t set_aside = 0;
  for (std::size_t piece = 0; piece < story.pieces.size(); ++piece) {
    if (refutation.pairs_set_aside && paired[piece]) {
      film.flash(heap.stroke_through(Ink::faint, piece));
      ++set_aside;
    } else if (is_about(refutation, story.pieces[piece])) {
      film.flash(heap.outline(Ink::notice, piece));
    }
  }
  const std::int64_t pieces = std::ssize(story.pieces);
  film.say(tr_n("Length {length} would need {count} stick.",
                "Length {length} would need {count} sticks.", story.total / refutation.length,
                {{"length", refutation.length}}));
  film.say(story.reasons[index]);
  if (set_aside > 0)
    film.say(tr("Pieces set aside: {aside}. Pieces left: {left}.",
                {{"aside", set_aside}, {"left", pieces - set_aside}}));
}

Film packing_film(const Story& story) {
  const Solution& solution = story.solution;
  Film film{.title = tr("The sticks")};
  const Chips lengths = add_lengths(film, story);
  // The heap is shown for the reasons, and then gives its place to the sticks.
  Chips heap(film, lengths.bottom(), story.pieces.size(), story.pieces.front());
  film.size.y = heap.bottom();
  std::vector<std::size_t> heap_graphics = {film.add(heap.name(tr("pieces")))};
  for (std::size_t index = 0; index < story.pieces.size(); ++index) {
    const int piece = story.pieces[index];
    std::ranges::copy(heap.add(index, heat_of(piece, story.pieces.front()), piece),
                      std::back_inserter(heap_graphics));
  }
  for (std::size_t index = 0; index < solution.refutations.size(); ++index) {
    film.step({}, lengths.area(index).centre());
    add_reason(film, story, heap, index);
    film.add(lengths.stroke_through(Ink::bad, index));
  }

  const std::size_t answer = solution.refutations.size();
  film.step(story.trial_sentence(solution.length), lengths.area(answer).centre());
  film.add(lengths.outline(Ink::good, answer));
  film.remove(heap_graphics);
  Rack rack(film, story, solution.length, lengths.bottom());
  if (rack.is_folded()) film.note = tr("Each stick is folded over several lines.");
  rack.add_empty_sticks();
  std::int64_t offset = 0;
  for (const std::vector<int>& stick : solution.sticks) {
    film.step(tr("Stick {stick}: {sum} = {length}.", {{"stick", offset / solution.length + 1},
                                                      {"sum", joined(stick, " + ")},
                                                      {"length", solution.length}}),
              rack.place(offset, stick.front()));
    rack.add_stick(offset, stick);
    offset += solution.length;
  }
  return film;
}

}  // namespace prunery::sticks
