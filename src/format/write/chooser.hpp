#pragma once

// A writer keeps the rules, and a chooser has the wishes: at random, in order or from another file.

#include <optional>
#include <span>
#include <vector>

#include "format/edges.hpp"
#include "format/write/forecast.hpp"
#include "format/write/search.hpp"

namespace prunery::format {

struct Round {
  Number number = 1;  ///< From 1.
  Number count = 1;
  int failures = 0;  ///< Of this round so far.
};

/// The numbers that a single item, or one place of an array, may take now.
class Choices {
 public:
  Choices(const Item& item, Range bounds, Forecast& forecast, Round place = {})
      : item_(item), bounds_(bounds), forecast_(forecast), place_(place) {}

  /// In an array.
  [[nodiscard]] const Round& place() const { return place_; }

  [[nodiscard]] Range bounds() const { return bounds_; }
  /// Whether all within the bounds are allowed.
  [[nodiscard]] bool is_free() const {
    return item_.count ? forecast_.is_free_at_each_place(item_) : forecast_.is_free(item_);
  }

  [[nodiscard]] bool allows(Number number) const { return is_free() || Test{*this}(point(number)); }
  [[nodiscard]] std::optional<Number> nearest(Number wanted) const {
    return is_free() ? bounds_.clamped(wanted) : nearest_allowed(bounds_, wanted, Test{*this});
  }
  /// The least or the greatest that is allowed within `part`.
  [[nodiscard]] std::optional<Number> end_of(Range part, bool lowest) const {
    const Number end = lowest ? part.low : part.high;
    if (part.is_empty()) return std::nullopt;
    return is_free() ? end : nearest_allowed(part, end, Test{*this});
  }
  /// The greatest up to `most` that leaves as much for later sizes and later rounds.
  [[nodiscard]] std::optional<Number> even_share(Number most) const {
    return nearest_allowed({bounds_.low, most}, most, Test{*this, true});
  }

 private:
  struct Test {
    const Choices& choices;
    bool evenly = false;
    bool operator()(Range part) const {
      const Item& item = choices.item_;
      const Range seen = seen_as(item, part);
      return item.count ? choices.forecast_.allows_at(item, choices.place_.number, seen)
                        : choices.forecast_.allows(item, {.each = seen}, evenly);
    }
  };

  const Item& item_;
  Range bounds_;
  Forecast& forecast_;
  Round place_;
};

/// The bounds of an array's values: one for all, or one for each.
struct ArrayBounds {
  std::span<const Range> ranges;
  Range hull;

  Range operator[](std::size_t place) const { return ranges[ranges.size() > 1 ? place : 0]; }
};

class Chooser {
 public:
  virtual ~Chooser() = default;

  /// One that is allowed. Nothing if there is none. An array that looks back is asked for so too.
  virtual std::optional<Number> number(const Item& item, const Choices& choices) = 0;
  /// The writer brings them within their bounds and promises.
  virtual void numbers(const Item& item, const ArrayBounds& bounds, std::span<Number> values) = 0;
  /// From the item's alphabet. `place` is the text's place in its array.
  virtual void characters(const Item& item, std::size_t place, std::span<char> text) = 0;
  /// Row after row, with each character of `once` exactly once.
  virtual void cells(const Clause& grid, Number columns, std::span<char> cells) = 0;
  /// A graph of that kind and size exists.
  virtual void edges(const Clause& graph, int vertices, std::span<Edge> edges) = 0;
  virtual Number rounds(const Clause& until, Number most) = 0;
  virtual std::size_t branch(const Clause& either) = 0;
  /// Before each round of a block, and before the items of each edge.
  virtual void begin_round(const Clause& clause, const Round& round) = 0;
};

}  // namespace prunery::format
