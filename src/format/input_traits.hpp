#pragma once

// What can be asked for in an input, or said of one, whatever the problem.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace prunery {

enum class Sizes : std::uint8_t {
  small,  ///< A person can follow a case by hand. Its values may still be huge.
  mixed,  ///< Any size, and often the limit.
  largest,
};

inline constexpr std::uint64_t default_seed = 1;

/// What `gen` was asked for.
struct GenerateOptions {
  std::string family;  ///< Empty for the default.
  std::uint64_t seed = default_seed;
  std::optional<std::uint64_t> size;  ///< Every count and length comes as near to it as it may.
  std::optional<std::uint64_t> cases;
  std::optional<std::int64_t> most_bytes;  ///< Sizes are lowered until it fits.
};

struct FileSize {
  std::size_t cases = 0;
  std::size_t bytes = 0;  ///< The case that passes this is the last.
};

/// On a file of this size, a program of textbook complexity needs a small part of its time.
inline constexpr FileSize fair_file{.cases = 100, .bytes = 75'000};

/// A quantity in an input that the problem limits.
struct Measure {
  std::string name;
  std::int64_t value = 0;
  std::int64_t limit = 0;
  bool is_size = true;  ///< It counts things, and is not merely one of their values.
};

/// A part of an input that is worth drawing: a grid, or else a tree or a graph.
struct Figure {
  struct Edge {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::string label;  ///< The rest of its line.
  };
  std::vector<std::string> grid_rows;
  std::int64_t first_vertex = 1;
  std::int64_t vertices = 0;
  std::vector<Edge> edges;
  bool is_tree = false;
  bool directed = false;
};

}  // namespace prunery
