#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <string>
#include <utility>
#include <vector>
#include "builtin/lift/classic.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::lift {
namespace {

int any_floor(Random& random, int floors) {
  return random.percent(25) ? random.one_of({1, floors}) : random.between(1, floors);
}

Instance with_jumps(Random& random, int floors, int shortest, int longest) {
  Instance building{any_floor(random, floors), any_floor(random, floors), std::vector<int>(floors)};
  for (int& jump : building.jumps) jump = std::min(floors, random.between(shortest, longest));
  return building;
}

Instance either_way_up(Random& random, Instance building) {
  if (random.percent(50)) return building;
  const auto floors = static_cast<int>(building.jumps.size());
  std::ranges::reverse(building.jumps);
  return {floors + 1 - building.from, floors + 1 - building.to, std::move(building.jumps)};
}

Instance tiny(Random& random, int floors) { return with_jumps(random, floors, 0, floors / 2 + 1); }

Instance uniform(Random& random, int floors) {
  const int longest = random.one_of({3, floors / 8 + 2, floors / 2 + 1, floors});
  return with_jumps(random, floors, random.between(0, 1), longest);
}

Instance maximal(Random& random, int floors) {
  Instance building = with_jumps(random, floors, floors / 2, floors);
  building.from = 1;
  building.to = random.one_of({floors, any_floor(random, floors)});
  building.jumps.front() = floors - 1;
  building.jumps.back() = random.one_of({floors, floors - building.to});
  return either_way_up(random, std::move(building));
}

Instance degenerate(Random& random, int floors) {
  Instance building = uniform(random, floors);
  if (random.percent(50)) {
    building.to = building.from;
  } else {
    std::ranges::fill(building.jumps, random.one_of({0, floors, random.between(1, floors)}));
  }
  return building;
}

/// A ride through every floor: straight up, or from end to end and ever closer to the middle.
Instance long_ride(Random& random, int floors) {
  std::vector<int> ride(floors);
  std::iota(ride.begin(), ride.end(), 0);
  if (random.percent(50)) {
    for (int& stop : ride) stop = stop % 2 == 0 ? stop / 2 : floors - 1 - stop / 2;
  }
  Instance building{ride.front() + 1, ride.back() + 1, std::vector<int>(floors)};
  for (int stop = 1; stop < floors; ++stop) {
    building.jumps[ride[stop - 1]] = std::abs(ride[stop] - ride[stop - 1]);
  }
  building.jumps[ride.back()] = random.between(0, floors);
  return either_way_up(random, std::move(building));
}

/// Single steps, and a floor that stops the lift short of the target.
Instance cut_off(Random& random, int floors) {
  Instance building{random.between(1, floors / 2), floors, std::vector<int>(floors, 1)};
  building.jumps[random.between(floors * 3 / 4, floors - 1) - (floors > 1 ? 1 : 0)] = 0;
  return either_way_up(random, std::move(building));
}

/// Both buttons work nearly everywhere, but none leads to the target. Shortest rides are short.
Instance tangle(Random& random, int floors) {
  Instance building{(floors + 1) / 2, floors, std::vector<int>(floors)};
  for (int floor = 1; floor <= floors; ++floor) {
    const int room = std::min(floor - 1, floors - 1 - floor);
    int jump = random.between(1, room >= floors / 10 ? room : floors / 2);
    if (floor + jump == floors) ++jump;
    building.jumps[floor - 1] = jump;
  }
  return either_way_up(random, std::move(building));
}

/// A chain of diamonds: from a hub, one floor up or down, and from both of those to the next hub.
Instance many_paths(Random& random, int floors) {
  const int stride = random.between(3, 4);
  int hub = std::min(floors, random.between(2, 5));
  Instance building{hub, floors, std::vector<int>(floors)};
  for (; hub + stride <= floors; hub += stride) {
    building.jumps[hub - 2] = stride + 1;
    building.jumps[hub - 1] = 1;
    building.jumps[hub] = stride - 1;
  }
  if (random.percent(50)) building.to = hub;
  return either_way_up(random, std::move(building));
}

}  // namespace

Scale Lift::scale(const Judge& /*judge*/) {
  return {.name = legal_floors.name, .small = 10, .largest = legal_floors.max, .most = max_floors};
}

std::span<const CaseMaker> Lift::families() {
  static constexpr auto rows = std::to_array<CaseMaker>({
      {{"random", translatable("Random jumps, short or long"), Sizes::mixed}, maker<uniform>},
      {{"tiny", translatable("A few floors"), Sizes::small}, maker<tiny>},
      {{"max", translatable("The most floors and the longest jumps"), Sizes::largest},
       maker<maximal>},
      {{"degenerate", translatable("A = B, or one number on every floor"), Sizes::mixed},
       maker<degenerate>},
      {{"long-ride", translatable("A ride that may need every floor"), Sizes::mixed},
       maker<long_ride>},
      {{"cut-off", translatable("Single steps, with the target out of reach"), Sizes::largest},
       maker<cut_off>},
      {{"tangle", translatable("Exponentially many rides, none to the target"), Sizes::largest},
       maker<tangle>},
      {{"many-paths", translatable("Exponentially many shortest rides"), Sizes::largest},
       maker<many_paths>},
  });
  return rows;
}

std::string Lift::case_format(const Judge& /*judge*/) {
  return fmt::format("n in 1..{}; a in 1..n; b in 1..n\nk[n] in 0..n", legal_floors.max);
}

std::vector<Measure> Lift::measures(const Instance& building, const Judge& /*judge*/) {
  return {{tr(legal_floors.name), static_cast<int>(building.jumps.size()), legal_floors.max}};
}

}  // namespace prunery::lift
