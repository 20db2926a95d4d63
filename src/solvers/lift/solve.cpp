// Idea: breadth-first search over floors, marking each when it joins the queue.
// Exact: every press costs one, so floors leave the queue in order of distance.
// Whether a press leads anywhere new is a coin toss, so the loop does not branch on it: it always
// writes the floor to the queue's tail, and moves the tail only if the floor is new.
// Time and memory O(floors).

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "prunery/lift.hpp"
#include "solvers/kernel/checks.hpp"
#include "solvers/kernel/scratch.hpp"
#include "solvers/lift/all_floors.hpp"

namespace prunery::lift {
namespace {

constexpr std::ptrdiff_t prefetch_distance = 16;

struct Visit {
  std::uint32_t floor;  // from 0
  std::uint32_t presses;
};

void check(const Instance& instance) {
  const auto floors = std::ssize(instance.jumps);
  require(floors >= 1 && floors <= max_floors, "lift: there must be 1 to max_floors floors");
  require(instance.from >= 1 && instance.from <= floors, "lift: `from` must be a floor");
  require(instance.to >= 1 && instance.to <= floors, "lift: `to` must be a floor");
  require_each_within(instance.jumps, 0, max_jump, "lift: each jump must be 0 to max_jump",
                      "jumps");
}

/// Fills `queue` until the target joins it. Returns the target's visit, or null.
const Visit* search(const Instance& instance, Visit* queue) {
  const auto floors = static_cast<std::uint32_t>(instance.jumps.size());
  const int* const jumps = instance.jumps.data();
  const std::uint32_t start = instance.from - 1;
  const std::uint32_t target = instance.to - 1;

  // One more floor, never new, stands for all that lie outside the building.
  const Scratch<bool> is_new(floors + 1);
  std::fill_n(is_new.data(), floors, true);
  is_new[floors] = is_new[start] = false;

  Visit* tail = queue;
  *tail++ = {start, 0};
  for (const Visit* head = queue; head != tail; ++head) {
    if (tail - head > 2 * prefetch_distance) {
      // Long jumps lead all over a tall building. Fetch a floor's number, and later where it leads.
      __builtin_prefetch(&jumps[head[2 * prefetch_distance].floor]);
      const std::uint32_t soon = head[prefetch_distance].floor;
      __builtin_prefetch(&is_new[std::min(soon + jumps[soon], floors)]);
      __builtin_prefetch(&is_new[std::min(soon - jumps[soon], floors)]);
    }
    const auto [floor, presses] = *head;
    if (floor == target) return head;
    const std::uint32_t jump = jumps[floor];
    // Below the ground floor, the unsigned difference wraps round to above the roof.
    const std::uint32_t up = std::min(floor + jump, floors);
    const std::uint32_t down = std::min(floor - jump, floors);
    // The two are equal only if neither is new, so both can be looked up before either is marked.
    const bool up_is_new = is_new[up];
    const bool down_is_new = is_new[down];
    is_new[up] = is_new[down] = false;
    *tail = {up, presses + 1};
    tail += up_is_new ? 1 : 0;
    *tail = {down, presses + 1};
    tail += down_is_new ? 1 : 0;
  }
  return nullptr;
}

}  // namespace

std::optional<std::int64_t> answer(const Instance& instance) {
  check(instance);
#ifdef __x86_64__
  if (instance.jumps.size() <= most_floors_at_once && use_avx2())
    return answer_by_all_floors(instance);
#endif
  const Scratch<Visit> queue(instance.jumps.size() + 1);
  const Visit* const arrival = search(instance, queue.data());
  if (arrival == nullptr) return std::nullopt;
  return arrival->presses;
}

std::optional<Solution> solve(const Instance& instance) {
  check(instance);
  const Scratch<Visit> queue(instance.jumps.size() + 1);
  const Visit* visit = search(instance, queue.data());
  if (visit == nullptr) return std::nullopt;

  // The queue is sorted by presses, so one pass back through it finds each floor's predecessor.
  Solution solution{.presses = visit->presses, .floors = std::vector<int>(visit->presses + 1)};
  solution.floors.back() = instance.to;
  for (std::size_t presses = visit->presses; presses > 0; --visit) {
    const int floor = static_cast<int>(visit->floor) + 1;
    if (visit->presses == presses - 1 &&
        std::abs(solution.floors[presses] - floor) == instance.jumps[visit->floor]) {
      solution.floors[--presses] = floor;
      if (presses == 0) break;
    }
  }
  return solution;
}

}  // namespace prunery::lift
