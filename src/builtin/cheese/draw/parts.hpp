#pragma once

#include "builtin/cheese/classic.hpp"
#include "picture/board.hpp"
#include "picture/scene.hpp"

namespace prunery::cheese {

inline Window whole_of(const Instance& grid) { return {{0, 0}, grid.side, grid.side}; }

Film route_film(const Instance& grid, const Solution& solution);
Film memo_film(const Instance& grid);

}  // namespace prunery::cheese
