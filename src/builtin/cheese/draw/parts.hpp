#pragma once

#include <span>

#include "builtin/cheese/classic.hpp"
#include "picture/board.hpp"
#include "picture/scene.hpp"

namespace prunery::cheese {

inline Window whole_of(const Instance& grid) { return {{0, 0}, grid.side, grid.side}; }

void sketch_route(Sketch& sketch, const Instance& grid, std::span<const Cell> route);
Film route_film(const Instance& grid, const Solution& solution);
Film memo_film(const Instance& grid);

/// Sets the board up, with its cells shaded by their cheese.
void add_cells(Film& film, const Board& board, const Instance& grid);

}  // namespace prunery::cheese
