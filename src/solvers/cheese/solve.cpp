#include <cstddef>
#include <optional>

#include "prunery/cheese.hpp"
#include "solvers/cheese/methods.hpp"
#include "solvers/kernel/checks.hpp"

namespace prunery::cheese {
namespace {

// Up to these reaches, looking at every move of the cells reached beats the other methods.
constexpr int memo_beats_tables = 7;
constexpr int memo_beats_blocks = 24;
/// Skylines stay short while a line is at most this many reaches long.
constexpr int most_reaches_for_skylines = 12;
/// On a random grid, routes skip few amounts once a cell has this many moves for each amount.
constexpr double moves_per_amount_for_losses = 1.18;

double mean_moves(const Instance& grid) {
  const double reach = useful_reach(grid);
  return 2 * reach * (2 - (reach + 1) / grid.side);
}

/// Returns the largest amount.
int check(const Instance& grid) {
  require(grid.side >= 1 && grid.side <= max_side, "cheese: side must be 1 to max_side");
  require(grid.reach >= 1, "cheese: reach must be at least 1");
  require(std::ssize(grid.amounts) == std::ptrdiff_t{grid.side} * grid.side,
          "cheese: there must be side * side amounts");
  return require_each_within(grid.amounts, 0, max_amount,
                             "cheese: each amount must be 0 to max_amount", "amounts")
      .highest;
}

Totals totals_of(const Instance& grid) {
  return useful_reach(grid) <= memo_beats_blocks ? totals_by_memo(grid) : totals_by_blocks(grid);
}

/// The nearest move that keeps to a best route.
std::optional<Cell> best_move(const Instance& grid, const Totals& totals, Cell from) {
  const int here = from.row * grid.side + from.column;
  const std::int64_t still_to_eat = totals[here] - grid.amounts[here];
  for (int length = 1; length <= useful_reach(grid); ++length) {
    for (const Cell step : {Cell{0, length}, Cell{length, 0}, Cell{0, -length}, Cell{-length, 0}}) {
      const Cell to{from.row + step.row, from.column + step.column};
      if (to.row < 0 || to.row >= grid.side || to.column < 0 || to.column >= grid.side) continue;
      const int there = to.row * grid.side + to.column;
      if (grid.amounts[there] > grid.amounts[here] && totals[there] == still_to_eat) return to;
    }
  }
  return std::nullopt;
}

}  // namespace

std::int64_t answer(const Instance& instance) {
  const int highest = check(instance);
  if (useful_reach(instance) > memo_beats_tables && instance.side <= table_max_side &&
      highest <= table_max_amount) {
    if (mean_moves(instance) >= moves_per_amount_for_losses * highest) {
      if (const auto eaten = answer_by_losses(instance)) return *eaten;
    }
    return answer_by_tables(instance);
  }
  if (const int reach = useful_reach(instance);
      reach > memo_beats_blocks && instance.side <= most_reaches_for_skylines * reach) {
    if (const auto eaten = answer_by_skylines(instance)) return *eaten;
  }
  return totals_of(instance)[0];
}

Solution solve(const Instance& instance) {
  check(instance);
  const Totals totals = totals_of(instance);
  Solution solution{.eaten = totals[0], .route = {Cell{}}};
  while (const auto next = best_move(instance, totals, solution.route.back())) {
    solution.route.push_back(*next);
  }
  return solution;
}

}  // namespace prunery::cheese
