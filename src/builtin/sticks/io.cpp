#include "builtin/sticks/classic.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "builtin/sticks/certificate.hpp"
#include "text/text.hpp"

namespace prunery::sticks {
namespace {

std::string status_of(const Progress& progress) {
  constexpr std::size_t most_listed = 100;
  const std::size_t listed = std::min(most_listed, progress.open.size());
  const std::size_t rest = progress.open.size() - listed;
  const Gap best("best", progress.best);
  const Gap open("lengths", joined(std::span(progress.open).first(listed), ", "));
  if (listed == 0)
    return tr("the best packing found has length {best}; lengths still open: none", {best});
  if (rest == 0)
    return tr("the best packing found has length {best}; lengths still open: {lengths}",
              {best, open});
  return tr(
      "the best packing found has length {best}; lengths still open: {lengths} and {count} more",
      {best, open, {"count", rest}});
}

template <class Solver>
auto run(const Solver& solver, const Instance& instance, const Judge& judge,
         const Heartbeat& heartbeat) {
  const KeepGoing keep_going = [&](const Progress& progress) {
    return !heartbeat || heartbeat(status_of(progress));
  };
  try {
    if ((judge.dialect & ignores_long_pieces) == 0) return solver(instance, keep_going);
    return solver(as_judged(instance, judge), keep_going);
  } catch (const Stopped& stopped) {
    throw OutOfTime(status_of(stopped.progress));
  }
}

}  // namespace

Solution solve_as_judged(const Instance& instance, const Judge& judge, const Heartbeat& heartbeat) {
  return run(solve, instance, judge, heartbeat);
}

std::string Sticks::judge_limits(const Judge& judge) {
  const Gap count("count", legal_count(judge).max);
  const Gap longest("longest", legal_piece(judge).max);
  if ((judge.dialect & ignores_long_pieces) == 0)
    return tr("n <= {count}, pieces 1 to {longest}", {count, longest});
  return tr("n <= {count}, pieces 1 to {longest}; those above {counted} are ignored",
            {count, longest, {"counted", longest_counted_piece}});
}

std::string Sticks::solve_limits() {
  return tr("n <= {count}, pieces 1 to {longest}",
            {{"count", with_commas(max_pieces)}, {"longest", with_commas(max_piece_length)}});
}

Instance Sticks::read(Reader& in, const Judge& judge) {
  Instance instance;
  const int count = in.number({legal_count(judge).name, 1, max_pieces});
  in.numbers({legal_piece(judge).name, 1, max_piece_length}, count, instance.pieces);
  return instance;
}

void Sticks::write(std::string& out, const Instance& instance, const Judge& /*judge*/) {
  append_line(out, std::array{static_cast<int>(instance.pieces.size())});
  append_line(out, instance.pieces);
}

Answer Sticks::answer(const Instance& instance, const Judge& judge, const Heartbeat& heartbeat) {
  return run(sticks::answer, instance, judge, heartbeat);
}

Answer Sticks::append_witness(std::string& out, const Instance& instance, const Judge& judge,
                              const Heartbeat& heartbeat) {
  const Solution solution = solve_as_judged(instance, judge, heartbeat);
  prunery::append_json(out, solution.sticks);
  out += R"(, "refutations": )";
  prunery::append_json(out, solution.refutations);
  return solution.length;
}

}  // namespace prunery::sticks
