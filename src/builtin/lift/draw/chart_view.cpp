#include <algorithm>

#include "builtin/lift/draw/parts.hpp"
#include "text/messages.hpp"

namespace prunery::lift {
namespace {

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

}  // namespace

std::unique_ptr<View> chart_view(Film& film, const Instance& building, int presses) {
  return std::make_unique<ChartView>(film, building, presses);
}

}  // namespace prunery::lift
