#include <gmock/gmock.h>

#include "builtin/common/solving/pipeline.hpp"
#include "builtin/common/teaching/claim.hpp"
#include "teaching/random_cases.hpp"

namespace prunery::teaching_test {
namespace {

using testing::HasSubstr;

/// "confirmed", or what the check has to say.
std::string verdict(std::string_view name, std::string_view input, std::string_view json) {
  const Task task = task_named(name);
  TextSource source(json);
  Reader reader(source);
  Claim claim(reader, 1);
  try {
    task.problem.check(claim, case_of(task, input), task.judge);
  } catch (const Rejected& fault) {
    return fmt::format("wrong: {}", fault.what());
  }
  return claim.unconfirmed().empty() ? "confirmed" : joined(claim.unconfirmed(), "\n");
}

std::string claim_of(std::string_view answer, std::string_view witness) {
  return fmt::format(R"({{"case": 1, "answer": {}, "witness": {}}})", answer, witness);
}

std::string solved(std::string_view name, std::string_view input) {
  const Task task = task_named(name);
  const std::string file = input_file(task, std::array{case_of(task, input)});
  TextSource source(file);
  std::string json;
  solve_all(task, source, {.json = true, .write = [&](std::string_view text) { json += text; }});
  return json;
}

TEST(Check, ConfirmsTheSolverOnRandomCases) {
  for (const char* const name : problem_names) {
    for (const auto& [scale, count] : {std::pair{12, 300}, std::pair{100, 10}}) {
      RandomCases cases(scale);
      for (int done = 0; done < count; ++done) {
        const std::string input = cases.next(name);
        ASSERT_EQ(verdict(name, input, solved(name, input)), "confirmed") << name << ' ' << input;
      }
    }
  }
}

TEST(Check, RejectsAnyOtherAnswerOnRandomCases) {
  for (const char* const name : problem_names) {
    RandomCases cases(12);
    for (int done = 0; done < 100; ++done) {
      const std::string input = cases.next(name);
      const Task task = task_named(name);
      const Answer answer = task.problem.answer(case_of(task, input), task.judge, {});
      if (!answer) continue;
      ASSERT_THAT(verdict(name, input, claim_of("null", "null")),
                  HasSubstr("wrong: it claims no solution"));
      const std::string json = solved(name, input);
      const std::string one_more = fmt::format(R"({{"case": 1, "answer": {}{})", *answer + 1,
                                               json.substr(json.find(R"(, "witness")")));
      ASSERT_THAT(verdict(name, input, one_more), HasSubstr("but the witness comes to")) << input;
    }
  }
}

struct Corruption {
  const char* answer;
  const char* witness;
  const char* complaint;
};

void expect_rejected(const char* name, const char* input,
                     std::initializer_list<Corruption> corruptions) {
  for (const auto& [answer, witness, complaint] : corruptions) {
    const std::string found = verdict(name, input, claim_of(answer, witness));
    EXPECT_THAT(found, testing::StartsWith("wrong: ")) << witness;
    EXPECT_THAT(found, HasSubstr(complaint)) << witness;
  }
}

TEST(Check, NamesEachFaultOfARoute) {
  expect_rejected("cheese", "3 1  1 2 5  10 11 6  12 12 7",
                  {{"0", "[]", "empty"},
                   {"2", "[[0,1]]", "starts at (0,1)"},
                   {"12", "[[0,0],[1,1]]", "step 1, from (0,0) to (1,1), is not along"},
                   {"6", "[[0,0],[0,2]]", "goes 2 cells, but k is 1"},
                   {"2", "[[0,0],[0,0]]", "not more"},
                   {"35", "[[0,0],[1,0],[2,0],[2,1]]", "step 3, from (2,0) to (2,1)"},
                   {"1", "[[0,0],[-1,0]]", "step 1 goes to (-1,0), which is off the grid"},
                   {"1", "[[0,0],[4294967297,0]]", "off the grid"},
                   {"1", "[[0,0,0]]", "not [row, column]"},
                   {"1", "[0]", "not a list"},
                   {"23", "[[0,0],[1,0],[2,0]]", "23 is not the best: 37 is possible"},
                   {"37", "null", "no witness"},
                   {"null", "[[0,0]]", "the witness is not"}});
}

TEST(Check, NamesEachFaultOfAWalk) {
  expect_rejected("escape", "4 4 #### #..# #@.. ####",
                  {{"0", "[]", "empty"},
                   {"0", "[[2,3]]", "starts at (2,3)"},
                   {"2", "[[2,1],[2,2],[2,3]]", "step 2, from (2,2) to (2,3), goes straight on"},
                   {"1", "[[2,1],[3,1]]", "into a wall"},
                   {"1", "[[2,1],[2,3]]", "shares a side"},
                   {"2", "[[2,1],[2,2],[2,1]]", "turns round"},
                   {"1", "[[2,1],[1,1]]", "ends at (1,1)"},
                   {"5", "[[2,1],[1,1],[1,2],[2,2],[2,3],[2,2]]", "step 5"},
                   {"null", "null", "4 is possible"}});
  expect_rejected("escape", "3 4 #### .@.. ####", {{"2", "[[1,1],[1,2],[1,3]]", "1 is possible"}});
}

TEST(Check, NamesEachFaultOfARide) {
  expect_rejected("lift", "5 1 5  3 3 1 2 5",
                  {{"0", "[]", "empty"},
                   {"1", "[2,5]", "starts on floor 2"},
                   {"1", "[1,5]", "step 1, from floor 1 to floor 5, moves 4 floors, but K is 3"},
                   {"2", "[1,4,6]", "step 2, from floor 4 to floor 6, is not within"},
                   {"1", "[1,-9223372036854775808]", "not within"},
                   {"2", "[1,4,2]", "ends on floor 2"},
                   {"0", "[[1]]", "not a number"}});
  expect_rejected("lift", "2 1 2  1 1", {{"3", "[1,2,1,2]", "1 is possible"}});
  expect_rejected("lift", "2 3 2  1 1", {{"1", "[3,2]", "not within"}});
  EXPECT_EQ(verdict("lift", "2 3 3  1 1", claim_of("0", "[3]")), "confirmed");
  EXPECT_EQ(verdict("lift", "2 1 3  1 1", claim_of("null", "null")), "confirmed");
}

TEST(Check, NamesEachFaultOfTheFlips) {
  expect_rejected("cards", "011",
                  {{"1", "[4]", "step 1 flips card 4"},
                   {"2", "[3,0]", "step 2 flips card 0"},
                   {"1", "[2]", "card 1 face down"},
                   {"3", "[1,3,1]", "1 is possible"}});
  EXPECT_EQ(verdict("cards", "001", claim_of("2", "[2,1]")), "confirmed");
}

TEST(Check, NamesEachFaultOfAPacking) {
  expect_rejected(
      "sticks", "4  4 3 3 2",
      {{"6", "[[4,2],[4,2]]", "stick 2 uses a piece of 4"},
       {"6", "[[4,2]]", "a piece of 3 is in no stick"},
       {"7", "[[4,3],[3,2]]", "stick 2 has length 5"},
       {"6", "[[4,2],[3,3],[]]", "stick 3 is empty"},
       {"6", "[[4,2],[3,3]]", "length 4 fails: it is missing"},
       {"6", R"([[4,2],[3,3]], "refutations": [{"length": 4, "kind": "no-subset", "piece": 4}])",
        "the refutation of length 4 fails"},
       {"6", R"([[4,2],[3,3]], "refutations": [{"length": 6, "kind": "search"}])", "no candidate"},
       {"6",
        R"([[4,2],[3,3]], "refutations": [{"length": 4, "kind": "search"}, {"length": 4, "kind": "search"}])",
        "twice"},
       {"12",
        R"([[4,3,3,2]], "refutations": [{"length": 4, "kind": "search"}, {"length": 6, "kind": "search"}])",
        "6 is possible"}});
}

TEST(Check, SeesThroughAFalseSearchOfManyPieces) {
  const std::vector<int> pieces(59, 7);
  EXPECT_THAT(
      verdict(
          "sticks", "59 " + joined(pieces, " "),
          claim_of("413", fmt::format(R"([[{}]], "refutations": [{{"length": 7, "kind": "search"}},
                                                   {{"length": 59, "kind": "search"}}])",
                                      joined(pieces, ",")))),
      HasSubstr("7 is possible"));
}

TEST(Check, SaysWhichSearchItCouldNotRepeat) {
  // The total is twice a prime. Even pieces cannot make an odd half, but a search is slow to see
  // it.
  std::vector<int> pieces = {110};
  for (int piece = 102; piece <= 196; piece += 2) pieces.push_back(piece);
  const auto verdict_on = [&](std::string_view reason) {
    return verdict(
        "sticks", fmt::format("49 {}", joined(pieces, " ")),
        claim_of("7262", fmt::format(R"([[{}]], "refutations": [{{"length": 3631, {}}}])",
                                     joined(pieces, ","), reason)));
  };
  EXPECT_THAT(verdict_on(R"("kind": "search")"),
              testing::StartsWith("could not confirm that length 3631 is impossible"));
  EXPECT_EQ(verdict_on(R"("kind": "remainder", "modulus": 2)"), "confirmed");
}

TEST(Check, CountsOnlyThePiecesThatTheJudgeDoes) {
  EXPECT_EQ(verdict("cerc95", "2  60 61", solved("cerc95", "2  60 61")), "confirmed");
  expect_rejected("cerc95", "2  60 5", {{"65", "[[60,5]]", "a piece of 60"}});
}

TEST(Check, SaysWhenACaseIsTooLargeForThePlainMethod) {
  std::string input = "1001 1001 ";
  for (int cell = 0; cell < 1001 * 1001; ++cell) input += "1 ";
  EXPECT_THAT(verdict("cheese", input, claim_of("1", "[[0,0]]")),
              HasSubstr("too large for the plain method"));
}

}  // namespace
}  // namespace prunery::teaching_test
