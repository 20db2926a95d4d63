#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>
#include "builtin/escape/classic.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

/// Clockwise from the east.
constexpr std::array<Cell, 4> directions = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

char& tile(Instance& map, Cell at) { return map.tiles[at.row * map.width + at.column]; }

Cell moved(Cell at, Cell direction, int steps) {
  return {at.row + direction.row * steps, at.column + direction.column * steps};
}

bool is_inner(const Instance& map, Cell at) {
  return at.row > 0 && at.row < map.height - 1 && at.column > 0 && at.column < map.width - 1;
}

Instance solid(int height, int width) {
  return {height, width, std::string(static_cast<std::size_t>(height) * width, '#')};
}

/// Often square, and with an inside if the size allows one.
Instance solid_up_to(Random& random, int size) {
  return solid(size, random.one_of({size, size, random.between(std::min(size, 4), size)}));
}

Instance scattered(Random& random, Instance map, int wall_percent, int margin) {
  for (int row = margin; row < map.height - margin; ++row) {
    for (int column = margin; column < map.width - margin; ++column) {
      if (!random.percent(wall_percent)) tile(map, {row, column}) = '.';
    }
  }
  return map;
}

Cell inner_cell(Random& random, const Instance& map) {
  const int margin = std::min(map.height, map.width) > 2 ? 1 : 0;
  return {random.between(margin, map.height - 1 - margin),
          random.between(margin, map.width - 1 - margin)};
}

/// Places the start, and then mirrors and transposes at random, so that no side is special.
Instance finished(Random& random, Instance map, Cell start) {
  tile(map, start) = '@';
  const bool upside_down = random.percent(50);
  const bool mirrored = random.percent(50);
  const bool transposed = random.percent(50);
  Instance turned = transposed ? solid(map.width, map.height) : solid(map.height, map.width);
  for (int row = 0; row < map.height; ++row) {
    for (int column = 0; column < map.width; ++column) {
      Cell to = {upside_down ? map.height - 1 - row : row,
                 mirrored ? map.width - 1 - column : column};
      if (transposed) std::swap(to.row, to.column);
      tile(turned, to) = tile(map, {row, column});
    }
  }
  return turned;
}

Instance started_inside(Random& random, Instance map) {
  const Cell start = inner_cell(random, map);
  return finished(random, std::move(map), start);
}

Instance tiny(Random& random, int size) {
  Instance map = solid(size, random.between(1, size));
  const Cell start = {random.below(map.height), random.below(map.width)};
  return finished(random, scattered(random, std::move(map), 40, 0), start);
}

Instance uniform(Random& random, int size) {
  const int walls = random.between(5, 50);
  return started_inside(random, scattered(random, solid_up_to(random, size), walls, 0));
}

Instance open_field(Random& random, int size) {
  return finished(random, scattered(random, solid(size, size), 0, 0), {size / 2, size / 2});
}

Instance edge_start(Random& random, int size) {
  Instance map = solid_up_to(random, size);
  const Cell start = {random.one_of({0, random.below(size)}), 0};
  const int walls = random.one_of({0, 50, 100});
  return finished(random, scattered(random, std::move(map), walls, 0), start);
}

Instance thin(Random& random, int size) {
  const int width = std::min(size, random.between(1, 4));
  Instance map = solid(size, width);
  const int walls = random.one_of({0, 0, 10});
  map = scattered(random, std::move(map), walls, 1);
  tile(map, {0, width / 2}) = '.';
  return started_inside(random, std::move(map));
}

Instance room(Random& random, int size) {
  const int walls = random.between(0, 30);
  return scattered(random, solid_up_to(random, size), walls, 1);
}

Instance one_door(Random& random, int size) {
  Instance map = room(random, size);
  const Cell inside = inner_cell(random, map);
  tile(map, {0, inside.column}) = tile(map, {std::min(1, size - 1), inside.column}) = '.';
  return started_inside(random, std::move(map));
}

/// The start is in an open square of four tiles, round which a walk can go for ever.
Instance sealed(Random& random, int size) {
  Instance map = room(random, size);
  if (map.width < 4) return started_inside(random, std::move(map));
  const Cell start = {random.between(1, map.height - 3), random.between(1, map.width - 3)};
  for (const Cell offset : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}})
    tile(map, moved(start, offset, 1)) = '.';
  return finished(random, std::move(map), start);
}

/// Digs corridors depth first from a door at the top left. Returns the place farthest along them.
template <class FirstHeading>
Cell dig(Instance& map, const FirstHeading& first_heading) {
  if (!is_inner(map, {1, 1})) return {};
  tile(map, {1, 0}) = tile(map, {1, 1}) = '.';
  std::vector<Cell> trail = {{1, 1}};
  std::pair<std::size_t, Cell> farthest = {1, trail.back()};
  for (int heading = 0; !trail.empty();) {
    const auto can_dig = [&] {
      const Cell next = moved(trail.back(), directions[heading], 2);
      return is_inner(map, next) && tile(map, next) == '#';
    };
    heading = first_heading(heading);
    for (int turns = 0; turns < 3 && !can_dig(); ++turns) heading = (heading + 1) % 4;
    if (!can_dig()) {
      trail.pop_back();
      continue;
    }
    tile(map, moved(trail.back(), directions[heading], 1)) = '.';
    trail.push_back(moved(trail.back(), directions[heading], 2));
    tile(map, trail.back()) = '.';
    if (trail.size() > farthest.first) farthest = {trail.size(), trail.back()};
  }
  return farthest.second;
}

Instance spiral(Random& random, int size) {
  Instance map = solid_up_to(random, size);
  const Cell centre = dig(map, [](int heading) { return heading; });
  return finished(random, std::move(map), centre);
}

Instance maze(Random& random, int size) {
  Instance map = solid_up_to(random, size);
  const Cell far = dig(map, [&](int) { return random.below(4); });
  const int walls_kept = random.one_of({98, 90, 70});
  return finished(random, scattered(random, std::move(map), walls_kept, 1), far);
}

}  // namespace

Scale Escape::scale(const Judge& /*judge*/) {
  return {.name = translatable("the map's longer side"),
          .small = 8,
          .largest = legal_height.max,
          .most = max_side};
}

std::span<const CaseMaker> Escape::families() {
  static constexpr auto rows = std::to_array<CaseMaker>({
      {{"random", translatable("Random walls, sparse to dense"), Sizes::mixed}, maker<uniform>},
      {{"tiny", translatable("Small maps, with the start anywhere"), Sizes::small}, maker<tiny>},
      {{"max", translatable("The largest map, with no walls"), Sizes::largest}, maker<open_field>},
      {{"edge-start", translatable("The start is already on the edge"), Sizes::mixed},
       maker<edge_start>},
      {{"thin", translatable("Maps one to four tiles wide"), Sizes::mixed}, maker<thin>},
      {{"one-door", translatable("A walled room with one way out"), Sizes::mixed}, maker<one_door>},
      {{"sealed", translatable("A room with loops and no way out"), Sizes::mixed}, maker<sealed>},
      {{"maze", translatable("Corridors with forks and a few loops"), Sizes::mixed}, maker<maze>},
      {{"spiral", translatable("One long forced walk"), Sizes::largest}, maker<spiral>},
  });
  return rows;
}

std::string Escape::case_format(const Judge& /*judge*/) {
  return fmt::format("h in 1..{}; w in 1..{}\ngrid h w of \".#\" one \"@\"", legal_height.max,
                     legal_width.max);
}

std::vector<Measure> Escape::measures(const Instance& map, const Judge& /*judge*/) {
  return {{tr(legal_height.name), map.height, legal_height.max},
          {tr(legal_width.name), map.width, legal_width.max},
          {tr("the map's longer side"), std::max(map.height, map.width), legal_height.max}};
}

}  // namespace prunery::escape
