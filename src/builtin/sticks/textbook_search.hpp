#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace prunery::sticks {

/// The search of the textbook program for one length, a move at a time, so that it can be watched
/// and cut short. It shares nothing with the solver.
class TextbookSearch {
 public:
  enum class Outcome : std::uint8_t { open, packed, impossible };

  struct Move {
    enum class Kind : std::uint8_t {
      lay,
      take_back,            ///< A shorter piece is tried next.
      take_back_first,      ///< It started its stick, so no other is tried in its place.
      take_back_exact_fit,  ///< It finished its stick, so no other is tried in its place.
    };
    Kind kind;
    std::size_t piece;    ///< An index into the pieces.
    std::int64_t offset;  ///< The total of the pieces laid before it.
  };

  /// The pieces, which must outlive this, are longest first. The length is a candidate.
  TextbookSearch(const std::vector<int>& pieces, std::int64_t length)
      : pieces_(pieces), length_(length), used_(pieces.size()) {}

  [[nodiscard]] Outcome outcome() const { return outcome_; }

  /// Only while the outcome is open.
  Move advance() {
    const std::int64_t gap = length_ - total_ % length_;
    while (next_ < pieces_.size() && (used_[next_] != 0 || pieces_[next_] > gap)) ++next_;
    return next_ < pieces_.size() ? lay() : take_back();
  }

 private:
  Move lay() {
    const Move move{Move::Kind::lay, next_, total_};
    used_[next_] = 1;
    laid_.push_back(next_);
    total_ += pieces_[next_];
    next_ = total_ % length_ == 0 ? 0 : next_ + 1;
    if (laid_.size() == pieces_.size()) outcome_ = Outcome::packed;
    return move;
  }

  Move take_back() {
    const std::size_t piece = laid_.back();
    const bool was_exact_fit = total_ % length_ == 0;
    laid_.pop_back();
    used_[piece] = 0;
    total_ -= pieces_[piece];
    if (laid_.empty()) outcome_ = Outcome::impossible;

    next_ = pieces_.size();
    if (total_ % length_ == 0) return {Move::Kind::take_back_first, piece, total_};
    if (was_exact_fit) return {Move::Kind::take_back_exact_fit, piece, total_};
    next_ = piece;
    while (next_ < pieces_.size() && pieces_[next_] == pieces_[piece]) ++next_;
    return {Move::Kind::take_back, piece, total_};
  }

  const std::vector<int>& pieces_;
  std::int64_t length_;
  std::vector<char> used_;
  std::vector<std::size_t> laid_;
  std::int64_t total_ = 0;
  std::size_t next_ = 0;
  Outcome outcome_ = Outcome::open;
};

}  // namespace prunery::sticks
