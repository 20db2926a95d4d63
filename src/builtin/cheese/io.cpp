#include "builtin/cheese/classic.hpp"

#include <cstddef>
#include <limits>
#include <span>

#include "text/text.hpp"

namespace prunery::cheese {

std::string Cheese::judge_limits(const Judge& /*judge*/) {
  return tr("n <= {side}, k <= {reach}, amounts 0 to {amount}",
            {{"side", legal_side.max}, {"reach", legal_reach.max}, {"amount", legal_amount.max}});
}

std::string Cheese::solve_limits() {
  return tr("n <= {side}, amounts 0 to {amount}",
            {{"side", with_commas(max_side)}, {"amount", with_commas(max_amount)}});
}

Instance Cheese::read(Reader& in, const Judge& /*judge*/) {
  Instance grid;
  grid.side = in.number({legal_side.name, 1, max_side});
  grid.reach = in.number({legal_reach.name, 1, std::numeric_limits<int>::max()});
  const auto side = static_cast<std::size_t>(grid.side);
  in.numbers({legal_amount.name, 0, max_amount}, side * side, grid.amounts);
  return grid;
}

void Cheese::write(std::string& out, const Instance& instance, const Judge& /*judge*/) {
  append_line(out, std::array{instance.side, instance.reach});
  for (std::span rest(instance.amounts); !rest.empty(); rest = rest.subspan(instance.side)) {
    append_line(out, rest.first(instance.side));
  }
}

Answer Cheese::answer(const Instance& instance, const Judge& /*judge*/,
                      const Heartbeat& /*budget*/) {
  return cheese::answer(instance);
}

Answer Cheese::append_witness(std::string& out, const Instance& instance, const Judge& /*judge*/,
                              const Heartbeat& /*budget*/) {
  const Solution solution = solve(instance);
  append_json(out, solution.route);
  return solution.eaten;
}

}  // namespace prunery::cheese
