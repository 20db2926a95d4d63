#include "format/write/forecast.hpp"

#include <algorithm>

namespace prunery::format {
namespace {

Range not_negative(Range range) {
  return {std::max<Number>(range.low, 0), std::max<Number>(range.high, 0)};
}

}  // namespace

Summary summary_of(const Item& item, Range count, Range each) {
  Summary values{.count = count, .each = each, .sum = each * count};
  if (count.low == 0) {
    values.least.high = greatest_number;
    values.greatest.low = least_number;
  }
  if (item.distinct && item.kind != Item::Kind::text && count.low > 1) {
    const Wide steps = Wide{count.low} * (count.low - 1) / 2;
    values.sum.low = saturated(values.sum.low + (values.sum.low > least_number ? steps : 0));
    values.sum.high = saturated(values.sum.high - (values.sum.high < greatest_number ? steps : 0));
    values.sum.high = std::max(values.sum.low, values.sum.high);
    values.least.high = each.clamped(Wide{each.high} - count.low + 1);
    values.greatest.low = each.clamped(Wide{each.low} + count.low - 1);
  }
  return values;
}

bool Forecast::allows(const Item& item, const Summary& values, bool evenly) {
  const Lookahead& ahead = plan_.lookaheads[item.id];
  state_.effort += ahead.effort + std::ssize(ranges_);
  if (state_.is_spent()) return false;
  std::ranges::transform(state_.memory.quantities, ranges_.begin(), point);
  note(item, values, point(1));
  keep_column(item);
  for (const Lookahead::Step& step : ahead.steps) {
    const Range visits = visits_to(step);
    if (visits.high == 0) continue;
    const Node& node = survey_.nodes[step.id];
    if (node.item != nullptr && node.item->index != none)
      ranges_[node.item->index] = survey_.ranges[node.item->index];
    if (const auto* const require = node.clause->as<Require>();
        require != nullptr && require->index != none)
      ranges_[require->index] = survey_.ranges[require->index];
    if (step.condition != nullptr) {
      if (visits.low == 0 || range_of(step.condition->expression, ranges_, &lists_) != point(0))
        continue;
      state_.obstacle = step.condition->obstacle;
      return false;
    }
    const Item& later = *node.item;
    if (visits.high > 1) {
      for (const int quantity : node.carried)
        ranges_[quantity] = hull(ranges_[quantity], survey_.ranges[quantity]);
    }
    Range each = seen_as(later, range_of(later, ranges_, &lists_));
    if (evenly && (node.is_size || &later == &item)) each.low = each.clamped(values.each.low);
    note(later,
         later.count
             ? summary_of(later, not_negative(range_of(*later.count, ranges_, &lists_)), each)
             : Summary{.each = each},
         visits);
    if (step.within == node.loop) keep_column(later);
  }
  return true;
}

bool Forecast::allows_at(const Item& item, Number place, Range seen) {
  const Memory& memory = state_.memory;
  for (const auto& [id, require, open] : plan_.item_conditions[item.id]) {
    state_.effort += std::ssize(ranges_);
    if (state_.is_spent()) return false;
    std::ranges::transform(memory.quantities, ranges_.begin(), point);
    bool has_place = true;
    for (const int list : require->arrays) {
      has_place &= place <= memory.quantities[list] || std::ranges::count(open, list) > 0;
      ranges_[survey_.syntax.quantities[list].term.quantity] = point(memory.element(list, place));
    }
    for (const int quantity : open) ranges_[quantity] = survey_.ranges[quantity];
    if (item.value != none) ranges_[item.value] = seen;
    ranges_[require->index] = point(place);
    if (has_place && range_of(require->condition, ranges_, &lists_) == point(0)) return false;
  }
  return true;
}

/// While its block is under way a column only grows, so what it holds already stays known.
void Forecast::keep_column(const Item& item) {
  for (const int list : item.lists) {
    if (!item.count) ranges_[list + 1] = point(0);
  }
}

Range Forecast::visits_to(const Lookahead::Step& step) {
  const auto open_index = [&](int index) {
    if (index != none) ranges_[index] = survey_.ranges[index];
  };
  Range visits = point(1);
  if (step.later_rounds) {
    visits = state_.rounds_left[step.within];
    open_index(repetition_of(*survey_.nodes[step.within].clause).index);
  }
  for (int id = survey_.nodes[step.id].parent; id != step.within; id = survey_.nodes[id].parent) {
    const Node& block = survey_.nodes[id];
    const auto [count, index] = repetition_of(*block.clause);
    open_index(index);
    if (block.clause->as<Either>() != nullptr) {
      visits.low = 0;
    } else {
      visits = visits * (block.clause->as<Until>() != nullptr
                             ? block.repeats
                             : not_negative(range_of(*count, ranges_, &lists_)));
    }
  }
  return visits;
}

void Forecast::note(const Item& item, const Summary& values, Range visits) {
  const auto set = [&](int quantity, Range range, bool surely) {
    if (quantity != none) ranges_[quantity] = surely ? range : hull(ranges_[quantity], range);
  };
  const Range before = item.value != none ? ranges_[item.value] : Range{};
  set(item.value, values.each, true);
  for (const int total : item.totals) {
    const Expression& term = survey_.syntax.quantities[total].term;
    const Range more = term.kind == Expression::Kind::quantity
                           ? values.sum
                           : range_of(term, ranges_, &lists_) * values.count;
    ranges_[total] = ranges_[total] + more * visits;
  }
  if (visits.low == 0 || values.count.low == 0) set(item.value, before, false);
  set(item.text, any_number, true);
  for (const int list : item.lists) {
    set(list, item.count ? values.count : survey_.ranges[list], visits.low > 0);
    set(list + 1, any_number, true);
  }
  set(item.sum, values.sum, visits.low > 0);
  set(item.least, values.least, visits.low > 0);
  set(item.greatest, values.greatest, visits.low > 0);
}

}  // namespace prunery::format
