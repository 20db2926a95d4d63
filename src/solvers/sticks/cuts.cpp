// Chvatal and Gomory's cuts. By any weights, the sticks of a packing weigh at least some total.
// Round each stick's weight up to a whole number: their sum is then at least the total rounded up.
// That is done in integers, and holds whatever the weights are.
//
// It tells the LP something if the total gains much by the rounding and most patterns gain nothing.
// So it tries the weightings by which the LP's own patterns weigh whole numbers. The hardest bags
// fall into two clusters of kinds that share a few pieces, and one such cut says what no modest
// number of branches can: that those pieces cannot be shared out in whole sticks.

#include "solvers/sticks/cuts.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

#include <algorithm>
#include <cstdint>
#include <vector>
#include "solvers/sticks/node.hpp"
#include "solvers/sticks/tuning.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {
namespace {

/// A smaller pivot is rounding error.
constexpr double min_pivot = 1e-6;

/// Independent columns of a node's LP, and for each the weighting of the rows by which it weighs 1
/// and the others 0. All in floating point: it proposes cuts and proves nothing. It is
/// Gauss-Jordan elimination, one column at a time.
class Basis {
 public:
  explicit Basis(const Node& node);

  /// Takes the column, unless it is a combination of those already taken.
  void offer(Pattern column, WorkBudget budget);

  /// How many columns were taken.
  [[nodiscard]] int rank() const { return rank_; }

  /// The weight of a row by the weighting of one of them.
  [[nodiscard]] double weight(int column, int row) const {
    return place_[row] < 0 ? 0 : inverse_[place_[row] * size_ + column];
  }

 private:
  std::vector<int> place_;  // of each row among those in use, or -1
  int size_ = 0;            // the rows in use
  int rank_ = 0;
  std::vector<double> inverse_;  // by place, then by weighting; those from rank_ on weigh all as 0
  std::vector<double> image_;    // what a column weighs by each weighting
};

Basis::Basis(const Node& node) : place_(node.bag().kinds() + node.quotas().size(), -1) {
  for (int row = 0; row < std::ssize(place_); ++row) {
    if (row >= node.bag().kinds() || node.bag().copies[row] > 0) place_[row] = size_++;
  }
  image_.resize(size_);
  inverse_.resize(image_.size() * size_);
  for (int place = 0; place < size_; ++place) inverse_[place * size_ + place] = 1;
}

void Basis::offer(Pattern column, WorkBudget budget) {
  const auto weigh_by = [&](int first, int end) {
    std::fill(image_.begin() + first, image_.begin() + end, 0);
    for (const Part part : column) {
      for (int index = first; index < end; ++index)
        image_[index] += weight(index, part.kind) * part.copies;
    }
  };
  if (rank_ == size_) return;
  budget.spend(10 + (size_ - rank_) * std::ssize(column));
  weigh_by(rank_, size_);
  const auto largest = std::ranges::max_element(image_.begin() + rank_, image_.end(), {},
                                                [](double value) { return std::abs(value); });
  if (std::abs(*largest) < min_pivot) return;

  budget.spend(std::int64_t{size_} * (8 + size_ / 6));
  weigh_by(0, rank_);
  const auto pivot = largest - image_.begin();
  std::swap(image_[pivot], image_[rank_]);
  for (double* weights = inverse_.data(); weights != inverse_.data() + inverse_.size();
       weights += size_) {
    std::swap(weights[pivot], weights[rank_]);
    if (weights[rank_] == 0) continue;
    const double scaled = weights[rank_] / image_[rank_];
    for (int index = 0; index < size_; ++index) weights[index] -= scaled * image_[index];
    weights[rank_] = scaled;
  }
  ++rank_;
}

/// What lies after the point, in units of 2^-32. Sums wrap round, as they should.
using Fraction = std::uint32_t;
/// Nearer than this to a whole number is rounding error.
constexpr Fraction fraction_error = 1 << 20;
/// Taken off each piece's weight, so that rounding errors do not lift a whole number to the next.
constexpr std::int64_t weight_margin = 32;

Fraction fraction_of(double value) {
  return static_cast<Fraction>(static_cast<std::int64_t>((value - std::trunc(value)) * 0x1p32));
}

/// What rounding up adds, in 1024ths.
Fraction gain(Fraction value) { return (fraction_error - value) >> 22; }

/// The weighting of one column of the basis, so many times over.
struct Multiple {
  int column = 0;
  int times = 0;
  double gain_ratio = 0;  // the total's gain, against the mean gain of a column
};

/// Every column of the LP, the slacks first.
PatternList columns_of(const Node& node, std::span<const int> patterns) {
  PatternList columns;
  std::vector<Part> column;
  for (int quota = 0; quota < std::ssize(node.quotas()); ++quota) {
    column.assign(1, node.slack_of(quota));
    columns.add(column);
  }
  for (const int pattern : patterns) {
    node.column_of(pattern, column);
    columns.add(column);
  }
  return columns;
}

/// The LP's own columns come first. A random basis leaves out some that the LP uses little.
Basis basis_for(const Node& node, const NodeLp& solved, const PatternList& columns, bool at_random,
                WorkBudget budget) {
  Basis basis(node);
  for (const LeastSquares::Column& used : solved.columns()) {
    if (at_random && 100 * used.amount < budget.random_below(tuning::percent_sure_of_a_place))
      continue;
    basis.offer(used.pattern, budget);
  }
  for (int index = 0; index < columns.size(); ++index) {
    const bool in_turn = !at_random || index < std::ssize(node.quotas());
    basis.offer(columns[in_turn ? index : budget.random_below(columns.size())], budget);
  }
  return basis;
}

Multiple best_multiple(const Node& node, const Basis& basis, const PatternList& columns,
                       WorkBudget budget) {
  const int kinds = node.bag().kinds();
  Multiple best;
  std::vector<Fraction> weights(kinds + node.quotas().size());
  std::vector<Fraction> weighed(columns.size());
  for (int column = 0; column < basis.rank(); ++column) {
    budget.spend(4 * std::ssize(weights));
    Fraction total = 0;
    for (int row = 0; row < std::ssize(weights); ++row) {
      weights[row] = fraction_of(basis.weight(column, row));
      total +=
          weights[row] * static_cast<Fraction>(row < kinds ? node.bag().copies[row]
                                                           : node.quotas()[row - kinds].amount);
    }
    if (gain(total) == 0) continue;
    budget.spend(columns.parts() + std::int64_t{3} * columns.size());
    for (int index = 0; index < columns.size(); ++index)
      weighed[index] = weigh(columns[index], weights);
    for (int times = -tuning::most_times_weighted; times <= tuning::most_times_weighted; ++times) {
      std::uint32_t gains = 1;
      for (const Fraction weight : weighed) gains += gain(times * weight);
      const double ratio = 1.0 * gain(times * total) * columns.size() / gains;
      if (ratio > best.gain_ratio) best = {column, times, ratio};
    }
  }
  return best;
}

/// Whole numbers added to the weights change nothing, so each is made small, with a bonus's sign.
std::vector<std::int64_t> weights_of(const Node& node, const Basis& basis, Multiple multiple) {
  const int kinds = node.bag().kinds();
  std::vector<std::int64_t> weights(kinds + node.quotas().size());
  for (int row = 0; row < std::ssize(weights); ++row) {
    const double value = multiple.times * basis.weight(multiple.column, row);
    const std::int64_t weight =
        std::llround((value - std::floor(value)) * cut_modulus) % cut_modulus;
    if (row < kinds) {
      weights[row] = weight - (weight > cut_modulus / 2 ? cut_modulus : 0) - weight_margin;
    } else {
      weights[row] =
          weight == 0 || node.quotas()[row - kinds].at_least ? weight : weight - cut_modulus;
    }
  }
  return weights;
}

std::int64_t rounded_up(std::int64_t weight) {
  return weight / cut_modulus + (weight % cut_modulus > 0 ? 1 : 0);
}

/// Nothing, if its numbers would be too large.
std::optional<Cut> cut_by(std::vector<std::int64_t> weights, const Node& node, WorkBudget budget) {
  budget.spend((10 + std::ssize(node.quotas())) * node.live_count());
  const std::int64_t amount = rounded_up(node.least_total(weights));
  if (std::abs(amount) > std::int64_t{Node::max_share} * node.bag().sticks) return std::nullopt;
  std::vector<int> shares;
  shares.reserve(node.live_count());
  for (const int pattern : node.live()) {
    const std::int64_t share = rounded_up(node.weight_of(pattern, weights));
    if (std::abs(share) > Node::max_share) return std::nullopt;
    shares.push_back(static_cast<int>(share));
  }
  return Cut{std::move(weights), {.amount = amount, .at_least = true}, std::move(shares)};
}

}  // namespace

std::optional<Cut> find_cut(const Node& node, const NodeLp& solved, std::span<const int> shuffled,
                            int bases, WorkBudget budget) {
  if (node.largest_weight() < cut_modulus) return std::nullopt;
  const PatternList columns = columns_of(node, shuffled);
  budget.spend(2 * columns.parts());
  double best_ratio = bases == 1 ? tuning::least_gain_ratio : tuning::least_gain_ratio_when_stuck;
  std::vector<std::int64_t> weights;
  for (int tried = 0; tried < bases; ++tried) {
    const Basis basis = basis_for(node, solved, columns, tried > 0, budget);
    const Multiple multiple = best_multiple(node, basis, columns, budget);
    if (multiple.gain_ratio <= best_ratio) continue;
    best_ratio = multiple.gain_ratio;
    weights = weights_of(node, basis, multiple);
  }
  if (weights.empty()) return std::nullopt;
  return cut_by(std::move(weights), node, budget);
}

}  // namespace prunery::sticks::solver
