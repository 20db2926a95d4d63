#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "prunery/sticks_proof.hpp"
#include "solvers/sticks/bag.hpp"

namespace prunery::sticks::solver {

/// Writes a search's steps down in terms of pieces, not kinds. One that is made without lengths
/// writes nothing, and nor does one that has grown too long.
class ProofLog {
 public:
  ProofLog() = default;
  explicit ProofLog(std::span<const int> lengths) : lengths_(lengths), proof_(Proof{}) {}

  void sieve(const Bag& bag, std::span<const std::int64_t> weights);
  /// In these two, the bonuses follow the kinds' weights.
  void weigh(const Bag& bag, std::span<const std::int64_t> weights);
  void cut(const Bag& bag, std::span<const std::int64_t> weights, std::int64_t modulus);
  void take(Pattern pattern);
  void split(Pattern group, int sticks);
  void stuck(int kind);
  void divide(const Bag& bag, std::span<const std::int64_t> weights, std::int64_t modulus);

  [[nodiscard]] std::size_t steps() const { return proof_ ? proof_->steps.size() : 0; }
  /// Forgets all but the first steps.
  void rewind(std::size_t steps);

  [[nodiscard]] std::optional<Proof> finish() { return std::move(proof_); }

 private:
  void add(Proof::Step step);
  [[nodiscard]] std::vector<int> pieces_of(Pattern pattern) const;

  std::span<const int> lengths_;
  std::optional<Proof> proof_;
  std::int64_t numbers_ = 0;  // in the steps
};

/// The weights of the kinds that the bag has, by piece.
[[nodiscard]] Proof::Weights by_piece(const Bag& bag, std::span<const std::int64_t> weights);

}  // namespace prunery::sticks::solver
