#include "prunery/cheese.hpp"

#include <cstdlib>
#include <numeric>
#include <set>
#include <stdexcept>

#include "builtin/cheese/classic.hpp"
#include "solvers/cheese/falling_order.hpp"
#include "solvers/cheese/methods.hpp"
#include "solvers/every_path.hpp"

namespace prunery::cheese {
namespace {

using Cheese = EveryPath;
INSTANTIATE_TEST_SUITE_P(Paths, Cheese, every_path());

/// What the route eats, or -1 if it breaks a rule.
std::int64_t replay(const Instance& grid, const std::vector<Cell>& route) {
  if (route.at(0) != Cell{}) return -1;
  const auto amount = [&](Cell cell) {
    return grid.amounts.at(cell.row * grid.side + cell.column);
  };
  std::int64_t eaten = amount({});
  for (std::size_t step = 1; step < route.size(); ++step) {
    const int down = std::abs(route[step].row - route[step - 1].row);
    const int across = std::abs(route[step].column - route[step - 1].column);
    if (down * across != 0 || down + across > grid.reach) return -1;
    if (amount(route[step]) <= amount(route[step - 1])) return -1;
    eaten += amount(route[step]);
  }
  return eaten;
}

void check_every_method(const Instance& grid) {
  SCOPED_TRACE(testing::Message() << "side " << grid.side << ", reach " << grid.reach);
  const std::int64_t right = naive(grid).value();
  ASSERT_EQ(answer(grid), right);
  ASSERT_EQ(totals_by_memo(grid)[0], right);
  ASSERT_EQ(totals_by_blocks(grid)[0], right);
  // A line of 64 cells cannot have more pieces than a skyline holds.
  ASSERT_EQ(answer_by_skylines(grid).value_or(grid.side < 64 ? -1 : right), right);
  if (grid.side <= table_max_side && std::ranges::max(grid.amounts) <= table_max_amount) {
    ASSERT_EQ(answer_by_tables(grid), right);
    ASSERT_EQ(answer_by_losses(grid).value_or(right), right);
  }
  const Solution solution = solve(grid);
  ASSERT_EQ(solution.eaten, right);
  ASSERT_EQ(replay(grid, solution.route), right);
}

/// Amounts that rise by one along the rows, turning at each end.
Instance snake(int side, int reach, int lowest) {
  Instance grid{side, reach, {}};
  for (int cell = 0; cell < side * side; ++cell) {
    const int row = cell / side;
    grid.amounts.push_back(lowest + row * side +
                           (row % 2 == 0 ? cell % side : side - 1 - cell % side));
  }
  return grid;
}

TEST_P(Cheese, AgreesOnEveryTinyGrid) {
  for (const auto& [side, amounts] : {std::pair{1, 4}, {2, 4}, {3, 3}}) {
    for (int reach = 1; reach <= std::min(side, 2); ++reach) {
      Instance grid{side, reach, std::vector<int>(side * side)};
      do {
        ASSERT_NO_FATAL_FAILURE(check_every_method(grid));
      } while (next_combination(grid.amounts, amounts));
    }
  }
}

TEST_P(Cheese, AgreesAcrossVectorAndMethodBoundaries) {
  for (const int side : {7, 15, 16, 17, 26, 32, 33, 64, 65, 100, 128, 129}) {
    for (const int reach : {1, 5, 6, 8, 9, 24, 25, side / 2 - 1, side / 2, side - 2, side + 7}) {
      const int top = std::array{3, 100, 255, 256, 5000, max_amount}[between(0, 5)];
      Instance grid{side, reach, numbers(side * side, 0, top)};
      grid.amounts[0] /= 8;
      ASSERT_NO_FATAL_FAILURE(check_every_method(grid));
    }
  }
}

TEST_P(Cheese, TablesAndBlocksAgreeWithTheMemoAtEveryReach) {
  for (const int side : {49, table_max_side}) {
    for (int reach = 1; reach <= side; reach += side / 49 + 1) {
      // Mostly empty, so that one cell too many or too few in a window changes the answer.
      Instance grid{side, reach, std::vector<int>(side * side)};
      for (int count = 0; count < 4 * side; ++count) {
        grid.amounts[between(1, side * side - 1)] = between(1, table_max_amount);
      }
      grid.amounts[1] = 1;
      const std::int64_t right = totals_by_memo(grid)[0];
      ASSERT_EQ(answer_by_tables(grid), right) << side << ' ' << reach;
      ASSERT_EQ(totals_by_blocks(grid)[0], right) << side << ' ' << reach;
    }
  }
}

TEST_P(Cheese, LossesAgreeWithTablesWhereRoutesSkipSomeAmounts) {
  int answered = 0;
  int with_a_loss = 0;
  for (int round = 0; round < 300; ++round) {
    const int side = between(20, table_max_side);
    const int kinds = between(2, side);
    Instance grid{side, between(kinds / 4 + 1, side), numbers(side * side, 0, kinds)};
    const int spacing = between(1, table_max_amount / kinds);
    for (int& amount : grid.amounts) amount *= spacing;
    grid.amounts[0] /= 4;
    const std::optional<int> eaten = answer_by_losses(grid);
    if (!eaten) continue;
    ASSERT_EQ(eaten, answer_by_tables(grid)) << round;
    ++answered;
    std::set<int> above_start(grid.amounts.begin(), grid.amounts.end());
    above_start.erase(above_start.begin(), above_start.find(grid.amounts[0]));
    with_a_loss += *eaten < std::reduce(above_start.begin(), above_start.end()) ? 1 : 0;
  }
  EXPECT_GT(answered, 250);
  EXPECT_GT(with_a_loss, 50);
}

TEST_P(Cheese, SkylinesAgreeWithBlocksOnGridsSortedInParts) {
  for (const auto& [reach, top] : {std::pair{60, max_amount}, {170, 100'000}, {699, max_amount}}) {
    Instance grid{700, reach, numbers(700 * 700, 0, top)};
    grid.amounts[0] /= 16;
    const Solution solution = solve(grid);
    EXPECT_EQ(replay(grid, solution.route), solution.eaten);
    EXPECT_EQ(answer_by_skylines(grid), solution.eaten);
  }
}

TEST_P(Cheese, SortsEveryCellAboveTheStartOnce) {
  for (const int top : {0, 1, 300, max_amount}) {
    Instance grid{600, 1, numbers(600 * 600, 0, top)};
    grid.amounts[0] /= 8;
    std::vector<int> wanted = grid.amounts;
    std::erase_if(wanted, [&](int amount) { return amount <= grid.amounts[0]; });
    std::ranges::sort(wanted, std::greater());
    wanted.push_back(grid.amounts[0]);
    std::vector<int> found;
    for_each_run(grid, [&](std::span<const Entry> run) {
      for (const Entry entry : run)
        found.push_back(grid.amounts[entry.row * grid.side + entry.column]);
      return true;
    });
    EXPECT_TRUE(found == wanted) << top;
  }
}

TEST_P(Cheese, AnswersAGridThatSkylinesGiveUp) {
  const Instance grid = snake(300, 100, 0);
  EXPECT_FALSE(answer_by_skylines(grid));
  EXPECT_EQ(answer(grid), std::int64_t{90'000} * 89'999 / 2);
}

TEST_P(Cheese, TheLargestTableTotalFits) { EXPECT_EQ(answer(snake(16, 9, 0)), 255 * 256 / 2); }

TEST_P(Cheese, FollowsARouteThroughEveryCell) {
  constexpr std::int64_t cells = 500 * 500;
  constexpr int lowest = max_amount - cells + 1;
  for (const int reach : {1, 400}) {
    const Solution solution = solve(snake(500, reach, lowest));
    EXPECT_EQ(solution.eaten, cells * lowest + cells * (cells - 1) / 2);
    EXPECT_EQ(solution.route.size(), cells);
  }
}

TEST_P(Cheese, RefusesBadInstances) {
  for (const Instance& bad :
       {Instance{}, Instance{1, 0, {1}}, Instance{2, 1, {1, 2, 3}}, Instance{-1, 1, {1}},
        Instance{1, 1, {-1}}, Instance{1, 1, {max_amount + 1}}, Instance{65536, 1, {}}}) {
    EXPECT_THROW(std::ignore = answer(bad), std::invalid_argument);
    EXPECT_THROW(std::ignore = solve(bad), std::invalid_argument);
  }
}

}  // namespace
}  // namespace prunery::cheese
