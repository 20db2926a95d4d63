#include <algorithm>

#include "builtin/lift/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::lift {
namespace {

/// For a low building: the floors go up, and the presses go to the right.
class ChartView final : public View {
 public:
  ChartView(Film& film, const Instance& building, int presses)
      : film_(film),
        floors_(static_cast<int>(building.jumps.size())),
        pitch_{std::clamp(380.0 / (presses + 1), 62.0, 110.0),
               std::clamp(420.0 / floors_, 46.0, 64.0)},
        width_(std::max(300.0, pitch_.x * (presses + 1))) {
    film.size = {left_margin + width_ + 66, top_margin + pitch_.y * floors_ + 66};
    film.legend.push_back({Shape::disc, Ink::route, tr("a stop, with its floor")});
    add_floors(building);
    add_press_ruler(presses);
    if (building.from != building.to) add_level(building.from, Ink::faint, "A");
    add_level(building.to, Ink::good, building.from == building.to ? "A, B" : "B");
  }

  [[nodiscard]] Point place(Visit visit) const override {
    return {left_margin + pitch_.x * (visit.presses + 0.5),
            top_margin + pitch_.y * (floors_ - visit.floor + 0.5)};
  }

  void add_stop(Visit visit) override {
    film_.add(symbol(Shape::disc, Ink::route, place(visit), stop_radius));
    film_.add(label(Ink::reverse, place(visit), 18, std::to_string(visit.floor)));
  }

  [[nodiscard]] Graphic press(Ink ink, Visit visit) const override {
    return arrow_between(ink, place({visit.from, visit.presses - 1}), place(visit), stop_radius + 6,
                         3);
  }

  [[nodiscard]] bool has_room_for(std::size_t /*presses*/) const override { return true; }

  [[nodiscard]] Graphic halo(Ink ink, Visit visit) const override {
    return frame(ink, Area{place(visit), {}}.inset(-stop_radius - 4), 3, 12);
  }

 private:
  static constexpr double left_margin = 116;
  static constexpr double top_margin = 36;
  static constexpr double stop_radius = 16;

  void add_floors(const Instance& building) {
    constexpr double floor_column = 30;
    constexpr double jump_column = 84;
    film_.add(label(Ink::faint, {floor_column, top_margin / 2}, Film::font, tr("floor")));
    film_.add(label(Ink::faint, {jump_column, top_margin / 2}, Film::font, "K"));
    for (int floor = 1; floor <= floors_; ++floor) {
      const double middle = place({floor}).y;
      film_.add(box(Ink::ground,
                    Area{{left_margin, middle - pitch_.y / 2}, {width_, pitch_.y}}.inset(1), 3));
      film_.add(label(Ink::faint, {floor_column, middle}, Film::font, std::to_string(floor)));
      film_.add(label_within(Ink::text, {jump_column, middle}, 20, 60,
                             std::to_string(building.jumps[floor - 1])));
    }
  }

  void add_press_ruler(int presses) {
    const double below = top_margin + pitch_.y * floors_ + 18;
    for (int count = 0; count <= presses; ++count)
      film_.add(label(Ink::faint, {place({1, count}).x, below}, Film::font, std::to_string(count)));
    film_.add(label(Ink::faint, {left_margin + width_ / 2, below + 28}, Film::font, tr("presses")));
  }

  void add_level(int floor, Ink ink, std::string name) {
    const double height = place({floor}).y;
    film_.add(line(ink, {left_margin, height}, {left_margin + width_, height}, 1.2));
    film_.add(label(ink, {left_margin + width_ + 12, height}, 21, std::move(name), Align::left));
  }

  Film& film_;
  int floors_;
  Point pitch_;  ///< Between presses, and between floors.
  double width_;
};

/// For a tall one: a tile for each floor, in rows from the bottom up.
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

std::unique_ptr<View> view_for(Film& film, const Instance& building, int presses) {
  constexpr std::size_t most_charted_floors = 15;
  if (building.jumps.size() > most_charted_floors)
    return std::make_unique<TileView>(film, building);
  return std::make_unique<ChartView>(film, building, presses);
}

}  // namespace prunery::lift
