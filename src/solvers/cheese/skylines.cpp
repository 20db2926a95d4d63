// Idea: take cells by falling amount. For each row and column keep its skyline: the largest total
// so far within reach of each position. A new total is above all within its reach, so when moves
// are long it hides most of the line, and a skyline is a handful of level pieces. No total is kept
// for any cell, so the work stays in the cache however large the grid is.
// Exact: cells of one amount are all looked up before any is added. A piece is dropped only when
// larger or equal totals cover all of it.

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "solvers/cheese/falling_order.hpp"
#include "solvers/cheese/methods.hpp"
#include "solvers/cheese/skyline_page.hpp"
#include "solvers/kernel/vector_path.hpp"

namespace prunery::cheese {
namespace {

constexpr int most_pages = 8;

/// The skylines of all the rows, or of all the columns.
template <class Path>
class Skylines {
 public:
  /// `pages` holds every line's first page, then every line's second, and so on.
  Skylines(const Instance& grid, Page* pages)
      : side_(grid.side), reach_(each_lane(useful_reach(grid))), pages_(pages) {}

  [[gnu::always_inline]] void prefetch(int line) const {
    __builtin_prefetch(&pages_[line].totals);
    __builtin_prefetch(&pages_[line].position);
  }

  [[nodiscard]] std::int64_t best_within_reach(int line, int position) const {
    const Lanes here = each_lane(position);
    for (const Page* page = &pages_[line];; page += side_) {
      const int piece = Steps::first_lane((page->begin <= here) & (here < page->end));
      if (piece < pieces_in_page) [[likely]]
        return page->totals[piece];
      if (!page->has_next) return 0;
    }
  }

  /// False if the line has no room for one more piece.
  [[nodiscard]] bool add(int line, int position, std::int64_t total) const {
    const Lanes here = each_lane(position);
    const Lanes side = each_lane(side_);
    // How much of the line's front, and of its back, the new piece does not show in.
    Lanes front = lane_max(here - reach_, Lanes{});
    Lanes back = lane_max(side - (here + reach_ + 1), Lanes{});
    const auto meet = [&](Page& page) {
      const Lanes higher = Steps::totals_at_least(page, total);
      const Lanes before = page.position < here;
      front = lane_max(front, (page.position + reach_ + 1) & higher & before);
      back = lane_max(back, (side + reach_ - page.position) & higher & ~before);
      page.begin = lane_max(page.begin, (here + reach_ + 1) & ~higher & ~before);
      page.end = (~higher & before) ? lane_min(page.end, here - reach_) : page.end;
    };
    Page* page = &pages_[line];
    meet(*page);
    if (page->has_next) [[unlikely]] {
      for (Page* later = page; later->has_next;) meet(*(later += side_));
    }
    for (int used = 1; used <= most_pages; ++used, page += side_) {
      if (const int piece = first_free(*page); piece < pieces_in_page) [[likely]] {
        Steps::set_piece(*page, piece, total, here, Steps::largest_lane(front),
                         side - Steps::largest_lane(back));
        if (page->has_next) [[unlikely]]
          page->has_next = in_use(page[side_]);
        return true;
      }
      page->has_next = true;
    }
    return false;
  }

 private:
  using Steps = PageSteps<Path>;

  static int first_free(const Page& page) { return Steps::first_lane(page.begin >= page.end); }
  static bool in_use(const Page& page) {
    return page.has_next || Steps::first_lane(page.begin < page.end) < pieces_in_page;
  }

  int side_;
  Lanes reach_;
  Page* pages_;
};

/// True only if no later cell of the first one's amount shares a line with it.
bool sees_no_equal(std::span<const Entry> cells) {
  return cells.size() > 2 && cells[2].amount != cells[0].amount && cells[1].row != cells[0].row &&
         cells[1].column != cells[0].column;
}

/// Returns the total of the last cell, if any, or nothing if a skyline is full.
template <class Path>
std::optional<std::int64_t> add_run(const Instance& grid, std::span<Page> pages,
                                    std::span<const Entry> rest) {
  const Skylines<Path> rows(grid, pages.data());
  const Skylines<Path> columns(grid, &pages[pages.size() / 2]);
  const auto look_up = [&](std::size_t index) {
    const Entry soon = rest[std::min(index + prefetch_distance, rest.size() - 1)];
    rows.prefetch(soon.row);
    columns.prefetch(soon.column);
    const auto [amount, row, column] = rest[index];
    return amount +
           std::max(rows.best_within_reach(row, column), columns.best_within_reach(column, row));
  };
  const auto add_first = [&](std::int64_t total) {
    const auto [amount, row, column] = rest.front();
    rest = rest.subspan(1);
    return rows.add(row, column, total) && columns.add(column, row, total);
  };
  std::vector<std::int64_t> totals = {0};  // of the cells of one amount
  while (!rest.empty()) {
    while (sees_no_equal(rest)) {
      if (!add_first(look_up(0))) return std::nullopt;
    }
    totals.clear();
    while (totals.size() < rest.size() && rest[totals.size()].amount == rest[0].amount) {
      totals.push_back(look_up(totals.size()));
    }
    if (!std::ranges::all_of(totals, add_first)) return std::nullopt;
  }
  return totals.back();
}

}  // namespace

std::optional<std::int64_t> answer_by_skylines(const Instance& grid) {
  std::vector<Page> pages(std::size_t{2} * most_pages * grid.side);
  std::optional<std::int64_t> last_total;  // in the end, the start's
  for_each_run(grid, [&](std::span<const Entry> run) {
    last_total = on_best_path([&]<class Path>(Path) { return add_run<Path>(grid, pages, run); });
    return last_total.has_value();
  });
  return last_total;
}

}  // namespace prunery::cheese
