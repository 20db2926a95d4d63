#pragma once

// What pictures are made of. Lengths are in units of about a pixel on a slide 1,600 wide.

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace prunery {

/// A colour, named for its job. The renderers choose its look, light or dark.
enum class Ink : std::uint8_t {
  ground,  ///< An empty cell.
  heat_1,  ///< From little to much. Text can be read on all four.
  heat_2,
  heat_3,
  heat_4,
  visited,  ///< A cell that has been dealt with.
  wall,
  faint,
  text,
  route,
  again,   ///< Something met a second time.
  notice,  ///< Where to look now.
  good,
  bad,
  reverse,  ///< The paper, and text on a solid graphic.
};

/// The heat that goes with `value`, on a scale from 0 to `most`.
Ink heat_of(std::int64_t value, std::int64_t most);

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }

  [[nodiscard]] double length() const;
  /// A quarter turn clockwise, as seen on the page.
  [[nodiscard]] Point turned_right() const { return {-y, x}; }
};

struct Area {
  Point corner;  ///< The top left.
  Point size;

  [[nodiscard]] Point centre() const { return corner + size * 0.5; }
  [[nodiscard]] bool overlaps(Area other) const;
  [[nodiscard]] Area inset(double margin) const {
    return {corner + Point{margin, margin}, size - Point{2 * margin, 2 * margin}};
  }
};

/// In painting order. Graphics of one shape are painted in the order of their inks.
enum class Shape : std::uint8_t {
  box,
  frame,
  line,
  arrow,
  pointer,
  disc,
  ring,
  diamond,
  cross,
  tag,
  label
};

enum class Align : std::uint8_t { left, centre, right };

/// A scale is pixels per unit. Text that would be smaller than this many pixels is not drawn.
inline constexpr double least_font = 10.5;
inline constexpr double any_scale = std::numeric_limits<double>::max();

/// Made by the functions below.
struct Graphic {
  Shape shape = Shape::box;
  Ink ink = Ink::text;
  Point at;
  Point extent;       ///< From `at` to the far corner, the end or the tip.
  double weight = 0;  ///< A stroke's width, a radius, or a font's size.
  double curve = 0;   ///< A corner's radius, or how far a line or an arrow bows to its left.
  std::string text;
  Align align = Align::centre;
  double least_scale = 0;
  double most_scale = any_scale;

  [[nodiscard]] bool shows_at(double scale) const {
    return least_scale <= scale && scale < most_scale;
  }
  /// The same graphic, for a narrower range of scales.
  [[nodiscard]] Graphic only_between(double least, double most) const;
};

Graphic box(Ink ink, Area area, double corner_radius = 0);
/// A box that lies over lines, for text to stand on.
Graphic tag(Ink ink, Area area, double corner_radius);
Graphic frame(Ink ink, Area area, double stroke, double corner_radius = 0);
Graphic line(Ink ink, Point from, Point to, double stroke, double bow = 0);
Graphic arrow(Ink ink, Point from, Point to, double stroke, double bow = 0);
/// An arrow that stops `gap` short of both points, or less if they are close.
Graphic arrow_between(Ink ink, Point from, Point to, double gap, double stroke, double bow = 0);
/// A solid triangle.
Graphic pointer(Ink ink, Point base, Point tip);
/// A disc, ring, diamond or cross.
Graphic symbol(Shape shape, Ink ink, Point centre, double radius);
/// `at` is halfway up the text.
Graphic label(Ink ink, Point at, double size, std::string text, Align align = Align::centre);
/// A centred label, made smaller than `size` if it would be wider than `width`.
Graphic label_within(Ink ink, Point at, double size, double width, std::string text);

/// Room enough for `text` in any usual font of that size.
double text_width(std::string_view text, double size);

}  // namespace prunery
