#include "diagnose/repair/neighbours.hpp"

#include <gmock/gmock.h>

#include <set>

namespace prunery::diagnose {
namespace {

using testing::Each;
using testing::MatchesRegex;

TEST(Neighbours, KeepTheCountsAndStayWithinTheValuesSeen) {
  const std::vector<std::string> inputs = {"5 70\n1 2 3 4 9\n", "6 79\n2 2 2 5 7 1\n"};
  const std::vector<std::string> made = neighbours_of(inputs, 50, 1);
  EXPECT_EQ(std::set(made.begin(), made.end()).size(), 50);
  EXPECT_THAT(made, Each(MatchesRegex("(5 7[0-9]\n([1-9] ){4}|6 7[0-9]\n([1-9] ){5})[1-9]\n")));
  EXPECT_THAT(made, Each(testing::Not(testing::AnyOfArray(inputs))));
}

TEST(Neighbours, KeepAWordsLengthAndAlphabet) {
  const std::vector<std::string> made = neighbours_of(std::vector<std::string>{"3\nab.\n"}, 9, 1);
  EXPECT_THAT(made, testing::SizeIs(testing::Gt(3)));
  EXPECT_THAT(made, Each(MatchesRegex("3\n[ab.]{3}\n")));
}

TEST(Neighbours, OfNothingAreNone) {
  EXPECT_THAT(neighbours_of({}, 9, 1), testing::IsEmpty());
  EXPECT_THAT(neighbours_of(std::vector<std::string>{""}, 9, 1), testing::IsEmpty());
}

}  // namespace
}  // namespace prunery::diagnose
