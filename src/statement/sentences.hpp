#pragma once

// The third stage: lines become sentences that phrases can match.
//
// A sentence's shape is its words in lower case, with a marker for each formula: N a number, V a
// name, E another sum, R a chain of comparisons, Q quoted text. A number follows each marker, and a
// space stands only between two English words or markers:
//
//     The first line has $n$ ($1 \le n \le 9$).        the first line has V0(R1)

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "statement/formulas.hpp"
#include "statement/sections.hpp"

namespace prunery::statement {

struct Marker {
  char kind = 'N';
  std::size_t begin = 0;  ///< In the shape.
  std::size_t end = 0;
  Formula formula;
  std::string quoted;
};

struct Sentence {
  Section section = Section::story;
  std::string shape;
  std::string words;  ///< For a person.
  std::vector<Marker> markers;
  std::vector<std::pair<std::size_t, std::size_t>> starts;  ///< Of each token, in shape and words.

  /// The words of that stretch of the shape.
  [[nodiscard]] std::string words_at(std::size_t begin, std::size_t end) const;
  /// The markers in `piece`, which must lie within `shape`.
  [[nodiscard]] std::vector<const Marker*> markers_in(std::string_view piece) const;
  /// The number or sum that `piece` is, as a marker or in words.
  [[nodiscard]] std::optional<Term> term_in(std::string_view piece) const;
};

struct Prose {
  std::vector<Sentence> sentences;
  std::vector<std::string> notes;   ///< How lost exponents were read.
  std::vector<std::string> doubts;  ///< The same, where another reading is possible.

  /// Whether the story, the input, the output or the limits have that phrase.
  [[nodiscard]] bool has(std::string_view phrase) const;
};

/// In the input's section, a sentence that tells of several lines is split into one for each. With
/// `has_lost_exponents`, 105 in a comparison is 10^5.
Prose prose_of(const Page& page, bool has_lost_exponents);

}  // namespace prunery::statement
