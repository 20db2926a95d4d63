#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "format/contents.hpp"
#include "format/descriptions.hpp"
#include "format/generate.hpp"
#include "format/validate.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

using testing::HasSubstr;

TEST(Generator, EveryFamilyIsLegalAndRepeatable) {
  for (const std::string_view text : sample_descriptions) {
    const Description description(text);
    check_satisfiable(description);
    for (const Family& family : families(description, true)) {
      for (const std::uint64_t seed : {1, 2}) {
        const std::string file = generated(description, {std::string(family.name), seed});
        ASSERT_TRUE(is_legal(description, file)) << text << '\n' << family.name;
        ASSERT_EQ(file, generated(description, {std::string(family.name), seed}));
      }
    }
  }
}

TEST(Generator, DrawsAndMutationsAreLegalAndSeldomStarve) {
  constexpr int draws = 60;
  for (const std::string_view text : sample_descriptions) {
    const Description description(text);
    Random random(5);
    int found = 0;
    for (int round = 0; round < draws; ++round) {
      const auto file = draw(description, random, round % 4 == 0 ? Sizes::mixed : Sizes::small, 5);
      if (!file) continue;
      ++found;
      ASSERT_TRUE(is_legal(description, *file)) << text << '\n' << *file;
      ASSERT_EQ(join(description, split(description, *file)), *file);
      const auto changed = mutate(description, *file, random);
      ASSERT_TRUE(!changed || (is_legal(description, *changed) && changed != file)) << text;
    }
    EXPECT_GE(found, draws * 9 / 10) << text;
  }
}

TEST(Generator, ASeedGivesTheseBytesEverywhere) {
  EXPECT_EQ(generated(Description("n in 1..4\na[n] in -99..99\ntree n"), {.seed = 7}),
            "4\n40 -58 -46 34\n2 3\n1 3\n4 3\n");
}

TEST(Generator, ReachesTheLimits) {
  const Description summed(sample_descriptions[0]);
  EXPECT_TRUE(generated(summed, {}).starts_with("1\n2000 "));
  EXPECT_TRUE(generated(summed, {.family = "many"}).starts_with("1000\n"));
  EXPECT_EQ(generated(Description("n in 1..3\na[n] in 1..10^9"), {.family = "highest"}),
            "3\n1000000000 1000000000 1000000000\n");
  EXPECT_TRUE(
      generated(Description(sample_descriptions[5]), {.family = "dense"}).starts_with("60 1770\n"));
  EXPECT_TRUE(
      generated(Description(sample_descriptions[5]), {.family = "sparse"}).starts_with("60 59\n"));
}

TEST(Generator, ListsEveryTinyInput) {
  const auto files = tiny_inputs(Description("n in 1..3\na[n] in -1..1"), 1000);
  EXPECT_EQ(std::set(files.begin(), files.end()).size(), 3 + 9 + 27);
  EXPECT_EQ(files.size(), 3 + 9 + 27);
  EXPECT_EQ(files.front(), "1\n0\n");
  for (const std::string_view text : sample_descriptions) {
    const Description description(text);
    for (const std::string& file : tiny_inputs(description, 50))
      ASSERT_TRUE(is_legal(description, file)) << text;
  }
}

TEST(Generator, NamesTheConditionThatNothingMeets) {
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"a in 1..9; b in 1..9\nrequire a + b > 18",
            "2:1: no input was found that meets `a + b > 18`"},
           {"n in 5..9\na[n] in 1..4 distinct", "enough values to be distinct"},
           {"n in 1..3; m in 4..9\ngraph n m simple", "such a graph exists"},
           {"n in 10^9..10^10\na[n] in 1..9", "larger than the limit"}}) {
    EXPECT_THAT([&file = text] { check_satisfiable(Description(file)); },
                testing::ThrowsMessage<DescriptionError>(HasSubstr(complaint)));
  }
}

TEST(Validator, NamesLineColumnAndCause) {
  for (const auto& [text, input, complaint] : std::vector<std::array<std::string, 3>>{
           {"n in 1..3\na[n] in 1..9", "2\n1 10\n", "2:3: "},
           {"n in 1..3\na[n] in 1..9", "2\n1 2 3\n", "expected the end of the line"},
           {"n in 1..3\na[n] in 1..9", "1\r\n1\r\n", "Windows line end"},
           {"n in 1..3\na[n] in 1..9 distinct", "2\n4 4\n", "2:3: "},
           {"n in 1..9\ntree n", "3\n1 2\n2 1\n", "3:1: this edge makes a cycle"},
           {"l in 1..9; r in 1..9\nrequire l <= r", "5 4\n", "`l <= r` is false: l = 5, r = 4"},
           {"until \"0\":\n  n in 1..9", "4\n", "closing line \"0\" is missing"},
           {"n in 0..9\nx in 1..9/n", "0\n1\n", "divides by zero"}}) {
    TextSource source(input);
    EXPECT_THAT(([&source, &file = text] { validate(Description(file), source); }),
                testing::ThrowsMessage<InputError>(HasSubstr(complaint)));
  }
}

TEST(Parser, NamesThePlaceOfAMistake) {
  for (const auto& [text, place] :
       std::vector<std::pair<std::string, std::string>>{{"n in 1..", "1:9: "},
                                                        {"n in 1..9\na[m] in 1..9", "2:3: "},
                                                        {"n in 1..9\nm in n..10^30", "2:"},
                                                        {"n in 1..5/0", "1:"},
                                                        {"n in 1..9\nn times:\nx in 1..9", "2:"},
                                                        {"n in 1.." + std::string(5000, '('), "1:"},
                                                        {"", "1:"}}) {
    EXPECT_THAT([&file = text] { Description{file}; },
                testing::ThrowsMessage<DescriptionError>(testing::StartsWith(place)))
        << text.substr(0, 30);
  }
}

TEST(Parser, ReadsAFileSavedOnWindows) {
  const Description saved("\xEF\xBB\xBFn in 1..9\r\n\r\nn times:\r\n\tx in 1..9\r\n");
  EXPECT_EQ(generated(saved, {}), generated(Description("n in 1..9\nn times:\n  x in 1..9\n"), {}));
}

}  // namespace
}  // namespace prunery::format
