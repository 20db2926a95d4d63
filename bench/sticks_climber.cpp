// Looks for legal Sticks inputs on which the solver works hardest.
//
//     sticks_climber [SECONDS [SEED]] > hard.in
//
// Each climb starts from random pieces and keeps a small change unless it makes the solver's work
// count much smaller. The summits go to standard output as a judge's file, hardest first, and each
// new record goes to standard error.

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <exception>
#include <functional>
#include <iostream>
#include <numeric>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "solvers/sticks/solver.hpp"

namespace {

namespace sticks = prunery::sticks;
using Pieces = std::vector<int>;

constexpr int most_pieces = 64;
constexpr int longest_piece = 50;
/// An input that takes this much is bad enough, and would stall the climb.
constexpr std::int64_t work_ceiling = 300'000'000;

struct Climb {
  std::int64_t work = 0;
  Pieces pieces;
};

std::int64_t work_on(const Pieces& pieces) {
  std::int64_t polls = 0;
  const auto below_ceiling = [&](const sticks::Progress&) {
    return ++polls < work_ceiling / sticks::solver::WorkCounter::work_per_heartbeat;
  };
  try {
    return sticks::solver::run({pieces}, sticks::solver::Certificates::none, below_ceiling).work;
  } catch (const sticks::Stopped&) {
    return work_ceiling;
  }
}

double seconds_used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

class Climber {
 public:
  explicit Climber(std::uint64_t seed) : random_(seed) {}

  Climb climb(double deadline) {
    // A climb ends after this many steps, or this much work, without a new summit.
    constexpr int patience = 1500;
    constexpr std::int64_t work_patience = 1'000'000'000;
    Climb here{0, start()};
    Climb summit = here;
    std::int64_t idle_work = 0;
    for (int idle = 0; idle < patience && idle_work < work_patience; ++idle) {
      if (seconds_used() > deadline || summit.work >= work_ceiling) break;
      Climb next{0, neighbour(here.pieces)};
      next.work = work_on(next.pieces);
      idle_work += next.work;
      // The count is noisy, so insisting on a rise would stick at the first lucky input.
      if (next.work * 10 >= here.work * 9 && next.work * 2 >= summit.work) here = next;
      if (next.work <= summit.work) continue;
      summit = next;
      idle = 0;
      idle_work = 0;
    }
    return summit;
  }

 private:
  int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
  int& any_of(Pieces& pieces) { return pieces[random_() % pieces.size()]; }

  /// Mostly from one arithmetic progression, with a few strays.
  Pieces start() {
    const int step = between(0, 1) == 0 ? 1 : between(2, 7);
    const int first = between(1, 30);
    const int terms = between(2, (longest_piece - first) / step);
    Pieces pieces(between(most_pieces - 16, most_pieces));
    for (int& piece : pieces) piece = longest_piece - step * between(0, terms);
    const int shift = between(0, first - 1);
    for (int& piece : pieces) piece -= shift;
    for (int strays = between(0, 24); strays > 0; --strays)
      any_of(pieces) = between(1, longest_piece);
    return pieces;
  }

  /// Most changes keep the total, and with it the candidate lengths.
  void change(Pieces& pieces) {
    const int kind = between(0, 11);
    if (kind == 0) {
      any_of(pieces) = between(1, longest_piece);
    } else if (kind == 1) {
      const int part = between(1, longest_piece);
      any_of(pieces) -= part;
      pieces.push_back(part);
    } else if (kind == 2) {
      std::swap(any_of(pieces), pieces.back());
      const int merged = pieces.back();
      pieces.pop_back();
      any_of(pieces) += merged;
    } else {
      int& grown = any_of(pieces);
      const int moved = kind < 6 ? any_of(pieces) - grown : between(1, kind < 9 ? 2 : 25);
      grown += moved;
      any_of(pieces) -= moved;
    }
  }

  Pieces neighbour(const Pieces& pieces) {
    while (true) {
      Pieces next = pieces;
      for (int changes = between(1, 2); changes > 0; --changes) change(next);
      std::ranges::sort(next);
      const bool legal = next.size() >= 3 && next.size() <= most_pieces && next.front() >= 1 &&
                         next.back() <= longest_piece;
      if (legal && next != pieces) return next;
    }
  }

  std::mt19937_64 random_;
};

void print(std::ostream& out, const Pieces& pieces) {
  out << pieces.size() << '\n';
  for (const int& piece : pieces) out << piece << (&piece == &pieces.back() ? '\n' : ' ');
}

}  // namespace

int main(int argc, char** argv) try {
  const std::span arguments(argv, argc);
  const double seconds = argc > 1 ? std::stod(arguments[1]) : 600;
  Climber climber(argc > 2 ? std::stoull(arguments[2]) : 1);
  std::vector<Climb> summits;
  std::int64_t record = 0;
  while (seconds_used() < seconds) {
    summits.push_back(climber.climb(seconds));
    if (summits.back().work <= record) continue;
    record = summits.back().work;
    std::cerr << "work " << record << " after " << seconds_used() << " s: ";
    print(std::cerr, summits.back().pieces);
  }
  std::ranges::sort(summits, std::greater{}, &Climb::work);
  for (const Climb& summit : summits) print(std::cout, summit.pieces);
  std::cout << "0\n";
  return 0;
} catch (const std::exception&) {
  std::cerr << "usage: sticks_climber [SECONDS [SEED]]\n";
  return 2;
}
