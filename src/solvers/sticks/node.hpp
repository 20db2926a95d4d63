#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solvers/sticks/bag.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// A demand that the sticks' shares of something add up to at least, or at most, an amount. No
/// share of a maximum is negative.
struct Quota {
  std::int64_t amount = 0;
  bool at_least = false;
};

/// Where a search over listed patterns stands: the pieces left, the quotas that their sticks must
/// meet, and the live patterns, which are those not yet struck out.
class Node {
 public:
  static constexpr int max_quotas = 32;
  static constexpr int max_share = INT8_MAX;  ///< In magnitude.

  /// What restore() needs.
  struct Checkpoint {
    int live = 0;
    std::size_t quotas = 0;
    std::size_t taken = 0;
  };

  Node(Bag bag, PatternList patterns);

  [[nodiscard]] const Bag& bag() const { return bag_; }
  [[nodiscard]] const PatternList& patterns() const { return patterns_; }
  [[nodiscard]] std::span<const int> live() const { return std::span(order_).first(live_count_); }
  [[nodiscard]] int live_count() const { return live_count_; }
  [[nodiscard]] bool is_live(int pattern) const { return place_[pattern] < live_count_; }
  [[nodiscard]] const std::vector<Quota>& quotas() const { return quotas_; }
  [[nodiscard]] Packing taken() const;

  /// Calls visit(quota, share) for each share of a live pattern that is not 0.
  template <typename Visit>
  void for_each_share(int pattern, const Visit& visit) const {
    for (QuotaSet rest = quotas_of(pattern); rest != 0; rest &= rest - 1) {
      visit(std::countr_zero(rest), int{shares_[pattern].by_quota[std::countr_zero(rest)]});
    }
  }

  /// The LP's rows are the kinds and then the quotas. Stores a live pattern's column in them.
  void column_of(int pattern, std::vector<Part>& column) const;
  /// The column that makes a quota's row an inequality.
  [[nodiscard]] Part slack_of(int quota) const {
    return {bag_.kinds() + quota, quotas_[quota].at_least ? -1 : 1};
  }

  /// A pattern's weight. After those of the kinds come the bonuses for a share of each quota.
  template <typename Value>
  [[nodiscard]] Value weight_of(int pattern, const std::vector<Value>& weights) const {
    Value total = weigh(patterns_[pattern], weights);
    for_each_share(pattern,
                   [&](int quota, int share) { total += weights[bag_.kinds() + quota] * share; });
    return total;
  }

  /// What the sticks of a packing weigh at least, if no bonus has the wrong sign.
  [[nodiscard]] std::int64_t least_total(const std::vector<std::int64_t>& weights) const;
  /// The largest weight or bonus with which no sum overflows.
  [[nodiscard]] std::int64_t largest_weight() const { return largest_weight_; }

  void strike_out(int pattern);

  /// Asks about each live pattern's index.
  template <typename Predicate>
  void strike_out_if(const Predicate& useless, WorkBudget budget) {
    budget.spend(std::int64_t{8} * live_count_);
    for (int place = live_count_ - 1; place >= 0; --place) {
      if (useless(order_[place])) strike_out(order_[place]);
    }
  }

  /// These two also strike out the patterns that no longer fit.
  void take(int pattern, WorkBudget budget);
  /// `shares` are those of the live patterns, in the order of live().
  void impose(Quota quota, std::span<const int> shares, WorkBudget budget);

  [[nodiscard]] Checkpoint checkpoint() const {
    return {live_count_, quotas_.size(), taken_.size()};
  }
  void restore(Checkpoint checkpoint);

 private:
  /// Bit j stands for quota j.
  using QuotaSet = std::uint32_t;

  /// One pattern's. Those past the last quota mean nothing.
  struct Shares {
    QuotaSet non_zero = 0;
    std::array<std::int8_t, max_quotas> by_quota{};
  };

  [[nodiscard]] QuotaSet quotas_of(int pattern) const {
    if (quotas_.empty()) return 0;
    return shares_[pattern].non_zero & ~QuotaSet{0} >> (max_quotas - quotas_.size());
  }

  /// Counts a stick towards the quotas, or with -1 takes that back.
  void credit(int pattern, int times);
  [[nodiscard]] QuotaSet used_up() const;

  Bag bag_;
  PatternList patterns_;
  std::vector<int> order_;  // the live patterns, then those struck out, latest first
  std::vector<int> place_;  // of each pattern in order_
  int live_count_;
  std::int64_t largest_weight_;  // from the root, since a quota may not shrink with the bag
  std::vector<Quota> quotas_;
  std::vector<Shares> shares_;  // empty until there is a quota
  std::vector<int> taken_;
};

}  // namespace prunery::sticks::solver
