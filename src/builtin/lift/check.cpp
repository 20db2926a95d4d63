#include <cstdlib>
#include <queue>
#include <vector>
#include "builtin/common/teaching/claim.hpp"
#include "builtin/lift/classic.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::lift {
namespace {

constexpr std::size_t most_plain_floors = 100'000'000;

void check_press(const Instance& building, std::int64_t step, std::int64_t from, std::int64_t to) {
  const std::int64_t top = std::ssize(building.jumps);
  if (from > top || to < 1 || to > top) {
    throw Rejected(
        tr("step {step}, from floor {from} to floor {to}, is not within floors 1 to {top}",
           {{"step", step}, {"from", from}, {"to", to}, {"top", top}}));
  }
  const int jump = building.jumps[from - 1];
  if (std::abs(to - from) != jump) {
    throw Rejected(tr_n(
        "step {step}, from floor {from} to floor {to}, moves {count} floor, but K is {jump} there",
        "step {step}, from floor {from} to floor {to}, moves {count} floors, but K is {jump} there",
        std::abs(to - from), {{"step", step}, {"from", from}, {"to", to}, {"jump", jump}}));
  }
}

}  // namespace

void Lift::check(Claim& claim, const Instance& instance, const Judge& /*judge*/) {
  std::int64_t floor = instance.from;
  const Answer answer = claim.replay([&](const Entry& entry) {
    if (entry.index() > 0) {
      check_press(instance, entry.index(), floor, entry.number());
    } else if (entry.number() != floor) {
      throw Rejected(tr("the ride starts on floor {floor}, but A is {start}",
                        {{"floor", entry.number()}, {"start", floor}}));
    }
    floor = entry.number();
  });
  if (answer) {
    if (claim.entries() == 0) throw Rejected(tr("the ride is empty, but must hold floor A"));
    if (floor != instance.to) {
      throw Rejected(tr("the ride ends on floor {floor}, but B is {goal}",
                        {{"floor", floor}, {"goal", instance.to}}));
    }
    claim.expect_score(claim.entries() - 1);
  }
  if (instance.jumps.size() <= most_plain_floors) {
    claim.expect_best(naive(instance));
  } else {
    claim.leave_best_unconfirmed(
        tr("up to {count} floors", {{"count", with_commas(most_plain_floors)}}));
  }
}

Answer naive(const Instance& building) {
  const auto floors = static_cast<int>(building.jumps.size());
  if (building.from == building.to) return 0;
  if (building.from > floors) return std::nullopt;

  std::vector<int> presses(floors + 1, -1);
  presses[building.from] = 0;
  std::queue<int> queue;
  for (queue.push(building.from); !queue.empty(); queue.pop()) {
    const int floor = queue.front();
    if (floor == building.to) return presses[floor];
    for (const int next : {floor + building.jumps[floor - 1], floor - building.jumps[floor - 1]}) {
      if (next < 1 || next > floors || presses[next] >= 0) continue;
      presses[next] = presses[floor] + 1;
      queue.push(next);
    }
  }
  return std::nullopt;
}

}  // namespace prunery::lift
