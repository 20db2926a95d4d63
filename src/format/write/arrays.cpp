// Keeps the promises of arrays.

#include <algorithm>
#include <map>
#include <numeric>

#include "format/sets.hpp"
#include "format/values.hpp"
#include "format/write/fitting.hpp"

namespace prunery::format {
namespace {

class NumberFitter {
 public:
  NumberFitter(const Item& item, Range range, Forecast& forecast, std::span<Number> values)
      : item_(item),
        range_(range),
        forecast_(forecast),
        values_(values),
        distinct_(item.distinct && item.kind != Item::Kind::text),
        sorted_(item.sorted && item.kind != Item::Kind::text) {}

  bool fit() {
    if (!arrange()) return false;
    if (forecast_.is_free(item_) || forecast_.allows(item_, summary())) return true;
    if (values_.empty()) return false;
    const Summary any = open_ =
        summary_of(item_, point(std::ssize(values_)), seen_as(item_, range_));
    // Fixing the ends first could leave the sum out of reach.
    if (fit_sum() && forecast_.allows(item_, summary())) return true;
    open_ = any;
    return (item_.greatest == none || fit_end(&Summary::greatest, range_.high)) &&
           (item_.least == none || fit_end(&Summary::least, range_.low)) && fit_sum();
  }

 private:
  [[nodiscard]] Wide sum() const {
    Wide total = 0;
    for (const Number value : values_) total += seen_as(item_, value);
    return total;
  }

  [[nodiscard]] Summary summary() const {
    if (values_.empty()) return summary_of(item_, point(0), point(0));
    const auto [least, greatest] = std::ranges::minmax(values_);
    const Range each = seen_as(item_, Range{least, greatest});
    return {point(std::ssize(values_)), each, point(saturated(sum())), point(each.low),
            point(each.high)};
  }

  /// Of the values, from the least. Without promises any order will do.
  [[nodiscard]] std::vector<std::uint32_t> places() const {
    std::vector<std::uint32_t> order(values_.size());
    std::iota(order.begin(), order.end(), 0);
    if (distinct_ && !sorted_)
      std::ranges::stable_sort(order, {}, [&](std::uint32_t place) { return values_[place]; });
    return order;
  }

  /// What the value of that rank can be.
  [[nodiscard]] Range room(Number rank) const {
    if (!distinct_) return range_;
    return {range_.low + rank, range_.high - (std::ssize(values_) - 1 - rank)};
  }

  [[nodiscard]] bool has_repeats() const {
    if (sorted_) return std::ranges::adjacent_find(values_) != values_.end();
    NumberSet seen(values_.size());
    return !std::ranges::all_of(values_, [&](Number value) { return seen.insert(value); });
  }

  bool arrange() {
    if (sorted_ && !std::ranges::is_sorted(values_)) std::ranges::sort(values_);
    if (!distinct_ || !has_repeats()) return true;
    if (range_.width() < std::ssize(values_)) return false;
    Wide next = range_.low;
    Number rank = 0;
    for (const std::uint32_t place : places()) {
      values_[place] = room(rank++).clamped(std::max<Wide>(values_[place], next));
      next = Wide{values_[place]} + 1;
    }
    return true;
  }

  /// Moves the least or the greatest value, and with it that end of the range.
  bool fit_end(Range Summary::* which, Number& end) {
    const auto extreme = [&] {
      return which == &Summary::least ? std::ranges::min_element(values_)
                                      : std::ranges::max_element(values_);
    };
    const Range possible = room(which == &Summary::least ? 0 : std::ssize(values_) - 1);
    const auto found = nearest_allowed(possible, *extreme(), [&](Range part) {
      open_.*which = seen_as(item_, part);
      return forecast_.allows(item_, open_);
    });
    if (!found) return false;
    end = *found;
    open_.*which = seen_as(item_, point(end));
    for (Number& value : values_) value = range_.clamped(value);
    *extreme() = end;
    return arrange();
  }

  bool fit_sum() {
    const Wide now = sum();
    const Range possible = summary_of(item_, open_.count, seen_as(item_, range_)).sum;
    const auto wanted = nearest_allowed(possible, saturated(now), [&](Range part) {
      open_.sum = part;
      return forecast_.allows(item_, open_);
    });
    if (!wanted) return false;
    if (*wanted == now) return true;
    if (item_.word_values.empty()) {
      scale_by(*wanted - now);
      return true;
    }
    step_words_by(*wanted - now);
    return arrange();
  }

  /// All values go the same share of the way to their limit. Then a few make up for the rounding.
  void scale_by(Wide change) {
    constexpr int precision_bits = 36;
    const std::vector<std::uint32_t> order = places();
    const auto count = std::ssize(order);
    const int sign = change < 0 ? -1 : 1;
    const auto slack = [&](Number rank) {
      return sign * ((sign < 0 ? room(rank).low : room(rank).high) - Wide{values_[order[rank]]});
    };
    Wide all_slack = 0;
    for (Number rank = 0; rank < count; ++rank) all_slack += slack(rank);
    if (all_slack < sign * change) return;
    const Wide share = (sign * change << precision_bits) / all_slack;
    Wide left = sign * change;
    const auto move = [&](Number rank, Wide distance) {
      values_[order[rank]] = saturated(values_[order[rank]] + sign * distance);
      left -= distance;
    };
    for (Number rank = 0; rank < count; ++rank) move(rank, slack(rank) * share >> precision_bits);
    // Those nearest to the limit go first, which keeps the order.
    while (left > 0) {
      const Wide step = std::max<Wide>(left / count, 1);
      for (Number turn = 0; turn < count; ++turn) {
        const Number rank = sign < 0 ? turn : count - 1 - turn;
        move(rank, std::min({slack(rank), step, left}));
      }
    }
  }

  void step_words_by(Wide change) {
    const int sign = change < 0 ? -1 : 1;
    for (Number& value : values_) {
      for (; sign * change > 0 && range_.contains(value + sign); value += sign)
        change -= Wide{seen_as(item_, value + sign)} - seen_as(item_, value);
    }
  }

  const Item& item_;
  Range range_;
  Forecast& forecast_;
  std::span<Number> values_;
  bool distinct_;
  bool sorted_;
  Summary open_;
};

/// Hands out the texts of each length in order.
class SpareTexts {
 public:
  explicit SpareTexts(std::string_view alphabet) : alphabet_(alphabet) {}

  bool take(Number length, TextSet& used, std::string& text) {
    std::string& next = next_.try_emplace(length, length, alphabet_.front()).first->second;
    while (!next.empty()) {
      text = next;
      advance(next);
      if (used.insert(text)) return true;
    }
    return false;
  }

 private:
  /// After the last one it is empty.
  void advance(std::string& text) const {
    const std::size_t place = text.find_last_not_of(alphabet_.back());
    if (place == std::string::npos) {
      text.clear();
      return;
    }
    text[place] = alphabet_[alphabet_.find(text[place]) + 1];
    std::fill(text.begin() + place + 1, text.end(), alphabet_.front());
  }

  std::string_view alphabet_;
  std::map<Number, std::string> next_;
};

}  // namespace

bool fit_numbers(const Item& item, const ArrayBounds& bounds, Forecast& forecast,
                 std::span<Number> values) {
  for (std::size_t place = 0; place < values.size(); ++place)
    values[place] = bounds[place].clamped(values[place]);
  if (!NumberFitter(item, bounds.hull, forecast, values).fit()) return false;
  for (std::size_t place = 0; bounds.ranges.size() > 1 && place < values.size(); ++place) {
    if (!bounds[place].contains(values[place])) return false;
  }
  return true;
}

bool fit_texts(const Item& item, const ArrayBounds& lengths, std::span<std::string> texts) {
  TextSet used;
  SpareTexts spare(item.alphabet);
  for (std::size_t place = 0; item.distinct && place < texts.size(); ++place) {
    if (used.insert(texts[place])) continue;
    const Range range = lengths[place];
    const Number wished = std::ssize(texts[place]);
    // Longer ones, and then shorter ones.
    for (Number length = wished; !spare.take(length, used, texts[place]);) {
      length = length < range.high ? length + 1 : range.low;
      if (length == wished) return false;
    }
  }
  if (item.sorted) std::ranges::sort(texts);
  for (std::size_t place = 0; place < texts.size(); ++place) {
    if (!lengths[place].contains(std::ssize(texts[place]))) return false;
  }
  return true;
}

}  // namespace prunery::format
