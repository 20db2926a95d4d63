// Two pigeonhole arguments, which need no table as long as a stick.
//
// Count. Share q k + r pieces among k sticks. The r sticks with the most hold at least r (q + 1),
// so the shortest r (q + 1) of those pieces must fit in r sticks.
//
// Remainder. Multiples of m do not change a sum's remainder. If it takes c other pieces to reach
// the length's remainder, there must be c of them for every stick.

#include "solvers/sticks/techniques.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {
namespace {

/// The pieces of the first few kinds.
struct Prefix {
  std::int64_t pieces = 0;
  std::int64_t total = 0;
};

/// The total length of the `count` longest pieces.
std::int64_t longest_total(const Bag& bag, const std::vector<Prefix>& prefixes,
                           std::int64_t count) {
  const auto kind =
      std::ranges::lower_bound(prefixes, count, {}, &Prefix::pieces) - prefixes.begin();
  return prefixes[kind].total - (prefixes[kind].pieces - count) * bag.lengths[kind];
}

/// Whether `most` of the steps, repeats allowed, or fewer, can add up to the target.
bool reaches(const std::vector<int>& steps, int modulus, int target, int most, WorkBudget budget) {
  std::vector<int> distance(modulus, -1);
  std::vector<int> queue{0};
  distance[0] = 0;
  for (std::size_t head = 0; head < queue.size() && distance[queue[head]] < most; ++head) {
    budget.spend(3 * std::ssize(steps));
    for (const int step : steps) {
      const int next = (queue[head] + step) % modulus;
      if (next == target) return true;
      if (distance[next] >= 0) continue;
      distance[next] = distance[queue[head]] + 1;
      queue.push_back(next);
    }
  }
  return false;
}

bool remainder_refutes(const Bag& bag, int modulus, WorkBudget budget) {
  constexpr std::int64_t max_search_size = 1 << 22;
  const auto target = static_cast<int>(bag.length % modulus);
  if (target == 0) return false;
  const int hopeless = std::min(modulus - 1, tuning::most_non_multiples) * bag.sticks;
  int non_multiples = 0;
  bool one_is_enough = false;
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    const int remainder = bag.lengths[kind] % modulus;
    non_multiples += remainder == 0 ? 0 : bag.copies[kind];
    one_is_enough |= remainder == target && bag.copies[kind] > 0;
    if (non_multiples >= (one_is_enough ? bag.sticks : hopeless)) return false;
  }
  if (non_multiples < bag.sticks) return true;
  budget.spend(4 * std::int64_t{bag.kinds()} + modulus);
  std::vector<int> steps;
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    const int remainder = bag.lengths[kind] % modulus;
    if (remainder != 0 && bag.copies[kind] > 0) steps.push_back(remainder);
  }
  if (std::ssize(steps) * modulus > max_search_size) return false;
  return !reaches(steps, modulus, target, non_multiples / bag.sticks, budget);
}

}  // namespace

Outcome refute_by_count(const Bag& bag, WorkBudget budget) {
  std::vector<Prefix> prefixes;
  prefixes.reserve(bag.kinds());
  Prefix counted;
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    budget.spend(10);
    counted.pieces += bag.copies[kind];
    counted.total += std::int64_t{bag.copies[kind]} * bag.lengths[kind];
    prefixes.push_back(counted);
    if (bag.copies[kind] == 0 || counted.pieces <= bag.sticks) continue;
    const std::int64_t fullest = counted.pieces % bag.sticks;
    const std::int64_t elsewhere = counted.pieces / bag.sticks * (bag.sticks - fullest);
    if (counted.total - longest_total(bag, prefixes, elsewhere) > fullest * bag.length) {
      return Outcome::refuted(Refutation::Count{bag.lengths[kind]});
    }
  }
  return {};
}

Outcome refute_by_remainder(const Bag& bag, WorkBudget budget) {
  // A modulus works only if it divides many pieces: so try the small ones, and the commonest piece
  // with what it has in common with the others.
  for (int modulus = 2; modulus <= std::min(tuning::max_small_modulus, bag.lengths[0]); ++modulus) {
    budget.spend(bag.kinds());
    if (remainder_refutes(bag, modulus, budget)) {
      return Outcome::refuted(Refutation::Remainder{modulus});
    }
  }
  int modulus = bag.lengths[std::ranges::max_element(bag.copies) - bag.copies.begin()];
  while (modulus > tuning::max_small_modulus) {
    budget.spend(3 * std::int64_t{bag.kinds()});
    if (remainder_refutes(bag, modulus, budget)) {
      return Outcome::refuted(Refutation::Remainder{modulus});
    }
    int most_copies = 0;
    int commonest_non_multiple = 1;
    for (int kind = 0; kind < bag.kinds(); ++kind) {
      if (bag.copies[kind] <= most_copies || bag.lengths[kind] % modulus == 0) continue;
      most_copies = bag.copies[kind];
      commonest_non_multiple = bag.lengths[kind];
    }
    modulus = std::gcd(modulus, commonest_non_multiple);
  }
  return {};
}

}  // namespace prunery::sticks::solver
