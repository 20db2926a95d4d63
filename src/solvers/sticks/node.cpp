#include "solvers/sticks/node.hpp"

#include <numeric>
#include <utility>

#include "solvers/sticks/pattern_lp.hpp"

namespace prunery::sticks::solver {

Node::Node(Bag bag, PatternList patterns)
    : bag_(std::move(bag)),
      patterns_(std::move(patterns)),
      order_(patterns_.size()),
      place_(patterns_.size()),
      live_count_(patterns_.size()),
      // The bonuses add to a pattern's weight as so many more pieces would.
      largest_weight_(finest_scale(bag_, std::int64_t{max_share} * max_quotas)) {
  std::iota(order_.begin(), order_.end(), 0);
  std::iota(place_.begin(), place_.end(), 0);
}

Packing Node::taken() const {
  Packing packing;
  for (const int pattern : taken_) packing.add(patterns_[pattern]);
  return packing;
}

void Node::column_of(int pattern, std::vector<Part>& column) const {
  column.assign(patterns_[pattern].begin(), patterns_[pattern].end());
  for_each_share(pattern,
                 [&](int quota, int share) { column.push_back({bag_.kinds() + quota, share}); });
}

std::int64_t Node::least_total(const std::vector<std::int64_t>& weights) const {
  std::int64_t total = total_weight(bag_, weights);
  for (int quota = 0; quota < std::ssize(quotas_); ++quota) {
    total += weights[bag_.kinds() + quota] * quotas_[quota].amount;
  }
  return total;
}

void Node::strike_out(int pattern) {
  const int last = order_[--live_count_];
  std::swap(order_[place_[pattern]], order_[live_count_]);
  std::swap(place_[pattern], place_[last]);
}

void Node::credit(int pattern, int times) {
  for_each_share(
      pattern, [&](int quota, int share) { quotas_[quota].amount -= std::int64_t{times} * share; });
}

Node::QuotaSet Node::used_up() const {
  QuotaSet found = 0;
  for (int index = 0; index < std::ssize(quotas_); ++index) {
    if (!quotas_[index].at_least && quotas_[index].amount == 0) found |= QuotaSet{1} << index;
  }
  return found;
}

void Node::take(int pattern, WorkBudget budget) {
  taken_.push_back(pattern);
  bag_.take(patterns_[pattern]);
  credit(pattern, 1);
  const QuotaSet banned = used_up();
  strike_out_if(
      [&](int index) { return (quotas_of(index) & banned) != 0 || !bag_.holds(patterns_[index]); },
      budget);
}

void Node::impose(Quota quota, std::span<const int> shares, WorkBudget budget) {
  const QuotaSet bit = QuotaSet{1} << quotas_.size();
  shares_.resize(patterns_.size());
  for (int place = 0; place < live_count_; ++place) {
    Shares& own = shares_[order_[place]];
    own.by_quota[quotas_.size()] = static_cast<std::int8_t>(shares[place]);
    own.non_zero = shares[place] == 0 ? own.non_zero & ~bit : own.non_zero | bit;
  }
  quotas_.push_back(quota);
  const QuotaSet banned = used_up();
  strike_out_if([&](int index) { return (quotas_of(index) & banned) != 0; }, budget);
}

void Node::restore(Checkpoint checkpoint) {
  quotas_.resize(checkpoint.quotas);
  for (; taken_.size() > checkpoint.taken; taken_.pop_back()) {
    bag_.put_back(patterns_[taken_.back()]);
    credit(taken_.back(), -1);
  }
  live_count_ = checkpoint.live;
}

}  // namespace prunery::sticks::solver
