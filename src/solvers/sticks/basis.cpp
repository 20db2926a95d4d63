// Gauss-Jordan elimination, one column at a time.

#include "solvers/sticks/basis.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace prunery::sticks::solver {
namespace {

/// A smaller pivot is rounding error.
constexpr double min_pivot = 1e-6;

}  // namespace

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

}  // namespace prunery::sticks::solver
