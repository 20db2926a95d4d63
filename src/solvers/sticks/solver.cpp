// The answer is the least divisor of the total that can be packed, so the divisors are settled from
// the shortest up. When one proves hard, the longer ones get a share of the work too: a caller who
// stops early then learns a good packing's length, and which lengths are still open.

#include "solvers/sticks/solver.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <numeric>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "solvers/sticks/tally.hpp"
#include "solvers/sticks/techniques.hpp"
#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks {
namespace solver {
namespace {

void scale(Proof::Weights& weights, int unit) {
  for (auto& [piece, weight] : weights) piece *= unit;
}

void scale(std::span<int> pieces, int unit) {
  for (int& piece : pieces) piece *= unit;
}

void scale(Proof& proof, int unit) {
  for (auto& triple : proof.triples) scale(triple, unit);
  for (auto& weights : proof.sieve) scale(weights, unit);
  for (Proof::Step& step : proof.steps) {
    std::visit(
        [unit](auto& any) {
          if constexpr (requires { any.weights; }) scale(any.weights, unit);
          if constexpr (requires { any.pieces; }) scale(any.pieces, unit);
          if constexpr (requires { any.piece; }) any.piece *= unit;
        },
        step);
  }
}

/// A reason about the tally's lengths as one about the instance's.
Refutation::Reason scaled(Refutation::Reason reason, int unit) {
  if (auto* subset = std::get_if<Refutation::NoSubset>(&reason)) subset->piece *= unit;
  if (auto* count = std::get_if<Refutation::Count>(&reason)) count->shortest *= unit;
  if (auto* remainder = std::get_if<Refutation::Remainder>(&reason)) remainder->modulus *= unit;
  if (auto* weighed = std::get_if<Refutation::Weights>(&reason)) scale(weighed->weights, unit);
  if (auto* search = std::get_if<Refutation::Search>(&reason); search != nullptr && search->proof) {
    scale(*search->proof, unit);
  }
  return reason;
}

class Solver {
 public:
  Solver(const Instance& instance, Totals totals, Certificates certificates,
         const KeepGoing& keep_going)
      : total_(totals.length),
        certificates_(certificates),
        progress_{total_, candidate_lengths(totals)},
        counter_(keep_going, progress_),
        tally_(tally_of(instance.pieces, totals.longest, WorkBudget(counter_))) {}

  Report run() {
    while (!progress_.open.empty()) settle_shortest();
    Report report{{progress_.best, {}, {}}, 0};
    if (certificates_ == Certificates::full) add_evidence(report.solution);
    report.work = counter_.spent();
    return report;
  }

 private:
  void settle_shortest() {
    const std::int64_t start = counter_.spent();
    std::int64_t next_look = tuning::patience;
    attempt(progress_.open.front(), [&](Trial& trial) {
      while (true) {
        if (Outcome outcome = trial.next_round(WorkBudget(counter_)); outcome.settled())
          return outcome;
        const std::int64_t spent = counter_.spent() - start;
        if (spent < next_look) continue;
        look_at_longer(spent / 2);
        next_look = 4 * spent;
      }
    });
  }

  /// Longer sticks are mostly easier to fill, so this bisects for the shortest that comes easily.
  void look_at_longer(std::int64_t work) {
    const std::vector<std::int64_t>& open = progress_.open;
    const std::int64_t each = work / static_cast<std::int64_t>(std::bit_width(open.size()));
    for (std::size_t low = 1; low < open.size();) {
      const std::size_t middle = std::midpoint(low, open.size() - 1);
      const std::size_t before = open.size();
      attempt(open[middle],
              [&](Trial& trial) { return trial.settle(WorkBudget(counter_).at_most(each)); });
      if (open.size() == before) low = middle + 1;
    }
  }

  /// Sets up the length's trial, has it conducted, and records what came of it.
  template <typename Conduct>
  void attempt(std::int64_t length, const Conduct& conduct) {
    if (length % tally_.unit != 0) {
      close({length, Refutation::Remainder{tally_.unit}});
      return;
    }
    const auto sticks = static_cast<int>(total_ / length);
    Bag bag{tally_.lengths, tally_.copies, length / tally_.unit, sticks};
    Packing pairs;
    counter_.spend(100 + std::int64_t{3} * bag.kinds());
    take_pairs(bag, certificates_ == Certificates::full ? &pairs : nullptr);
    const int sticks_left = bag.sticks;
    Trial trial(std::move(bag), certificates_);
    Outcome outcome = sticks_left == 0 ? Outcome::packed({}) : conduct(trial);
    if (outcome.refutation) {
      close({length, scaled(std::move(*outcome.refutation), tally_.unit), sticks_left != sticks});
    } else if (outcome.packing) {
      progress_.best = length;
      std::erase_if(progress_.open, [length](std::int64_t other) { return other >= length; });
      packing_ = std::move(*outcome.packing);
      packing_.add(pairs);
    }
  }

  void close(Refutation refutation) {
    std::erase(progress_.open, refutation.length);
    if (certificates_ == Certificates::full)
      refutations_[refutation.length] = std::move(refutation);
  }

  void add_evidence(Solution& solution) {
    if (solution.length == total_) {
      std::vector<Part> everything(tally_.lengths.size());
      for (int kind = 0; kind < std::ssize(everything); ++kind) {
        everything[kind] = {kind, tally_.copies[kind]};
      }
      packing_.add(everything);
    }
    solution.sticks.reserve(total_ / solution.length);
    for (int index = 0; index < packing_.patterns.size(); ++index) {
      const std::vector<int> stick = pieces_of(packing_.patterns[index]);
      for (int copy = 0; copy < packing_.times[index]; ++copy) {
        counter_.spend(40 + std::ssize(stick));
        solution.sticks.push_back(stick);
      }
    }
    for (auto& [length, refutation] : refutations_) {
      if (length < solution.length) solution.refutations.push_back(std::move(refutation));
    }
  }

  [[nodiscard]] std::vector<int> pieces_of(Pattern pattern) const {
    std::vector<Part> parts(pattern.begin(), pattern.end());
    std::ranges::sort(parts, {}, &Part::kind);
    std::vector<int> pieces;
    for (const Part part : parts) {
      pieces.insert(pieces.end(), part.copies, tally_.lengths[part.kind] * tally_.unit);
    }
    return pieces;
  }

  std::int64_t total_;
  Certificates certificates_;
  Progress progress_;
  WorkCounter counter_;
  Tally tally_;
  Packing packing_;  // of progress_.best, unless that is the total
  std::map<std::int64_t, Refutation> refutations_;
};

}  // namespace

Report run(const Instance& instance, Certificates certificates, const KeepGoing& keep_going) {
  if (instance.pieces.empty()) return {};
  return Solver(instance, checked_totals(instance.pieces), certificates, keep_going).run();
}

}  // namespace solver

std::int64_t answer(const Instance& instance, const KeepGoing& keep_going) {
  return solver::run(instance, solver::Certificates::none, keep_going).solution.length;
}

Solution solve(const Instance& instance, const KeepGoing& keep_going) {
  return solver::run(instance, solver::Certificates::full, keep_going).solution;
}

}  // namespace prunery::sticks
