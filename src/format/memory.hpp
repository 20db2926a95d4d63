#pragma once

// What expressions know of the file so far.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/expression.hpp"
#include "format/sets.hpp"

namespace prunery::format {

/// To go back in the file, it is enough to put back the quantities: a list is a window into values
/// that only pile up, and two quantities in a row are that window's size and its start.
class Memory {
 public:
  /// The texts get the numbers from 1, in order.
  Memory(std::size_t quantity_count, std::span<const std::string> first_texts);

  std::vector<Number> quantities;
  TextSet texts;  ///< Expressions and lists see a text as its number here.

  void restart(int list);
  void append(int list, Number value);
  /// Places count from 1. It is 0 where the list has none.
  [[nodiscard]] Number element(int list, Number place) const;
  /// The first place that holds the value, or 0. It takes constant time on average.
  Number place_of(int list, Number value);

 private:
  struct Pile {
    std::vector<Number> values;
    /// A hash table of the first `indexed` places of the window at `start`. It may hold stale ones.
    std::vector<std::uint32_t> slots;
    Number start = 0;
    Number indexed = 0;
    std::size_t used_slots = 0;
  };

  std::uint32_t& slot_of(int list, Number value);

  std::vector<Pile> piles_;  ///< By quantity, once any list has a value.
};

std::optional<Number> evaluate_operation(const Expression& expression, const Memory& memory);

/// Nothing after an overflow, a division by zero or a negative exponent.
inline std::optional<Number> evaluate(const Expression& expression, const Memory& memory) {
  if (expression.kind == Expression::Kind::number) return expression.number;
  if (expression.kind == Expression::Kind::quantity) return memory.quantities[expression.quantity];
  return evaluate_operation(expression, memory);
}

}  // namespace prunery::format
