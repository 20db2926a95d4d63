#include <algorithm>

#include "builtin/lift/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::lift {
namespace {

/// A tile's upper line has its floor and, for a stop, the presses. The lower has A or B, and K.
class TileView final : public View {
 public:
  TileView(Film& film, const Instance& building)
      : film_(film),
        building_(building),
        floors_(static_cast<int>(building.jumps.size())),
        columns_(columns_for(floors_)),
        rows_((floors_ + columns_ - 1) / columns_) {
    film.size = {pitch.x * columns_ + 2 * margin, pitch.y * rows_ + 2 * margin};
    film.legend.push_back({Shape::box, Ink::ground, tr("a floor, with its number and its K")});
    film.legend.push_back({Shape::tag, Ink::route, tr("a stop, with the presses so far")});
    for (int floor = 1; floor <= floors_; ++floor) add_floor(floor);
  }

  [[nodiscard]] Point place(Visit visit) const override { return area(visit.floor).centre(); }

  void add_stop(Visit visit) override {
    const Area badge = {area(visit.floor).corner + Point{42, 4}, {35, 22}};
    if (!is_end(visit.floor)) film_.add(box(Ink::visited, area(visit.floor), 6));
    film_.add(tag(Ink::route, badge, 8));
    film_.add(label(Ink::reverse, badge.centre(), Film::font, std::to_string(visit.presses)));
  }

  [[nodiscard]] Graphic press(Ink ink, Visit visit) const override {
    const Point from = place({visit.from});
    const Point to = place(visit);
    // A straight arrow along a row would run through every number on its way.
    const double bow = from.y == to.y && (to - from).length() > 1.5 * pitch.x ? 26 : 0;
    return arrow_between(ink, from, to, 0.36 * pitch.x, 2.5, bow);
  }

  [[nodiscard]] bool has_room_for(std::size_t presses) const override {
    constexpr std::size_t most_arrows = 12;
    return presses <= most_arrows;
  }

  [[nodiscard]] Graphic halo(Ink ink, Visit visit) const override {
    return frame(ink, area(visit.floor), 3, 6);
  }

 private:
  static constexpr Point pitch = {86, 58};
  static constexpr double margin = 8;

  static int columns_for(int floors) {
    if (floors <= 40) return 5;
    return floors <= 140 ? 10 : 15;
  }

  [[nodiscard]] bool is_end(int floor) const {
    return floor == building_.from || floor == building_.to;
  }

  [[nodiscard]] Area area(int floor) const {
    const int row = rows_ - 1 - (floor - 1) / columns_;
    return Area{{margin + pitch.x * ((floor - 1) % columns_), margin + pitch.y * row}, pitch}.inset(
        2.5);
  }

  void add_floor(int floor) {
    const Point corner = area(floor).corner;
    film_.add(box(is_end(floor) ? Ink::heat_3 : Ink::ground, area(floor), 6));
    film_.add(label(Ink::text, corner + Point{6, 15}, 19, std::to_string(floor), Align::left));
    Graphic jump = label_within(Ink::faint, corner + Point{5, 39}, Film::font, 54,
                                fmt::format("K={}", building_.jumps[floor - 1]));
    jump.align = Align::left;
    film_.add(std::move(jump));
    if (!is_end(floor)) return;
    const bool is_target = floor == building_.to;
    const Point centre = corner + Point{69, 40};
    film_.add(symbol(Shape::disc, is_target ? Ink::good : Ink::text, centre, 11));
    film_.add(label(Ink::reverse, centre, Film::font, is_target ? "B" : "A"));
  }

  Film& film_;
  const Instance& building_;
  int floors_;
  int columns_;
  int rows_;
};

}  // namespace

std::unique_ptr<View> tile_view(Film& film, const Instance& building) {
  return std::make_unique<TileView>(film, building);
}

}  // namespace prunery::lift
