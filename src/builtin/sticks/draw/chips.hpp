#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "picture/film.hpp"

namespace prunery::sticks {

/// Small numbered boxes in rows, across a film: the lengths tried, or the heap of pieces.
class Chips {
 public:
  Chips(Film& film, double top, std::size_t count, std::int64_t largest);

  [[nodiscard]] Area area(std::size_t index) const;
  [[nodiscard]] double bottom() const;

  [[nodiscard]] Graphic name(std::string text) const;
  /// Returns the graphics that it adds.
  std::vector<std::size_t> add(std::size_t index, Ink fill, std::int64_t number);
  [[nodiscard]] Graphic outline(Ink ink, std::size_t index) const;
  [[nodiscard]] Graphic stroke_through(Ink ink, std::size_t index) const;

 private:
  Film& film_;
  double top_;
  std::size_t count_;
  double width_;
  std::size_t in_a_row_;
};

}  // namespace prunery::sticks
