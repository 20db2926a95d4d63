// The values that every technique works on.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace prunery::sticks::solver {

/// Some copies of one kind of piece. A kind is an index into Bag::lengths.
struct Part {
  int kind = 0;
  int copies = 0;

  bool operator==(const Part&) const = default;
};

/// The pieces of one stick. No kind appears twice, except in a Packing.
using Pattern = std::span<const Part>;

/// The question for one length: do these pieces make `sticks` sticks of `length`? They add up to
/// exactly that much, and none is longer than a stick.
struct Bag {
  std::span<const int> lengths;  ///< Of each kind, descending.
  std::vector<int> copies;       ///< Of each kind; may be 0.
  std::int64_t length = 0;
  int sticks = 0;

  [[nodiscard]] int kinds() const { return static_cast<int>(lengths.size()); }
  [[nodiscard]] int pieces() const { return std::accumulate(copies.begin(), copies.end(), 0); }

  [[nodiscard]] int kinds_present() const {
    return kinds() - static_cast<int>(std::ranges::count(copies, 0));
  }

  /// The first kind that is no longer than `limit`, or kinds().
  [[nodiscard]] int first_within(std::int64_t limit) const {
    const auto too_long = [limit](int piece) { return piece > limit; };
    return static_cast<int>(std::ranges::partition_point(lengths, too_long) - lengths.begin());
  }

  /// The most copies of a kind that one stick can hold.
  [[nodiscard]] int most_in_stick(int kind) const {
    if (std::int64_t{copies[kind]} * lengths[kind] <= length) return copies[kind];
    return static_cast<int>(length / lengths[kind]);
  }

  [[nodiscard]] bool holds(Pattern pattern) const {
    return std::ranges::all_of(pattern,
                               [&](Part part) { return part.copies <= copies[part.kind]; });
  }

  /// How many times over the pattern can be taken.
  [[nodiscard]] int times_held(Pattern pattern) const {
    int times = sticks;
    for (const Part part : pattern) times = std::min(times, copies[part.kind] / part.copies);
    return times;
  }

  void take(Pattern pattern, int times = 1) {
    for (const Part part : pattern) copies[part.kind] -= part.copies * times;
    sticks -= times;
  }

  void put_back(Pattern pattern, int times = 1) { take(pattern, -times); }
};

/// Patterns stored end to end.
class PatternList {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(ends_.size()); }
  [[nodiscard]] std::int64_t parts() const { return std::ssize(parts_); }

  [[nodiscard]] Pattern operator[](int index) const {
    const int begin = index == 0 ? 0 : ends_[index - 1];
    return {parts_.data() + begin, parts_.data() + ends_[index]};
  }

  void add(Pattern pattern) {
    parts_.insert(parts_.end(), pattern.begin(), pattern.end());
    ends_.push_back(static_cast<int>(parts_.size()));
  }

  void remove_last() {
    ends_.pop_back();
    parts_.resize(ends_.empty() ? 0 : ends_.back());
  }

  void clear() {
    parts_.clear();
    ends_.clear();
  }

 private:
  std::vector<Part> parts_;
  std::vector<int> ends_;
};

/// Full sticks: each pattern, some number of times.
struct Packing {
  PatternList patterns;
  std::vector<int> times;

  void add(Pattern pattern, int count = 1) {
    patterns.add(pattern);
    times.push_back(count);
  }

  void return_last_to(Bag& bag) {
    bag.put_back(patterns[patterns.size() - 1], times.back());
    patterns.remove_last();
    times.pop_back();
  }

  void add(const Packing& other) {
    for (int index = 0; index < other.patterns.size(); ++index) {
      add(other.patterns[index], other.times[index]);
    }
  }
};

/// The sum of a value for each piece of a pattern.
template <typename Value>
[[nodiscard]] Value weigh(Pattern pattern, const std::vector<Value>& weights) {
  Value total = 0;
  for (const Part part : pattern) total += weights[part.kind] * static_cast<Value>(part.copies);
  return total;
}

/// Splits a number of copies into bundles of 1, 2, 4, ... and the rest, which between them make up
/// any smaller number.
template <typename Visit>
void for_each_bundle(int copies, const Visit& visit) {
  for (int size = 1; copies > 0; size *= 2) {
    const int bundle = std::min(size, copies);
    visit(bundle);
    copies -= bundle;
  }
}

}  // namespace prunery::sticks::solver
