#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>
#include "builtin/sticks/draw/parts.hpp"
#include "picture/film.hpp"

namespace prunery::sticks {

/// Small numbered boxes in rows, across a film: the lengths tried, or the heap of pieces.
class Chips {
 public:
  Chips(Film& film, double top, std::size_t count, std::int64_t largest)
      : film_(film),
        top_(top),
        count_(count),
        width_(22 + text_width(std::to_string(largest), chip_font)),
        in_a_row_(static_cast<std::size_t>((film.size.x - name_width) / width_)) {}

  [[nodiscard]] Area area(std::size_t index) const {
    const std::size_t row = index / in_a_row_;
    return Area{{name_width + width_ * static_cast<double>(index % in_a_row_),
                 top_ + chip_height * static_cast<double>(row)},
                {width_, chip_height}}
        .inset(3);
  }

  [[nodiscard]] double bottom() const { return area(count_ - 1).corner.y + chip_height + 12; }

  [[nodiscard]] Graphic name(std::string text) const {
    return label(Ink::faint, {8, area(0).centre().y}, 18, std::move(text), Align::left);
  }

  /// Returns the graphics that it adds.
  std::vector<std::size_t> add(std::size_t index, Ink fill, std::int64_t number) {
    return {film_.add(box(fill, area(index), 6)),
            film_.add(label(Ink::text, area(index).centre(), chip_font, std::to_string(number)))};
  }

  [[nodiscard]] Graphic outline(Ink ink, std::size_t index) const {
    return frame(ink, area(index), 3, 6);
  }

  [[nodiscard]] Graphic stroke_through(Ink ink, std::size_t index) const {
    const Area chip = area(index).inset(4);
    return line(ink, chip.corner + Point{0, chip.size.y}, chip.corner + Point{chip.size.x, 0}, 2);
  }

 private:
  static constexpr double name_width = 90;
  static constexpr double chip_height = 42;
  static constexpr double chip_font = 19;

  Film& film_;
  double top_;
  std::size_t count_;
  double width_;
  std::size_t in_a_row_;
};

/// The places of the sticks for one length. A stick of many pieces is folded over several lines.
/// An `offset` is the total of the pieces before, and what adds graphics returns them.
class Rack {
 public:
  /// Makes the film tall enough.
  Rack(Film& film, const Story& story, std::int64_t length, double top);

  [[nodiscard]] bool is_folded() const { return folds_ > 1; }
  [[nodiscard]] Point place(std::int64_t offset, int piece) const;

  std::vector<std::size_t> add_empty_sticks();
  std::vector<std::size_t> add_piece(std::int64_t offset, int piece);
  /// Under the stick, names the pieces that are too thin to hold their numbers.
  void add_stick(std::int64_t offset, const std::vector<int>& pieces);
  void flash_piece(Ink ink, std::int64_t offset, int piece);

 private:
  /// One area for each line that the stretch lies on.
  [[nodiscard]] std::vector<Area> areas(std::int64_t offset, std::int64_t size) const;
  [[nodiscard]] Graphic number_on(std::int64_t offset, int piece) const;
  [[nodiscard]] double top_of(std::int64_t row) const;

  Film& film_;
  std::int64_t length_;
  std::int64_t sticks_;
  int longest_;
  double top_;
  std::int64_t columns_;
  std::int64_t rows_;
  std::int64_t folds_;
  double line_width_;
  double gap_;  ///< Between one stick and the one below.
  double line_height_;
};

}  // namespace prunery::sticks
