#include "prunery/cards.hpp"

#include <bit>
#include <stdexcept>

#include "builtin/cards/classic.hpp"
#include "builtin/cards/layout.hpp"
#include "builtin/common/solving/pipeline.hpp"
#include "builtin/registry.hpp"
#include "solvers/every_path.hpp"

namespace prunery::cards {
namespace {

using Cards = EveryPath;
INSTANTIATE_TEST_SUITE_P(Paths, Cards, every_path());

void check(const std::string& row, Answer right) {
  ASSERT_EQ(answer({row}), right) << row;
  const auto solution = solve({row});
  ASSERT_EQ(solution.has_value(), right.has_value());
  if (!solution) return;
  ASSERT_EQ(solution->flips, right);
  ASSERT_EQ(std::ssize(solution->positions), right);
  std::string padded = '0' + row + '0';
  for (const std::int64_t position : solution->positions) {
    for (const int offset : {-1, 0, 1}) padded.at(position + offset) ^= 1;
  }
  ASSERT_EQ(padded.substr(1, row.size()), std::string(row.size(), '0'));
}

TEST_P(Cards, AgreesWithTryingEverySetOfFlips) {
  for (int length = 1; length <= 14; ++length) {
    const unsigned rows = 1U << length;
    std::vector<Answer> fewest(rows);
    for (unsigned flips = 0; flips < rows; ++flips) {
      Answer& best = fewest[(flips ^ flips << 1 ^ flips >> 1) % rows];
      best = std::min<std::int64_t>(best.value_or(length), std::popcount(flips));
    }
    for (unsigned bits = 0; bits < rows; ++bits) {
      const std::string row = fmt::format("{:0{}b}", bits, length);
      ASSERT_NO_FATAL_FAILURE(check(row, fewest[bits]));
      ASSERT_EQ(naive({row}), fewest[bits]);
      ASSERT_EQ(length % 3 != 2 || passes_parity_test(row), fewest[bits].has_value());
    }
  }
}

TEST_P(Cards, AgreesAcrossWordAndBufferBoundariesStoredOrStreamed) {
  std::string input;
  std::string expected;
  for (int round = 0; round < 1500; ++round) {
    const int length =
        round % 500 == 7 ? 70'000 + round / 500 : between(1, round % 2 == 0 ? 66 : 260);
    std::string row;
    for (const int card : numbers(length, 0, 1)) row += "01"[card];
    const Answer right = naive({row});
    ASSERT_NO_FATAL_FAILURE(check(row, right));
    input += row + std::array{"\n", "\r\n", " ", "\u3000"}[between(0, 3)];
    expected += (right ? std::to_string(*right) : "NO") + '\n';
  }
  TextSource source(input);
  std::string got;
  solve_all(task_named("cards"), source, {.write = [&](std::string_view text) { got += text; }});
  EXPECT_EQ(got, expected);
}

TEST_P(Cards, RefusesBadInstances) {
  for (const std::string& bad : {std::string(), std::string("012"), std::string(64, '0') + ' '}) {
    EXPECT_THROW(std::ignore = answer({bad}), std::invalid_argument);
    EXPECT_THROW(std::ignore = solve({bad}), std::invalid_argument);
  }
}

}  // namespace
}  // namespace prunery::cards
