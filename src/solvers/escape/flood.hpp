#pragma once

// Idea: breadth-first search from the start, over the whole map at each step, with a bit for each
// state (tile, the way that one leaves it). Colour the map as a chessboard: a step always changes
// colour, so it concerns half of the tiles, and one word holds a row of them.
// A map with one exit is searched from there instead: a flood from the edge covers fewer rows.
// Exact: after n steps, precisely the states within n steps of the start are marked. A legal walk
// is legal backwards too, since the tiles beside a straight step are the same both ways.
// A step costs the same however little it finds, so the search gives up on a long walk.

#include <cstdint>
#include <optional>

#include "prunery/escape.hpp"

namespace prunery::escape {

inline constexpr int flood_max_side = 128;

struct Flooded {
  bool finished = false;  ///< False if the map is too large, or the walk too long.
  std::optional<std::int64_t> steps;
};

/// The instance must be valid, and `start` must not be on its edge.
Flooded flood(const Instance& map, Cell start);

}  // namespace prunery::escape
