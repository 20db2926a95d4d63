// If no stick weighs more than W, then in a packing of k sticks each weighs at least the total less
// (k - 1) W. A table for each weighting lets the listing turn back as soon as that is out of reach.

#include "builtin/sticks/certificate_sieve.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "text/text.hpp"

namespace prunery::sticks::certificate {
namespace {

/// In all the patterns together, which then take up to about 50 MB.
constexpr std::int64_t max_listed_shares = 1 << 21;

/// One weighting of the sieve.
class Scale {
 public:
  Scale(const Heap& heap, const Proof::Weights& listed, Allowance& allowance)
      : weights_(ranked_weights(heap, listed, {})),
        width_(heap.length + 1),
        heaviest_((heap.copies.size() + 1) * width_, no_set) {
    allowance.spend(std::ssize(heaviest_));
    heaviest_[0] = 0;
    std::size_t rank = 0;
    for (const auto& [piece, copies] : heap.copies) {
      const std::span row = std::span(heaviest_).subspan((rank + 1) * width_, width_);
      std::copy_n(row.data() - width_, width_, row.data());
      admit(row, piece, copies, weights_[rank], allowance);
      least_ += copies * weights_[rank++];
    }
    if (heaviest_.back() != no_set) least_ -= (heap.sticks - 1) * heaviest_.back();
  }

  /// Whether the ranks below `ranks` can fill the gap, and make the stick heavy enough.
  [[nodiscard]] bool allows(const Shares& start, int ranks, std::int64_t gap) const {
    std::int64_t weight = heaviest_[ranks * width_ + gap];
    if (weight == no_set) return false;
    for (const Share share : start) weight += share.copies * weights_[share.rank];
    return weight >= least_;
  }

 private:
  std::vector<std::int64_t> weights_;
  std::int64_t width_;
  std::vector<std::int64_t> heaviest_;  // row r: by sum, from the ranks below r
  std::int64_t least_ = 0;
};

class PatternLister {
 public:
  PatternLister(const Heap& heap, std::vector<Scale> scales, Allowance& allowance)
      : pieces_(heap.copies.begin(), heap.copies.end()),
        scales_(std::move(scales)),
        allowance_(allowance) {}

  std::vector<Shares> list(std::int64_t length) {
    fill(static_cast<int>(pieces_.size()), length);
    return std::move(patterns_);
  }

 private:
  [[nodiscard]] bool allowed(int ranks, std::int64_t gap) const {
    allowance_.spend(std::ssize(scales_) * (4 + std::ssize(start_)));
    return std::ranges::all_of(
        scales_, [&](const Scale& scale) { return scale.allows(start_, ranks, gap); });
  }

  // NOLINTNEXTLINE(misc-no-recursion): the table's size keeps a stick below 400 different lengths.
  void fill(int ranks, std::int64_t gap) {
    for (; allowed(ranks, gap); --ranks) {
      if (gap == 0) {
        shares_ += std::ssize(start_);
        if (shares_ > max_listed_shares) throw TooLarge();
        patterns_.emplace_back(start_.rbegin(), start_.rend());
        return;
      }
      const auto [piece, copies] = pieces_[ranks - 1];
      for (int taken = 1; taken <= copies && taken * piece <= gap; ++taken) {
        start_.push_back({ranks - 1, taken});
        fill(ranks - 1, gap - taken * piece);
        start_.pop_back();
      }
    }
  }

  std::vector<std::pair<std::int64_t, std::int64_t>> pieces_;  // (length, copies), by rank
  std::vector<Scale> scales_;
  Allowance& allowance_;
  Shares start_;  // of the stick in hand, longest first
  std::vector<Shares> patterns_;
  std::int64_t shares_ = 0;
};

}  // namespace

std::vector<std::int64_t> ranked_weights(const Heap& heap, const Proof::Weights& listed,
                                         const std::vector<std::int64_t>& bonuses) {
  const std::int64_t most_in_stick =
      heap.length / heap.copies.begin()->first + max_quota_share * std::ssize(bonuses);
  const std::int64_t bound =
      std::min(max_weight, (std::int64_t{1} << 61) / heap.sticks / most_in_stick);
  if (!std::ranges::all_of(bonuses, [&](std::int64_t bonus) { return within(bonus, bound); })) {
    throw TooLarge();
  }
  ByPiece weights = checked_weights(heap.copies, listed, bound);
  return transformed(heap.copies, [&](const auto& each) { return weights[each.first]; });
}

std::vector<Shares> patterns_through(const std::vector<Proof::Weights>& sieve, const Heap& heap,
                                     Allowance& allowance) {
  const std::int64_t rows =
      std::max<std::int64_t>(1, std::ssize(sieve)) * (std::ssize(heap.copies) + 1);
  if (heap.length >= max_table_cells / rows) throw TooLarge();
  std::vector<Scale> scales;
  scales.reserve(sieve.size());
  for (const Proof::Weights& weights : sieve) scales.emplace_back(heap, weights, allowance);
  // With no weights, a scale still knows which gaps can be filled.
  if (scales.empty()) scales.emplace_back(heap, Proof::Weights{}, allowance);
  return PatternLister(heap, std::move(scales), allowance).list(heap.length);
}

}  // namespace prunery::sticks::certificate
