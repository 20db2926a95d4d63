// Idea: take cells by rising amount. Two tables say, for every cell, the most that a mouse can have
// eaten when it arrives along the row, and along the column. A reached cell raises a window of
// each table to its own total, sixteen cells to a vector.
// Exact: all cells of one amount are looked up before any of them writes, so only strictly smaller
// amounts are ever seen. Totals fit 16 bits, since amounts along a route differ and are below 256.

#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "kernel/vector_path.hpp"
#include "problems/cheese/solver/methods.hpp"

namespace prunery::cheese {
namespace {

/// What has been eaten, plus one, so that 0 can mean "not reached".
using Total = std::int16_t;
static_assert(table_max_amount * (table_max_amount + 1) / 2 + 1 <= INT16_MAX);

constexpr int lanes = 16;

struct Position {
  std::uint8_t row;
  std::uint8_t column;
};

struct Reached {
  Position position;
  Total total;
};

/// A counting sort of the cells by amount.
class Buckets {
 public:
  explicit Buckets(const Instance& grid) : positions_(grid.amounts.size()) {
    for (const int amount : grid.amounts) ++ends_[amount];
    std::uint32_t start = 0;
    for (std::uint32_t& end : ends_) start += std::exchange(end, start);
    const int* amount = grid.amounts.data();
    const int side = grid.side;
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        positions_[ends_[*amount++]++] = {static_cast<std::uint8_t>(row),
                                          static_cast<std::uint8_t>(column)};
      }
    }
  }

  /// For amounts above 0.
  [[nodiscard]] std::span<const Position> operator[](int amount) const {
    return {&positions_[ends_[amount - 1]], &positions_[ends_[amount]]};
  }

 private:
  std::array<std::uint32_t, table_max_amount + 1> ends_{};
  Scratch<Position> positions_;
};

/// `Vectors` vectors are enough to cover any window. A fixed count leaves nothing to mispredict.
template <int Vectors>
class Tables {
 public:
  explicit Tables(const Instance& grid)
      : reach_(useful_reach(grid)),
        stride_(std::max(span, (grid.side + lanes - 1) / lanes * lanes)),
        lines_(std::size_t{2} * grid.side * stride_ / lanes),
        rows_(lines_.front().totals.data()),
        columns_(rows_ + std::ptrdiff_t{grid.side} * stride_) {
    std::fill_n(&window_[table_max_side - reach_], 2 * reach_ + 1, Total{-1});
  }

  [[nodiscard]] Total best_arrival(Position at) const {
    return std::max(rows_[at.row * stride_ + at.column], columns_[at.column * stride_ + at.row]);
  }

  void offer_moves(Reached from) {
    const auto [row, column] = from.position;
    raise(rows_ + std::ptrdiff_t{row} * stride_, column, from.total);
    raise(columns_ + std::ptrdiff_t{column} * stride_, row, from.total);
  }

 private:
  static constexpr int span = Vectors * lanes;
  struct alignas(lanes * sizeof(Total)) Vector {
    std::array<Total, lanes> totals;
  };

  void raise(Total* line, int centre, Total total) const {
    const int first = std::clamp((centre - reach_) & -lanes, 0, stride_ - span);
    Total* __restrict const totals = line + first;
    const Total* __restrict const in_window = &window_[table_max_side + first - centre];
    for (int index = 0; index < span; ++index) {
      totals[index] = std::max(totals[index], static_cast<Total>(total & in_window[index]));
    }
  }

  int reach_;
  int stride_;
  std::vector<Vector> lines_;
  Total* rows_;
  Total* columns_;
  std::array<Total, 2 * table_max_side + 1> window_{};  // all ones within reach of its middle
};

template <int Vectors>
int sweep(const Instance& grid, const Buckets& buckets) {
  Tables<Vectors> tables(grid);
  const Scratch<Reached> reached(grid.amounts.size());
  auto best = static_cast<Total>(grid.amounts[0] + 1);
  tables.offer_moves({{0, 0}, best});
  for (int amount = grid.amounts[0] + 1; amount <= table_max_amount; ++amount) {
    std::size_t count = 0;
    for (const Position position : buckets[amount]) {
      const Total arrival = tables.best_arrival(position);
      reached[count] = {position, static_cast<Total>(arrival + amount)};
      count += arrival != 0 ? 1 : 0;
    }
    for (const Reached cell : std::span(reached.data(), count)) {
      best = std::max(best, cell.total);
      tables.offer_moves(cell);
    }
  }
  return best - 1;
}

template <int Vectors = 1>
int sweep_with(int vectors, const Instance& grid, const Buckets& buckets) {
  if constexpr (Vectors < table_max_side / lanes) {
    if (vectors > Vectors) return sweep_with<Vectors + 1>(vectors, grid, buckets);
  }
  return on_best_path([&](auto) { return sweep<Vectors>(grid, buckets); });
}

}  // namespace

int answer_by_tables(const Instance& grid) {
  // A window that starts anywhere in a vector may spill into one more.
  const int covered = std::min(grid.side, 2 * useful_reach(grid) + lanes);
  return sweep_with((covered + lanes - 1) / lanes, grid, Buckets(grid));
}

}  // namespace prunery::cheese
