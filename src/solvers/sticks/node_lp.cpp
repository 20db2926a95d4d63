#include "solvers/sticks/node_lp.hpp"

#include <algorithm>

#include "solvers/sticks/pattern_lp.hpp"

namespace prunery::sticks::solver {
namespace {

constexpr int slack_label = -1;

}  // namespace

/// Whether a column that was made for an earlier node is right for this one.
bool NodeLp::still_fits(const LeastSquares::Column& column, const Node& node) {
  if (column.label == slack_label) {
    const int quota = column.pattern[0].kind - node.bag().kinds();
    return quota < std::ssize(node.quotas()) && node.slack_of(quota) == column.pattern[0];
  }
  if (!node.is_live(column.label)) return false;
  node.column_of(column.label, column_);
  return column_ == column.pattern;
}

/// Adds the best of the chosen patterns and the slacks to the mixture. False if none was any use.
bool NodeLp::add_chosen(const Node& node, WorkBudget budget) {
  candidates_.clear();
  for (const int index : chosen_) {
    node.column_of(index, column_);
    candidates_.add(column_);
  }
  for (int quota = 0; quota < std::ssize(node.quotas()); ++quota) {
    column_.assign(1, node.slack_of(quota));
    candidates_.add(column_);
    chosen_.push_back(slack_label);
  }
  return add_best(mixture_, candidates_, chosen_, node.bag().sticks, budget);
}

void NodeLp::aim(const Node& node, double times, WorkBudget budget) {
  const Bag& bag = node.bag();
  budget.spend(std::int64_t{6} * (node.live_count() + bag.kinds()));
  target_.assign(bag.copies.begin(), bag.copies.end());
  for (const Quota& quota : node.quotas()) target_.push_back(static_cast<double>(quota.amount));
  const double each = times / node.live_count();
  for (const int index : node.live()) {
    for (const Part part : node.patterns()[index]) target_[part.kind] -= each * part.copies;
    node.for_each_share(
        index, [&](int quota, int share) { target_[bag.kinds() + quota] -= each * share; });
  }
  // A live pattern whose shares have changed is likely to be wanted again.
  chosen_.clear();
  mixture_.drop_if(
      [&](const LeastSquares::Column& column) {
        if (still_fits(column, node)) return false;
        if (column.label != slack_label && node.is_live(column.label))
          chosen_.push_back(column.label);
        return true;
      },
      budget);
  mixture_.aim_at(target_, budget);
  if (!chosen_.empty()) add_chosen(node, budget);
}

void NodeLp::choose_heavy(const Node& node, WorkBudget budget) {
  const int kinds = node.bag().kinds();
  budget.spend((8 + std::ssize(node.quotas())) * (node.live_count() + kinds));
  chosen_.assign(kinds, -1);
  heavy_weights_.assign(kinds, 0);
  for (const int index : node.live()) {
    const Pattern pattern = node.patterns()[index];
    const double weight = node.weight_of(index, mixture_.residual());
    // Filing it under one of its kinds gives variety enough.
    const int kind = (index % 2 == 0 ? pattern.front() : pattern.back()).kind;
    if (weight <= heavy_weights_[kind]) continue;
    heavy_weights_[kind] = weight;
    chosen_[kind] = index;
  }
  std::erase(chosen_, -1);
}

bool NodeLp::mean_pattern_fits(const Node& node, double times, WorkBudget budget) {
  aim(node, times, budget);
  while (mixture_.squared_distance() > negligible_distance && !budget.exhausted()) {
    choose_heavy(node, budget);
    if (!add_chosen(node, budget)) return false;
  }
  return true;
}

std::vector<std::int64_t> NodeLp::separating_weights(const Node& node, WorkBudget budget) {
  mixture_.refine(budget);
  std::vector<std::int64_t> weights = rounded_weights(mixture_.residual(), node.largest_weight());
  for (int quota = 0; quota < std::ssize(node.quotas()); ++quota) {
    const Part slack = node.slack_of(quota);
    if (weights[slack.kind] * slack.copies > 0) weights[slack.kind] = 0;
  }
  return weights;
}

}  // namespace prunery::sticks::solver
