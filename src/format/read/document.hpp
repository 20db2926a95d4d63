#pragma once

// An input as the reader understood it: a tree of parts, laid out flat in the order of the file.

#include <cstdint>
#include <span>
#include <vector>

#include "format/range.hpp"

namespace prunery::format {

struct Part {
  enum class Kind : std::uint8_t {
    numbers,     ///< A single item's value, or an array's values.
    characters,  ///< A text, or a row of a grid.
    list,        ///< Its children are the rounds of a block, edges, rows, or an array's texts.
    round,       ///< Its values are an edge's ends, from 0, or the number of an either's branch.
  };
  Kind kind = Kind::numbers;
  int id = 0;         ///< Of its item or clause.
  int end = 0;        ///< The index of the first part after it and all that is inside it.
  int parent = none;  ///< The part that it is directly inside.
  int first = 0;      ///< Its values start here in Document::values.
  int size = 0;
  int counted_by = none;    ///< The part whose value says how many elements it has.
  int bounded_by = none;    ///< The part whose value limits its values, or a graph's vertices.
  Range range;              ///< Of its values, its length or its vertices.
  std::int64_t offset = 0;  ///< In the file.
  std::int64_t bytes = 0;
  int copies = 1;  ///< A rewrite sets it to 0 to drop a child of a list, or higher to repeat it.
};

/// Some neighbours among a part's values or children.
struct Slice {
  int start = 0;
  int length = 0;

  [[nodiscard]] int end() const { return start + length; }
  [[nodiscard]] bool contains(Wide place) const { return start <= place && place < end(); }
};

struct Document {
  std::vector<Part> parts;
  std::vector<Number> values;

  [[nodiscard]] std::span<Number> values_of(int part) {
    return std::span(values).subspan(parts[part].first, parts[part].size);
  }
  [[nodiscard]] std::span<const Number> values_of(int part) const {
    return std::span(values).subspan(parts[part].first, parts[part].size);
  }

  void replace_values(int part, std::span<const Number> fresh) {
    parts[part].first = static_cast<int>(values.size());
    parts[part].size = static_cast<int>(fresh.size());
    values.insert(values.end(), fresh.begin(), fresh.end());
  }

  /// The number of its values or, for a list, of its children.
  [[nodiscard]] int length_of(int part) const {
    return parts[part].kind == Part::Kind::list ? static_cast<int>(children(part).size())
                                                : parts[part].size;
  }

  /// The nearest one, or `none`.
  [[nodiscard]] int list_around(int part) const {
    do {
      part = parts[part].parent;
    } while (part != none && parts[part].kind != Part::Kind::list);
    return part;
  }

  [[nodiscard]] std::vector<int> children(int part) const {
    std::vector<int> found;
    for (int child = part + 1; child < parts[part].end; child = parts[child].end)
      found.push_back(child);
    return found;
  }
};

}  // namespace prunery::format
