#include "builtin/cards/short_rows.hpp"

#include <numeric>
#include <string>

#include "prunery/cards.hpp"
#include "solvers/every_path.hpp"

namespace prunery::cards {
namespace {

using ShortCardRows = EveryPath;
INSTANTIATE_TEST_SUITE_P(Paths, ShortCardRows, every_path());

TEST_P(ShortCardRows, AnswerAsTheLibraryDoesAndStopAtTheEndOfARow) {
  const std::array blanks = {"\n", "\r\n", " ", "\n\n  "};
  for (int round = 0; round < 300; ++round) {
    const int longest = std::array{1, 3, 20, 63, 64, 200}[round % 6];
    std::string text;
    std::vector<std::size_t> ends = {0};
    std::vector<std::string> answers;
    std::size_t rows_before_a_long_one = 0;
    for (int count = between(1, 1500); count > 0; --count) {
      Instance cards;
      for (const int card : numbers(between(1, longest), 0, 1)) cards.row += "01"[card];
      if (cards.row.size() < 64 && rows_before_a_long_one == answers.size())
        ++rows_before_a_long_one;
      const auto flips = answer(cards);
      answers.push_back(flips ? std::to_string(*flips) + '\n' : "NO\n");
      text += blanks[between(0, round % 4)] + cards.row;
      ends.push_back(text.size());
    }

    std::string printed;
    const auto [count, bytes] = answer_short_rows(text, printed);
    ASSERT_LE(count, rows_before_a_long_one);
    ASSERT_GE(bytes, ends[count]);
    ASSERT_EQ(text.substr(ends[count], bytes - ends[count]).find_first_of("01"), std::string::npos);
    ASSERT_EQ(printed, std::accumulate(answers.begin(), answers.begin() + count, std::string()));
    // It leaves at most three blocks of text before whatever stops it.
    ASSERT_TRUE(count >= 500 || bytes + 192 >= ends[rows_before_a_long_one]) << round;
  }
}

}  // namespace
}  // namespace prunery::cards
