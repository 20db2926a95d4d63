// The textbook search, for each length in turn.

#include <optional>
#include <set>
#include <utility>

#include "builtin/sticks/draw/parts.hpp"
#include "builtin/sticks/draw/rack.hpp"
#include "builtin/sticks/textbook_search.hpp"
#include "text/messages.hpp"

namespace prunery::sticks {
namespace {

using Move = TextbookSearch::Move;
using Outcome = TextbookSearch::Outcome;

/// For the answer, and again for all the shorter lengths together.
constexpr std::size_t most_moves_shown = 450;

std::string_view move_message(Move::Kind kind, bool fills) {
  switch (kind) {
    case Move::Kind::lay:
      return fills ? translatable("Put {piece} in stick {stick}. That fills it.")
                   : translatable("Put {piece} in stick {stick}. It still needs {gap}.");
    case Move::Kind::take_back_first:
      if (fills) {
        return translatable(
            "Take {piece} back. It can only be a stick by itself, and the other pieces failed to "
            "make the other sticks, so try nothing in its place.");
      }
      return translatable(
          "Take {piece} back. It failed in an empty stick, and it must go in some stick, so try "
          "nothing in its place.");
    case Move::Kind::take_back_exact_fit:
      return translatable(
          "Take {piece} back. It filled stick {stick} exactly, and shorter pieces can do no "
          "better, so try nothing in its place.");
    case Move::Kind::take_back:
      break;
  }
  return translatable(
      "Take {piece} back: the sticks cannot be finished with it there. Skip equal pieces, and look "
      "for a shorter one.");
}

/// The search for one length, with the pieces going to and fro between heap and rack.
class Attempt {
 public:
  /// It starts with every piece on the heap.
  Attempt(Film& film, const Story& story, Chips& heap, std::int64_t length)
      : film_(film),
        story_(story),
        heap_(heap),
        length_(length),
        rack_(film, story, length, heap.bottom()),
        empty_sticks_(rack_.add_empty_sticks()),
        graphics_(story.pieces.size()) {
    for (std::size_t piece = 0; piece < graphics_.size(); ++piece) put_on_heap(piece);
  }

  Outcome run(std::size_t most_moves) {
    TextbookSearch search(story_.pieces, length_);
    std::multiset<int> unused(story_.pieces.begin(), story_.pieces.end());
    bool looks_for_a_piece = true;
    for (std::size_t moves = 0; moves < most_moves && search.outcome() == Outcome::open; ++moves) {
      const Move move = search.advance();
      const int piece = story_.pieces[move.piece];
      if (move.kind == Move::Kind::lay) {
        show(move, "");
        unused.erase(unused.find(piece));
      } else {
        show(move, looks_for_a_piece ? dead_end(move.offset + piece, *unused.begin()) : "");
        unused.insert(piece);
      }
      looks_for_a_piece = move.kind == Move::Kind::lay || move.kind == Move::Kind::take_back;
      film_.say(tr("Unused pieces: {count}.", {{"count", unused.size()}}));
    }
    return search.outcome();
  }

  void return_pieces() {
    clear_pieces();
    for (std::size_t piece = 0; piece < graphics_.size(); ++piece) put_on_heap(piece);
  }
  void clear_pieces() {
    for (const auto& graphics : graphics_) film_.remove(graphics);
  }
  void clear_sticks() { film_.remove(empty_sticks_); }

  void show_packing() {
    clear_pieces();
    std::int64_t offset = 0;
    for (const std::vector<int>& stick : story_.solution.sticks)
      rack_.add_stick(std::exchange(offset, offset + length_), stick);
  }

 private:
  /// Why the search cannot go on from pieces of this total.
  [[nodiscard]] std::string dead_end(std::int64_t laid, int shortest_unused) const {
    const std::int64_t gap = length_ - laid % length_;
    return tr(shortest_unused > gap
                  ? translatable("No unused piece fits the gap of {gap} in stick {stick}.")
                  : translatable("Each unused piece that fits the gap of {gap} in stick {stick} "
                                 "has been ruled out."),
              {{"gap", gap}, {"stick", laid / length_ + 1}});
  }

  void show(const Move& move, std::string cause) {
    const int piece = story_.pieces[move.piece];
    const std::int64_t gap = length_ - move.offset % length_ - piece;
    const bool lays = move.kind == Move::Kind::lay;
    film_.step(std::move(cause), rack_.place(move.offset, piece));
    film_.say(tr(move_message(move.kind, gap == 0),
                 {{"piece", piece}, {"stick", move.offset / length_ + 1}, {"gap", gap}}));
    film_.remove(graphics_[move.piece]);
    rack_.flash_piece(lays ? Ink::route : Ink::bad, move.offset, piece);
    if (lays) {
      graphics_[move.piece] = rack_.add_piece(move.offset, piece);
    } else {
      put_on_heap(move.piece);
    }
  }

  void put_on_heap(std::size_t index) {
    const int piece = story_.pieces[index];
    graphics_[index] = heap_.add(index, heat_of(piece, story_.pieces.front()), piece);
  }

  Film& film_;
  const Story& story_;
  Chips& heap_;
  std::int64_t length_;
  Rack rack_;
  std::vector<std::size_t> empty_sticks_;
  std::vector<std::vector<std::size_t>> graphics_;  ///< Of each piece, wherever it is.
};

}  // namespace

Film search_film(const Story& story) {
  Film film{.title = tr("The search with pruning")};
  const Chips lengths = add_lengths(film, story);
  Chips heap(film, lengths.bottom(), story.pieces.size(), story.pieces.front());
  film.add(heap.name(tr("unused")));
  const std::size_t answer = story.solution.refutations.size();
  std::optional<Attempt> attempt;
  for (std::size_t index = 0; index <= answer; ++index) {
    const std::int64_t length = story.length_tried(index);
    if (index > 0) film.step({}, lengths.area(index).centre());
    film.say(story.trial_sentence(length));
    const std::size_t cursor = film.add(lengths.outline(Ink::route, index));
    if (attempt) attempt->clear_pieces();
    attempt.emplace(film, story, heap, length);
    const Outcome outcome =
        attempt->run(index == answer ? most_moves_shown : most_moves_shown / answer);
    film.step({}, lengths.area(index).centre());
    film.remove(cursor);
    if (outcome == Outcome::open) {
      film.say(tr("The rest of this search is left out."));
      film.note = tr("Long searches are cut short: their later steps are left out.");
    }
    if (index == answer) {
      film.say(tr("Every stick is full, so the answer is {length}.", {{"length", length}}));
      if (outcome != Outcome::packed) attempt->show_packing();
      film.add(lengths.outline(Ink::good, index));
    } else {
      film.say(tr("This length fails."));
      add_reason(film, story, heap, index);
      attempt->return_pieces();
      attempt->clear_sticks();
      film.add(lengths.stroke_through(Ink::bad, index));
    }
  }
  return film;
}

}  // namespace prunery::sticks
