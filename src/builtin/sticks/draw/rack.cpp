#include "builtin/sticks/draw/rack.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::sticks {
namespace {

constexpr std::int64_t most_rows = 14;
constexpr std::int64_t pieces_on_a_line = 14;
constexpr double tallest_rack = 660;
constexpr double stick_number_width = 42;
/// A piece with no room for a number of this size is thin.
constexpr double least_piece_font = 14;

std::int64_t rounded_up(std::int64_t count, std::int64_t share) {
  return (count + share - 1) / share;
}

double corner_of(const Area& part) { return std::min(5.0, part.size.x / 2); }

}  // namespace

Rack::Rack(Film& film, const Story& story, std::int64_t length, double top)
    : film_(film),
      length_(length),
      sticks_(story.total / length),
      longest_(story.pieces.front()),
      top_(top),
      columns_(rounded_up(sticks_, most_rows)),
      rows_(rounded_up(sticks_, columns_)),
      folds_(rounded_up(std::ssize(story.pieces) / sticks_, pieces_on_a_line)),
      line_width_((film.size.x - 8) / static_cast<double>(columns_) - stick_number_width) {
  const double thinnest =
      line_width_ * story.pieces.back() * static_cast<double>(folds_) / static_cast<double>(length);
  const bool may_have_thin =
      is_folded() || thinnest < text_width(std::to_string(longest_), least_piece_font) + 2;
  gap_ = may_have_thin ? 26 : 12;
  line_height_ = std::clamp(
      (tallest_rack / static_cast<double>(rows_) - gap_) / static_cast<double>(folds_), 26.0, 56.0);
  film.size.y = std::max(film.size.y, top_of(rows_));
}

Point Rack::place(std::int64_t offset, int piece) const {
  return areas(offset, piece).front().centre();
}

std::vector<std::size_t> Rack::add_empty_sticks() {
  std::vector<std::size_t> graphics;
  for (std::int64_t stick = 0; stick < sticks_; ++stick) {
    const std::vector<Area> parts = areas(stick * length_, length_);
    for (const Area& part : parts) graphics.push_back(film_.add(box(Ink::ground, part, 5)));
    const Point name = {parts.front().corner.x - 6, parts.front().centre().y};
    graphics.push_back(
        film_.add(label(Ink::faint, name, Film::font, std::to_string(stick + 1), Align::right)));
  }
  return graphics;
}

std::vector<std::size_t> Rack::add_piece(std::int64_t offset, int piece) {
  std::vector<std::size_t> graphics = {film_.add(number_on(offset, piece))};
  for (const Area& part : areas(offset, piece)) {
    graphics.push_back(film_.add(box(heat_of(piece, longest_), part, corner_of(part))));
    graphics.push_back(film_.add(frame(Ink::wall, part, 1.5, corner_of(part))));
  }
  return graphics;
}

void Rack::add_stick(std::int64_t offset, const std::vector<int>& pieces) {
  const Area last_line = areas(offset, length_).back();
  std::map<int, int, std::greater<>> thin;
  for (const int piece : pieces) {
    if (number_on(offset, piece).weight < least_piece_font) ++thin[piece];
    add_piece(std::exchange(offset, offset + piece), piece);
  }
  if (thin.empty()) return;
  std::vector<std::string> names;
  names.reserve(thin.size());
  for (const auto& [piece, copies] : thin)
    names.push_back(copies == 1 ? std::to_string(piece) : fmt::format("{} × {}", copies, piece));
  Graphic list =
      label_within(Ink::faint, last_line.corner + last_line.size + Point{0, 12}, 16, line_width_,
                   tr("thin: {pieces}", {{"pieces", joined(names, " + ")}}));
  list.align = Align::right;
  film_.add(std::move(list));
}

void Rack::flash_piece(Ink ink, std::int64_t offset, int piece) {
  for (const Area& part : areas(offset, piece)) film_.flash(frame(ink, part, 4, corner_of(part)));
}

Graphic Rack::number_on(std::int64_t offset, int piece) const {
  const Area widest =
      std::ranges::max(areas(offset, piece), {}, [](const Area& part) { return part.size.x; });
  return label_within(Ink::text, widest.centre(), std::min(26.0, 0.66 * line_height_),
                      std::max(widest.size.x - 2, widest.size.x / 2), std::to_string(piece));
}

double Rack::top_of(std::int64_t row) const {
  return top_ + static_cast<double>(row) * (static_cast<double>(folds_) * line_height_ + gap_);
}

// Scaled by folds_, a line is length_ long.
std::vector<Area> Rack::areas(std::int64_t offset, std::int64_t size) const {
  const std::int64_t stick = offset / length_;
  const std::int64_t column = stick / rows_;
  const double left =
      static_cast<double>(column) * (line_width_ + stick_number_width) + stick_number_width;
  const double unit = line_width_ / static_cast<double>(length_);
  const std::int64_t end = (offset % length_ + size) * folds_;
  std::vector<Area> parts;
  for (std::int64_t start = offset % length_ * folds_; start < end;) {
    const std::int64_t fold = start / length_;
    const std::int64_t stop = std::min(end, (fold + 1) * length_);
    parts.push_back(
        {{left + unit * static_cast<double>(start % length_),
          top_of(stick % rows_) + static_cast<double>(fold) * line_height_},
         {unit * static_cast<double>(stop - start), line_height_ - (is_folded() ? 4 : 0)}});
    start = stop;
  }
  return parts;
}

}  // namespace prunery::sticks
