#include <algorithm>

#include "builtin/cards/draw/parts.hpp"
#include "builtin/cards/rules.hpp"
#include "text/messages.hpp"

namespace prunery::cards {
namespace {

constexpr double name_width = 94;
constexpr double ruler_height = 34;
constexpr double heading_height = 44;
constexpr double verdict_height = 56;
constexpr double line_ratio = 1.25;

/// The distance between cards: small rows fit a phone, and no card is too small for its digit.
double pitch_for(const std::string& row, double room) {
  return std::clamp(room / static_cast<double>(row.size()), 28.0, 64.0);
}

/// The row, drawn afresh on a new line after each flip.
class Tableau {
 public:
  Tableau(Film& film, std::string row, Point corner, double pitch)
      : film_(film), row_(std::move(row)), corner_(corner), pitch_(pitch) {
    for (int card = 1; card <= std::ssize(row_); ++card)
      film.add(label(Ink::faint, {area(card, card).centre().x, corner.y + 16}, Film::font,
                     std::to_string(card)));
    add_line(tr("start"));
  }

  /// On the newest line.
  [[nodiscard]] Point place(int card) const { return area(card, card).centre(); }

  /// The far corner, once there are this many lines.
  [[nodiscard]] Point end(std::size_t lines) const {
    return corner_ + Point{name_width + pitch_ * static_cast<double>(row_.size()) + 12,
                           ruler_height + line_ratio * pitch_ * static_cast<double>(lines) + 8};
  }

  void add_flip(int card) {
    flip(row_, card);
    ++line_;
    add_line(tr("flip {card}", {{"card", card}}));
    const Turned turned(row_, card);
    film_.add(frame(Ink::notice, area(turned.first, turned.last).inset(0.015 * pitch_),
                    std::clamp(0.06 * pitch_, 2.0, 4.0), 0.14 * pitch_));
  }

  [[nodiscard]] Graphic ring(int card) const {
    return symbol(Shape::ring, Ink::notice, area(card, card).centre(), 0.46 * pitch_);
  }

  /// Points at the last card from below.
  void add_stuck_card() {
    const Area card = area(std::ssize(row_), std::ssize(row_));
    const Point tip = card.centre() + Point{0, card.size.y / 2 + 6};
    film_.add(pointer(Ink::bad, tip + Point{0, 18}, tip));
  }

  void add_verdict(Ink ink, std::string words) {
    const Area last = area(1, std::ssize(row_));
    film_.add(label(ink, {last.corner.x, last.corner.y + last.size.y + 42}, 22, std::move(words),
                    Align::left));
  }

 private:
  [[nodiscard]] Area area(std::int64_t first, std::int64_t last) const {
    return {corner_ + Point{name_width + pitch_ * static_cast<double>(first - 1),
                            ruler_height + line_ratio * pitch_ * line_},
            {pitch_ * static_cast<double>(last - first + 1), 1.2 * pitch_}};
  }

  void add_line(std::string name) {
    film_.add(label(Ink::text, {corner_.x + name_width - 12, area(1, 1).centre().y}, 18,
                    std::move(name), Align::right));
    for (int card = 1; card <= std::ssize(row_); ++card) {
      const bool down = row_[card - 1] == face_down;
      const Area face = area(card, card).inset(0.08 * pitch_);
      film_.add(box(down ? Ink::route : Ink::ground, face, 0.1 * pitch_));
      film_.add(label(down ? Ink::reverse : Ink::faint, face.centre(),
                      std::max(Film::font, 0.44 * pitch_), {row_[card - 1]}));
    }
  }

  Film& film_;
  std::string row_;
  Point corner_;
  double pitch_;
  int line_ = 0;
};

std::vector<Film::Key> card_legend() {
  return {{Shape::box, Ink::route, tr("1: face down")},
          {Shape::box, Ink::ground, tr("0: face up")},
          {Shape::frame, Ink::notice, tr("just turned")}};
}

/// Returns the area that it draws in.
Area add_sweep(Film& film, const std::string& row, const Candidate& candidate, Point corner) {
  film.step(corner.x == 0
                ? tr("The first sweep leaves card 1 alone.")
                : tr("The second sweep starts again from the same row, and flips card 1."),
            corner + Point{name_width, heading_height});
  film.add(label(Ink::text, corner + Point{name_width, 24}, 24, candidate.name, Align::left));
  Tableau tableau(film, row, corner + Point{0, heading_height}, pitch_for(row, 170));
  const auto cards = static_cast<int>(row.size());
  for (int card = 1; card <= cards; ++card) {
    const bool flipped = std::ranges::binary_search(candidate.flips, card);
    if (card > 1) {
      film.step(tr(flipped ? translatable("Card {before} is face down, and only card {card} can "
                                          "still turn it. Flip card {card}.")
                           : translatable(
                                 "Card {before} is face up and must stay so. Leave card {card}."),
                   {{"before", card - 1}, {"card", card}}),
                tableau.place(card));
      film.flash(tableau.ring(card - 1));
    }
    if (flipped) tableau.add_flip(card);
  }
  const std::int64_t flips = std::ssize(candidate.flips);
  film.step(
      candidate.works
          ? tr_n("The last card is face up too. This sweep works, with {count} flip.",
                 "The last card is face up too. This sweep works, with {count} flips.", flips)
          : tr("The last card is face down, and no later card can turn it. This sweep fails."),
      tableau.place(cards));
  tableau.add_verdict(
      candidate.works ? Ink::good : Ink::bad,
      candidate.works ? tr_n("works: {count} flip", "works: {count} flips", flips) : tr("fails"));
  if (!candidate.works) tableau.add_stuck_card();
  const Point size = tableau.end(candidate.flips.size() + 1) - corner;
  return {corner, {std::max(size.x, name_width + 180), size.y + verdict_height}};
}

}  // namespace

Film flips_film(const std::string& row, std::span<const int> flips) {
  Film film{.title = tr("The flips"), .legend = card_legend()};
  Tableau tableau(film, row, {}, pitch_for(row, 450));
  film.size = tableau.end(flips.size() + 1);
  film.step(
      tr_n("The row starts with {count} card face down.",
           "The row starts with {count} cards face down.", std::ranges::count(row, face_down)),
      tableau.place(1));
  for (const int card : flips) {
    const Turned turned(row, card);
    film.step(tr("Flip card {card}.", {{"card", card}}), tableau.place(card));
    if (row.size() > 1)
      film.say(tr("That turns cards {first} to {last}.",
                  {{"first", turned.first}, {"last", turned.last}}));
    tableau.add_flip(card);
  }
  film.say(tr("Every card is face up."));
  return film;
}

Film candidates_film(const std::string& row, const Candidates& candidates) {
  Film film{.title = tr("The two sweeps"), .legend = card_legend()};
  film.legend.push_back({Shape::ring, Ink::notice, tr("the card that decides")});
  film.legend.push_back({Shape::pointer, Ink::bad, tr("left face down")});
  film.legend.push_back({Shape::frame, Ink::good, tr("the answer")});
  const auto& [leave, turn] = candidates;
  const Area left = add_sweep(film, row, leave, {});
  const Area right = add_sweep(film, row, turn, {left.size.x, 0});
  film.size = {left.size.x + right.size.x, std::max(left.size.y, right.size.y)};

  const bool turn_wins = turn.works && (!leave.works || turn.flips.size() < leave.flips.size());
  const Area winner = turn_wins ? right : left;
  film.step(conclusion_of(candidates), winner.centre());
  if (leave.works || turn.works) film.add(frame(Ink::good, winner.inset(2), 3, 10));
  return film;
}

}  // namespace prunery::cards
