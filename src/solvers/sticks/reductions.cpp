// Two ways to shrink a bag without changing whether it can be packed.
//
// Pairs. If a + b is the length and a packing keeps them apart, the rest of a's stick adds up to b
// and can change places with it. So some packing has the stick {a, b}.
//
// Dealing. Let M be the longest piece, and let length v have more than M copies for each stick.
// Then a stick is longer than M v, so it has more than v pieces, and among any v numbers some add
// up to a multiple of v: here t v, with t <= M. Some stick holds more than M copies of v. A stick
// with none can trade those pieces for t of them, which leaves both with a v. So some packing has
// a v in every stick.

#include "solvers/sticks/techniques.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

namespace prunery::sticks::solver {

void take_pairs(Bag& bag, Packing* made) {
  const auto take_all = [&](std::initializer_list<Part> stick) {
    const int times = bag.times_held(stick);
    bag.take(stick, times);
    if (made != nullptr && times > 0) made->add(stick, times);
  };
  if (bag.lengths.front() == bag.length) take_all({{0, 1}});
  for (int longer = 0, shorter = bag.kinds() - 1; longer <= shorter;) {
    const int sum = bag.lengths[longer] + bag.lengths[shorter];
    if (sum == bag.length && longer == shorter) take_all({{longer, 2}});
    if (sum == bag.length && longer != shorter) take_all({{longer, 1}, {shorter, 1}});
    if (sum >= bag.length) ++longer;
    if (sum <= bag.length) --shorter;
  }
}

std::vector<Part> deal(Bag& bag, int reserve) {
  std::vector<Part> dealt;
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    const std::int64_t surplus = bag.copies[kind] - std::int64_t{reserve} * bag.sticks;
    if (surplus <= 0) continue;
    const auto each = static_cast<int>((surplus + bag.sticks - 1) / bag.sticks);
    dealt.push_back({kind, each});
    bag.copies[kind] -= each * bag.sticks;
    bag.length -= std::int64_t{each} * bag.lengths[kind];
  }
  return dealt;
}

int safe_reserve(const Bag& bag) { return bag.lengths.front(); }

Packing undeal(const Packing& packing, Pattern dealt) {
  Packing whole;
  std::vector<Part> stick;
  for (int index = 0; index < packing.patterns.size(); ++index) {
    const Pattern rest = packing.patterns[index];
    stick.assign(dealt.begin(), dealt.end());
    stick.insert(stick.end(), rest.begin(), rest.end());
    whole.add(stick, packing.times[index]);
  }
  return whole;
}

}  // namespace prunery::sticks::solver
