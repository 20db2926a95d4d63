#pragma once

// What the tools need to know about a description as a whole. It is worked out once.

#include <cstddef>
#include <string>
#include <vector>

#include "format/range.hpp"
#include "format/syntax.hpp"

namespace prunery::format {

/// An item or a clause, and where it stands.
struct Node {
  const Item* item = nullptr;      ///< Null for a clause.
  const Clause* clause = nullptr;  ///< For an item, the one that it is part of.
  int parent = none;               ///< The id of the block or the graph around it.
  int branch = 0;                  ///< If that is an `either`.
  int loop = none;                 ///< The nearest of those around it that repeats.
  int last = 0;                    ///< The last id inside it, or its own.
  /// The quantities in an item's bounds that it may take from an earlier round.
  std::vector<int> carried;
  /// All that an item's values or lengths can be.
  Range range;
  /// How often an array has a value, a block a round or a graph an edge.
  Range repeats{1, 1};
  bool is_size = false;  ///< The item says how many there are of something.
};

struct Survey {
  /// The syntax must outlive it.
  explicit Survey(const Syntax& whole);

  const Syntax& syntax;
  std::vector<Node> nodes;                ///< By id.
  std::vector<Range> ranges;              ///< By quantity: all that it can be once it is set.
  std::vector<std::vector<int>> setters;  ///< By quantity: the ids of the items that set it.

  /// The block whose rounds are a file's cases, if it has cases, and the item that counts them.
  const Clause* cases = nullptr;
  const Item* case_counter = nullptr;

  /// Whether an item has several values in one case.
  [[nodiscard]] bool is_series(const Node& node) const {
    return node.item->count || (node.loop != none && nodes[node.loop].clause != cases);
  }

  /// A quantity's value, for a person.
  [[nodiscard]] std::string shown(int quantity, Number value) const;
};

/// All that an item's numbers can be, given the ranges of the quantities. It is never empty.
Range range_of(const Item& item, std::span<const Range> quantities,
               const KnownLists* lists = nullptr);
/// The same, as expressions see them.
Range seen_as(const Item& item, Range numbers);

std::vector<int> quantities_set_by(const Item& item);
std::vector<int> quantities_in_bounds(const Item& item);

/// How a block or a graph repeats. For an `until`, the count is its limit, and may be null.
struct Repetition {
  const Expression* count = nullptr;
  int index = none;
};
Repetition repetition_of(const Clause& clause);

}  // namespace prunery::format
