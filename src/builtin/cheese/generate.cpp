#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>
#include "builtin/cheese/classic.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cheese {
namespace {

constexpr int fullest = legal_amount.max;

int longest_reach(int side) { return std::max(side, legal_reach.max); }

int any_reach(Random& random, int side) {
  return random.one_of({1, random.between(1, 3), random.between(1, side), random.between(1, side),
                        std::max(1, side - 1), random.between(side, longest_reach(side))});
}

template <class AmountAt>
Instance filled(int side, int reach, const AmountAt& amount_at) {
  Instance grid{.side = side, .reach = reach};
  grid.amounts.reserve(static_cast<std::size_t>(side) * side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) grid.amounts.push_back(amount_at(row, column));
  }
  return grid;
}

Instance noise(Random& random, int side, int reach, int top) {
  Instance grid = filled(side, reach, [&](int, int) { return random.between(0, top); });
  // From a full start the mouse would have nowhere to go.
  grid.amounts[0] = random.one_of({0, std::min(1, top), grid.amounts[0] / 4, grid.amounts[0]});
  return grid;
}

Instance tiny(Random& random, int side) {
  const int reach = random.between(1, side);
  return noise(random, side, reach, random.one_of({1, 3, 9}));
}

Instance uniform(Random& random, int side) {
  const int reach = any_reach(random, side);
  return noise(random, side, reach, random.one_of({fullest, fullest, random.between(1, fullest)}));
}

Instance maximal(Random& random, int side) {
  Instance grid = noise(random, side, longest_reach(side), fullest);
  grid.amounts.back() = fullest;
  return grid;
}

Instance flat(Random& random, int side) {
  const int amount = random.one_of({0, fullest, random.between(0, fullest)});
  Instance grid = filled(side, any_reach(random, side), [&](int, int) { return amount; });
  const int odd_one = random.one_of({0, side - 1, side * (side - 1), random.below(side * side)});
  grid.amounts[odd_one] = random.one_of({amount, 0, fullest, random.between(0, fullest)});
  return grid;
}

/// Lays rising amounts along a random route through an empty grid.
Instance planted_route(Random& random, int side, int reach, int shortest_move, int largest_rise) {
  constexpr int tries = 4 * fullest;
  Instance grid = filled(side, reach, [](int, int) { return 0; });
  Cell at;
  int amount = 0;
  for (int move = 0; move < std::min(tries, 4 * side * side) && amount < fullest; ++move) {
    const int distance = random.between(shortest_move, std::min(reach, side - 1));
    Cell next = at;
    const int offset = random.percent(50) ? distance : -distance;
    (random.percent(50) ? next.row : next.column) += offset;
    if (std::min(next.row, next.column) < 0 || std::max(next.row, next.column) >= side) continue;
    int& cell = grid.amounts[next.row * side + next.column];
    if (cell != 0 || next == Cell{}) continue;
    cell = amount = std::min(fullest, amount + random.between(1, largest_rise));
    at = next;
  }
  return grid;
}

Instance long_route(Random& random, int side) {
  return planted_route(random, side, any_reach(random, side), 1, 1);
}

Instance long_jumps(Random& random, int side) {
  const int jump = random.one_of({std::max(1, side - 1), random.between(1, side - 1)});
  Instance grid = planted_route(random, side, jump, jump, 20);
  if (jump + 1 < side) grid.amounts[(jump + 1) * random.one_of({1, side})] = fullest;
  return grid;
}

/// Every route to a cell is worth the same, so only a search with no memory at all repeats work.
Instance many_paths(Random& random, int side) {
  const int start = random.between(0, fullest / 4);
  return filled(side, 1,
                [&](int row, int column) { return std::min(fullest, start + row + column); });
}

/// Square terraces that rise away from the start, with the rows and the columns then shuffled, so
/// that no order of trying moves finds the best route to a cell first.
Instance terraces(Random& random, int side) {
  const auto shuffled_levels = [&] {
    std::vector<int> levels(side);
    for (int line = 0; line < side; ++line) levels[line] = line * fullest / side;
    std::span others = std::span(levels).subspan(1);
    random.shuffle(others);
    return levels;
  };
  const std::vector<int> rows = shuffled_levels();
  const std::vector<int> columns = shuffled_levels();
  return filled(side, longest_reach(side), [&](int row, int column) {
    return std::max(rows[row], columns[column]) + (rows[row] + columns[column]) % 2;
  });
}

/// Rising amounts along the first row and then down one column, with a plateau above them all. The
/// rungs can be climbed with nearly every total, and each new total floods a row of the plateau.
/// Half of the ladders are shuffled, so that no order of trying moves escapes them all.
Instance ladder(Random& random, int side) {
  std::vector<int> rungs(side);
  std::iota(rungs.begin(), rungs.end(), 0);
  std::span others = std::span(rungs).subspan(1);
  if (random.percent(50)) random.shuffle(others);
  // Two digits keep the file short.
  const int plateau = std::min(fullest - 1, 2 * side - 1);
  return filled(side, side, [&](int row, int column) {
    const bool on_ladder = row == 0 || rungs[column] == side - 1;
    return on_ladder ? std::min(plateau - 1, rungs[row] + rungs[column]) : plateau;
  });
}

}  // namespace

Scale Cheese::scale(const Judge& /*judge*/) {
  return {.name = legal_side.name, .small = 5, .largest = legal_side.max, .most = max_side};
}

std::span<const CaseMaker> Cheese::families() {
  static constexpr auto rows = std::to_array<CaseMaker>({
      {{"random", translatable("Random amounts and any k"), Sizes::mixed}, maker<uniform>},
      {{"tiny", translatable("Small grids of one-digit amounts"), Sizes::small}, maker<tiny>},
      {{"max", translatable("n, k and the amounts all at their limits"), Sizes::largest},
       maker<maximal>},
      {{"flat", translatable("One amount everywhere but in one cell"), Sizes::mixed}, maker<flat>},
      {{"long-route", translatable("A route that rises by one at each move"), Sizes::mixed},
       maker<long_route>},
      {{"long-jumps", translatable("Moves of exactly k, and bait at k + 1"), Sizes::mixed},
       maker<long_jumps>},
      {{"many-paths", translatable("Exponentially many routes, with k = 1"), Sizes::largest},
       maker<many_paths>},
      {{"terraces", translatable("Cells that are reached with many different totals"),
        Sizes::largest},
       maker<terraces>},
      {{"ladder", translatable("A ladder that gives every cell thousands of totals"),
        Sizes::largest},
       maker<ladder>},
  });
  return rows;
}

std::string Cheese::case_format(const Judge& /*judge*/) {
  return fmt::format("n in 1..{}; k in 1..{}\nn times:\n  amount[n] in 0..{}", legal_side.max,
                     legal_reach.max, legal_amount.max);
}

std::vector<Measure> Cheese::measures(const Instance& grid, const Judge& /*judge*/) {
  return {{tr(legal_side.name), grid.side, legal_side.max},
          {tr(legal_reach.name), grid.reach, legal_reach.max},
          {tr("the largest amount"), std::ranges::max(grid.amounts), legal_amount.max, false}};
}

}  // namespace prunery::cheese
