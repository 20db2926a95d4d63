#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>
#include "builtin/sticks/draw/parts.hpp"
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
