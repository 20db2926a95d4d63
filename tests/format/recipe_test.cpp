#include "format/recipe.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <queue>
#include <set>

#include "format/descriptions.hpp"
#include "format/validate.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

/// The most that any first recipe costs, of those that are targeted or of the others.
template <class Cost>
std::int64_t worst_cost(const Description& description, bool targeted, const Cost& cost) {
  std::int64_t worst = 0;
  for (const Recipe& recipe : first_recipes(description)) {
    if (is_targeted(recipe) != targeted) continue;
    if (const auto file = make(description, recipe, INT64_MAX))
      worst = std::max<std::int64_t>(worst, cost(numbers_in(*file)));
  }
  return worst;
}

TEST(Limits, ThatNoFileCanHoldAreKnown) {
  EXPECT_TRUE(is_too_large_to_reach(Description("n in 1..10^8\na[n] in 1..9\n")));
  EXPECT_FALSE(is_too_large_to_reach(Description("n in 1..1000\na[n] in 1..9\n")));
}

TEST(Recipes, AreLegalAndRepeatableAtEverySize) {
  for (const std::string_view text : sample_descriptions) {
    const Description description(text);
    Random random(3);
    std::vector<Recipe> recipes = first_recipes(description);
    for (int more = 0; more < 10; ++more)
      recipes.push_back(mutate(description, draw_recipe(description, random), random));
    std::size_t made = 0;
    for (const Recipe& recipe : recipes) {
      const std::int64_t size = random.one_of({0, 1, 7, 40});
      const auto file = make(description, recipe, size);
      ASSERT_EQ(file, make(description, recipe, size));
      ASSERT_TRUE(!file || is_legal(description, *file)) << text << '\n' << *file;
      made += file && !in_words(description, recipe, *file).empty() ? 1 : 0;
    }
    EXPECT_GE(made, recipes.size() / 2) << text;
  }
}

TEST(Recipes, MixTheHabitsOfTheirItems) {
  const Description description("s is 1..10^4 of \"A-Z\"\nt is 1..10^4 of \"A-Z\"");
  EXPECT_EQ(largest_size(description), 10'000);
  std::map<std::string, std::string> files;
  for (const Recipe& recipe : first_recipes(description)) {
    const std::string file = make(description, recipe, 2000).value();
    files[in_words(description, recipe, file)] = file;
  }
  const std::string& file = files["len(s) = 2,000; len(t) = 1; s: one letter; t: one letter"];
  ASSERT_FALSE(file.empty());
  EXPECT_EQ(file, std::string(2000, file[0]) + '\n' + file[0] + '\n');
}

TEST(Families, CoverEveryPairOfExtremesWithAnySeed) {
  const Description description(
      "n in 1..9; a in 1..999; b in 1..999; c in 1..999\nn times:\n  w in 1..999; v in 1..999");
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    std::set<std::array<int, 4>> seen;
    for (const Family& family : families(description)) {
      if (!family.name.starts_with("extremes") && family.name != "highest" &&
          family.name != "lowest")
        continue;
      const auto numbers = numbers_in(generated(description, {std::string(family.name), seed}));
      ASSERT_EQ(numbers[0], 9);
      for (int one = 1; one <= 5; ++one) {
        ASSERT_TRUE(numbers[one] <= 101 || numbers[one] >= 899);
        for (int other = 1; other < one; ++other)
          seen.insert({one, other, numbers[one] > 500 ? 1 : 0, numbers[other] > 500 ? 1 : 0});
      }
    }
    EXPECT_EQ(seen.size(), 4 * 10);
  }
}

TEST(Families, TheDefaultReachesLimitsThatTakeTensOfMegabytes) {
  const auto first_line = [](std::string_view text) {
    const std::string file = generated(Description(text), {});
    return file.substr(0, file.find('\n'));
  };
  EXPECT_EQ(first_line("n in 1..4000\ngrid n n of \"01\""), "4000");
  EXPECT_LT(std::stoi(first_line("n in 1..10^5\ngrid n n of \"01\"")), 3500);
}

TEST(Targeted, AQueueOfShortestPathsIsEmptiedAgainAndAgain) {
  const auto relaxations = [](const std::vector<std::int64_t>& numbers) {
    std::vector<std::vector<std::size_t>> out(numbers[0] + 1);
    for (std::size_t edge = 3; edge < numbers.size(); edge += 3) out[numbers[edge]].push_back(edge);
    std::vector<std::int64_t> distance(out.size(), INT64_MAX);
    std::vector<bool> waits(out.size());
    std::queue<std::int64_t> queue({numbers[2]});
    distance[numbers[2]] = 0;
    std::int64_t count = 0;
    for (; !queue.empty(); queue.pop()) {
      waits[queue.front()] = false;
      for (const std::size_t edge : out[queue.front()]) {
        const std::int64_t to = numbers[edge + 1];
        if (distance[queue.front()] + numbers[edge + 2] >= distance[to]) continue;
        distance[to] = distance[queue.front()] + numbers[edge + 2];
        ++count;
        if (!waits[to]) queue.push(to);
        waits[to] = true;
      }
    }
    return count;
  };
  const Description description(
      "n in 1..500; m in 1..1000; s in 1..n\ngraph n m directed; w in 0..10^9\nrequire sum(w) <= "
      "10^9");
  EXPECT_GT(worst_cost(description, true, relaxations), 500 * 500 / 16);
  EXPECT_GT(relaxations(numbers_in(generated(description, {.family = "anti-spfa"}))),
            500 * 500 / 16);
}

TEST(Targeted, AQuicksortSplitsOffOneItemAtATime) {
  const auto comparisons = [](std::vector<std::int64_t> numbers) {
    std::int64_t count = 0;
    for (std::vector<std::pair<int, int>> parts = {{1, numbers[0]}}; !parts.empty();) {
      const auto [first, last] = parts.back();
      parts.pop_back();
      if (first >= last) continue;
      const std::int64_t pivot = numbers[(first + last) / 2];
      int left = first;
      int right = last;
      while (left <= right) {
        while (numbers[left] < pivot) ++left;
        while (numbers[right] > pivot) --right;
        if (left <= right) std::swap(numbers[left++], numbers[right--]);
      }
      count += last - first;
      parts.insert(parts.end(), {{first, right}, {left, last}});
    }
    return count;
  };
  EXPECT_GT(worst_cost(Description("n in 1..400\na[n] in 1..10^9"), true, comparisons),
            400 * 399 / 2 - 1);
}

TEST(Targeted, ValuesShareABucket) {
  auto numbers = numbers_in(generated(Description("a[2000] in 1..10^9"), {.family = "anti-hash"}));
  constexpr int buckets_of_table = 2357;  // It has these from 1,110 values on.
  EXPECT_EQ(std::set(numbers.begin(), numbers.end()).size(), 2000);
  for (const std::int64_t number : numbers) ASSERT_EQ(number % buckets_of_table, 0);
}

TEST(Targeted, HalvesHaveTheSameHashModulo2To64) {
  const std::string text = generated(Description("s is 4096 of \"a-z\""), {.family = "thue-morse"});
  const auto hash = [&](std::size_t start) {
    std::uint64_t sum = 0;
    for (const char letter : text.substr(start, 2048)) sum = sum * 131 + letter;
    return sum;
  };
  EXPECT_NE(text.substr(0, 2048), text.substr(2048, 2048));
  EXPECT_EQ(hash(0), hash(2048));
}

/// The numbers of the first recipe that is described with these words.
std::vector<std::int64_t> numbers_of_pattern(const Description& description,
                                             std::string_view words) {
  for (const Recipe& recipe : first_recipes(description)) {
    const std::string file = make(description, recipe, INT64_MAX).value();
    if (contains(in_words(description, recipe, file), words)) return numbers_in(file);
  }
  return {0, 0};
}

TEST(Recipes, MakeGraphsInWhichFriendsOfFriendsAreFriends) {
  const Description description("n in 1..90; m in 0..300\ngraph n m simple");
  const auto groups = [&](std::string_view words) {
    const auto numbers = numbers_of_pattern(description, words);
    std::map<std::int64_t, std::set<std::int64_t>> circles;
    for (std::size_t end = 2; end < numbers.size(); ++end)
      circles[numbers[end]].insert({numbers[end], numbers[end ^ 1]});
    std::set<std::set<std::int64_t>> different;
    for (const auto& [vertex, circle] : circles) {
      different.insert(circle);
      for (const std::int64_t other : circle) EXPECT_EQ(circles[other], circle);
    }
    return std::pair(different.size(), numbers[1]);
  };
  EXPECT_THAT(groups("each pair joined"), testing::Pair(1, 25 * 24 / 2));
  EXPECT_THAT(groups("groups"), testing::Pair(testing::Gt(1), testing::Gt(100)));
}

TEST(Recipes, MakeConsecutiveValuesAndTwoLongLegs) {
  using testing::ElementsAre;
  EXPECT_THAT(numbers_of_pattern(Description("4 times:\n  x in 1..999 sorted"), "consecutive"),
              ElementsAre(996, 997, 998, 999));
  EXPECT_THAT(numbers_of_pattern(Description("p[6] in 0..index-1"), "one below"),
              ElementsAre(0, 0, 1, 2, 3, 4));
}

/// All that many draws make of the input.
std::set<std::string> doublings(std::string_view text, std::string_view input) {
  const Description description(text);
  Random random(1);
  std::set<std::string> all;
  for (int draw = 0; draw < 200; ++draw)
    all.insert(doubled(description, input, random).value_or(""));
  return all;
}

TEST(Doublings, GiveTheSecondCopyItsOwnVerticesValuesAndNames) {
  using testing::Contains;
  EXPECT_THAT(doublings("n in 1..9; m in 1..9; s in 1..n\ngraph n m simple", "3 1 2\n1 3\n"),
              Contains("6 2 2\n1 3\n4 6\n"));
  EXPECT_THAT(doublings("n in 1..9\na[n] in 0..99\nb[n] in 0..99", "2\n1 2\n2 1\n"),
              testing::IsSupersetOf(
                  {"4\n1 2 1 2\n2 1 2 1\n", "4\n1 1 2 2\n2 2 1 1\n", "4\n1 2 3 4\n2 1 4 3\n"}));
  EXPECT_THAT(doublings("n in 1..9\nn times:\n  s is 2 of \"ab\"", "1\naa\n"),
              Contains("2\naa\nab\n"));
  EXPECT_THAT(doublings("h in 1..9; w in 1..9\ngrid h w of \".#\"", "1 2\n.#\n"),
              Contains("2 4\n.#.#\n.#.#\n"));
}

TEST(Doublings, AreLegalAndLarger) {
  for (const std::string_view text : sample_descriptions) {
    const Description description(text);
    Random random(5);
    std::string input = draw(description, random, Sizes::small, 2).value_or("");
    for (int round = 0; round < 5; ++round) {
      const auto next = doubled(description, input, random);
      if (!next) continue;
      ASSERT_TRUE(is_legal(description, *next)) << text << '\n' << *next;
      ASSERT_GT(next->size(), input.size());
      input = *next;
    }
  }
}

TEST(Draws, UseNamesAgainAndPutPointsClose) {
  const Description names(
      "3 times distinct:\n  s is 5..9 of \"a-z\"\n4 times:\n  a is 5..9 of \"a-z\"");
  const Description points("x[9] in -10^9..10^9");
  Random random(1);
  int reused = 0;
  int close = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string file = draw(names, random, Sizes::small, 1).value();
    const auto words = words_of(file);
    reused += std::set(words.begin(), words.end()).size() == 3 ? 1 : 0;
    const auto [least, greatest] =
        std::ranges::minmax(numbers_in(draw(points, random, Sizes::small, 1).value()));
    close += least > 1000 && greatest < 999'999'000 && least < greatest && greatest - least <= 200
                 ? 1
                 : 0;
  }
  EXPECT_GE(reused, 20);
  EXPECT_GE(close, 3);
}

TEST(Mutations, TakeWishesAsValuesCountsAndWords) {
  const Description description("n in 1..999\na[n] in 1..10^9\ns is 1..20 of \"a-z\"");
  Random random(1);
  std::string all;
  for (int round = 0; round < 300; ++round)
    all +=
        '\n' +
        mutate(description, "3\n1 2 3\nabcdefgh\n", random, {{424242, 777}, {"txt"}}).value_or("");
  for (const char* const part : {" 424242", "\n777\n", "\nabcdetxt\n", "\ntxtdefgh\n", "\ntxt\n"})
    EXPECT_THAT(all, testing::HasSubstr(part));
}

TEST(Mutations, ClimbToTheMostInversions) {
  const Description description("n in 1..16\np[n] in 1..99");
  const auto inversions = [](const std::string& file) {
    const auto numbers = numbers_in(file);
    std::int64_t count = 0;
    for (auto each = numbers.begin() + 1; each != numbers.end(); ++each)
      count += std::count_if(each, numbers.end(), [&](auto later) { return later < *each; });
    return count;
  };
  Random random(1);
  std::string best = "1\n1\n";
  for (int round = 0; round < 3000; ++round) {
    const auto next = mutate(description, best, random);
    if (next && inversions(*next) >= inversions(best)) best = *next;
  }
  EXPECT_EQ(inversions(best), 16 * 15 / 2);
}

TEST(Draws, MostlyKeepSmallWhatOnlyBoundsTheQueries) {
  const Description description("n in 1..200000; q in 1..200000\nq times:\n  u in 1..n");
  Random random(1);
  int modest = 0;
  for (int round = 0; round < 200; ++round)
    modest += numbers_in(draw(description, random, Sizes::small, 1).value())[0] <= 12 ? 1 : 0;
  EXPECT_GT(modest, 160);
  EXPECT_LT(modest, 200);
}

TEST(Generate, CanUseUpAllDifferentRounds) {
  const Description description(
      "n in 60..60; q in n*(n-1)..n*(n-1)\nq times distinct:\n  u in 1..n; v in 1..n\n"
      "  require u != v");
  std::string input;
  generate(description, {}, [&](std::string_view part) { input += part; });
  EXPECT_EQ(std::ranges::count(input, '\n'), 1 + 60 * 59);
}

}  // namespace
}  // namespace prunery::format
