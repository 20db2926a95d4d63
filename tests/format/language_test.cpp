// Each promise of the language, against a plain check of its own.

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <regex>
#include <set>

#include "format/descriptions.hpp"
#include "format/validate.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

using Words = std::vector<std::string>;
using Numbers = std::vector<std::int64_t>;

/// Holds the validator to `is_right` on every file of a layout, in which each @ is one of `words`,
/// and the generator to making only such files, and more than a few of them.
void expect_exactly(const std::string& text, std::string_view layout, const Words& words,
                    const std::function<bool(const Words&)>& is_right) {
  SCOPED_TRACE(text);
  const Description description(text);
  std::set<std::string> legal;
  const std::function<void(std::string, Words)> fill = [&](const std::string& file, Words chosen) {
    const std::size_t gap = file.find('@');
    if (gap == std::string::npos) {
      ASSERT_EQ(is_legal(description, file), is_right(chosen)) << file;
      if (is_right(chosen)) legal.insert(file);
      return;
    }
    chosen.emplace_back();
    for (const std::string& word : words) {
      chosen.back() = word;
      fill(std::string(file).replace(gap, 1, word), chosen);
    }
  };
  fill(std::string(layout), {});
  std::set<std::string> made;
  const std::regex blank("[ \n]");
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const auto file = draw(description, random, Sizes::small, 1);
    if (!file) continue;
    ASSERT_TRUE(legal.contains(*file)) << *file;
    made.insert(*file);
    EXPECT_EQ(tidied(description, std::regex_replace(*file, blank, " \t$& ")), *file);
  }
  EXPECT_GE(made.size(), std::min<std::size_t>(legal.size(), 4));
  EXPECT_FALSE(legal.empty());
}

void expect_of_numbers(const std::string& text, std::string_view layout,
                       const std::function<bool(const Numbers&)>& is_right) {
  expect_exactly(text, layout, {"1", "2", "3", "4", "5"},
                 [&](const Words& words) { return is_right(numbers_in(joined(words, " "))); });
}

Words all_words(std::string_view alphabet, std::size_t longest) {
  Words words = {""};
  for (std::size_t next = 0; words[next].size() < longest; ++next) {
    for (const char letter : alphabet) words.push_back(words[next] + letter);
  }
  return words;
}

TEST(Language, AConditionHoldsForEachItem) {
  expect_of_numbers("a[4] in 1..5\nrequire a % 2 == 0", "@ @ @ @\n", [](const Numbers& a) {
    return std::ranges::all_of(a, [](auto each) { return each == 2 || each == 4; });
  });
  expect_of_numbers("p[4] in 1..4 distinct\nrequire p != index", "@ @ @ @\n", [](const Numbers& p) {
    return std::ranges::is_permutation(p, Numbers{1, 2, 3, 4}) && p[0] != 1 && p[1] != 2 &&
           p[2] != 3 && p[3] != 4;
  });
  expect_of_numbers("l[2] in 1..5\nr[2] in 1..5\nrequire l < r", "@ @\n@ @\n",
                    [](const Numbers& all) { return all[0] < all[2] && all[1] < all[3]; });
  expect_of_numbers("a[3] in 1..5; k in 1..5\nrequire a < k", "@ @ @ @\n",
                    [](const Numbers& all) { return std::max({all[0], all[1], all[2]}) < all[3]; });
}

TEST(Language, AnEqualityOnAnArrayIsOfItsLastItem) {
  for (const std::string last : {"a", "a[3]"}) {
    expect_of_numbers("a[3] in 1..5\nrequire " + last + " == 5", "@ @ @\n",
                      [](const Numbers& a) { return a[2] == 5; });
  }
}

TEST(Language, EarlierItemsAndRows) {
  expect_of_numbers("a[3] in a[index-1]+1..5", "@ @ @\n",
                    [](const Numbers& a) { return a[0] < a[1] && a[1] < a[2]; });
  expect_of_numbers(
      "2 times:\n  l in 1..5; r in l..5\n  require l > r[index-1]", "@ @\n@ @\n",
      [](const Numbers& all) { return all[0] <= all[1] && all[1] < all[2] && all[2] <= all[3]; });
  expect_of_numbers("a[2] in 1..5\ni in 1..2; j in 1..a[i]", "@ @\n@ @\n",
                    [](const Numbers& all) { return all[2] <= 2 && all[3] <= all[all[2] - 1]; });
}

TEST(Language, PromisesOfColumns) {
  expect_of_numbers("2 times:\n  2 times:\n    x in 1..5 distinct", "@\n@\n@\n@\n",
                    [](const Numbers& x) { return x[0] != x[1] && x[2] != x[3]; });
  expect_of_numbers("2 times:\n  x in 1..5 sorted; y in 1..5 sorted distinct", "@ @\n@ @\n",
                    [](const Numbers& all) { return all[0] <= all[2] && all[1] < all[3]; });
  expect_exactly("2 times distinct x, y:\n  x in 1..2; w in 1..2; y in 1..2", "@ @ @\n@ @ @\n",
                 {"1", "2"}, [](const Words& all) { return all[0] != all[3] || all[2] != all[5]; });
  expect_exactly("3 times:\n  s is 1..2 of \"ab\" sorted", "@\n@\n@\n", all_words("ab", 2),
                 [](const Words& s) { return !s[0].empty() && std::ranges::is_sorted(s); });
  // A branch that does not fit takes its value back.
  const Description either(
      "3 times:\n  either:\n    x in 1..5 distinct; \"a\"\n  or:\n    y in 1..5; \"b\"");
  EXPECT_TRUE(is_legal(either, "1 a\n2 b\n2 a\n"));
  EXPECT_FALSE(is_legal(either, "1 a\n2 b\n1 a\n"));
}

TEST(Language, ValuesFromEarlierOnes) {
  expect_of_numbers("a[2] in 1..5\nb[2] from a distinct", "@ @\n@ @\n", [](const Numbers& all) {
    return all[0] != all[1] && std::minmax(all[0], all[1]) == std::minmax(all[2], all[3]);
  });
  expect_exactly("2 times:\n  s is 1..2 of \"ab\"\nx from s; y from s\nrequire x != y",
                 "@\n@\n@ @\n", {"a", "b", "aa", "ab", "ba", "bb"}, [](const Words& all) {
                   return all[0] != all[1] &&
                          std::minmax(all[0], all[1]) == std::minmax(all[2], all[3]);
                 });
}

TEST(Language, Quotas) {
  expect_exactly(R"(s is 1..4 of "abc" with 1.. of "a" with 0..1 of "b")", "@\n",
                 all_words("abc", 5), [](const Words& s) {
                   return s[0].size() <= 4 && contains(s[0], "a") &&
                          std::ranges::count(s[0], 'b') <= 1;
                 });
  expect_exactly(R"(grid 2 2 of ".#" one "S" with 2 of "#")", "@@\n@@\n", {".", "#", "S"},
                 [](const Words& cells) {
                   return std::ranges::is_permutation(cells, Words{".", "#", "#", "S"});
                 });
}

TEST(Language, BalancedBrackets) {
  expect_exactly("s is 1..5 of \"()[]x\" balanced", "@\n", all_words("()[]x", 5), [](Words s) {
    const bool is_empty = s[0].empty();
    std::erase(s[0], 'x');
    for (std::size_t at = 0;
         (at = std::min(s[0].find("()"), s[0].find("[]"))) != std::string::npos;)
      s[0].erase(at, 2);
    return !is_empty && s[0].empty();
  });
}

TEST(Language, WordsOfParts) {
  const auto matching = [](const char* pattern) {
    return [whole = std::regex(pattern)](const Words& words) {
      return std::regex_match(words[0], whole);
    };
  };
  expect_exactly(R"(s is 0..2 of "ab" ~ e in {b, bab}; "!")", "@ !\n", all_words("ab", 6),
                 matching("[ab]{0,2}(b|bab)"));
  expect_exactly("h in 0..2 digits 2 ~ \":\" ~ m in 1..2", "@\n", all_words("012:", 5),
                 matching("0[0-2]:[12]"));
  expect_exactly(R"(c is 1 of "A" ~ n in -1..1 ~ s is 0..1 of "0")", "@\n", all_words("A-01", 5),
                 matching("A(-1|0|1)0?"));
}

TEST(Language, KindsOfGraph) {
  const auto expect = [](const std::string& text,
                         const std::function<bool(const Numbers&)>& is_right) {
    expect_of_numbers(text, "@ @\n@ @\n", is_right);
  };
  expect("graph 5 2 ordered",
         [](const Numbers& ends) { return ends[0] < ends[1] && ends[2] < ends[3]; });
  expect("graph 5 2 loopless",
         [](const Numbers& ends) { return ends[0] != ends[1] && ends[2] != ends[3]; });
  expect("graph 5 2 distinct", [](const Numbers& ends) {
    return std::minmax(ends[0], ends[1]) != std::minmax(ends[2], ends[3]);
  });
}

TEST(Language, Functions) {
  expect_of_numbers("a in 1..5; b in 1..5\nrequire gcd(a, b) == 1", "@ @\n",
                    [](const Numbers& all) { return std::gcd(all[0], all[1]) == 1; });
}

TEST(Language, IntegersPast64Bits) {
  const Description description("n in -2*10^19+1..2^64-1");
  for (const char* const legal :
       {"0\n", "-1\n", "18446744073709551615\n", "-19999999999999999999\n"})
    EXPECT_TRUE(is_legal(description, legal)) << legal;
  for (const char* const wrong :
       {"\n", "-\n", "-0\n", "01\n", "1-1\n", "18446744073709551616\n", "-20000000000000000000\n"})
    EXPECT_FALSE(is_legal(description, wrong)) << wrong;
  EXPECT_EQ(generated(description, {.family = "highest"}), "18446744073709551615\n");
  EXPECT_TRUE(is_legal(Description("n in 0..2^63-1\nm in 0..n"), "9223372036854775807\n5\n"));
}

TEST(Language, ExactlyStandsOnEitherSideOfTheDecimals) {
  for (const char* const text : {"x in 0..1 decimals 3 exactly", "x in 0..1 decimals exactly 3"}) {
    EXPECT_TRUE(is_legal(Description(text), "0.500\n"));
    EXPECT_FALSE(is_legal(Description(text), "0.5\n"));
  }
}

TEST(Language, NewWordsAreStillFreeToBeNames) {
  const Description description(
      "from in 1..3; with in 1..3; gcd in 1..3\nrequire from <= with + gcd\ngraph from (gcd)");
  EXPECT_TRUE(is_legal(description, "2 1 1\n1 2\n"));
}

TEST(Language, PromisesAreKeptAtTheLargestSizeWithoutLuck) {
  for (const char* const rest :
       {"a[n] in 1..10^9 distinct\nrequire a % 2 == 0", "p[n] in 1..n distinct\nrequire p != index",
        "a[n] in a[index-1]+1..10^9",
        "n times:\n  x in 1..n distinct; t in 1..10^5 sorted distinct",
        "n times:\n  l in 1..10^9; r in l..10^9\n  require l > r[index-1]",
        "n times:\n  s is 1..9 of \"a-z\" distinct sorted", "s is n of \"()\" balanced",
        R"(s is n of "ab" with 1 of "b")",
        "n times:\n  s is 5 of \"a-z\" distinct\nn times:\n  t from s"}) {
    const Description description(std::string("n in 2..3000\n") + rest);
    for (const char* const family : {"random", "highest", "lowest"}) {
      const std::string file = generated(description, {.family = family});
      EXPECT_TRUE(file.starts_with("3000\n") && is_legal(description, file)) << rest << '\n'
                                                                             << family;
    }
  }
}

TEST(Language, MistakesAreNamed) {
  for (const auto& [text, complaint] : std::vector<std::array<std::string, 2>>{
           {"a in 1..9\nrequire lcm(a, 2) > 1",
            "2:9: there is no function lcm. The functions are: abs, gcd"},
           {"x in 1..9 distinct", "x has only one value"},
           {"x in 1..9\ny in 1..x[1]", "x has only one value"},
           {"x in 1..9\ny from x", "name an earlier array or column"},
           {"x in 1..9\n2 times distinct x:\n  y in 1..9", "name single items of this block"},
           {"s is 4 of \"ab\" balanced", "needs a pair of brackets"},
           {R"(s is 4 of "ab" with 1 of "c")", "must be among"},
           {"a[2] in 1..9 ~ \"x\"", "only single items"},
           {"s is 4 of \"ab\"\nrequire s != 3", "name of a string"},
           {"n in 10^30..10^20", "range of n is empty"}}) {
    EXPECT_THAT([&file = text] { Description{file}; },
                testing::ThrowsMessage<DescriptionError>(testing::HasSubstr(complaint)));
  }
}

TEST(Language, ABrokenPromiseIsNamed) {
  for (const auto& [text, input, complaint] : std::vector<std::array<std::string, 3>>{
           {"a[3] in 1..9\nrequire a > a[index-1]", "1 5 4\n",
            "is false: index = 3, a[2] = 5, a = 4"},
           {"s is 2 of \"ab\"; t is 2 of \"ab\"\nrequire s != t", "ab ab\n",
            R"(s = "ab", t = "ab")"},
           {"a[1] in 1..9\nx from a", "3\n4\n",
            "2:1: expected x (one of the values of a), found \"4\""},
           {"s is 4 of \"()\" balanced", "())(\n", "1:3: this bracket has no partner"},
           {"h in 0..23 digits 2 ~ \":\" ~ m in 0..59 digits 2", "07:61\n",
            "1:4: expected m (00 to 59), found \"61\""},
           {"n in 1..10^100", "0\n", "(1 to 1000...0000 (101 digits))"}}) {
    TextSource source(input);
    EXPECT_THAT(([&source, &file = text] { validate(Description(file), source); }),
                testing::ThrowsMessage<InputError>(testing::HasSubstr(complaint)));
  }
}

TEST(Comparison, SpacingCanCountWhileCaseDoesNot) {
  const Comparison comparison{.ignore_case = true, .exact_spaces = true};
  EXPECT_TRUE(same_output(comparison, "YES 1\r\n2\r\n", "yes 1\n2\n"));
  for (const char* const output : {"yes 1 2\n", "yes  1\n2\n", "yes 1\n2", "yes 1\n3\n"})
    EXPECT_FALSE(same_output(comparison, output, "yes 1\n2\n")) << output;
}

}  // namespace
}  // namespace prunery::format
