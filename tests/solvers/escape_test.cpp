#include "prunery/escape.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "builtin/escape/classic.hpp"
#include "solvers/escape/flood.hpp"
#include "solvers/every_path.hpp"

namespace prunery::escape {
namespace {

using Escape = EveryPath;
INSTANTIATE_TEST_SUITE_P(Paths, Escape, every_path());

bool keeps_the_rules(const Instance& map, const std::vector<Cell>& walk) {
  const auto tile = [&](int row, int column) { return map.tiles.at(row * map.width + column); };
  Cell heading;
  for (std::size_t step = 1; step < walk.size(); ++step) {
    const auto [row, column] = walk[step - 1];
    const Cell move{walk[step].row - row, walk[step].column - column};
    if (std::abs(move.row) + std::abs(move.column) != 1) return false;
    if (tile(walk[step].row, walk[step].column) == '#') return false;
    if (move == Cell{-heading.row, -heading.column}) return false;
    const bool could_turn = tile(row + move.column, column + move.row) != '#' ||
                            tile(row - move.column, column - move.row) != '#';
    if (move == heading && could_turn) return false;
    heading = move;
  }
  const auto [row, column] = walk.back();
  return tile(walk[0].row, walk[0].column) == '@' &&
         (row == 0 || column == 0 || row == map.height - 1 || column == map.width - 1);
}

void check(const Instance& map) {
  const Answer right = naive(map);
  ASSERT_EQ(answer(map), right) << map.width << ' ' << map.tiles;
  const auto solution = solve(map);
  ASSERT_EQ(solution.has_value(), right.has_value());
  if (!solution) return;
  ASSERT_EQ(solution->steps, right);
  ASSERT_EQ(solution->walk.size(), *right + 1);
  ASSERT_TRUE(keeps_the_rules(map, solution->walk)) << map.width << ' ' << map.tiles;
}

TEST_P(Escape, AgreesOnEveryTinyMap) {
  for (const auto& [height, width] : {std::pair{1, 1}, {1, 3}, {2, 2}, {3, 3}, {3, 4}, {4, 3}}) {
    std::vector<int> walls(height * width);
    do {
      for (std::size_t start = 0; start < walls.size(); ++start) {
        if (walls[start] == 1) continue;
        Instance map{height, width, {}};
        for (const int wall : walls) map.tiles += ".#"[wall];
        map.tiles[start] = '@';
        ASSERT_NO_FATAL_FAILURE(check(map));
      }
    } while (next_combination(walls, 2));
  }
}

TEST_P(Escape, AgreesAcrossPatchAndWordBoundaries) {
  const std::array sides = {4, 5, 6, 7, 8, 9, 10, 16, 17, 63, 64, 65, 66, 127, 128, 129};
  int solvable = 0;
  for (int round = 0; round < 1200; ++round) {
    Instance map{sides[between(0, 15)], sides[between(0, 15)], {}};
    const int wall_percent = between(0, 42);
    const int door_percent = 200 / (map.height + map.width) + 1;
    for (int row = 0; row < map.height; ++row) {
      for (int column = 0; column < map.width; ++column) {
        const bool edge = row % (map.height - 1) == 0 || column % (map.width - 1) == 0;
        map.tiles += between(0, 99) < (edge ? 100 - door_percent : wall_percent) ? '#' : '.';
      }
    }
    map.tiles[between(1, map.height - 2) * map.width + between(1, map.width - 2)] = '@';
    ASSERT_NO_FATAL_FAILURE(check(map));
    solvable += answer(map) ? 1 : 0;
  }
  EXPECT_GT(solvable, 300);
  EXPECT_LT(solvable, 1000);
}

TEST_P(Escape, AgreesWhenTheOnlyExitIsAnywhere) {
  int solvable = 0;
  for (int round = 0; round < 1500; ++round) {
    const int longest = round % 10 == 0 ? flood_max_side : 12;
    Instance map{between(3, longest), between(3, longest), {}};
    const int wall_percent = between(0, 40);
    std::vector<int> edge;
    for (int tile = 0; tile < map.height * map.width; ++tile) {
      const bool on_edge =
          tile / map.width % (map.height - 1) == 0 || tile % map.width % (map.width - 1) == 0;
      if (on_edge) edge.push_back(tile);
      map.tiles += on_edge || between(0, 99) < wall_percent ? '#' : '.';
    }
    map.tiles[edge[between(0, static_cast<int>(edge.size()) - 1)]] = '.';
    map.tiles[between(1, map.height - 2) * map.width + between(1, map.width - 2)] = '@';
    ASSERT_NO_FATAL_FAILURE(check(map));
    solvable += answer(map) ? 1 : 0;
  }
  EXPECT_GT(solvable, 500);
  EXPECT_LT(solvable, 1300);
}

Instance corridor(int side) {
  Instance map{side, side, std::string(side * side, '#')};
  for (int row = 1; row < side; row += 2) {
    map.tiles.replace(row * side + 1, side - 2, side - 2, '.');
    map.tiles[(row + 1) * side + (row % 4 == 1 ? side - 2 : 1)] = '.';
  }
  map.tiles[side + 1] = '@';
  return map;
}

TEST_P(Escape, FollowsOneLongCorridor) {
  const Instance map = corridor(501);
  EXPECT_EQ(answer(map), std::ranges::count(map.tiles, '.'));
  check(map);
}

TEST_P(Escape, FloodGivesUpOnACorridorAndPatchesFinish) {
  const Instance map = corridor(81);
  EXPECT_FALSE(flood(map, {1, 1}).finished);
  check(map);
}

TEST_P(Escape, RefusesBadInstances) {
  for (const Instance& bad : {Instance{}, Instance{1, 2, ".."}, Instance{1, 2, "@@"},
                              Instance{1, 2, "@x"}, Instance{2, 2, "@"}, Instance{-1, -1, "@"}}) {
    EXPECT_THROW(std::ignore = answer(bad), std::invalid_argument);
    EXPECT_THROW(std::ignore = solve(bad), std::invalid_argument);
  }
}

}  // namespace
}  // namespace prunery::escape
