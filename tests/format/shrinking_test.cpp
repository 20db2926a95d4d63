#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "format/descriptions.hpp"
#include "format/simplifications.hpp"
#include "format/validate.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

/// As the engine does it: after a success it goes on from the same place in the new list.
template <class Fails>
std::string shrunk(const Description& description, const std::string& input, const Fails& fails) {
  std::string best = input;
  Simplifications ways = simplifications(description, best);
  for (std::size_t index = 0; index < ways.count;) {
    const auto simpler = ways.at(index);
    EXPECT_TRUE(!simpler || (is_legal(description, *simpler) && is_simpler(*simpler, best)));
    if (simpler && fails(*simpler)) {
      ways = simplifications(description, best = *simpler);
    } else {
      ++index;
    }
  }
  return best == input ? best : shrunk(description, best, fails);
}

TEST(Shrinker, EveryStepIsLegalAndItEndsSmall) {
  for (const std::string_view text : sample_descriptions) {
    const Description description(text);
    const std::string large = generated(description, {.size = 12});
    EXPECT_LE(shrunk(description, large, [](const std::string&) { return true; }).size(), 24)
        << text;
  }
}

TEST(Shrinker, FirstNumbersFromTheStartWhatALargeNumberOnlyBounds) {
  const Description description("n in 1..200000; q in 1..9\nq times:\n  u in 1..n; v in 1..n");
  EXPECT_EQ(simplifications(description, "90000 2\n700 80000\n80000 5\n").at(0), "3 2\n2 3\n3 1\n");
}

TEST(Shrinker, CanRaiseTheAmountsAndLeaveTheRest) {
  const Description description("n in 1..9\nn times:\n  u in 1..n; k in 1..5; w in 0..10^9");
  EXPECT_EQ(with_highest_amounts(description, "2\n2 3 77\n1 4 0\n"),
            "2\n2 3 1000000000\n1 4 1000000000\n");
  EXPECT_EQ(with_highest_amounts(Description("k in 1..5"), "3\n"), std::nullopt);
}

TEST(Shrinker, KeepsWhatTheFailureNeeds) {
  const auto has_word = [](std::string_view wanted) {
    return [wanted](const std::string& file) {
      return std::ranges::count(words_of(file), wanted) > 0;
    };
  };
  EXPECT_EQ(shrunk(Description("n in 1..9\na[n] in 1..999"), "5\n31 5 777 12 9\n", has_word("777")),
            "1\n777\n");
  EXPECT_EQ(shrunk(Description("n in 1..9\ntree n; w in 1..99"), "5\n1 2 8\n2 3 9\n3 4 77\n4 5 6\n",
                   has_word("77")),
            "2\n1 2 77\n");
  const auto has_x = [](const std::string& file) { return contains(file, "x"); };
  EXPECT_EQ(shrunk(Description("h in 1..9; w in 1..9\ngrid h w of \".x@\" one \"@\""),
                   "3 3\n@..\n...\n..x\n", has_x),
            "1 2\n@x\n");
}

TEST(Shrinker, ACountFallsWithTheVertexThatNeedsIt) {
  const Description description("n in 2..1000; m in 1..500\ngraph n m directed; w in 1..1000");
  const auto overruns = [](const std::string& file) {
    const auto numbers = numbers_in(file);
    for (std::size_t from = 2; from < numbers.size(); from += 3) {
      if (numbers[from] >= 112) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk(description, generated(description, {}), overruns), "112 1\n112 1 1\n");
}

TEST(Shrinker, ACapacityFallsWithItsWeights) {
  const auto fill_it_exactly = [](const std::string& file) {
    const auto numbers = numbers_in(file);
    return numbers[0] > 1 && std::reduce(numbers.begin() + 2, numbers.end()) == numbers[1];
  };
  EXPECT_EQ(shrunk(Description("n in 1..9; c in 1..10^6\nn times:\n  w in 1..10^6"),
                   "4 102368\n7919\n31337\n52103\n11009\n", fill_it_exactly),
            "2 2\n1\n1\n");
}

TEST(Shrinker, RowsThatFailOnlyAmongThemselvesAreFound) {
  // With any other row, it fails only if no row at all is missing.
  const Description description("n in 1..30\nn times distinct:\n  x in 1..99; y in 1..99");
  std::string input = "27\n";
  for (int row = 0; row < 27; ++row)
    input +=
        std::to_string(10 + row) + (row % 6 == 1 ? " 1\n" : " " + std::to_string(50 + row) + "\n");
  const auto fails = [&](const std::string& file) {
    const auto numbers = numbers_in(file);
    int level = 0;
    for (std::size_t y = 2; y < numbers.size(); y += 2) level += numbers[y] == 1 ? 1 : 0;
    return file == input || (level == 5 && numbers[0] <= 7);
  };
  EXPECT_EQ(shrunk(description, input, fails), "5\n1 1\n2 1\n3 1\n4 1\n5 1\n");
}

TEST(Shrinker, ParentsAreRenumbered) {
  const auto marked_at_depth_three = [](const std::string& file) {
    const auto numbers = numbers_in(file);
    const std::int64_t count = numbers[0];
    for (std::int64_t vertex = 1; vertex <= count; ++vertex) {
      int depth = 0;
      for (std::int64_t up = vertex; up > 1; up = numbers[up - 1]) ++depth;
      if (depth == 3 && numbers[count - 1 + vertex] == 77) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk(Description("n in 2..20\np[n-1] in 1..index\nc[n] in 1..99"),
                   "9\n1 1 2 3 3 2 6 4\n5 6 7 8 9 10 11 77 12\n", marked_at_depth_three),
            "4\n1 2 3\n1 1 1 77\n");
}

TEST(Shrinker, ANameChangesWhereverItIsUsed) {
  const Description description(
      "n in 2..9; m in 1..9\nn times:\n  s is 1..9 of \"a-z\" distinct\nm times:\n  a from s; b "
      "from s\n  require a != b");
  const auto one_is_first_twice = [](const std::string& file) {
    std::set<std::string_view> firsts;
    for (const std::string_view line : lines_of(file)) {
      if (contains(line, " ") && !firsts.insert(words_of(line).front()).second) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk(description, "4 3\nann\nbob\ncyd\ndee\ndee cyd\nann bob\ndee bob\n",
                   one_is_first_twice),
            "2 2\na\nb\na b\na b\n");
}

TEST(Shrinker, ATextThatMustComeTwiceShrinksInBothPlaces) {
  const auto repeats_only_one = [](const std::string& file) {
    const auto words = words_of(file);
    return words[0] == words[2] && words[0] != words[1];
  };
  EXPECT_EQ(shrunk(Description("s[2] is 1..9 of \"a-z\"\nt is 1..9 of \"a-z\""),
                   "walnut pecan\nwalnut\n", repeats_only_one),
            "a b\na\n");
}

TEST(Shrinker, StaysWithinPromises) {
  const auto has = [](std::string_view part) {
    return [part](const std::string& file) { return contains(file, part); };
  };
  EXPECT_EQ(shrunk(Description("s is 2..20 of \"()[]\" balanced"), "([])[(([]()))]\n", has("[(")),
            "[()]\n");
  EXPECT_EQ(shrunk(Description("n in 1..10^30"), "123456789012345678901234567\n", has("90")),
            "90\n");
  EXPECT_EQ(shrunk(Description("s is 1..9 of \"a-z\" ~ \".\" ~ e in {png, txt}"), "notes.txt\n",
                   has("txt")),
            "a.txt\n");
  EXPECT_EQ(shrunk(Description("n in 1..9\na[n] in 1..999 distinct\nrequire a % 7 == 0"),
                   "4\n70 994 7 343\n", has("343")),
            "1\n343\n");
}

}  // namespace
}  // namespace prunery::format
