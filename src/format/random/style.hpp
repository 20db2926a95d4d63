#pragma once

// The habits of a problem setter. Whatever is left at `any` is drawn anew for each item of each
// case, from the choices before `any`. Those after it are made only on request.

#include <array>
#include <cstdint>
#include <vector>

#include "format/expression.hpp"

namespace prunery::format {

/// Of counts and lengths.
enum class Extent : std::uint8_t {
  smallest,
  small,
  root,  ///< The square root of the largest.
  half,
  mixed,
  largest,
  wide,  ///< The first size is the smallest and the others the largest,
  tall,  ///< or the other way round.
};

/// Of values within their bounds.
enum class Spread : std::uint8_t {
  narrow,  ///< Close to zero, so that many are equal.
  uniform,
  magnitudes,  ///< Any number of digits is as likely.
  lowest,
  near_lowest,
  highest,
  near_highest,
  window,  ///< Close together, anywhere.
  ends,
  ties,
  zeros,      ///< Zeros and negative numbers.
  landmarks,  ///< Around powers of two and of ten, and squares.
  steps,      ///< Lists repeat a few tiny values, and single values lie at opposite ends.
  any,
  primes,       ///< Large ones, on which trial division takes longest.
  divisible,    ///< With very many divisors.
  same_bucket,  ///< Of libstdc++'s hash tables.
  same_low_bits,
  consecutive,     ///< All different, and as large as they can then be.
  second_highest,  ///< As parents, each below its own place, these make two long legs.
};

/// Of the values of an array or a column. Edges and branches have the first four.
enum class Order : std::uint8_t {
  shuffled,
  rising,
  falling,
  constant,
  runs,
  zigzag,  ///< The least and the greatest take turns.
  peak,
  valley,
  any,
  against_middle_pivot,
};

/// Where one value, or one character, is unlike the others.
enum class Outlier : std::uint8_t { first, last, somewhere, any, nowhere };

enum class Shape : std::uint8_t {
  random,
  path,
  star,
  deep,
  binary,
  broom,
  caterpillar,
  any,
  legs,  ///< Two long paths from the root.
  band,  ///< Each vertex is joined to the next few, and two short edges beat a long one.
  grid,  ///< A narrow one, with a cheap path that winds through it all.
};
enum class Density : std::uint8_t {
  any,
  sparse,
  dense,
  complete,
  cliques,  ///< Small groups, each complete, with no edge between them.
};
enum class Pattern : std::uint8_t {
  random,
  two_letters,
  constant,
  periodic,
  palindrome,
  unmatched,  ///< Each item has a letter of its own, so a search for one in another finds nothing.
  runs,
  rising,
  any,
  borrowed,  ///< From the texts of an earlier item.
  fibonacci,
  thue_morse,  ///< Its halves have the same polynomial hash modulo 2^64.
};
enum class Terrain : std::uint8_t { random, open, walled, winding, checkered, any };

/// How one item, grid or graph is drawn. Each takes the members that concern it.
struct Habit {
  Extent extent = Extent::mixed;
  Spread spread = Spread::any;
  Order order = Order::any;
  Outlier outlier = Outlier::any;
  Shape shape = Shape::any;
  Density density = Density::any;
  Pattern pattern = Pattern::any;
  Terrain terrain = Terrain::any;
};

/// A habit with all its choices made, for one case.
struct Manner : Habit {
  Number reach = 1;                           ///< What counts as close.
  std::array<std::uint64_t, 3> favourites{};  ///< Seeds of whatever must be the same all through.
};

struct Style {
  Habit habit;             ///< Of all,
  std::vector<Habit> own;  ///< unless this gives one for each id.
  Number cases = 1;
  Number most_size = greatest_number;  ///< No size passes it, unless its bounds demand that.
};

}  // namespace prunery::format
