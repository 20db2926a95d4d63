// What every task must do with its files, and the values that each problem is known to give.

#include <gmock/gmock.h>

#include "builtin/common/builtin_problem.hpp"
#include "builtin/common/task_files.hpp"
#include "builtin/registry.hpp"
#include "core/trickle.hpp"

namespace prunery {
namespace {

using testing::HasSubstr;

std::string replaced(std::string_view text, char symbol, std::string_view with) {
  std::string result;
  for (const char& each : text) result += each == symbol ? with : std::string_view(&each, 1);
  return result;
}

/// In these tables a slash ends a line.
std::string file_of(std::string_view lines) { return replaced(lines, '/', "\n") + '\n'; }

class EveryTask : public testing::TestWithParam<std::string> {
 protected:
  Task task = task_named(GetParam());
  const std::unique_ptr<Problem> problem = builtin_problem(task, Edition::widest);
  std::string sample{sample_input(task)};
};
INSTANTIATE_TEST_SUITE_P(Names, EveryTask, testing::ValuesIn(task_names()),
                         [](const auto& test) { return test.param; });

TEST_P(EveryTask, AnswersItsSample) {
  EXPECT_EQ(solved(task, sample), Outcome{.answers = std::string(sample_answer(task))});
}

TEST_P(EveryTask, WritesItsSampleBackAndFindsItLegal) {
  EXPECT_TRUE(problem->inputs().is_legal(sample));
  EXPECT_EQ(input_file(task, read_cases(task, sample)), sample);
  EXPECT_EQ(better_fitting_judge(task, sample, true), nullptr);
}

TEST_P(EveryTask, SolvesButDoesNotValidateFilesAsPeopleSaveThem) {
  const std::size_t terminator = task.judge.terminator.size();
  const std::vector<std::string> variants = {
      replaced(sample, '\n', "\r\n"),
      replaced(sample, '\n', "\r"),
      replaced(sample, '\n', " \t\n\n"),
      replaced(sample, '\n', " "),
      replaced(replaced(sample, ' ', "\u00A0"), '\n', "\u3000\n"),
      "\xEF\xBB\xBF" + sample,
      sample + "\x1A",
      sample.substr(0, sample.size() - 1) + "\x1A",
      sample.substr(0, sample.size() - 1 - terminator),
  };
  const Outcome clean = solved(task, sample);
  for (const std::string& variant : variants) {
    SCOPED_TRACE(printable(variant));
    EXPECT_EQ(solved(task, variant), clean);
    EXPECT_EQ(solved(task, variant, 1), clean);
    EXPECT_FALSE(problem->inputs().is_legal(variant));
    EXPECT_EQ(better_fitting_judge(task, variant, true), nullptr);
  }
}

TEST_P(EveryTask, WarnsOfAnEmptyFile) {
  EXPECT_EQ(solved(task, " \n"), Outcome{.warnings = "1:1: the input is empty"});
  EXPECT_FALSE(problem->inputs().is_legal(""));
}

TEST(Formats, GiveTheKnownAnswers) {
  const std::vector<std::array<std::string_view, 3>> known = {
      {"cheese", "2 2/0 0/0 1/2 2/0 0/1 0/2 1/0 1/3 2/2 1/0 0/1 0/-1 -1", "0/1/6/1"},
      {"UVa10259", "2//1 1/7//2 1/0 1/3 2", "7//6"},
      {"escape", "2/4 4/####/##.#/#@../####/4 4/####/#..#/#@../####", "-1/4"},
      {"escape", "2/5 5/#####/#..##/#..@#/#..##/##.##/4 5/####./#..@#/#...#/#####", "-1/-1"},
      {"escape", "2/2 3/###/##@/1 1/@", "0/0"},
      {"lift", "3 1 2/2 2 1/1 1 1/0/0", "2/0"},
      {"cards", "001/010/10000000000000000000/1/0", "2/3/NO/1/0"},
      {"sticks", "4/4 3 3 2/6/3 3 2 2 2 2/6/8 13 6 4 2 3/7/63 2 44 12 60 35 60/0", "6/7/18/276"},
      {"cerc95", "7/63 2 44 12 60 35 60/2/51 64/0", "93/0"},
      {"luogu1120", "7/63 2 44 12 60 35 60", "93"},
  };
  for (const auto& [name, input, answers] : known) {
    EXPECT_EQ(solved(task_named(name), file_of(input)), Outcome{.answers = file_of(answers)})
        << input;
  }
}

TEST(Formats, SayWhereAndWhyReadingStopped) {
  // The task, its input, the answers that still come out, and the error.
  const std::vector<std::array<std::string_view, 4>> faults = {
      {"cheese", "1 1/5/2 1/1 2/3", "5\n",
       "6:1: case 2: expected an amount of cheese (0 to 1000000000), found the end"},
      {"cheese", "16001 1", "", "1:1: case 1: expected the grid's side n (1 to 16000)"},
      {"cheese", "1 1/5/-1 4", "5\n", "3:4: expected the rest of the last line"},
      {"escape", "2/1 1/@", "0\n", "4:1: case 2: expected the map's height"},
      {"escape", "1/2 3/@./...", "",
       "3:3: case 1: expected '.', '#' or '@' as tile 3 of 3 in row 1"},
      {"escape", "1/2 3/@.../..", "", "3:4: case 1: expected row 1 to end after 3 tiles"},
      {"escape", "1/2 2/@./.@", "", "4:2: case 1: expected one '@' in this map, found a second"},
      {"escape", "1/1 2/..", "", "3:3: case 1: expected one '@' in this map, found none"},
      {"lift", "2 1 2/1 1/2 1 2/1 one", "1\n", "4:3: case 2: expected a floor's number K"},
      {"cards", "011/1/0/0120", "1\n1\n0\n",
       "4:3: case 4: expected a card, '0' or '1', found \"20\""},
      {"poj3185", "0 1 1", "", "2:1: case 1: expected card 4 of 20"},
      {"sticks", "1/5/2/3 0", "5\n", "4:3: case 2: expected a piece's length (1 to 1000000)"},
  };
  for (const auto& [name, input, answers, error] : faults) {
    const Outcome outcome = solved(task_named(name), file_of(input));
    EXPECT_EQ(outcome.answers, answers) << input;
    EXPECT_THAT(outcome.error, testing::StartsWith(std::string(error)));
    EXPECT_EQ(solved(task_named(name), file_of(input), 1), outcome) << input;
  }
}

TEST(Formats, WarnOfLeftoversAndOfFloorsAboveTheRoof) {
  EXPECT_EQ(solved(task_named("sticks"), file_of("1/4/0/1/5")),
            (Outcome{"4\n", "4:1: data after the terminator \"0\" is ignored", ""}));
  const Outcome outside = solved(task_named("lift"), file_of("2 1 3/1 1/2 5 5/1 1/0"));
  EXPECT_EQ(outside.answers, "-1\n0\n");
  EXPECT_THAT(outside.warnings, HasSubstr("case 1: floor 3 is above the top floor, 2"));
}

TEST(Formats, NameTheJudgeWhoseFramingFits) {
  const std::vector<std::array<std::string_view, 2>> confusions = {
      {"cheese", "uva10259"}, {"uva10259", "hdu1078"},  {"cards", "poj3185"},
      {"poj3185", "hdu2209"}, {"luogu1135", "hdu1548"}, {"luogu1120", "hdu1455"}};
  for (const auto& [asked, real] : confusions) {
    const Judge* found =
        better_fitting_judge(task_named(asked), sample_input(task_named(real)), true);
    EXPECT_EQ(found == nullptr ? "nothing" : found->name, real);
  }
}

TEST(Formats, ValidateSaysWhereAndWhy) {
  const std::vector<std::array<std::string, 3>> faults = {
      {"cheese", "1 101/0/-1 -1", "1:3: case 1: expected the longest move k (1 to 100), found 101"},
      {"cheese", "1 1/07/-1 -1", "2:1: case 1: 07 has a leading zero"},
      {"cheese", "1 1/7", "3:1: expected the last line, -1 -1, found the end of the file"},
      {"uva10259", "1/1 1/7", "2:1: case 1: expected a blank line"},
      {"escape", "101", "1:1: expected the number of cases (1 to 100)"},
      {"escape", "1/1 2/..", "2:1: case 1: expected one '@'"},
      {"escape", "1/1 2/@@", "3:2: case 1: expected a tile"},
      {"lift", "2 1 3/1 1/0", "1:5: case 1: expected the target floor B (1 to 2), found 3"},
      {"lift", "2 1 2/1/0", "2:2: case 1: expected a space and 1 more"},
      {"lift", "2 1 2/1 1/0/", "4:1: expected the end of the file"},
      {"cards", "1/" + std::string(21, '0'), "2:21: case 2: expected the end of the line"},
      {"poj3185", "1" + replaced(std::string(19, '0'), '0', " 0"), "this row has no solution"},
      {"sticks", "1/51/0", "2:1: case 1: expected a piece's length (1 to 50)"},
      {"cerc95", "65", "(1 to 64)"},
      {"luogu1120", "66", "(1 to 65)"},
  };
  for (const auto& fault : faults) {
    const std::string input = file_of(fault[1]);
    TextSource source(input);
    EXPECT_THAT([&] { validate(task_named(fault[0]), source); },
                testing::ThrowsMessage<InputError>(HasSubstr(fault[2])));
  }
}

}  // namespace
}  // namespace prunery
