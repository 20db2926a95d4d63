#include "solvers/sticks/proof_log.hpp"

#include <utility>
#include <variant>

namespace prunery::sticks::solver {
namespace {

/// With the sieve and the triples, that is still within the 1,000,000 values that `verify` reads.
constexpr std::int64_t max_proof_numbers = 900'000;

/// No fewer than its JSON has values.
std::int64_t numbers_in(const Proof::Step& step) {
  constexpr std::int64_t overhead = 5;
  return std::visit(
      [](const auto& any) {
        std::int64_t numbers = overhead;  // NOLINT(misc-const-correctness): most kinds add to it.
        if constexpr (requires { any.weights; }) numbers += 3 * std::ssize(any.weights);
        if constexpr (requires { any.bonuses; }) numbers += std::ssize(any.bonuses);
        if constexpr (requires { any.pieces; }) numbers += std::ssize(any.pieces);
        return numbers;
      },
      step);
}

std::vector<std::int64_t> bonuses_in(const Bag& bag, std::span<const std::int64_t> weights) {
  return {weights.begin() + bag.kinds(), weights.end()};
}

}  // namespace

Proof::Weights by_piece(const Bag& bag, std::span<const std::int64_t> weights) {
  Proof::Weights listed;
  for (int kind = bag.kinds() - 1; kind >= 0; --kind) {
    if (bag.copies[kind] == 0 || weights[kind] == 0) continue;
    listed.emplace_back(bag.lengths[kind], weights[kind]);
  }
  return listed;
}

void ProofLog::sieve(const Bag& bag, std::span<const std::int64_t> weights) {
  if (proof_) proof_->sieve.push_back(by_piece(bag, weights));
}

void ProofLog::weigh(const Bag& bag, std::span<const std::int64_t> weights) {
  if (proof_) add(Proof::Weigh{by_piece(bag, weights), bonuses_in(bag, weights)});
}

void ProofLog::cut(const Bag& bag, std::span<const std::int64_t> weights, std::int64_t modulus) {
  if (proof_) add(Proof::Cut{by_piece(bag, weights), bonuses_in(bag, weights), modulus});
}

void ProofLog::take(Pattern pattern) {
  if (proof_) add(Proof::Take{pieces_of(pattern)});
}

void ProofLog::split(Pattern group, int sticks) {
  if (proof_) add(Proof::Split{pieces_of(group), sticks});
}

void ProofLog::stuck(int kind) {
  if (proof_) add(Proof::Stuck{lengths_[kind]});
}

void ProofLog::divide(const Bag& bag, std::span<const std::int64_t> weights, std::int64_t modulus) {
  if (proof_) add(Proof::Divide{by_piece(bag, weights), modulus});
}

void ProofLog::rewind(std::size_t steps) {
  for (; proof_ && proof_->steps.size() > steps; proof_->steps.pop_back()) {
    numbers_ -= numbers_in(proof_->steps.back());
  }
}

void ProofLog::add(Proof::Step step) {
  numbers_ += numbers_in(step);
  if (numbers_ > max_proof_numbers) proof_.reset();
  if (proof_) proof_->steps.push_back(std::move(step));
}

std::vector<int> ProofLog::pieces_of(Pattern pattern) const {
  std::vector<int> pieces;
  for (const Part part : pattern) pieces.insert(pieces.end(), part.copies, lengths_[part.kind]);
  return pieces;
}

}  // namespace prunery::sticks::solver
