// Keeps some full sticks and a pool of loose pieces. When part of the pool makes a stick, that is
// progress. Otherwise it trades some loose pieces for pieces of the same total from one stick. Each
// kind has a weight, which grows while it lies in the pool, and the trade that packs the most
// weight is made: so awkward pieces get placed, and the pool fills with those that combine easily.
//
// It can only find packings, and every stick that it holds is exactly full.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solvers/sticks/sum_table.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

using Pieces = std::vector<int>;  // their kinds

/// Enough subsets that a fair share of the sums have one.
std::int64_t subsets_wanted(const Bag& bag) {
  return std::clamp(bag.lengths.front() / 4, 96, 1 << 14);
}

/// Moves the members from `from` to the end of `to`. Bit i stands for the i-th piece from the back,
/// not counting the last `skipped`.
void move_members(Pieces& from, std::uint64_t members, int skipped, Pieces& to) {
  for (; members != 0; members &= members - 1, --skipped) {
    const auto place = from.end() - 1 - skipped - std::countr_zero(members);
    to.push_back(*place);
    from.erase(place);
  }
}

class LocalSearch {
 public:
  LocalSearch(const Bag& bag, WorkBudget budget)
      : lengths_(bag.lengths),
        length_(bag.length),
        missing_(bag.sticks),
        budget_(budget),
        max_subsets_(subsets_wanted(bag)),
        table_(std::bit_ceil(static_cast<std::size_t>(std::min(length_ + 1, 16 * max_subsets_)))),
        weights_(bag.kinds()) {
    for (int kind = 0; kind < bag.kinds(); ++kind) {
      budget.spend(5 + bag.copies[kind]);
      pool_.insert(pool_.end(), bag.copies[kind], kind);
      const double share = 1.0 * lengths_[kind] / lengths_.front();
      weights_[kind] = static_cast<std::int64_t>(tuning::longest_weight * share * share) +
                       budget.random_below(tuning::weight_step / 4);
    }
  }

  void add_sticks(const Packing& packing) {
    for (int index = 0; index < packing.patterns.size(); ++index) {
      Pieces stick;
      stick.reserve(packing.patterns[index].size());
      for (const Part part : packing.patterns[index]) {
        stick.insert(stick.end(), part.copies, part.kind);
      }
      budget_.spend((30 + 4 * std::ssize(stick)) * packing.times[index]);
      sticks_.insert(sticks_.end(), packing.times[index] - 1, stick);
      sticks_.push_back(std::move(stick));
    }
  }

  Outcome run() {
    int stalled = 0;
    while (missing_ > 1) {
      if (budget_.exhausted()) return {};
      if (make_stick()) continue;
      const bool traded = trade();
      raise_weights();
      stalled = traded ? 0 : stalled + 1;
      if (stalled > tuning::max_stalled_steps) {
        stalled = 0;
        break_stick();
      }
    }
    if (missing_ == 1) sticks_.push_back(std::move(pool_));
    return Outcome::packed(packing());
  }

 private:
  struct Trade {
    std::int64_t gain = 0;
    Pieces* stick = nullptr;
    std::uint64_t leaving = 0;
    std::uint64_t entering = 0;
  };

  /// Brings a random piece to a place counted from the back.
  void shuffle_in(Pieces& pieces, int place) {
    const auto last = std::ssize(pieces) - 1 - place;
    std::swap(pieces[last], pieces[budget_.random_below(last + 1)]);
  }

  /// Puts the pieces for the table at the back of the pool, heaviest last. Behind them, if sticks
  /// are too long for the table, go `committed_` pieces. Returns the gap that those leave.
  std::int64_t arrange_pool() {
    const auto pieces = static_cast<int>(pool_.size());
    const int per_stick = pieces / missing_;
    committed_ = 0;
    std::int64_t gap = length_;
    if (per_stick > tuning::max_tabled_stick) {
      const std::int64_t wanted_gap = length_ / per_stick * tuning::tabled_ending;
      for (; gap > std::max<std::int64_t>(wanted_gap, lengths_.front()); ++committed_) {
        shuffle_in(pool_, committed_);
        gap -= lengths_[pool_[pieces - 1 - committed_]];
      }
    }
    const int sample = std::min(pieces - committed_, SumTable::max_members);
    budget_.spend(std::int64_t{20} * (sample + committed_));
    for (int place = 0; place < sample; ++place) shuffle_in(pool_, committed_ + place);
    if (pieces <= SumTable::max_members) {
      std::ranges::sort(pool_.begin(), pool_.end() - committed_, {},
                        [&](int kind) { return std::pair(weights_[kind], kind); });
    }
    return gap;
  }

  /// Fills the table from the pool, until it shows a stick or is large enough.
  bool make_stick() {
    const std::int64_t gap = arrange_pool();
    table_.clear();
    for (auto next = pool_.rbegin() + committed_; next != pool_.rend(); ++next) {
      budget_.spend(4);
      const int place = static_cast<int>(next - pool_.rbegin());
      if (const auto* rest = table_.find(gap - lengths_[*next])) {
        Pieces stick(pool_.end() - committed_, pool_.end());
        stick.push_back(*next);
        pool_.erase(pool_.end() - 1 - place);
        pool_.resize(pool_.size() - committed_);
        move_members(pool_, rest->members, 0, stick);
        sticks_.push_back(std::move(stick));
        --missing_;
        return true;
      }
      if (place > committed_ + max_subsets_) break;
      if (table_.size() >= max_subsets_ || table_.members() == SumTable::max_members) continue;
      budget_.spend(4 * table_.size());
      table_.add_piece(lengths_[*next], weights_[*next], gap);
    }
    return false;
  }

  /// Updates `best` with the trades that this stick offers.
  void consider(Pieces& stick, Trade& best) {
    const int count = std::min(static_cast<int>(stick.size()), tuning::max_traded);
    if (count < std::ssize(stick)) {
      for (int place = 0; place < count; ++place) shuffle_in(stick, place);
    }
    budget_.spend(8 + (2 << count));
    for (int place = 0; place < count; ++place) {
      const int kind = stick[stick.size() - 1 - place];
      const int first = 1 << place;
      for (int subset = first; subset < 2 * first; ++subset) {
        sums_[subset] = sums_[subset - first] + lengths_[kind];
        losses_[subset] = losses_[subset - first] + weights_[kind];
        const auto* entering = table_.find(sums_[subset]);
        const std::int64_t gain = entering == nullptr ? 0 : entering->weight - losses_[subset];
        if (gain > best.gain)
          best = {gain, &stick, static_cast<std::uint64_t>(subset), entering->members};
      }
    }
  }

  bool trade() {
    Trade best;
    const int count = static_cast<int>(sticks_.size());
    for (int seen = 0; seen < std::min(count, tuning::most_sticks_seen); ++seen) {
      if (seen >= tuning::fewest_sticks_seen && best.stick != nullptr) break;
      cursor_ = cursor_ + 1 < count ? cursor_ + 1 : 0;
      consider(sticks_[cursor_], best);
    }
    if (best.stick == nullptr) return false;
    entering_.clear();
    move_members(pool_, best.entering, committed_, entering_);
    move_members(*best.stick, best.leaving, 0, pool_);
    best.stick->insert(best.stick->end(), entering_.begin(), entering_.end());
    return true;
  }

  void raise_weights() {
    const auto count = std::min<std::int64_t>(std::ssize(pool_), SumTable::max_members);
    for (const int kind : std::span(pool_).last(count)) {
      weights_[kind] += budget_.random_below(tuning::weight_step);
    }
  }

  void break_stick() {
    if (sticks_.empty()) return;
    std::swap(sticks_.back(), sticks_[budget_.random_below(std::ssize(sticks_))]);
    pool_.insert(pool_.end(), sticks_.back().begin(), sticks_.back().end());
    sticks_.pop_back();
    ++missing_;
  }

  [[nodiscard]] Packing packing() const {
    Packing packing;
    std::vector<Part> parts;
    for (const Pieces& stick : sticks_) {
      budget_.spend(10 + 4 * std::ssize(stick));
      parts.clear();
      for (const int kind : stick) parts.push_back({kind, 1});
      packing.add(parts);
    }
    return packing;
  }

  std::span<const int> lengths_;
  std::int64_t length_;
  int missing_;  // how many sticks the pool should make
  WorkBudget budget_;
  std::int64_t max_subsets_;
  SumTable table_;
  std::vector<std::int64_t> weights_;
  std::vector<Pieces> sticks_;
  Pieces pool_;
  Pieces entering_;
  int committed_ = 0;
  int cursor_ = 0;
  // Of each subset of the stick under consideration.
  std::array<std::int64_t, 1 << tuning::max_traded> sums_{};
  std::array<std::int64_t, 1 << tuning::max_traded> losses_{};
};

}  // namespace

Outcome local_search(Bag bag, const Packing& start, WorkBudget budget) {
  const Packing easy = take_greedily(bag, budget);
  LocalSearch search(bag, budget);
  search.add_sticks(start);
  search.add_sticks(easy);
  return search.run();
}

}  // namespace prunery::sticks::solver
