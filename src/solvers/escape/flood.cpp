#include "solvers/escape/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "solvers/kernel/vector_path.hpp"

namespace prunery::escape {
namespace {

/// Rows are worked on in whole vectors, and an empty vector lies above and below the map.
constexpr int row_group = 8;
/// An open room is crossed in about height + width steps. Far beyond that, it is a corridor.
constexpr int patience_per_side = 3;
/// Seeing that a step has reached nothing new costs half as much again as the step.
constexpr int steps_per_look_for_news = 8;

/// Bit i of a row is its tile in column 2i or 2i + 1, whichever has the colour.
using Row = std::uint64_t;
struct alignas(row_group * sizeof(Row)) Plane : std::array<Row, flood_max_side + 2 * row_group> {};

/// The tiles of one colour.
struct Colour {
  Plane open;
  Plane goal;
  Plane in_odd_columns;       // all ones or 0 for each row
  Plane vertical_corridor;    // open, with walls to the west and east
  Plane horizontal_corridor;  // open, with walls to the north and south
  Plane leaves_north;
  Plane leaves_south;
  Plane leaves_west;
  Plane leaves_east;
};

// The other colour's tiles, moved onto their neighbours of this colour in the same row.
Row moved_east(Row other, Row in_odd_columns) { return other + (other & ~in_odd_columns); }
Row moved_west(Row other, Row in_odd_columns) {
  return (other >> 1 & in_odd_columns) | (other & ~in_odd_columns);
}

Row even_bits(Row bits) {
  bits &= 0x5555'5555'5555'5555;
  bits = (bits | bits >> 1) & 0x3333'3333'3333'3333;
  bits = (bits | bits >> 2) & 0x0f0f'0f0f'0f0f'0f0f;
  bits = (bits | bits >> 4) & 0x00ff'00ff'00ff'00ff;
  bits = (bits | bits >> 8) & 0x0000'ffff'0000'ffff;
  return (bits | bits >> 16) & 0xffff'ffff;
}

/// The open tiles of 64 columns, from `first` on.
template <class Path>
Plane open_columns(Path path, const Instance& map, int first) {
  Plane open{};
  std::array<char, 64> last_tiles{};
  for (int row = 0; row < map.height && first < map.width; ++row) {
    const std::size_t offset = row * map.width + first;
    const char* text = &map.tiles[offset];
    if (const std::size_t left = map.tiles.size() - offset; left < 64) {
      text = static_cast<char*>(std::memcpy(last_tiles.data(), text, left));
    }
    open[row_group + row] =
        ~path.equal_bits(text, '#') & lowest_bits(std::min(64, map.width - first));
  }
  return open;
}

/// Tile (row, column) has colour (row + column) % 2. The goals are the exits.
template <class Path>
void paint(Path path, const Instance& map, std::array<Colour, 2>& colours) {
  const Plane left = open_columns(path, map, 0);
  const Plane right = open_columns(path, map, 64);
  const std::size_t end = row_group + map.height;
  const auto last_column = static_cast<Row>(map.width - 1);
  for (Row colour = 0; colour < 2; ++colour) {
    Colour& tiles = colours[colour];
    for (Row row = row_group; row < end; ++row) {
      const Row odd = (row + colour) % 2;
      tiles.in_odd_columns[row] = -odd;
      tiles.open[row] = even_bits(left[row] >> odd) | even_bits(right[row] >> odd) << 32;
      tiles.goal[row] =
          tiles.open[row] & ((odd ^ 1) | (~(odd ^ last_column) & 1) << last_column / 2);
    }
    tiles.goal[row_group] = tiles.open[row_group];
    tiles.goal[end - 1] = tiles.open[end - 1];
  }
  for (int colour = 0; colour < 2; ++colour) {
    Colour& tiles = colours[colour];
    const Plane& beside = colours[1 - colour].open;
    for (std::size_t row = row_group; row < end; ++row) {
      const Row odd = tiles.in_odd_columns[row];
      tiles.vertical_corridor[row] =
          tiles.open[row] & ~(moved_east(beside[row], odd) | moved_west(beside[row], odd));
      tiles.horizontal_corridor[row] = tiles.open[row] & ~(beside[row - 1] | beside[row + 1]);
    }
  }
}

/// If there is just one exit, makes the start the only goal instead, and returns that exit.
std::optional<Cell> turn_round(std::array<Colour, 2>& colours, Cell start) {
  int exits = 0;
  for (const Colour& tiles : colours) {
    for (const Row goals : tiles.goal) exits += std::popcount(goals);
  }
  if (exits != 1) return std::nullopt;
  Cell exit;
  for (Colour& tiles : colours) {
    for (int row = row_group; row < row_group + flood_max_side; ++row) {
      if (tiles.goal[row] == 0) continue;
      const int pair = std::countr_zero(std::exchange(tiles.goal[row], 0));
      exit = {row - row_group, 2 * pair + (tiles.in_odd_columns[row] != 0 ? 1 : 0)};
    }
  }
  colours[(start.row + start.column) % 2].goal[row_group + start.row] = Row{1} << start.column / 2;
  return exit;
}

struct Step {
  bool at_goal = false;
  bool stalled = false;
};

/// Makes `to` all the states one step after those of `from`.
template <bool LookForNews>
Step take_step(const Colour& __restrict from, Colour& __restrict to, std::size_t first_group,
               std::size_t groups) {
  Row at_goal = 0;
  Row new_states = 0;
  const auto mark = [&](Row& marked, Row states) {
    if (LookForNews) new_states |= states & ~marked;
    marked = states;
  };
  for (std::size_t index = 0; index < groups * row_group; ++index) {
    const std::size_t row = first_group * row_group + index;
    const Row north = from.leaves_north[row + 1];
    const Row south = from.leaves_south[row - 1];
    const Row west = moved_west(from.leaves_west[row], to.in_odd_columns[row]);
    const Row east = moved_east(from.leaves_east[row], to.in_odd_columns[row]);
    const Row vertically = to.open[row] & (north | south);
    const Row horizontally = to.open[row] & (west | east);
    at_goal |= (vertically | horizontally) & to.goal[row];
    mark(to.leaves_north[row], horizontally | (north & to.vertical_corridor[row]));
    mark(to.leaves_south[row], horizontally | (south & to.vertical_corridor[row]));
    mark(to.leaves_west[row], vertically | (west & to.horizontal_corridor[row]));
    mark(to.leaves_east[row], vertically | (east & to.horizontal_corridor[row]));
  }
  return {.at_goal = at_goal != 0, .stalled = LookForNews && new_states == 0};
}

template <class Path>
Flooded flood_on(Path path, const Instance& map, Cell start) {
  std::array<Colour, 2> colours{};
  paint(path, map, colours);
  start = turn_round(colours, start).value_or(start);
  Colour* from = &colours[(start.row + start.column) % 2];
  Colour* to = &colours[(start.row + start.column + 1) % 2];
  for (int steps = 1; steps <= patience_per_side * (map.height + map.width);
       ++steps, std::swap(from, to)) {
    // With the start put back, a colour's states include those that it had two steps before.
    if (steps % 2 == 1) {
      for (Plane* leaves :
           {&from->leaves_north, &from->leaves_south, &from->leaves_west, &from->leaves_east}) {
        (*leaves)[row_group + start.row] |= Row{1} << start.column / 2;
      }
    }
    const int top = std::max(0, start.row - steps) / row_group;
    const int bottom = std::min(map.height - 1, start.row + steps) / row_group;
    const Step step = steps % steps_per_look_for_news == 0
                          ? take_step<true>(*from, *to, top + 1, bottom - top + 1)
                          : take_step<false>(*from, *to, top + 1, bottom - top + 1);
    if (step.at_goal) return {.finished = true, .steps = steps};
    if (step.stalled) return {.finished = true, .steps = std::nullopt};
  }
  return {};
}

}  // namespace

Flooded flood(const Instance& map, Cell start) {
  if (std::max(map.height, map.width) > flood_max_side) return {};
  return on_best_path([&](auto path) { return flood_on(path, map, start); });
}

}  // namespace prunery::escape
