// Idea: the ideal route takes once each amount that the grid has above the start. A real route
// loses the amounts that it skips, so the best route is a shortest path, and Dijkstra's search
// finds it. A mouse looks for the next amount: it moves to a cell that has it for nothing, or stays
// and loses it. When moves are long, the next amount is nearly always within reach, and few cells
// are seen. Exact: mice are taken in order of loss, so the first to pass the last amount has lost
// the least.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "solvers/cheese/methods.hpp"
#include "solvers/kernel/vector_path.hpp"

namespace prunery::cheese {
namespace {

/// More looks than one for so many cells would cost half of what the tables do.
constexpr std::size_t cells_per_look = 4;
constexpr int past_the_last = table_max_amount + 1;

/// The amounts of a row or a column, as bytes. Past the grid's edge is 0, which nobody looks for.
using Line = std::array<char, table_max_side>;
/// Some of a line's positions.
using Positions = std::array<std::uint64_t, table_max_side / 64>;

Positions positions_between(int first, int last) {
  const auto below = [](int count) { return count <= 0 ? 0 : lowest_bits(std::min(count, 64)); };
  return {below(last + 1) & ~below(first), below(last + 1 - 64) & ~below(first - 64)};
}

/// All the rows, or all the columns.
struct alignas(64) ByteLines {
  void mark_reached(int line, int position) {
    reached[line][position / 64] |= std::uint64_t{1} << position % 64;
  }

  /// Calls visit(position) for each cell in the window that has the amount and is not yet reached.
  template <class Path, class Visit>
  void look(Path path, int line, const Positions& window, int amount, const Visit& visit) const {
    for (std::size_t word = 0; word < window.size(); ++word) {
      std::uint64_t found = path.equal_bits(&amounts[line][64 * word], static_cast<char>(amount)) &
                            window[word] & ~reached[line][word];
      for (; found != 0; found &= found - 1)
        visit(static_cast<int>(64 * word) + std::countr_zero(found));
    }
  }

  std::array<Line, table_max_side> amounts{};
  std::array<Positions, table_max_side> reached{};
};

struct Mouse {
  int row;
  int column;
  int wanted;  // the amount that it looks for next
};

/// The mice by their losses. One never comes in more than an amount behind the last that went out.
class MouseQueue {
 public:
  explicit MouseQueue(std::size_t expected) {
    links_.reserve(expected);
    latest_.fill(-1);
  }

  void push(Mouse mouse, int more_loss) {
    int& latest = latest_[(loss_ + more_loss) % latest_.size()];
    links_.push_back({mouse, latest});
    latest = static_cast<int>(links_.size()) - 1;
  }

  /// Of those that have lost least, the latest: it is likely to be the furthest on.
  Mouse pop() {
    while (latest_[loss_ % latest_.size()] < 0) ++loss_;
    int& latest = latest_[loss_ % latest_.size()];
    const Link link = links_[latest];
    latest = link.earlier;
    return link.mouse;
  }

  /// Of the last mouse that went out.
  [[nodiscard]] int loss() const { return loss_; }

 private:
  struct Link {
    Mouse mouse;
    int earlier;
  };

  std::vector<Link> links_;
  std::array<int, table_max_amount + 1> latest_;
  int loss_ = 0;
};

template <class Path>
std::optional<int> search_by_loss(Path path, const Instance& grid) {
  const int side = grid.side;
  ByteLines rows;
  ByteLines columns;
  std::array<Positions, table_max_side> windows;
  std::array<bool, table_max_amount + 1> present{};
  for (int row = 0; row < side; ++row) {
    const int* const amounts = &grid.amounts[row * side];
    std::transform(amounts, amounts + side, rows.amounts[row].begin(),
                   [](int amount) { return static_cast<char>(amount); });
#pragma GCC unroll 4
    for (int column = 0; column < side; ++column) {
      const int amount = amounts[column];
      columns.amounts[column][row] = static_cast<char>(amount);
      present[amount] = true;
    }
    windows[row] = positions_between(row - useful_reach(grid), row + useful_reach(grid));
  }

  std::array<int, table_max_amount + 1> next_above;
  int ideal = 0;
  for (int amount = table_max_amount, above = past_the_last; amount >= grid.amounts[0]; --amount) {
    next_above[amount] = above;
    if (!present[amount]) continue;
    above = amount;
    ideal += amount;
  }

  const std::size_t most_looks = grid.amounts.size() / cells_per_look;
  MouseQueue queue(2 * most_looks);
  queue.push({0, 0, next_above[grid.amounts[0]]}, 0);
  for (std::size_t looks = 0; looks <= most_looks; ++looks) {
    const Mouse mouse = queue.pop();
    if (mouse.wanted == past_the_last) return ideal - queue.loss();
    const int next = next_above[mouse.wanted];
    const auto arrive = [&](int row, int column) {
      rows.mark_reached(row, column);
      columns.mark_reached(column, row);
      queue.push({row, column, next}, 0);
    };
    queue.push({mouse.row, mouse.column, next}, mouse.wanted);
    rows.look(path, mouse.row, windows[mouse.column], mouse.wanted,
              [&](int column) { arrive(mouse.row, column); });
    columns.look(path, mouse.column, windows[mouse.row], mouse.wanted,
                 [&](int row) { arrive(row, mouse.column); });
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> answer_by_losses(const Instance& grid) {
  return on_best_path([&](auto path) { return search_by_loss(path, grid); });
}

}  // namespace prunery::cheese
