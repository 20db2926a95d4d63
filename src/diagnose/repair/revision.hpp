#pragma once

// A source after some edits, which still knows what became of each line of the original.

#include <string>
#include <string_view>
#include <vector>

#include "diagnose/examine.hpp"
#include "diagnose/repair/edits.hpp"

namespace prunery::diagnose {

class Revision {
 public:
  /// The original must outlive it.
  explicit Revision(std::string_view original);

  /// `code` is the parse of source().
  [[nodiscard]] Revision with(const Code& code, const Edit& edit) const;

  [[nodiscard]] std::string source() const;
  [[nodiscard]] std::vector<Change> changes() const;
  /// Of the first edit that touched this line of the original.
  [[nodiscard]] const EditKind& kind_at(int line) const { return *lines_[line - 1].kind; }
  /// Where its first edit begins, which is the one that mends the input shown.
  [[nodiscard]] int first_line() const { return first_line_; }
  /// The sum over its edits.
  [[nodiscard]] double cost() const { return cost_; }

 private:
  struct Line {
    std::string_view original;  ///< Both have their line ends.
    std::string text;
    const EditKind* kind = nullptr;
  };

  void apply(const Patch& patch, const EditKind& kind);

  std::vector<Line> lines_;
  int first_line_ = 0;
  double cost_ = 0;
};

}  // namespace prunery::diagnose
