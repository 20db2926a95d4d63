// Which files and keys are used, and what is said of the rest. No program is built here.

#include "folder/opened.hpp"
#include "problem/stored_tests.hpp"

namespace prunery::folder_test {
namespace {

TEST(CleanSample, GivesWhatACleanFileGives) {
  using namespace std::string_literals;
  for (const std::string& pasted :
       {"2 -7\r\n4 5"s, "2 -7\r4 5\r"s,
        "\xEF\xBB\xBF"
        "2 -7\n4 5\n"s,
        "2 -7\r\n4 5\r\n\x1A"s, "2\u00A0-7\n4\u30005\n"s, "\u200B2 \u22127\n4 5\uFEFF\n"s,
        "2\xA0-7\n4\xA1\xA1"
        "5\n"s,
        "\xFF\xFE"
        "2\0 \0-\0"
        "7\0\n\0"
        "4\0 \0"
        "5\0"s,
        "Sample Input 1\n\n2 -7\n4 5\n"s, "输入 #1复制\n2 -7\n4 5\n"s, "Input\nCopy\n2 -7\n4 5\n"s,
        "【样例输入】\n2 -7\n4 5\n"s, "### 输入样例#2：\n2 -7\n4 5\n"s, "OutputCopy\n2 -7\n4 5\n"s,
        "```text\n2 -7\n4 5\n```\n"s}) {
    EXPECT_EQ(clean_sample(pasted).text, "2 -7\n4 5\n") << pasted;
  }
}

TEST(CleanSample, PartsAnInputFromItsAnswer) {
  const CleanSample both = clean_sample("Sample Input\n1 2\nSample Output\n3\u00A0");
  EXPECT_EQ(both.text, "1 2\n");
  EXPECT_EQ(both.answer, "3 \n");
}

TEST(CleanSample, KeepsWhatMayBeData) {
  for (const char* data : {"Output #1\n5\n", "Input\n", "input\n3\n", "甲\u3000乙\n", "  *\n \n"})
    EXPECT_EQ(clean_sample(data).text, data);
}

TEST(StoredTests, ArePairedUnderEveryUsualNaming) {
  const std::vector<std::pair<std::string, std::string>> namings = {
      {"tests/#.in", "tests/#.out"},
      {"tests/A#.IN", "tests/a#.OUT"},
      {"tests/0#", "tests/0#.a"},
      {"test/input#.txt", "test/output#.txt"},
      {"tests/I.#", "tests/O.#"},
      {"data/k.in.#a", "data/k.out.#a"},
      {"tests/#.in", "tests/#.sol"},
      {"input/input0#.txt", "output/output0#.txt"},
      {"tests/#.in", "tests/output/#.out"},
      {"TestData/in/#.txt", "TestData/out/#.txt"},
      {"tests/#.txt", "tests/#.ans"},
      {"sum#.in", "sum#.ans"},
      {"subtask#/a.in", "subtask#/a.out"},
      {"tests/#.in.txt", "tests/#.out.txt"},
      {"数据/输入#.txt", "数据/输出#.txt"},
      {"tests/case#_input.txt", "tests/case#_expected.txt"},
      {"tests/input#.in", "tests/output#.out"}};
  for (const auto& [input, answer] : namings) {
    Files files;
    for (const std::string number : {"1", "2", "10"}) {
      files[std::string(input).replace(input.find('#'), 1, number)] = number;
      files[std::string(answer).replace(answer.find('#'), 1, number)] = '-' + number;
    }
    const Opened opened(files);
    EXPECT_THAT(opened.stored(), ElementsAre("1>-1", "2>-2", "10>-10")) << input;
    EXPECT_EQ(opened.warnings, "") << input;
  }
}

TEST(StoredTests, KeepApartInOneFolder) {
  const Opened opened(Files{{"tests/1.in", "1"},
                            {"tests/1.ans", "-1"},
                            {"tests/1.out", "stale"},
                            {"tests/in.in", "4"},
                            {"tests/in.out", "-4"},
                            {"tests/out.in", "5"},
                            {"tests/out.out", "-5"},
                            {"tests/input1.txt", "2"},
                            {"tests/output1.txt", "-2"},
                            {"tests/I.1", "3"},
                            {"tests/O.1", "-3"}});
  EXPECT_THAT(opened.stored(),
              testing::UnorderedElementsAre("1>-1", "2>-2", "3>-3", "4>-4", "5>-5"));
  EXPECT_THAT(opened.warnings, HasSubstr("not used: tests/1.out."));
  EXPECT_THAT(opened.unchecked(), IsEmpty());
  EXPECT_EQ(answer_beside(opened.root / "tests/input1.txt"), opened.root / "tests/output1.txt");
  EXPECT_EQ(answer_beside(opened.root / "tests/1.ans"), std::nullopt);
}

Files numbered_tests(int count, const std::string& stem = "tests/") {
  Files files;
  for (int number = 1; number <= count; ++number) {
    files[stem + std::to_string(number) + ".in"] = std::to_string(number);
    files[stem + std::to_string(number) + ".out"] = std::to_string(2 * number);
  }
  return files;
}

TEST(StoredTests, AreAJudgesFromFiveBesidesTheSamplesIfNoneIsLost) {
  EXPECT_TRUE(Opened(numbered_tests(5))->facts().has_judges_tests);
  EXPECT_FALSE(
      Opened(numbered_tests(4) + numbered_tests(3, "tests/sample-"))->facts().has_judges_tests);
  EXPECT_FALSE(Opened(numbered_tests(5) + Files{{"tests/6.in", "6"}})->facts().has_judges_tests);
  const Opened orphan(numbered_tests(5) + Files{{"tests/7.out", "14"}});
  EXPECT_FALSE(orphan->facts().has_judges_tests);
  EXPECT_THAT(orphan.unchecked(), ElementsAre("unpaired_tests"));
}

TEST(StoredTests, AloneAreAllThatIsPlanned) {
  const Opened opened(one_test);
  EXPECT_FALSE(opened->facts().makes_inputs);
  EXPECT_EQ(opened.suite().size(), 1);
}

TEST(StoredTests, BeyondASubtasksLimitsAreLeftOutUnlessTheyAreTheJudges) {
  const Files narrow = {{"format.txt", "n in 1..2\n"}};
  const Opened subtask(numbered_tests(3) + narrow);
  EXPECT_THAT(subtask.stored(), ElementsAre("1>2", "2>4"));
  EXPECT_THAT(subtask.warnings, HasSubstr("outside the limits in format.txt: 3"));
  EXPECT_THAT(subtask.unchecked(), ElementsAre("tests_beyond_limits"));
  EXPECT_EQ(Opened(numbered_tests(5) + narrow).stored().size(), 5);
}

TEST(Folder, WithNoReferenceStillMakesInputs) {
  const Opened opened(one_test + Files{{"format.txt", "n in 1..1000\n"}});
  EXPECT_FALSE(opened->facts().has_reference);
  const std::vector<prunery::Test> suite = opened.suite();
  EXPECT_THAT(suite, testing::Contains(testing::Field(&prunery::Test::input, "1000\n")));
  for (const prunery::Test& test : suite) EXPECT_EQ(test.answer.has_value(), test.stored);
}

TEST(Folder, OpensAmongAStudentsFilesAndNamesThem) {
  const Opened opened(one_test + Files{{"mine.cpp", ""},
                                       {"notes.txt", "1 idea"},
                                       {"marks/index.html", ""},
                                       {"data.in", "4"},
                                       {"data.out", "9"},
                                       {"2.in", "4"},
                                       {"2.out", "9"},
                                       {"a.out", std::string(3, '\0')},
                                       {"check.cpp", "int main() { system(\"fc a b\"); }"},
                                       {"check.exe", ""},
                                       {"config.yaml", "theme: dark\n"}});
  EXPECT_THAT(opened.stored(), ElementsAre("3>6"));
  EXPECT_FALSE(opened->facts().has_checker);
  EXPECT_THAT(opened.unchecked(), IsEmpty());
  EXPECT_THAT(opened.warnings, HasSubstr("2.in, 2.out, a.out, check.cpp, check.exe, config.yaml, "
                                         "data.in, data.out, marks, mine.cpp and notes.txt."));
}

TEST(Folder, IsRefusedWithItsCause) {
  for (const auto& [files, cause] : std::vector<std::pair<Files, std::string>>{
           {{{"format.txt", "n in 1..5\na[m] in 1..5\n"}}, "format.txt:2:3:"},
           {{{"format.txt", "n in 1..5\nrequire n > 50\n"}}, "n > 50"},
           {{{"format.txt", "n in 1..5; m in 1..5\n"}}, "does not allow the stored test"},
           {{{"problem.yaml", "limits:\n  time_limit: 1000\n"}}, "problem.yaml:2:"},
           {{{"problem.yaml", "limits: [\n"}}, "problem.yaml:"},
           {{{"problem.yaml", "time_limit = 3\n"}}, "such as `time_limit: 2`"},
           {{{"problem.yaml", "limits:\n  time_limt: 3\n"}}, "time_limt"},
           {{{"problem.yaml", "limts:\n  time_limit: 3\n"}}, "limts"},
           {{{"problem.yaml", "time: 2\ntime_limit: 3\n"}}, "set twice"},
           {{{"problem.yaml", "checker: spj.cpp\n"}}, "checker"},
           {{{"problem.yaml", "io: ../a\n"}}, "io must be"},
           {{{"problem.yaml", "validator_flags: float_tolerence 1e-6\n"}}, "float_tolerence"},
           {{{"problem.yaml", "type: interactive\n"}}, "interactive"},
           {{{"config.yaml", "type: interactive\ninteractor: a.cpp\n"}}, "interactive"},
           {{{"problem.xml", "<problem><assets><interactor/></assets></problem>"}}, "interactive"},
           {{{"interactor.cc", ""}}, "interactive"},
           {{{"config.yaml", "checker: ../chk.cpp\n"}}, "outside its own folder"},
           {{{"data/secret/1.yaml", "args: [fast]\n"}}, "no arguments"},
           {{{"checker.rb", ""}}, "checker.rb"},
           {{{"spj", ""}}, "spj cannot be run"},
           {{{"data/road_chk.exe", ""}}, "road_chk.exe cannot be run"},
           {{{"validator.ctd", "INT(1 9)"}}, "\"9\" is not understood"},
           {{{"tests/1.in", std::string("3\0\n\0", 4)}}, "not plain text"}}) {
    EXPECT_THAT(refusal(one_test + files), HasSubstr(cause));
  }
  EXPECT_THAT(refusal(Files{{"notes.txt", ""}}), HasSubstr("holds no problem"));
}

TEST(Settings, LimitsAreReadAsPeopleWriteThem) {
  for (const char* text :
       {"limits:\n\ttime_limit: 2.5\r\n\tmemory: 512\r\n", "time_limit: 2.5\nmemory: 512",
        "```yaml\nlimits:\n  time_limit: 2.5\n\tmemory: 512\n```",
        "limits:\ntime_limit: 2.5\nmemory: 512", "Limits:\n  time:2500ms\n  memory_limit:512MB",
        "timeLimit：2.5 s\n内存限制：0.5g",
        "limits:\n\u00A0\u00A0time-limit:\u00A02.5\n  memory: 512m"}) {
    for (const char* name : {"problem.yaml", "Problem.yml"}) {
      const Opened opened(one_test + Files{{name, text}});
      EXPECT_EQ(opened->facts().limits.cpu_ms, 2500) << text;
      EXPECT_EQ(opened->facts().limits.memory_kb, 512 * 1024) << text;
      EXPECT_EQ(opened.warnings, "") << text;
    }
  }
}

TEST(Settings, OtherKeysAreNamed) {
  const Opened opened(
      one_test +
      Files{{"problem.yaml", "author: A\nsource: B\nmemo: hard\nlimits:\n  output: 8\n"}});
  EXPECT_THAT(opened.warnings, HasSubstr("not used: memo and output."));
}

run::Io files_called(const std::string& name) { return {run::Io::Kind::files, name}; }

TEST(Settings, SayWhereTheJudgePutsTheInput) {
  const auto io_of = [](const Files& files) { return Opened(one_test + files)->facts().limits.io; };
  EXPECT_EQ(io_of({}), run::Io{});
  EXPECT_EQ(io_of({{"problem.yaml", "io: standard"}}), run::Io{run::Io::Kind::standard});
  EXPECT_EQ(io_of({{"problem.yaml", "io: road"}}), files_called("road"));
  EXPECT_EQ(io_of({{"input.name", "road.in\r\n"}, {"output.name", "road.out"}}),
            files_called("road"));
}

TEST(Settings, SeveralAnswersWithoutACheckerBlameNobody) {
  const Opened opened(one_test + Files{{"problem.yaml", "answers: several"}});
  EXPECT_EQ(opened.ruling("3\n", "7\n", "6\n"), undecided);
  EXPECT_THAT(opened.unchecked(), ElementsAre("several_answers"));
}

TEST(Kattis, FlagsComeFromTheTestAndThenItsGroups) {
  const Opened opened(
      Files{{"data/testdata.yaml", "output_validator_flags: space_change_sensitive"},
            {"data/secret/1.in", "1"},
            {"data/secret/1.ans", "0.5"},
            {"data/secret/1.yaml", "output_validator_args: [float_tolerance, '{{error}}']"},
            {"data/secret/2.in", "2"},
            {"data/secret/2.ans", " a\nb"},
            {"problem.yaml", "constants: {error: 0.1}"},
            {"include/python3/given.py", ""}});
  EXPECT_EQ(opened.ruling("1\n", "0.55", "0.5\n"), right);
  EXPECT_EQ(opened.ruling("2\n", " A\nb\n", " a\nb\n"), right);
  EXPECT_EQ(opened.ruling("2\n", "a\nb\n", " a\nb\n"), wrong);
  EXPECT_EQ(opened->facts().companions.at(0).filename(), "given.py");
}

TEST(OtherJudges, Polygon) {
  const std::string xml = R"(<problem><names><name language="english" value="Twice"/></names>
    <judging input-file="twice.in" output-file="twice.out"><testset name="tests">
    <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>3</test-count>
    <tests><test/><test sample="true"/><test/></tests></testset></judging></problem>)";
  const Opened opened(
      Files{{"problem.xml", xml}, {"tests/01", "1"}, {"tests/02", "2"}, {"tests/02.a", "4"}});
  EXPECT_EQ(opened->facts().title, "Twice");
  EXPECT_EQ(opened->facts().limits.cpu_ms, 1500);
  EXPECT_EQ(opened->facts().limits.memory_kb, 64 * 1024);
  EXPECT_EQ(opened->facts().limits.io, files_called("twice"));
  EXPECT_THAT(opened.stored(), ElementsAre("1>?", "2>4"));
  EXPECT_EQ(opened->tests().samples().at(0).input, "2\n");
  EXPECT_THAT(opened.unchecked(), ElementsAre("missing_tests"));
}

TEST(OtherJudges, Hydro) {
  const Opened opened(
      Files{{"problem.yaml", "title: 两倍\npid: P7\ntag: [math]\n"},
            {"problem_zh.md", "求两倍。"},
            {"testdata/config.yaml",
             "time: 2s\nmemory: 128m\nfilename: twice\nsubtasks:\n"
             "  - score: 100\n    cases:\n      - {input: first, output: second}\n"},
            {"testdata/first", "1"},
            {"testdata/second", "2"}});
  EXPECT_EQ(opened->facts().title, "两倍");
  EXPECT_EQ(opened->facts().limits.cpu_ms, 2000);
  EXPECT_EQ(opened->facts().limits.memory_kb, 128 * 1024);
  EXPECT_EQ(opened->facts().limits.io, files_called("twice"));
  EXPECT_EQ(opened->materials().statement, "求两倍。\n");
  EXPECT_THAT(opened.stored(), ElementsAre("1>2"));
  EXPECT_EQ(opened.warnings, "");
}

TEST(OtherJudges, LuoguWithUnevenLimits) {
  const Files files =
      numbered_tests(2, "") + Files{{"config.yml",
                                     "1.in: {timeLimit: 500, memoryLimit: 65536, score: 50}\n"
                                     "2.in: {timeLimit: 3000, memoryLimit: 65536, score: 50}\n"}};
  const Opened opened(files);
  EXPECT_EQ(opened->facts().limits.cpu_ms, 3000);
  EXPECT_EQ(opened->facts().limits.memory_kb, 65536);
  EXPECT_THAT(opened.unchecked(), ElementsAre("uneven_limits"));
  EXPECT_THAT(Opened(files + Files{{"problem.yaml", "time_limit: 1"}}).unchecked(), IsEmpty());
}

TEST(OtherJudges, UojUnderOneFolderAndHustojsEmptyTest) {
  const Opened opened(numbered_tests(1, "tour/tour") +
                      Files{{"tour/problem.conf", "time_limit 3\nmemory_limit 64\n"},
                            {"tour/test.in", ""},
                            {"tour/test.out", ""}});
  EXPECT_EQ(opened->facts().limits.cpu_ms, 3000);
  EXPECT_EQ(opened->facts().limits.memory_kb, 64 * 1024);
  EXPECT_THAT(opened.stored(), ElementsAre("1>2"));
  EXPECT_THAT(opened.warnings, HasSubstr("test.in and test.out"));
}

TEST(OtherJudges, LemonLime) {
  const auto task = [](const std::string& name, int milliseconds) {
    return fmt::format(
        R"({{"problemTitle":"{0}","taskType":0,"comparisonMode":3,"realPrecision":2,)"
        R"("inputFileName":"{0}.in","outputFileName":"{0}.out","testCases":[{{"timeLimit":{1},)"
        R"("memoryLimit":512,"inputFiles":["{0}/1.in"],"outputFiles":["{0}/1.out"]}}]}})",
        name, milliseconds);
  };
  const Files contest =
      numbered_tests(1, "data/a/") + numbered_tests(1, "data/b/") +
      Files{{"day.cdf", "{\"tasks\":[" + task("a", 1000) + ',' + task("b", 4000) + "]}"}};
  const Opened opened(contest, "data/b");
  EXPECT_EQ(opened->facts().limits.cpu_ms, 4000);
  EXPECT_EQ(opened->facts().limits.io, files_called("b"));
  EXPECT_THAT(opened.stored(), ElementsAre("1>2"));
  EXPECT_EQ(opened.ruling("1\n", "2.009", "2\n"), right);
  EXPECT_EQ(opened.ruling("1\n", "2.1", "2\n"), wrong);
  EXPECT_THAT(refusal(contest), HasSubstr("several problems"));
}

}  // namespace
}  // namespace prunery::folder_test
