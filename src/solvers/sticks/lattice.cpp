// The LP keeps amounts non-negative but lets them be fractions. This is the opposite relaxation:
// amounts stay whole but may be negative. It sees arguments by parity and the like, which no
// amount of branching would finish when there are thousands of sticks.
//
// The patterns are brought to echelon form by Euclid's algorithm on rows, which keeps the set of
// their integer combinations the same. If the entries grow too large, the test gives up.

#include "solvers/sticks/techniques.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

namespace prunery::sticks::solver {
namespace {

using Entries = std::vector<std::int64_t>;

/// Entries stay below this, so that the product of two cannot overflow.
constexpr std::int64_t max_entry = std::int64_t{1} << 31;

class Lattice {
 public:
  Lattice(int dimension, WorkBudget budget) : rows_(dimension), budget_(budget) {}

  [[nodiscard]] bool overflowed() const { return overflowed_; }

  /// Reduces the vector by the rows. It ends as 0 exactly if it is in the lattice.
  bool reduces_to_zero(Entries& vector) {
    reduce_from(vector, 0);
    return std::ranges::all_of(vector, [](std::int64_t entry) { return entry == 0; });
  }

  /// Returns whether the lattice grew. Spoils the vector.
  bool insert(Entries& vector) {
    if (reduces_to_zero(vector)) return false;
    for (int place = 0; place < std::ssize(rows_) && !overflowed_; ++place) {
      if (vector[place] == 0) continue;
      Entries& row = rows_[place];
      if (row.empty()) {
        row = vector;
        break;
      }
      while (vector[place] != 0 && !overflowed_) {
        subtract(row, vector, place);
        std::swap(row, vector);
      }
    }
    // Reducing each row by the later ones keeps the entries small.
    for (auto place = static_cast<int>(rows_.size()) - 1; place >= 0; --place) {
      if (!rows_[place].empty()) reduce_from(rows_[place], place + 1);
    }
    return true;
  }

  /// Weights, by place, that tell a reduced vector other than 0 from the lattice. They start at its
  /// first entry, and each row above then fixes the weight of its own first place.
  [[nodiscard]] std::optional<Indivisibility> separate(const Entries& outsider) const {
    int first = 0;
    while (outsider[first] == 0) ++first;
    Indivisibility found{Entries(rows_.size()), rows_[first].empty()
                                                    ? std::abs(outsider[first]) + 1
                                                    : std::abs(rows_[first][first])};
    auto& [weights, modulus] = found;
    weights[first] = 1;
    for (int place = first - 1; place >= 0; --place) {
      const Entries& row = rows_[place];
      if (row.empty()) continue;
      std::int64_t rest = 0;
      for (int later = place + 1; later <= first; ++later) {
        rest = (rest + row[later] * weights[later]) % modulus;
      }
      const std::int64_t scale = std::abs(row[place]) / std::gcd(row[place], rest);
      modulus *= scale;
      if (modulus >= max_entry) return std::nullopt;
      for (std::int64_t& weight : weights) weight *= scale;
      weights[place] = -rest * scale / row[place];
    }
    return found;
  }

 private:
  /// Takes as many of `divisor`, which is 0 before `place`, as fit into the dividend's entry there.
  void subtract(Entries& dividend, const Entries& divisor, int place) {
    if (overflowed_ || std::abs(dividend[place]) < std::abs(divisor[place])) return;
    const std::int64_t times = dividend[place] / divisor[place];
    budget_.spend(10 + std::ssize(divisor) - place);
    std::int64_t magnitudes = 0;
    for (int index = place; index < std::ssize(divisor); ++index) {
      dividend[index] -= times * divisor[index];
      magnitudes |= std::abs(dividend[index]);
    }
    overflowed_ = magnitudes >= max_entry;
  }

  void reduce_from(Entries& vector, int first) {
    budget_.spend(std::ssize(rows_) - first);
    for (int place = first; place < std::ssize(rows_); ++place) {
      if (vector[place] != 0 && !rows_[place].empty()) subtract(vector, rows_[place], place);
    }
  }

  std::vector<Entries>
      rows_;  // by the place of the first entry that is not 0; empty if there is none
  WorkBudget budget_;
  bool overflowed_ = false;
};

}  // namespace

std::optional<Indivisibility> find_indivisibility(const Bag& bag, const PatternList& patterns,
                                                  std::span<const int> chosen, WorkBudget budget) {
  Entries rest;  // the bag, less some combination of the patterns so far
  std::vector<int> place_of(bag.kinds());
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    place_of[kind] = static_cast<int>(rest.size());
    if (bag.copies[kind] > 0) rest.push_back(bag.copies[kind]);
  }
  Lattice lattice(static_cast<int>(rest.size()), budget);
  Entries vector;
  for (const int index : chosen) {
    vector.assign(rest.size(), 0);
    for (const Part part : patterns[index]) vector[place_of[part.kind]] = part.copies;
    const bool inside = lattice.insert(vector) && lattice.reduces_to_zero(rest);
    if (inside || lattice.overflowed() || budget.exhausted()) return std::nullopt;
  }
  std::optional<Indivisibility> found = lattice.separate(rest);
  if (!found) return std::nullopt;
  Entries by_kind(bag.kinds());
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    if (bag.copies[kind] > 0) by_kind[kind] = found->weights[place_of[kind]];
  }
  return Indivisibility{std::move(by_kind), found->modulus};
}

}  // namespace prunery::sticks::solver
