// Tries the divisors of the total upwards, each by a pruned depth-first search.

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <optional>

#include "prunery/sticks.hpp"

namespace prunery::sticks {
namespace {

/// The order in which to lay the pieces, which are sorted longest first.
std::optional<std::vector<std::size_t>> search(const std::vector<int>& pieces, std::int64_t length,
                                               const std::function<void()>& step) {
  std::vector<std::size_t> laid;
  std::vector<bool> used(pieces.size());
  std::int64_t total = 0;
  std::size_t next = 0;
  while (laid.size() < pieces.size()) {
    step();
    const std::int64_t gap = length - total % length;
    while (next < pieces.size() && (used[next] || pieces[next] > gap)) ++next;
    if (next < pieces.size()) {
      used[next] = true;
      total += pieces[next];
      laid.push_back(next);
      next = total % length == 0 ? 0 : next + 1;
      continue;
    }
    if (laid.empty()) return std::nullopt;
    next = laid.back();
    laid.pop_back();
    used[next] = false;
    const int failed = pieces[next];
    const bool forced = total % length == 0 || (total - failed) % length == 0;
    total -= failed;
    while (next < pieces.size() && (forced || pieces[next] == failed)) ++next;
  }
  return laid;
}

}  // namespace

Solution solve(const Instance& instance, const KeepGoing& keep_going) {
  std::vector<int> pieces = instance.pieces;
  if (pieces.empty()) return {};
  std::ranges::sort(pieces, std::greater{});
  if (pieces.size() > max_pieces || pieces.back() < 1 || pieces.front() > max_piece_length) {
    throw std::invalid_argument("the pieces are past the limits");
  }
  Progress progress{std::accumulate(pieces.begin(), pieces.end(), std::int64_t{0}), {}};
  const std::int64_t total = progress.best;
  for (std::int64_t sticks = std::min(std::ssize(pieces), total / pieces[0]); sticks > 1;
       --sticks) {
    if (total % sticks == 0) progress.open.push_back(total / sticks);
  }
  std::uint16_t steps = 0;
  const auto step = [&] {
    if (++steps == 0 && keep_going && !keep_going(progress)) throw Stopped(progress);
  };
  Solution solution;
  for (;; progress.open.erase(progress.open.begin())) {
    solution.length = progress.open.empty() ? total : progress.open.front();
    if (const auto order = search(pieces, solution.length, step)) {
      std::int64_t laid = 0;
      for (const std::size_t index : *order) {
        if (laid % solution.length == 0) solution.sticks.emplace_back();
        solution.sticks.back().push_back(pieces[index]);
        laid += pieces[index];
      }
      return solution;
    }
    solution.refutations.push_back({solution.length, Refutation::Search{}});
  }
}

std::int64_t answer(const Instance& instance, const KeepGoing& keep_going) {
  return solve(instance, keep_going).length;
}

}  // namespace prunery::sticks
