#pragma once

// Numbers, texts, grids and graphs in a given manner.

#include <span>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "format/edges.hpp"
#include "format/random/style.hpp"
#include "format/write/chooser.hpp"

namespace prunery::format {

inline Number uniform(Random& random, Range range) {
  __extension__ using Bits = unsigned __int128;
  return static_cast<Number>(
      range.low + static_cast<Wide>(random.next() * static_cast<Bits>(range.width()) >> 64));
}

/// Each length in binary digits is as likely, counted from the simplest member.
Number of_any_magnitude(Random& random, Range range);

/// By the manner's spread alone, for that place of an array or a column.
Number draw_number(Random& random, const Manner& manner, Range range, const Round& place);
/// By its order too, where the other values are not known.
Number draw_in_order(Random& random, const Manner& manner, Range range, const Round& place);
/// Gives the manner's order to values that were drawn without it.
void put_in_order(const Manner& manner, std::span<Number> values);
/// The place of the outlier, from 1, or 0 if there is none. It takes the far end of its range.
Number place_of_outlier(const Manner& manner, Number count);
Number far_end(const Manner& manner, Range range);

/// Texts with the same `letters_seed` and alphabet use the same few letters, and so resemble each
/// other.
void draw_text(Random& random, std::string_view alphabet, const Manner& manner,
               std::uint64_t letters_seed, std::span<char> text);

void draw_cells(Random& random, const Grid& grid, Terrain terrain, Number columns,
                std::span<char> cells);

/// A graph of that kind and size must exist. For a band or a grid it gives, for each edge, how many
/// steps of the path through all vertices that edge skips.
std::vector<int> draw_edges(Random& random, const Graph& graph, const Manner& manner, int vertices,
                            std::span<Edge> edges);

}  // namespace prunery::format
