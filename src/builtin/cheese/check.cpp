#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <vector>
#include "builtin/cheese/classic.hpp"
#include "builtin/common/teaching/claim.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cheese {
namespace {

constexpr int largest_plain_side = 4'000;
constexpr std::int64_t most_plain_work = 1'000'000'000;

void check_move(const Instance& grid, std::int64_t step, Cell from, Cell to) {
  const int distance = std::abs(to.row - from.row) + std::abs(to.column - from.column);
  const auto fault = [&](std::string_view message) {
    return Rejected(tr(message, {{"step", step},
                                 {"from", cell_name(from)},
                                 {"to", cell_name(to)},
                                 {"distance", distance},
                                 {"reach", grid.reach},
                                 {"before", amount_at(grid, from)},
                                 {"after", amount_at(grid, to)}}));
  };
  if (from.row != to.row && from.column != to.column) {
    throw fault(translatable("step {step}, from {from} to {to}, is not along one row or column"));
  }
  if (distance > grid.reach) {
    throw fault(
        translatable("step {step}, from {from} to {to}, goes {distance} cells, but k is {reach}"));
  }
  if (amount_at(grid, to) <= amount_at(grid, from)) {
    throw fault(
        translatable("step {step}, from {from} to {to}, goes from {before} cheese to {after}, "
                     "which is not more"));
  }
}

}  // namespace

void Cheese::check(Claim& claim, const Instance& instance, const Judge& /*judge*/) {
  Cell mouse;
  std::int64_t eaten = 0;
  const Answer answer = claim.replay([&](const Entry& entry) {
    const Cell next = entry.cell(instance.side, instance.side);
    if (entry.index() > 0) {
      check_move(instance, entry.index(), mouse, next);
    } else if (next != mouse) {
      throw Rejected(tr("the route starts at {cell}, not at (0,0)", {{"cell", cell_name(next)}}));
    }
    mouse = next;
    eaten += amount_at(instance, mouse);
  });
  if (!answer)
    throw Rejected(tr("it claims no solution, but the mouse can always eat the first cell"));
  if (claim.entries() == 0) throw Rejected(tr("the route is empty, but must hold the start"));
  claim.expect_score(eaten);

  const std::int64_t work = std::ssize(instance.amounts) * std::min(instance.reach, instance.side);
  if (instance.side <= largest_plain_side && work <= most_plain_work) {
    claim.expect_best(naive(instance));
  } else {
    claim.leave_best_unconfirmed(
        tr("n up to {side} and n * n * min(n, k) up to {work}",
           {{"side", with_commas(largest_plain_side)}, {"work", with_commas(most_plain_work)}}));
  }
}

Answer naive(const Instance& grid) {
  const int side = grid.side;
  const int reach = std::min(grid.reach, side);
  std::vector<int> cells(grid.amounts.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::ranges::sort(cells, std::greater(), [&](int cell) { return grid.amounts[cell]; });

  std::vector<std::int64_t> total_from(cells.size());
  for (const int cell : cells) {
    std::int64_t best = 0;
    const auto consider = [&](int row, int column) {
      if (row < 0 || row >= side || column < 0 || column >= side) return;
      const int next = row * side + column;
      if (grid.amounts[next] > grid.amounts[cell]) best = std::max(best, total_from[next]);
    };
    for (int offset = -reach; offset <= reach; ++offset) {
      consider(cell / side + offset, cell % side);
      consider(cell / side, cell % side + offset);
    }
    total_from[cell] = grid.amounts[cell] + best;
  }
  return total_from[0];
}

}  // namespace prunery::cheese
