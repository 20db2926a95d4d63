// Walks a proof's tree. At every step, any packing of the pieces left that meets the quotas is made
// of live patterns alone. A branch is closed when that is seen to be impossible, and its opposite
// then holds.

#include "builtin/sticks/certificate_heap.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "builtin/sticks/certificate_sieve.hpp"
#include "text/messages.hpp"

namespace prunery::sticks::certificate {
namespace {

/// Each takes a byte for each pattern.
constexpr std::size_t max_quotas = 64;

/// The stick of the first piece must hold one of the others, and what else it holds can change
/// places with the third.
void set_triple_aside(Heap& heap, const std::array<int, 3>& triple, Allowance& allowance) {
  const auto flaw = [&](std::string_view message) {
    return Flaw(tr(message, {{"a", triple[0]}, {"b", triple[1]}, {"c", triple[2]}}));
  };
  if (std::accumulate(triple.begin(), triple.end(), std::int64_t{0}) != heap.length) {
    throw flaw(translatable("{a}, {b} and {c} do not make a stick"));
  }
  for (const int piece : triple) {
    expect_piece(heap.copies, piece);
    if (--heap.copies[piece] == 0) heap.copies.erase(piece);
  }
  if (can_make(heap.copies, heap.length - triple[0], allowance)) {
    throw flaw(translatable("{a} can make a stick without this {b} and this {c}"));
  }
  if (--heap.sticks == 0) throw Flaw(tr("the triples make all the sticks"));
}

class TreeWalk {
 public:
  TreeWalk(const Heap& heap, std::vector<Shares> patterns, Allowance& allowance)
      : root_(heap),
        allowance_(allowance),
        patterns_(std::move(patterns)),
        order_(patterns_.size()),
        live_count_(patterns_.size()),
        sticks_(heap.sticks) {
    std::iota(order_.begin(), order_.end(), 0);
    for (const auto& [piece, copies] : heap.copies) {
      ranks_.emplace(piece, std::ssize(copies_));
      copies_.push_back(copies);
    }
  }

  [[nodiscard]] bool finished() const { return finished_; }

  void follow(const Proof::Weigh& step) {
    const std::vector<std::int64_t> weights = weights_of(step.weights, step.bonuses);
    std::int64_t least = least_total(weights, step.bonuses);
    std::int64_t heaviest = no_set;
    for (const int pattern : live())
      heaviest = std::max(heaviest, weigh(pattern, weights, step.bonuses));
    if (heaviest == no_set) return;
    least -= (sticks_ - 1) * heaviest;
    keep_if([&](int pattern) { return weigh(pattern, weights, step.bonuses) >= least; });
  }

  void follow(const Proof::Cut& step) {
    expect_modulus(step.modulus);
    const auto rounded_up = [&](std::int64_t weight, std::int64_t most) {
      const std::int64_t multiples = weight / step.modulus + (weight % step.modulus > 0 ? 1 : 0);
      if (!within(multiples, most)) throw TooLarge();
      return multiples;
    };
    const std::vector<std::int64_t> weights = weights_of(step.weights, step.bonuses);
    add_minimum(rounded_up(least_total(weights, step.bonuses), max_quota_share * sticks_),
                [&](int pattern) {
                  return rounded_up(weigh(pattern, weights, step.bonuses), max_quota_share);
                });
  }

  void follow(const Proof::Take& step) {
    const Shares stick = shares_of(step.pieces);
    const std::span candidates = live();
    const auto found =
        std::ranges::find_if(candidates, [&](int pattern) { return patterns_[pattern] == stick; });
    if (found == candidates.end()) throw Flaw(tr("its pieces are not a live pattern"));
    branches_.push_back({live_count_, quotas_.size(), *found});
    count_stick(*found, 1);
    keep_those_that_fit();
  }

  void follow(const Proof::Split& step) {
    if (step.sticks < 1 || step.sticks > sticks_) {
      throw Flaw(tr("its number of sticks is not from 1 to {most}", {{"most", sticks_}}));
    }
    const Shares group = shares_of(step.pieces);
    allowance_.spend(std::ssize(group) * std::ssize(live()));
    branches_.push_back({live_count_, quotas_.size(), no_pattern});
    add_minimum(step.sticks, [&](int pattern) { return holds(patterns_[pattern], group) ? 1 : 0; });
  }

  void follow(const Proof::Stuck& step) {
    const Shares piece = shares_of({step.piece});
    if (copies_[piece.front().rank] == 0) {
      throw Flaw(tr("no piece of length {piece} is left", {{"piece", step.piece}}));
    }
    if (std::ranges::any_of(live(),
                            [&](int pattern) { return holds(patterns_[pattern], piece); })) {
      throw Flaw(
          tr("a piece of length {piece} is still in a live pattern", {{"piece", step.piece}}));
    }
    close_branch();
  }

  void follow(const Proof::Divide& step) {
    expect_modulus(step.modulus);
    const std::vector<std::int64_t> weights = weights_of(step.weights, {});
    const auto divided = [&](int pattern) {
      return weigh(pattern, weights, {}) % step.modulus == 0;
    };
    if (!std::ranges::all_of(live(), divided)) {
      throw Flaw(tr("{modulus} does not divide the weight of every live pattern",
                    {{"modulus", step.modulus}}));
    }
    if (std::inner_product(copies_.begin(), copies_.end(), weights.begin(), std::int64_t{0}) %
            step.modulus ==
        0) {
      throw Flaw(
          tr("{modulus} divides the weight of the pieces left", {{"modulus", step.modulus}}));
    }
    close_branch();
  }

 private:
  static constexpr int no_pattern = -1;

  /// The shares of the sticks still to be made add up to at least, or at most, an amount. A maximum
  /// comes from a split, so its shares are 0 or 1.
  struct Quota {
    std::int64_t amount = 0;
    bool at_least = false;
    std::vector<std::int8_t> share_of;  // each pattern that was live when the quota was set
  };

  /// How things stood before a take or a split.
  struct Branch {
    std::size_t live_count = 0;
    std::size_t quotas = 0;
    int taken = no_pattern;
  };

  static void expect_modulus(std::int64_t modulus) {
    if (modulus < 2) throw Flaw(tr("the modulus is less than 2"));
  }

  template <class ShareOf>
  void add_minimum(std::int64_t amount, const ShareOf& share_of) {
    if (quotas_.size() == max_quotas) throw TooLarge();
    allowance_.spend(std::ssize(patterns_) / 8);
    Quota quota{amount, true, std::vector<std::int8_t>(patterns_.size())};
    for (const int pattern : live())
      quota.share_of[pattern] = static_cast<std::int8_t>(share_of(pattern));
    quotas_.push_back(std::move(quota));
  }

  static bool holds(const Shares& pattern, const Shares& group) {
    return std::ranges::all_of(group, [&](Share wanted) {
      const auto found = std::ranges::lower_bound(pattern, wanted.rank, {}, &Share::rank);
      return found != pattern.end() && found->rank == wanted.rank && found->copies >= wanted.copies;
    });
  }

  /// Also pays for a pass over them.
  std::span<int> live() {
    const std::span patterns = std::span(order_).first(live_count_);
    for (const int pattern : patterns) {
      allowance_.spend(4 + std::ssize(patterns_[pattern]) + std::ssize(quotas_));
    }
    return patterns;
  }

  /// The others go just past the live ones, from where a closed branch brings them back.
  template <class Predicate>
  void keep_if(const Predicate& wanted) {
    live_count_ -= std::ranges::partition(live(), wanted).size();
  }

  void keep_those_that_fit() {
    keep_if([&](int pattern) {
      const auto is_left = [&](Share share) { return share.copies <= copies_[share.rank]; };
      const auto forbids = [&](const Quota& quota) {
        return !quota.at_least && quota.amount == 0 && quota.share_of[pattern] != 0;
      };
      return std::ranges::all_of(patterns_[pattern], is_left) &&
             std::ranges::none_of(quotas_, forbids);
    });
  }

  /// With -1, takes the stick apart again.
  void count_stick(int pattern, int times) {
    for (const Share share : patterns_[pattern]) copies_[share.rank] -= times * share.copies;
    for (Quota& quota : quotas_) quota.amount -= std::int64_t{times} * quota.share_of[pattern];
    sticks_ -= times;
  }

  void close_branch() {
    finished_ = branches_.empty();
    if (finished_) return;
    const Branch branch = branches_.back();
    branches_.pop_back();
    live_count_ = branch.live_count;
    if (branch.taken != no_pattern) {
      quotas_.resize(branch.quotas);
      count_stick(branch.taken, -1);
      keep_if([&](int pattern) { return pattern != branch.taken; });
    } else {
      quotas_.resize(branch.quotas + 1);
      quotas_.back().at_least = false;
      --quotas_.back().amount;
      keep_those_that_fit();
    }
  }

  [[nodiscard]] Shares shares_of(const std::vector<int>& pieces) const {
    ByPiece counts;
    for (const int piece : pieces) {
      expect_piece(ranks_, piece);
      ++counts[piece];
    }
    Shares shares;
    for (const auto& [piece, count] : counts) {
      shares.push_back({static_cast<int>(ranks_.at(piece)), static_cast<int>(count)});
    }
    return shares;
  }

  std::vector<std::int64_t> weights_of(const Proof::Weights& listed,
                                       const std::vector<std::int64_t>& bonuses) {
    allowance_.spend(64 * std::ssize(copies_));
    return ranked_weights(root_, listed, bonuses);
  }

  /// What the sticks of a packing weigh at least.
  [[nodiscard]] std::int64_t least_total(const std::vector<std::int64_t>& weights,
                                         const std::vector<std::int64_t>& bonuses) const {
    if (bonuses.size() != quotas_.size()) throw Flaw(tr("it needs one bonus for each quota"));
    std::int64_t total =
        std::inner_product(copies_.begin(), copies_.end(), weights.begin(), std::int64_t{0});
    for (std::size_t index = 0; index < quotas_.size(); ++index) {
      if (quotas_[index].at_least ? bonuses[index] < 0 : bonuses[index] > 0) {
        throw Flaw(tr("bonus {number} has the wrong sign", {{"number", index + 1}}));
      }
      total += bonuses[index] * quotas_[index].amount;
    }
    return total;
  }

  [[nodiscard]] std::int64_t weigh(int pattern, const std::vector<std::int64_t>& weights,
                                   const std::vector<std::int64_t>& bonuses) const {
    std::int64_t weight = 0;
    for (const Share share : patterns_[pattern]) weight += share.copies * weights[share.rank];
    for (std::size_t index = 0; index < bonuses.size(); ++index) {
      weight += bonuses[index] * quotas_[index].share_of[pattern];
    }
    return weight;
  }

  const Heap& root_;
  Allowance& allowance_;
  ByPiece ranks_;
  std::vector<Shares> patterns_;
  std::vector<int> order_;  // the live patterns come first
  std::size_t live_count_;
  std::vector<std::int64_t> copies_;  // left, by rank
  std::int64_t sticks_;               // left
  std::vector<Quota> quotas_;
  std::vector<Branch> branches_;
  bool finished_ = false;
};

}  // namespace

void check_proof(Heap heap, const Proof& proof) {
  Allowance allowance;
  for (const auto& triple : proof.triples) set_triple_aside(heap, triple, allowance);
  TreeWalk walk(heap, patterns_through(proof.sieve, heap, allowance), allowance);
  for (std::size_t index = 0; index < proof.steps.size(); ++index) {
    try {
      if (walk.finished()) throw Flaw(tr("it comes after the last branch is closed"));
      std::visit([&](const auto& step) { walk.follow(step); }, proof.steps[index]);
    } catch (const Flaw& flaw) {
      throw Flaw(tr("step {step} of the proof is wrong: {why}",
                    {{"step", index + 1}, {"why", flaw.what()}}));
    }
  }
  if (!walk.finished()) throw Flaw(tr("the proof ends before every branch is closed"));
}

}  // namespace prunery::sticks::certificate
