#include "format/memory.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace prunery::format {

Memory::Memory(std::size_t quantity_count, std::span<const std::string> first_texts)
    : quantities(quantity_count) {
  for (const std::string& text : first_texts) texts.insert(text);
}

void Memory::restart(int list) {
  quantities[list + 1] += quantities[list];
  quantities[list] = 0;
}

void Memory::append(int list, Number value) {
  piles_.resize(quantities.size());
  Pile& pile = piles_[list];
  const Number end = quantities[list + 1] + quantities[list];
  assert(end <= std::ssize(pile.values) && "a window only ever goes back to where it has been");
  pile.indexed = std::clamp<Number>(end - pile.start, 0, pile.indexed);
  pile.values.resize(end);
  pile.values.push_back(value);
  ++quantities[list];
}

Number Memory::element(int list, Number place) const {
  if (place < 1 || place > quantities[list]) return 0;
  return piles_[list].values[quantities[list + 1] + place - 1];
}

std::uint32_t& Memory::slot_of(int list, Number value) {
  Pile& pile = piles_[list];
  const std::size_t mask = pile.slots.size() - 1;
  for (std::size_t at = scrambled(value) >> std::countl_zero(mask);; at = (at + 1) & mask) {
    const std::uint32_t place = pile.slots[at];
    if (place == 0 || (place <= pile.indexed && element(list, place) == value))
      return pile.slots[at];
  }
}

Number Memory::place_of(int list, Number value) {
  const Number size = quantities[list];
  if (size == 0) return 0;
  Pile& pile = piles_[list];
  pile.indexed = std::min(pile.indexed, size);
  if (pile.start != quantities[list + 1] ||
      2 * (pile.used_slots + size - pile.indexed) >= pile.slots.size()) {
    pile.slots.assign(std::bit_ceil(4 * static_cast<std::size_t>(size)), 0);
    pile.start = quantities[list + 1];
    pile.indexed = 0;
    pile.used_slots = 0;
  }
  for (; pile.indexed < size; ++pile.indexed) {
    std::uint32_t& slot = slot_of(list, element(list, pile.indexed + 1));
    if (slot != 0) continue;
    slot = static_cast<std::uint32_t>(pile.indexed + 1);
    ++pile.used_slots;
  }
  return slot_of(list, value);
}

std::optional<Number> evaluate_operation(const Expression& expression, const Memory& memory) {
  const auto left = evaluate(expression.operands.front(), memory);
  if (!left) return std::nullopt;
  if (expression.kind == Expression::Kind::element)
    return memory.element(expression.quantity, *left);
  if (expression.operands.size() == 1) return operate(expression.kind, *left, 0);
  if (expression.kind == Expression::Kind::logical_and && *left == 0) return 0;
  if (expression.kind == Expression::Kind::logical_or && *left != 0) return 1;
  const auto right = evaluate(expression.operands.back(), memory);
  return right ? operate(expression.kind, *left, *right) : std::nullopt;
}

}  // namespace prunery::format
