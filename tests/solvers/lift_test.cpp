#include "prunery/lift.hpp"

#include <cstdlib>
#include <stdexcept>

#include "builtin/lift/classic.hpp"
#include "solvers/every_path.hpp"

namespace prunery::lift {
namespace {

using Lift = EveryPath;
INSTANTIATE_TEST_SUITE_P(Paths, Lift, every_path());

void check(const Instance& building) {
  const Answer right = naive(building);
  ASSERT_EQ(answer(building), right) << testing::PrintToString(building.jumps);
  const auto solution = solve(building);
  ASSERT_EQ(solution.has_value(), right.has_value());
  if (!solution) return;
  const std::vector<int>& floors = solution->floors;
  ASSERT_EQ(solution->presses, right);
  ASSERT_EQ(floors.size(), *right + 1);
  ASSERT_EQ(floors.front(), building.from);
  ASSERT_EQ(floors.back(), building.to);
  for (std::size_t press = 1; press < floors.size(); ++press) {
    ASSERT_EQ(std::abs(floors[press] - floors[press - 1]),
              building.jumps.at(floors[press - 1] - 1));
  }
}

TEST_P(Lift, AgreesOnEveryTinyBuilding) {
  for (int floors = 1; floors <= 5; ++floors) {
    std::vector<int> jumps(floors);
    do {
      for (int pair = 0; pair < floors * floors; ++pair) {
        ASSERT_NO_FATAL_FAILURE(check({pair / floors + 1, pair % floors + 1, jumps}));
      }
    } while (next_combination(jumps, std::min(floors + 1, 5)));
  }
}

TEST_P(Lift, AgreesOnRandomBuildings) {
  for (int round = 0; round < 2000; ++round) {
    const int floors = between(1, 600);
    Instance building{between(1, floors), between(1, floors),
                      numbers(floors, between(0, 1), between(1, 40))};
    building.jumps[between(0, floors - 1)] = max_jump;
    ASSERT_NO_FATAL_FAILURE(check(building));
  }
}

TEST_P(Lift, AgreesWhereAFloorOrAJumpJustFitsAByte) {
  for (const int floors : {63, 64, 65, 128, 129, 255, 256, 257}) {
    ASSERT_NO_FATAL_FAILURE(check({1, floors, std::vector<int>(floors, 1)}));
    for (int round = 0; round < 100; ++round) {
      Instance building{1, between(1, floors), numbers(floors, 0, 100)};
      building.jumps[0] = std::array{floors - 1, floors, 255, 256, 257}[round % 5];
      ASSERT_NO_FATAL_FAILURE(check(building));
    }
  }
}

TEST_P(Lift, ClimbsAMillionFloorsOneByOne) {
  const Instance tower{1, 1'000'000, std::vector<int>(1'000'000, 1)};
  EXPECT_EQ(answer(tower), 999'999);
  check(tower);
}

TEST_P(Lift, RefusesBadInstances) {
  for (const Instance& bad : {Instance{}, Instance{0, 1, {1}}, Instance{1, 2, {1}},
                              Instance{1, 1, {-1}}, Instance{1, 1, {max_jump + 1}}}) {
    EXPECT_THROW(std::ignore = answer(bad), std::invalid_argument);
    EXPECT_THROW(std::ignore = solve(bad), std::invalid_argument);
  }
}

}  // namespace
}  // namespace prunery::lift
