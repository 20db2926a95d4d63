// A first, partial packing. Each stick starts with the longest piece left, which is the hardest to
// place, goes on with random pieces, so that what remains stays varied, and ends with a piece that
// is looked up to fit.

#include "solvers/sticks/techniques.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace prunery::sticks::solver {
namespace {

class Greedy {
 public:
  Greedy(Bag& bag, WorkBudget budget) : bag_(bag), budget_(budget), owed_(bag.kinds()) {
    urn_.reserve(bag.pieces());
    for (int kind = 0; kind < bag.kinds(); ++kind) {
      budget.spend(5 + bag.copies[kind]);
      urn_.insert(urn_.end(), bag.copies[kind], kind);
    }
  }

  Packing run() {
    Packing packing;
    for (int longest = 0; longest < bag_.kinds() && !budget_.exhausted(); ++longest) {
      while (bag_.copies[longest] > 0 && fill_stick(longest)) {
        packing.add(stick_);
        --bag_.sticks;
      }
    }
    return packing;
  }

 private:
  /// A random piece of those in the bag, which must not be empty. It stays in the bag.
  int draw() {
    while (true) {
      int& kind = urn_[budget_.random_below(std::ssize(urn_))];
      if (owed_[kind] == 0) return kind;
      --owed_[kind];
      kind = urn_.back();
      urn_.pop_back();
    }
  }

  void push(int kind) {
    stick_.push_back({kind, 1});
    gap_ -= bag_.lengths[kind];
    --bag_.copies[kind];
    ++owed_[kind];
  }

  void pop() {
    const int kind = stick_.back().kind;
    stick_.pop_back();
    gap_ += bag_.lengths[kind];
    ++bag_.copies[kind];
    if (owed_[kind] > 0) {
      --owed_[kind];
    } else {
      urn_.push_back(kind);
    }
  }

  bool close_with_one_piece() {
    if (gap_ == 0) return true;
    if (gap_ > bag_.lengths.front()) return false;
    const int kind = bag_.first_within(gap_);
    if (kind == bag_.kinds() || bag_.lengths[kind] != gap_ || bag_.copies[kind] == 0) return false;
    push(kind);
    return true;
  }

  /// The longer of two random pieces, of those that leave room for another.
  std::optional<int> draw_fitting() {
    std::optional<int> longer;
    for (const int kind : {draw(), draw()}) {
      if (gap_ - bag_.lengths[kind] < bag_.lengths.back()) continue;
      longer = std::min(kind, longer.value_or(kind));
    }
    return longer;
  }

  /// The more thinly the pieces cover the lengths, the more tries it takes to close a stick.
  [[nodiscard]] std::int64_t patience() const {
    const std::int64_t pieces = std::ssize(urn_);
    return 4 + std::min(4 * std::int64_t{bag_.lengths.front()} / pieces, pieces);
  }

  bool fill_stick(int longest) {
    // Large arrays miss the cache.
    const std::int64_t work = 30 + std::min(bag_.kinds() / 1024, 300);
    stick_.clear();
    gap_ = bag_.length;
    push(longest);
    for (std::int64_t misses = 0; misses < patience() + std::ssize(stick_) / 8;) {
      budget_.spend(work);
      if (close_with_one_piece()) return true;
      if (const std::optional<int> kind = draw_fitting()) {
        push(*kind);
        continue;
      }
      ++misses;
      for (int undone = 1 + budget_.random_below(2); undone > 0 && stick_.size() > 1; --undone)
        pop();
    }
    while (!stick_.empty()) pop();
    return false;
  }

  Bag& bag_;
  WorkBudget budget_;
  std::vector<int> urn_;   // the kind of each piece in the bag, and of some that have left it
  std::vector<int> owed_;  // for each kind, how many in the urn have left the bag
  std::vector<Part> stick_;
  std::int64_t gap_ = 0;
};

}  // namespace

Packing take_greedily(Bag& bag, WorkBudget budget) { return Greedy(bag, budget).run(); }

}  // namespace prunery::sticks::solver
