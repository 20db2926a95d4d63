#pragma once

#include <cstdint>
#include <vector>

#include "builtin/sticks/certificate_heap.hpp"
#include "prunery/sticks_proof.hpp"

namespace prunery::sticks::certificate {

/// Some copies of one piece length. The rank is that length's place in Heap::copies.
struct Share {
  int rank = 0;
  int copies = 0;

  bool operator==(const Share&) const = default;
};

/// By ascending rank.
using Shares = std::vector<Share>;

/// The most, in magnitude, that one stick counts towards a quota.
inline constexpr std::int64_t max_quota_share = INT8_MAX;

/// The weights of a proof about a heap, by rank. Throws as checked_weights() does. They are so
/// small that the heap's sticks weigh at most 2^61, even with each bonus for the largest share.
[[nodiscard]] std::vector<std::int64_t> ranked_weights(const Heap& heap,
                                                       const Proof::Weights& listed,
                                                       const std::vector<std::int64_t>& bonuses);

/// Every way to make one stick, but for those that one of the weightings shows to be too light.
[[nodiscard]] std::vector<Shares> patterns_through(const std::vector<Proof::Weights>& sieve,
                                                   const Heap& heap, Allowance& allowance);

}  // namespace prunery::sticks::certificate
