#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <utility>
#include <vector>
#include "builtin/cards/classic.hpp"
#include "builtin/cards/wrong_solvers.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cards {
namespace {

constexpr int longest_row = legal_cards;

std::string blank_row(int size, const Judge& judge) {
  std::string row(judge.dialect == spaced_row ? std::max(size, longest_row) : size, '0');
  return row;
}

/// Turns one card if the judge promises a solution and the row has none.
Instance for_judge(std::string row, const Judge& judge) {
  if (judge.dialect == spaced_row && !passes_parity_test(row)) turn_over(row.back());
  return {std::move(row)};
}

Instance uniform(Random& random, int size, const Judge& judge) {
  std::string row = blank_row(size, judge);
  const int face_down = random.one_of({50, 50, 15, 85});
  for (char& card : row) card = random.percent(face_down) ? '1' : '0';
  return for_judge(std::move(row), judge);
}

Instance patterned(Random& random, int size, const Judge& judge) {
  std::string row = blank_row(size, judge);
  const std::string pattern = random.one_of({"0", "0", "1", "1", "01", "10", "001", "010", "110"});
  for (std::size_t card = 0; card < row.size(); ++card) row[card] = pattern[card % pattern.size()];
  const int last = static_cast<int>(row.size()) - 1;
  if (random.percent(50)) turn_over(row[random.one_of({0, last, random.between(0, last)})]);
  return for_judge(std::move(row), judge);
}

Instance many_flips(Random& random, int size, const Judge& judge) {
  std::string row = blank_row(size, judge);
  const int flipped = random.between(70, 100);
  for (std::size_t card = 0; card < row.size(); ++card) {
    if (random.percent(flipped)) flip(row, card);
  }
  return {std::move(row)};
}

Instance unsolvable(Random& random, int size, const Judge& judge) {
  Instance cards = uniform(random, std::max(2, size - (size + 1) % 3), judge);
  if (passes_parity_test(cards.row)) turn_over(cards.row.back());
  return cards;
}

}  // namespace

Scale Cards::scale(const Judge& /*judge*/) {
  return {.name = translatable("the number of cards"),
          .small = 8,
          .largest = longest_row,
          .most = std::numeric_limits<int>::max() - 1};
}

std::span<const CaseMaker> Cards::families() {
  static constexpr auto rows = std::to_array<CaseMaker>({
      {{"random", translatable("Random rows"), Sizes::mixed}, maker<uniform>},
      {{"tiny", translatable("The shortest rows that the judge allows"), Sizes::small},
       maker<uniform>},
      {{"max", translatable("Random rows of the greatest length"), Sizes::largest}, maker<uniform>},
      {{"patterned", translatable("All up, all down or striped, but for one card"), Sizes::mixed},
       maker<patterned>},
      {{"many-flips", translatable("Rows made by flipping most cards"), Sizes::mixed},
       maker<many_flips>},
      {{"unsolvable", translatable("Rows with no solution"), Sizes::mixed},
       maker<unsolvable>,
       may_be_unsolvable},
  });
  return rows;
}

std::string Cards::case_format(const Judge& judge) {
  return judge.dialect == spaced_row ? fmt::format("card[{}] in 0..1", legal_cards)
                                     : fmt::format("row is 1..{} of \"01\"", legal_cards);
}

std::vector<Measure> Cards::measures(const Instance& cards, const Judge& judge) {
  const Scale sizes = scale(judge);
  return {{tr(sizes.name), static_cast<int>(cards.row.size()), sizes.largest}};
}

}  // namespace prunery::cards
