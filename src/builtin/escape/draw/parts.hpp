#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>
#include "builtin/escape/rules.hpp"
#include "picture/board.hpp"
#include "picture/scene.hpp"

namespace prunery::escape {

/// The states that the textbook search finds after 0, 1, 2... steps, up to the first on the edge.
using Layers = std::vector<std::vector<State>>;

/// A walk's tiles, each with the heading on arrival.
using Walk = std::span<const State>;

Film walk_film(const Maze& maze, Walk walk);
/// For a maze with no way out.
Film reach_film(const Maze& maze, const Layers& layers);
Film queue_film(const Maze& maze, const Layers& layers);

std::vector<State> states_of(const Layers& layers);
std::string heading_name(Heading heading);

/// Whether the turning rule, and nothing else, keeps this state from an exit one step ahead.
inline bool misses_exit(const Maze& maze, State state) {
  return !maze.is_on_edge(state.tile) && maze.is_forced(state) &&
         maze.is_on_edge(ahead(state.tile, state.heading));
}

}  // namespace prunery::escape
