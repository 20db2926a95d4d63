#include "format/random/numbers.hpp"

#include <bit>
#include <cmath>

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

}  // namespace

Number of_any_magnitude(Random& random, Range range) {
  const Number centre = range.simplest();
  const auto furthest =
      static_cast<std::uint64_t>(std::max(Wide{range.high} - centre, Wide{centre} - range.low));
  const int bits = random.between(1, static_cast<int>(std::bit_width(furthest)));
  return uniform(random, around(centre, saturated(Wide{1} << bits), range));
}

Number NumberHabit::draw(Random& random, Range range) const {
  switch (spread) {
    case Spread::narrow:
      return uniform(random, around(range.simplest(), reach, range));
    case Spread::magnitudes:
      return of_any_magnitude(random, range);
    case Spread::lowest:
      return range.low;
    case Spread::highest:
      return range.high;
    case Spread::near_highest:
      return uniform(random, around(range.high, reach, range));
    case Spread::ends:
      return range.clamped(random.one_of<Wide>({range.low, range.low, Wide{range.low} + 1, 0,
                                                Wide{range.high} - 1, range.high, range.high}));
    case Spread::ties: {
      Random fixed(favourites[random.below(favourites.size())]);
      return uniform(fixed, range);
    }
    case Spread::zeros:
      if (random.percent(40)) return range.simplest();
      return of_any_magnitude(random, {range.low, range.low < 0 ? range.clamped(-1) : range.high});
    case Spread::landmarks:
      return landmark(random, range);
    case Spread::steps:
      return uniform(random, {range.clamped(1), range.clamped(1 + reach % 6)});
    case Spread::uniform:
    case Spread::any:
      break;
  }
  return uniform(random, range);
}

}  // namespace prunery::format
