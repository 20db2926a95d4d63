// Let a + b + c be the length, and let no stick be made of a and the pieces other than these three.
// Then a's stick holds b or c. If it holds only b, its other pieces add up to c and can change
// places with it. So some packing has the stick {a, b, c}. Each one that is taken out may force
// another.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <variant>

#include "solvers/sticks/subset_sums.hpp"
#include "solvers/sticks/techniques.hpp"

namespace prunery::sticks::solver {
namespace {

constexpr int in_no_triple = -1;
constexpr int in_several_triples = -2;

/// For each kind, the index of the only triple that the bag holds and that starts with it.
std::vector<int> only_triples(const Bag& bag, const PatternList& triples, WorkBudget budget) {
  budget.spend(std::int64_t{8} * triples.size() + bag.kinds());
  std::vector<int> only(bag.kinds(), in_no_triple);
  for (int index = 0; index < triples.size(); ++index) {
    if (!bag.holds(triples[index])) continue;
    int& found = only[triples[index].front().kind];
    found = found == in_no_triple ? index : in_several_triples;
  }
  return only;
}

Triple as_triple(Pattern stick) {
  Triple triple{};
  auto* next = triple.data();
  for (const Part part : stick) next = std::fill_n(next, part.copies, part.kind);
  return triple;
}

/// A proof that says the same as a reason. Counts and remainders have none.
std::optional<Proof> as_proof(Refutation::Reason reason, const Bag& bag) {
  if (auto* search = std::get_if<Refutation::Search>(&reason)) return std::move(search->proof);
  // Either weighting lets no pattern through the sieve.
  Proof::Weights weights;
  if (auto* weighed = std::get_if<Refutation::Weights>(&reason)) {
    weights = std::move(weighed->weights);
  } else if (const auto* subset = std::get_if<Refutation::NoSubset>(&reason)) {
    weights = {{subset->piece, 1}};
  } else {
    return std::nullopt;
  }
  int kind = 0;
  while (bag.copies[kind] == 0) ++kind;
  return Proof{.sieve = {std::move(weights)}, .steps = {Proof::Stuck{bag.lengths[kind]}}};
}

}  // namespace

std::vector<Triple> take_forced_triples(Bag& bag, WorkBudget budget) {
  const PatternList triples = triples_of(bag, budget);
  std::vector<Triple> taken;
  for (bool progress = true; std::exchange(progress, false);) {
    const std::vector<int> only = only_triples(bag, triples, budget);
    for (int kind = 0; kind < bag.kinds() && bag.sticks > 1 && !budget.exhausted(); ++kind) {
      if (only[kind] < 0 || !bag.holds(triples[only[kind]])) continue;
      const Pattern stick = triples[only[kind]];
      bag.take(stick);
      if (has_subset(bag, bag.length - bag.lengths[kind], budget)) {
        bag.put_back(stick);
      } else {
        taken.push_back(as_triple(stick));
        progress = true;
      }
    }
  }
  return taken;
}

Outcome with_triples(Outcome outcome, const Bag& rest, const std::vector<Triple>& triples) {
  if (triples.empty() || !outcome.settled()) return outcome;
  if (outcome.packing) {
    for (const auto& [a, b, c] : triples) {
      outcome.packing->add(std::array<Part, 3>{{{a, 1}, {b, 1}, {c, 1}}});
    }
    return outcome;
  }
  std::optional<Proof> proof = as_proof(std::move(*outcome.refutation), rest);
  if (!proof) return Outcome::searched();
  for (const auto& [a, b, c] : triples) {
    proof->triples.push_back({rest.lengths[a], rest.lengths[b], rest.lengths[c]});
  }
  return Outcome::searched(std::move(proof));
}

}  // namespace prunery::sticks::solver
