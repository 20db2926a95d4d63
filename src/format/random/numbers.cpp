

#include <algorithm>
#include <bit>
#include <cmath>

#include "format/random/draws.hpp"

namespace prunery::format {
namespace {

Range around(Number centre, Number reach, Range range) {
  return {range.clamped(Wide{centre} - reach), range.clamped(Wide{centre} + reach)};
}

Number landmark(Random& random, Range range) {
  const Number nearby = of_any_magnitude(random, range);
  const std::uint64_t size = magnitude(nearby);
  Wide mark = 1;
  if (const int kind = random.below(3); kind == 0) {
    mark = std::bit_floor(size);
  } else if (kind == 1) {
    while (10 * mark <= size) mark *= 10;
  } else {
    // IEEE 754 makes sqrt the same everywhere.
    mark = static_cast<Number>(std::sqrt(static_cast<double>(size)));
    mark *= mark;
  }
  return range.clamped((nearby < 0 ? -mark : mark) + random.one_of({-1, 0, 0, 1}));
}

/// Within the manner's reach of `centre`, but never so far as to be just any value.
Number close_to(Random& random, Number centre, const Manner& manner, Range range) {
  constexpr int parts_of_range = 8;
  return uniform(
      random,
      around(centre, Range{1, manner.reach}.clamped(range.width() / parts_of_range), range));
}

Number favourite(const Manner& manner, std::size_t which, Range range) {
  Random fixed(manner.favourites[which]);
  return uniform(fixed, range);
}

Number large_prime(Random& random, Range range) {
  constexpr Number choices = 1000;
  Number value = uniform(
      random, around(range.high, saturated(std::min<Wide>(choices, range.width() / 8)), range));
  while (value > std::max<Number>(range.low, 2) && !is_prime(value)) --value;
  return value;
}

/// Each step takes the prime that adds the most divisors for its size. Small ones fill the rest.
Number much_divisible(Range range) {
  constexpr std::array factors = {2, 3, 2,  5,  2, 3,  7, 2,  11, 13, 2,
                                  3, 5, 17, 19, 2, 23, 7, 29, 3,  31};
  Number value = 1;
  for (const int factor : factors) {
    if (value <= range.high / factor) value *= factor;
  }
  return range.clamped(value);
}

/// Multiples of the largest number of buckets that a table of these values will come to have.
Number in_same_bucket(Range range, const Round& place) {
  constexpr std::array<Number, 12> buckets = {127,   257,   541,   1109,  2357,   5087,
                                              10273, 20753, 42043, 85229, 172933, 351061};
  std::size_t size = 0;
  while (size + 1 < buckets.size() &&
         std::min(range.high / buckets[size + 1], place.count * 2 / 3) > buckets[size])
    ++size;
  const Number multiples = Range{1, buckets[size]}.clamped(range.high / buckets[size]);
  return range.clamped(buckets[size] * (1 + (place.number - 1) % multiples));
}

/// Each partition around the middle item then splits off only the greatest.
Number rank_against_middle_pivot(Number place, Number count) {
  if (place > 0 && 2 * place < count) return std::min(2 * place + 1, count - 1);
  while (place >= 2 && place % 2 == 0) place /= 2;
  return place < 2 ? place : place - 1;
}

/// From 0 for the least. Each rank comes once.
Number rank_at(Order order, const Round& round) {
  const Number place = round.number - 1;
  const Number last = round.count - 1;
  const Number from_ends = place <= last - place ? 2 * place : 2 * (last - place) + 1;
  if (order == Order::falling) return last - place;
  if (order == Order::zigzag) return place % 2 == 0 ? place / 2 : last - place / 2;
  if (order == Order::peak) return from_ends;
  if (order == Order::valley) return last - from_ends;
  return order == Order::against_middle_pivot ? rank_against_middle_pivot(place, round.count)
                                              : place;
}

/// The first place of the run that holds this one, both from 0.
Number start_of_run(const Manner& manner, const Round& place) {
  if (manner.order == Order::constant) return 0;
  const Number length = std::max<Number>(place.count / (1 + manner.reach), 2);
  return (place.number - 1) / length * length;
}

}  // namespace

Number of_any_magnitude(Random& random, Range range) {
  const Number centre = range.simplest();
  const auto furthest =
      static_cast<std::uint64_t>(std::max(Wide{range.high} - centre, Wide{centre} - range.low));
  const int bits = random.between(1, static_cast<int>(std::bit_width(furthest)));
  return uniform(random, around(centre, saturated(Wide{1} << bits), range));
}

Number draw_number(Random& random, const Manner& manner, Range range, const Round& place) {
  switch (manner.spread) {
    case Spread::narrow:
      return uniform(random, around(range.simplest(), manner.reach, range));
    case Spread::magnitudes:
      return of_any_magnitude(random, range);
    case Spread::lowest:
      return range.low;
    case Spread::near_lowest:
      return close_to(random, range.low, manner, range);
    case Spread::highest:
      return range.high;
    case Spread::near_highest:
      return close_to(random, range.high, manner, range);
    case Spread::window:
      return close_to(random, favourite(manner, 0, range), manner, range);
    case Spread::ends:
      return range.clamped(random.one_of<Wide>({range.low, range.low, Wide{range.low} + 1, 0,
                                                Wide{range.high} - 1, range.high, range.high}));
    case Spread::ties:
      return favourite(manner, random.below(manner.favourites.size()), range);
    case Spread::zeros:
      if (random.percent(40)) return range.simplest();
      return of_any_magnitude(random, {range.low, range.low < 0 ? range.clamped(-1) : range.high});
    case Spread::landmarks:
      return landmark(random, range);
    case Spread::steps:
      return uniform(random, {range.clamped(1), range.clamped(1 + manner.reach % 6)});
    case Spread::primes:
      return large_prime(random, range);
    case Spread::divisible:
      return much_divisible(range);
    case Spread::same_bucket:
      return in_same_bucket(range, place);
    case Spread::same_low_bits:
      return range.clamped(Wide{place.number} *
                           std::bit_floor(magnitude(range.high / place.count) | 1));
    case Spread::consecutive:
      return range.clamped(Wide{range.high} - place.count + place.number);
    case Spread::second_highest:
      return range.clamped(Wide{range.high} - 1);
    case Spread::uniform:
    case Spread::any:
      break;
  }
  return uniform(random, range);
}

Number draw_in_order(Random& random, const Manner& manner, Range range, const Round& place) {
  if (manner.order == Order::shuffled) return draw_number(random, manner, range, place);
  if (manner.order == Order::constant || manner.order == Order::runs) {
    Random fixed(manner.favourites[0], start_of_run(manner, place));
    return draw_number(fixed, manner, range, place);
  }
  if (manner.order == Order::zigzag && manner.spread == Spread::ends)
    return place.number % 2 == 1 ? range.low : range.high;
  return range.clamped(range.low + range.width() * rank_at(manner.order, place) / place.count);
}

void put_in_order(const Manner& manner, std::span<Number> values) {
  if (manner.order == Order::shuffled) return;
  const bool has_runs = manner.order == Order::constant || manner.order == Order::runs;
  std::vector<Number> drawn(values.begin(), values.end());
  if (!has_runs) std::ranges::sort(drawn);
  for (Round place{1, std::ssize(values)}; place.number <= place.count; ++place.number)
    values[place.number - 1] =
        drawn[has_runs ? start_of_run(manner, place) : rank_at(manner.order, place)];
}

Number place_of_outlier(const Manner& manner, Number count) {
  if (manner.outlier == Outlier::first) return 1;
  if (manner.outlier == Outlier::last) return count;
  return manner.outlier == Outlier::somewhere ? favourite(manner, 1, {1, count}) : 0;
}

Number far_end(const Manner& manner, Range range) {
  using enum Spread;
  if (std::ranges::count(std::array{narrow, lowest, near_lowest, zeros, steps}, manner.spread) > 0)
    return range.high;
  return range.low == 0 && manner.favourites[2] % 2 == 0 ? range.clamped(1) : range.low;
}

}  // namespace prunery::format
