#include "picture/graphic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "text/prose.hpp"

namespace prunery {

Ink heat_of(std::int64_t value, std::int64_t most) {
  constexpr std::array heats = {Ink::heat_1, Ink::heat_2, Ink::heat_3, Ink::heat_4};
  return heats.at(value * std::ssize(heats) / (most + 1));
}

double Point::length() const { return std::sqrt(x * x + y * y); }

bool Area::overlaps(Area other) const {
  const Point apart = centre() - other.centre();
  return 2 * std::abs(apart.x) < size.x + other.size.x &&
         2 * std::abs(apart.y) < size.y + other.size.y;
}

double text_width(std::string_view text, double size) {
  constexpr double digit_width = 0.62;
  return digit_width * size * static_cast<double>(display_width(text));
}

Graphic Graphic::only_between(double least, double most) const {
  Graphic narrower = *this;
  narrower.least_scale = std::max(least_scale, least);
  narrower.most_scale = std::min(most_scale, most);
  return narrower;
}

Graphic box(Ink ink, Area area, double corner_radius) {
  return {Shape::box, ink, area.corner, area.size, 0, corner_radius};
}

Graphic tag(Ink ink, Area area, double corner_radius) {
  return {Shape::tag, ink, area.corner, area.size, 0, corner_radius};
}

Graphic frame(Ink ink, Area area, double stroke, double corner_radius) {
  return {Shape::frame, ink, area.corner, area.size, stroke, corner_radius};
}

Graphic line(Ink ink, Point from, Point to, double stroke, double bow) {
  return {Shape::line, ink, from, to - from, stroke, bow};
}

Graphic arrow(Ink ink, Point from, Point to, double stroke, double bow) {
  return {Shape::arrow, ink, from, to - from, stroke, bow};
}

Graphic arrow_between(Ink ink, Point from, Point to, double gap, double stroke, double bow) {
  constexpr double largest_share = 0.36;
  const Point way = to - from;
  const Point shortening = way * std::min(gap / way.length(), largest_share);
  // A bowed arrow sets off to one side, so its ends move that way too.
  const Point aside = shortening.turned_right() * (-2 * bow / way.length());
  return arrow(ink, from + shortening + aside, to - shortening + aside, stroke, bow);
}

Graphic pointer(Ink ink, Point base, Point tip) { return {Shape::pointer, ink, base, tip - base}; }

Graphic symbol(Shape shape, Ink ink, Point centre, double radius) {
  return {shape, ink, centre, {}, radius};
}

Graphic label(Ink ink, Point at, double size, std::string text, Align align) {
  return {Shape::label, ink, at, {}, size, 0, std::move(text), align, least_font / size};
}

Graphic label_within(Ink ink, Point at, double size, double width, std::string text) {
  const double fitting = width / text_width(text, 1);
  return label(ink, at, std::min(size, fitting), std::move(text));
}

}  // namespace prunery
