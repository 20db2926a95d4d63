#pragma once

// What the words that the samples hold for one item suggest of its values.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace prunery::draft {

using Column = std::span<const std::string>;

/// So many entries that agree are taken for a rule, and not for chance.
inline constexpr std::size_t convincing = 4;

/// The first of 10, 20, 50, 100, 200... that is not below the value. A statement's limit is nearly
/// always one of them, so this bound is rarely above it.
std::int64_t round_up(std::int64_t value);

/// The last of 1, 2, 5, 10, 20... that is below the value, or 0.
std::int64_t round_below(std::int64_t value);

/// "2*10^5" for 200000.
std::string short_form(std::int64_t number);

/// Nothing unless each is an integer as a program would print it.
std::optional<std::vector<std::int64_t>> as_integers(Column column);

struct Reals {
  std::vector<std::int64_t> wholes;  ///< Each one rounded away from 0.
  std::size_t decimals = 0;          ///< The most that any has.
};
std::optional<Reals> as_reals(Column column);

/// "{add, del}", if a few words come again and again.
std::optional<std::string> guessed_words(Column column);

/// In quotes. Where the samples use much of a class such as a-z, it has the whole class.
std::string guessed_characters(Column column);

}  // namespace prunery::draft
