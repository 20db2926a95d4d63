#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>
#include <vector>
#include "builtin/sticks/classic.hpp"
#include "builtin/sticks/wrong_solvers.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::sticks {
namespace {

constexpr int longest_drawn = longest_counted_piece;

Instance shuffled(Random& random, std::vector<int> pieces) {
  random.shuffle(pieces);
  return {std::move(pieces)};
}

Instance in_range(Random& random, int count, int low, int high) {
  Instance instance{std::vector<int>(count)};
  for (int& piece : instance.pieces) piece = random.between(low, high);
  return instance;
}

/// Shortens pieces until the total is a multiple of `sticks`, so that there is a length to try.
Instance divisible(Instance instance, int sticks, int step = 1) {
  int total = std::accumulate(instance.pieces.begin(), instance.pieces.end(), 0);
  for (int& piece : instance.pieces) {
    if (total % sticks == 0) break;
    if (piece <= step) continue;
    piece -= step;
    total -= step;
  }
  return instance;
}

Instance tiny(Random& random, int count) {
  return in_range(random, count, 1, random.one_of({3, 6, 9, 15}));
}

Instance uniform(Random& random, int count) {
  return in_range(random, count, 1,
                  random.one_of({longest_drawn, random.between(2, longest_drawn)}));
}

Instance maximal(Random& random, int count) {
  return in_range(random, count, longest_drawn - random.between(0, 2), longest_drawn);
}

Instance degenerate(Random& random, int count) {
  const auto extreme = [&] {
    return random.one_of({1, longest_drawn, random.between(1, longest_drawn)});
  };
  std::vector<int> pieces(count, extreme());
  if (random.percent(50)) pieces[0] = extreme();
  return shuffled(random, std::move(pieces));
}

/// Really cuts equal sticks, each into two or more pieces.
Instance cut(Random& random, int count) {
  const int sticks = random.between(std::min(2, count), count / 2);
  const int fewest = count / sticks;
  const int top = random.one_of({longest_drawn, longest_drawn / 2, longest_drawn / 5});
  const int length = random.between(fewest + 1, fewest * top * 3 / 4);
  std::vector<int> pieces;
  for (int stick = 0; stick < sticks; ++stick) {
    int rest = length;
    for (int parts = fewest + (stick < count % sticks ? 1 : 0); parts > 0; --parts) {
      const int most = std::min({top, rest - (parts - 1), 2 * rest / parts});
      pieces.push_back(random.between(std::max(1, rest - (parts - 1) * top), most));
      rest -= pieces.back();
    }
  }
  return shuffled(random, std::move(pieces));
}

Instance overlong(Random& random, int count, const Judge& judge) {
  Instance instance = cut(random, count);
  const int share = random.one_of({10, 30, 60});
  for (int& piece : instance.pieces) {
    if (!random.percent(share)) continue;
    piece = random.one_of({longest_drawn, longest_drawn + 1,
                           random.between(longest_drawn + 1, legal_piece(judge).max)});
  }
  return instance;
}

/// One odd piece out spoils every length, and half the rest can be chosen in very many ways.
Instance equal_pieces(Random& random, int count) {
  const int half = random.between(2, longest_drawn / 2);
  std::vector<int> pieces(count, 2 * half);
  pieces[0] = 2 * random.between(1, half - 1);
  return shuffled(random, std::move(pieces));
}

/// Draws until the textbook search is quick and, given enough pieces, is not quick without the
/// pruning. So that pruning alone is on trial.
template <auto generate, bool Habits::* pruning>
Instance needing(Random& random, int count, const Judge& judge) {
  constexpr int most_tries = 1000;
  constexpr int few_steps = 3000;
  constexpr int enough_pieces = 40;
  const auto is_quick = [](const Habits& habits, const Instance& instance, int steps) {
    try {
      StepBudget budget(steps);
      return search_with(habits, instance, budget).has_value();
    } catch (const OutOfSteps&) {
      return false;
    }
  };
  Habits lacking;
  lacking.*pruning = false;
  for (int tries = 0; count <= legal_count(judge).max && tries < most_tries; ++tries) {
    Instance instance = generate(random, count);
    if (is_quick({.from_shortest_piece = true}, instance, few_steps) &&
        (count < enough_pieces || !is_quick(lacking, instance, 10 * few_steps))) {
      return instance;
    }
  }
  return generate(random, count);
}

/// Nothing is short enough to go with the longest piece, but the rest pair up, in any order.
Instance misfit(Random& random, int count) {
  const int gap = random.between(1, 4);
  const int length = longest_drawn + gap;
  std::vector<int> halves(length / 2 - gap);
  std::iota(halves.begin(), halves.end(), gap + 1);
  random.shuffle(halves);
  // Fourteen pairs have orders enough. Many more would slow the wrong-answer mistakes too.
  const int wanted = count > 2 * longest_drawn ? count : random.between(14, 17);
  const int pairs = std::min((count - 3) / 2, wanted);
  std::vector<int> pieces = {longest_drawn, longest_drawn, 2 * gap};
  for (int pair = 0; pair < pairs; ++pair) {
    const int shorter = halves[pair % halves.size()];
    pieces.insert(pieces.end(), {shorter, length - shorter});
  }
  if (count < 3) pieces.resize(count);
  return shuffled(random, std::move(pieces));
}

/// Pairs that make an odd length, and two sticks' worth of small even pieces, which never can.
/// The small ones could stand in for the even half of each pair in many ways.
Instance exact_fits(Random& random, int count) {
  const int length = 2 * random.between(28, 31) + 1;
  std::vector<int> pieces;
  for (int rest = 2 * length; rest > 0 && std::ssize(pieces) < count; rest -= pieces.back()) {
    pieces.push_back(std::min(rest, 2 * random.between(1, 5)));
  }
  while (std::ssize(pieces) + 2 <= count) {
    const int even = 2 * random.between(7, length / 4);
    pieces.insert(pieces.end(), {even, length - even});
  }
  return shuffled(random, std::move(pieces));
}

int few_pieces_a_stick(Random& random, int count) {
  return random.between(count / 4 + 1, count / 3);
}

Instance narrow(Random& random, int count) {
  const int sticks = few_pieces_a_stick(random, count);
  return divisible(in_range(random, count, random.between(26, 32), longest_drawn), sticks);
}

/// Even pieces and two odd ones: no odd length can work, which a search learns very late.
Instance parity(Random& random, int count) {
  Instance instance = in_range(random, count, 5, longest_drawn / 2);
  for (int& piece : instance.pieces) piece *= 2;
  --instance.pieces.front();
  --instance.pieces.back();
  instance = divisible(std::move(instance), 2 * random.between(count / 12 + 1, count / 8), 2);
  return shuffled(random, std::move(instance.pieces));
}

Instance dominant(Random& random, int count) {
  Instance instance = in_range(random, count, 4, longest_drawn);
  const int common = random.between(30, longest_drawn - 5);
  std::fill(instance.pieces.begin() + count * 2 / 5, instance.pieces.end(), common);
  instance = divisible(std::move(instance), few_pieces_a_stick(random, count));
  return shuffled(random, std::move(instance.pieces));
}

}  // namespace

Scale Sticks::scale(const Judge& judge) {
  const Field count = legal_count(judge);
  return {.name = count.name, .small = 10, .largest = count.max, .most = max_pieces};
}

std::span<const CaseMaker> Sticks::families() {
  constexpr auto hard = [](CaseMaker family) {
    family.is_hard = true;
    return family;
  };
  static constexpr auto rows = std::to_array<CaseMaker>({
      {{"random", translatable("Random pieces"), Sizes::mixed}, maker<uniform>},
      {{"tiny", translatable("A few short pieces"), Sizes::small}, maker<tiny>},
      {{"max", translatable("The most pieces, at or near the greatest length"), Sizes::largest},
       maker<maximal>},
      {{"degenerate", translatable("All pieces equal, or all but one"), Sizes::mixed},
       maker<degenerate>},
      {{"cut", translatable("Equal sticks, cut at random"), Sizes::mixed}, maker<cut>},
      {{"overlong", translatable("Pieces above 50, which do not count"), Sizes::mixed},
       maker<overlong>,
       has_long_pieces},
      {{"equal-pieces", translatable("Many equal pieces and one that spoils them"), Sizes::largest},
       maker<equal_pieces>},
      {{"misfit", translatable("Pairs, and a longest piece with no partner"), Sizes::largest},
       maker<needing<misfit, &Habits::stops_at_first_piece>>},
      hard({{"exact-fits", translatable("Pairs whose halves small pieces could replace"),
             Sizes::largest},
            maker<needing<exact_fits, &Habits::stops_at_exact_fit>>}),
      hard({{"narrow", translatable("Long pieces, three or four to a stick"), Sizes::largest},
            maker<narrow>}),
      hard({{"parity", translatable("Even pieces and two odd ones"), Sizes::largest},
            maker<parity>}),
      hard({{"dominant", translatable("One length makes up most of the pieces"), Sizes::largest},
            maker<dominant>}),
  });
  return rows;
}

std::string Sticks::case_format(const Judge& judge) {
  return fmt::format("n in 1..{}\npiece[n] in 1..{}", legal_count(judge).max,
                     legal_piece(judge).max);
}

std::vector<Measure> Sticks::measures(const Instance& instance, const Judge& judge) {
  const Field count = legal_count(judge);
  return {
      {tr(count.name), static_cast<int>(instance.pieces.size()), count.max},
      {tr("the longest piece"), std::ranges::max(instance.pieces), legal_piece(judge).max, false}};
}

}  // namespace prunery::sticks
