#pragma once

// Whom a predicate such as "at most 100" is about.

#include <optional>
#include <vector>

#include "statement/phrases.hpp"
#include "statement/slots.hpp"

namespace prunery::statement {

struct Subject {
  std::vector<Slot*> slots;
  std::optional<Term> term;  ///< If it is more than a name, as n * m is.
  bool is_length = false;
  bool is_sum = false;
  bool is_magnitude = false;
  bool is_character = false;  ///< Each character of a text.
  bool is_row = false;        ///< The slots together, as in "the pairs (a, b)".
  bool is_named = false;
  bool is_sure = true;
  std::size_t begin = 0;  ///< Of its words and the predicate's, in the sentence's shape.
  std::size_t end = 0;
};

/// What a predicate can be said of.
enum class Topic : std::uint8_t { size, text, other };

/// The subject is in the words round the predicate, from `from` on, or else it is `last`, that of
/// the predicate before. It has no slots if none can be told.
Subject subject_of(Slots& slots, const Sentence& sentence, const Match& predicate, Topic topic,
                   std::size_t from, const std::optional<Subject>& last);

}  // namespace prunery::statement
