#include "report/svg.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "report/palette.hpp"
#include "text/language.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

/// To a tenth of a unit, in as few characters as that takes.
std::string number(double value) { return fmt::format("{}", std::round(value * 10) / 10 + 0.0); }

std::string pair(Point point) { return fmt::format("{} {}", number(point.x), number(point.y)); }

std::string rectangle_path(const Graphic& graphic) {
  const double radius = graphic.curve;
  const Point sides = graphic.extent - Point{2 * radius, 2 * radius};
  const auto corner = [&](double right, double down) {
    return radius == 0 ? ""
                       : fmt::format("a{} 0 0 1 {}", pair({radius, radius}),
                                     pair(Point{right, down} * radius));
  };
  return fmt::format("M{}h{}{}v{}{}h{}{}{}z", pair(graphic.at + Point{radius, 0}), number(sides.x),
                     corner(1, 1), number(sides.y), corner(-1, 1), number(-sides.x), corner(-1, -1),
                     radius == 0 ? "" : fmt::format("v{}{}", number(-sides.y), corner(1, -1)));
}

/// The control point of a bowed line, from its start.
Point control_of(const Graphic& graphic) {
  return graphic.extent * 0.5 -
         graphic.extent.turned_right() * (2 * graphic.curve / graphic.extent.length());
}

std::string arrow_path(const Graphic& graphic) {
  const double length = graphic.extent.length();
  const Point control = control_of(graphic);
  const Point approach = graphic.extent - control;
  const Point back =
      approach * (-std::min(4 + 2 * graphic.weight, 0.6 * length) / approach.length());
  const Point wing = back.turned_right() * 0.65;
  return fmt::format("M{}q{} {}m{}l{} {}", pair(graphic.at), pair(control), pair(graphic.extent),
                     pair(back + wing), pair((back + wing) * -1), pair(back - wing));
}

std::string path_of(const Graphic& graphic) {
  const double radius = graphic.weight;
  switch (graphic.shape) {
    case Shape::box:
    case Shape::tag:
    case Shape::frame:
      return rectangle_path(graphic);
    case Shape::arrow:
      return arrow_path(graphic);
    case Shape::pointer: {
      const Point wing = graphic.extent.turned_right() * 0.62;
      return fmt::format("M{}l{} {}z", pair(graphic.at - wing), pair(graphic.extent + wing),
                         pair(wing - graphic.extent));
    }
    case Shape::disc:
    case Shape::ring:
      return fmt::format("M{0}a{1} 0 0 0 {2} 0a{1} 0 0 0 -{2} 0z",
                         pair(graphic.at - Point{radius, 0}), pair({radius, radius}),
                         number(2 * radius));
    case Shape::diamond:
      return fmt::format("M{0}l{1} -{1} {1} {1} -{1} {1}z", pair(graphic.at - Point{radius, 0}),
                         number(radius));
    case Shape::cross:
      return fmt::format("M{0}l{1} {1}m-{1} 0l{1} -{1}", pair(graphic.at - Point{radius, radius}),
                         number(2 * radius));
    default:
      return fmt::format("M{}q{} {}", pair(graphic.at), pair(control_of(graphic)),
                         pair(graphic.extent));
  }
}

/// 0 for a shape that is filled.
double stroke_of(const Graphic& graphic) {
  switch (graphic.shape) {
    case Shape::frame:
    case Shape::line:
    case Shape::arrow:
      return graphic.weight;
    case Shape::ring:
      return std::clamp(0.2 * graphic.weight, 2.5, 5.0);
    case Shape::cross:
      return std::max(3.0, 0.4 * graphic.weight);
    default:
      return 0;
  }
}

auto order_of(const Graphic& graphic) {
  return std::tuple(graphic.shape, graphic.ink, stroke_of(graphic));
}

std::string attributes_of(const Graphic& graphic, Colours colours) {
  const Look& look = look_of(graphic.ink);
  const std::string colour =
      colours == Colours::fixed ? std::string(look.light) : fmt::format("var(--{})", look.name);
  const double stroke = stroke_of(graphic);
  if (stroke == 0) return fmt::format(R"(fill="{}")", colour);
  return fmt::format(R"(fill="none" stroke="{}" stroke-width="{}")", colour, number(stroke));
}

std::string text_element(const Graphic& graphic, std::string_view attributes) {
  constexpr double middle_to_baseline = 0.35;
  constexpr std::array anchors = {R"( text-anchor="start")", "", R"( text-anchor="end")"};
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}"{} {}>{}</text>)", number(graphic.at.x),
                     number(graphic.at.y + middle_to_baseline * graphic.weight),
                     number(graphic.weight), anchors[static_cast<std::size_t>(graphic.align)],
                     attributes, escaped(graphic.text));
}

}  // namespace

std::string escaped(std::string_view text) { return xml_escaped(printable(text)); }

std::string_view language_tag() { return language() == Language::chinese ? "zh-CN" : "en"; }

std::string svg_elements(std::vector<Graphic> graphics, Colours colours) {
  std::ranges::stable_sort(graphics, {}, order_of);
  std::string out;
  for (auto next = graphics.begin(); next != graphics.end(); out += '\n') {
    const Graphic& first = *next;
    if (first.shape == Shape::label) {
      out += text_element(*next++, attributes_of(first, colours));
      continue;
    }
    // Graphics that look alike share one element.
    out += fmt::format(R"(<path {} d=")", attributes_of(first, colours));
    for (; next != graphics.end() && order_of(*next) == order_of(first); ++next)
      out += path_of(*next);
    out += R"("/>)";
  }
  return out;
}

Graphic sample_of(const Film::Key& key, Area area) {
  const Point half_width = {area.size.x / 2, 0};
  switch (key.shape) {
    case Shape::box:
      return box(key.ink, area, 4);
    case Shape::tag:
      return tag(key.ink, area.inset(2), 6);
    case Shape::frame:
      return frame(key.ink, area.inset(1.5), 3, 3);
    case Shape::line:
      return line(key.ink, area.corner + Point{0, area.size.y}, area.corner + half_width * 2, 2.5);
    case Shape::arrow:
      return arrow(key.ink, area.centre() - half_width, area.centre() + half_width, 3);
    case Shape::pointer:
      return pointer(key.ink, area.centre() - half_width * 0.7, area.centre() + half_width * 0.7);
    default:
      return symbol(key.shape, key.ink, area.centre(),
                    (key.shape == Shape::cross ? 0.35 : 0.45) * area.size.x);
  }
}

}  // namespace prunery::report
