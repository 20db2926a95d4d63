#include "builtin/lift/classic.hpp"

#include <algorithm>
#include <optional>

#include "text/text.hpp"

namespace prunery::lift {

bool leaves_the_building(const Instance& instance) {
  return std::max(instance.from, instance.to) > std::ssize(instance.jumps);
}

std::string Lift::judge_limits(const Judge& /*judge*/) {
  return tr("N <= {floors}; A, B and each K at most N", {{"floors", legal_floors.max}});
}

std::string Lift::solve_limits() { return fmt::format("N, K <= {}", with_commas(max_floors)); }

Instance Lift::read(Reader& in, const Judge& /*judge*/) {
  Instance building;
  const int floors = in.number({legal_floors.name, 1, max_floors});
  building.from = in.number({translatable("the starting floor A"), 1, max_floors});
  building.to = in.number({translatable("the target floor B"), 1, max_floors});
  if (const int highest = std::max(building.from, building.to); highest > floors) {
    in.warn(
        in.place(),
        tr("floor {floor} is above the top floor, {top}; the answer is 0 if A = B and -1 otherwise",
           {{"floor", highest}, {"top", floors}}));
  }
  in.numbers({translatable("a floor's number K"), 0, max_jump}, floors, building.jumps);
  return building;
}

void Lift::write(std::string& out, const Instance& instance, const Judge& /*judge*/) {
  append_line(out, std::array{static_cast<int>(instance.jumps.size()), instance.from, instance.to});
  append_line(out, instance.jumps);
}

Answer Lift::answer(const Instance& instance, const Judge& /*judge*/, const Heartbeat& /*budget*/) {
  if (instance.from == instance.to) return 0;
  return leaves_the_building(instance) ? std::nullopt : lift::answer(instance);
}

Answer Lift::append_witness(std::string& out, const Instance& instance, const Judge& /*judge*/,
                            const Heartbeat& /*budget*/) {
  std::optional<Solution> solution;
  if (instance.from == instance.to) {
    solution = Solution{.presses = 0, .floors = {instance.from}};
  } else if (!leaves_the_building(instance)) {
    solution = solve(instance);
  }
  if (!solution) return std::nullopt;
  append_json(out, solution->floors);
  return solution->presses;
}

}  // namespace prunery::lift
