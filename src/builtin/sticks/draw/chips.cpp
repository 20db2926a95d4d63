#include "builtin/sticks/draw/rack.hpp"

#include <utility>

namespace prunery::sticks {
namespace {

constexpr double name_width = 90;
constexpr double chip_height = 42;
constexpr double chip_font = 19;

}  // namespace

Chips::Chips(Film& film, double top, std::size_t count, std::int64_t largest)
    : film_(film),
      top_(top),
      count_(count),
      width_(22 + text_width(std::to_string(largest), chip_font)),
      in_a_row_(static_cast<std::size_t>((film.size.x - name_width) / width_)) {}

Area Chips::area(std::size_t index) const {
  const std::size_t row = index / in_a_row_;
  return Area{{name_width + width_ * static_cast<double>(index % in_a_row_),
               top_ + chip_height * static_cast<double>(row)},
              {width_, chip_height}}
      .inset(3);
}

double Chips::bottom() const { return area(count_ - 1).corner.y + chip_height + 12; }

Graphic Chips::name(std::string text) const {
  return label(Ink::faint, {8, area(0).centre().y}, 18, std::move(text), Align::left);
}

std::vector<std::size_t> Chips::add(std::size_t index, Ink fill, std::int64_t number) {
  return {film_.add(box(fill, area(index), 6)),
          film_.add(label(Ink::text, area(index).centre(), chip_font, std::to_string(number)))};
}

Graphic Chips::outline(Ink ink, std::size_t index) const { return frame(ink, area(index), 3, 6); }

Graphic Chips::stroke_through(Ink ink, std::size_t index) const {
  const Area chip = area(index).inset(4);
  return line(ink, chip.corner + Point{0, chip.size.y}, chip.corner + Point{chip.size.x, 0}, 2);
}

}  // namespace prunery::sticks
