// What a folder makes of its references, checkers, validators and generators.

#include "base/embedded.hpp"
#include "folder/opened.hpp"

namespace prunery::folder_test {
namespace {

/// A C program that has read `output` and `answer` from the arguments with these numbers.
std::string checker(int output, int answer, const std::string& body) {
  return with_n(fmt::format(R"(int output = -1, answer = -1;
    fscanf(fopen(argv[{}], "r"), "%d", &output); fscanf(fopen(argv[{}], "r"), "%d", &answer); {})",
                            output, answer, body));
}

TEST(Checker, IsFoundUnderOtherNamesAndConventions) {
  const std::string even = "return output % 2 != 0;";
  for (const Files& files : std::vector<Files>{
           {{"check.c", checker(2, 3, even)}},
           {{"Checker.c", checker(2, 3, even)}},
           {{"spj.c", checker(2, 3, even)}},
           {{"spj.c", checker(3, 2, even)}, {"spj", "compiled"}},
           {{"config.yaml", "checker_type: hustoj\nchecker: even.c"},
            {"even.c", checker(3, 2, even)}},
           {{"chk.c", checker(2, 3, R"(fputs(output % 2 ? "0" : argv[4], fopen(argv[5], "w"));)")}},
           {{"checker.c",
             checker(2, 3, R"(if (output % 2) fputs("partially correct (0) no", stderr);)")}},
           {{"checker.c",
             checker(2, 3, R"(fprintf(stderr, "points %g", output % 2 ? .5 : 1); return 7;)")}}}) {
    const Opened opened(one_test + files);
    EXPECT_EQ(opened.ruling("3\n", "8\n", "6\n"), right) << files.begin()->second;
    EXPECT_EQ(opened.ruling("3\n", "7\n", "6\n"), wrong) << files.begin()->second;
  }
}

TEST(Checker, GivesItsOwnWordsAndMayBreakOnOneOutput) {
  const Opened opened(doubling + Files{{"checker.c", checker(2, 3, R"(
    if (output == 13) abort();
    if (output != answer) return fprintf(stderr, "off by %d\n", output - answer), 1;)")}});
  EXPECT_EQ(opened->answers().check("4\n", "9\n", "8\n").message, "off by 1");
  EXPECT_EQ(opened.ruling("4\n", "13\n", "8\n"), undecided);
  EXPECT_THAT(opened.warnings, HasSubstr("breaks"));
  EXPECT_EQ(opened.ruling("5\n", "11\n", "10\n"), wrong);
}

TEST(Checker, ToStartFromWantsTheAnswersWords) {
  const Opened opened(
      one_test + Files{{"checker.cpp", std::string(embedded("src/problem/assets/checker.cpp"))}});
  EXPECT_EQ(opened.ruling("3\n", " 6", "6\n"), right);
  for (const char* output : {"", "7", "6 6"}) EXPECT_EQ(opened.ruling("3\n", output, "6\n"), wrong);
}

TEST(Package, ScriptsAreBuiltAndRunWithTheConstantsAndFlags) {
  const Opened opened(
      Files{{"problem.yaml", "constants: {most: {value: 9}}"},
            {"data/sample/1.in", "3"},
            {"data/sample/1.ans", "6"},
            {"data/test_group.yaml", "output_validator_args: [seven]"},
            {"input_validators/v/run", "#!/bin/sh\nread n; [ $n -le {{most}} ] && exit 42\n"},
            {"output_validator/build", "#!/bin/sh\ncp source run\n"},
            {"output_validator/source",
             "#!/bin/sh\nread got; [ $got = $4 ] && exit 42\necho no $4 >$3/judgemessage.txt; exit "
             "43\n"}});
  EXPECT_TRUE(opened->inputs().is_legal("9\n"));
  EXPECT_FALSE(opened->inputs().is_legal("10\n"));
  EXPECT_EQ(opened.ruling("3\n", "seven\n", "6\n"), right);
  EXPECT_EQ(opened->answers().check("3\n", "eight\n", "6\n").message, "no seven");
}

TEST(FaultyPart, StopsTheRun) {
  for (const auto& [files, cause] : std::vector<std::pair<Files, std::string>>{
           {{{"tests/1.ans", "7\n"}}, "fails the stored test"},
           {{{"reference.c", "int main( {"}}, "does not compile"},
           {{{"reference.c", with_n("abort();")}}, "crashes on the stored test"},
           {{{"checker.c", "int main() { return 1; }"}}, "does not accept the reference"},
           {{{"checker.c", "int main() { return 3; }"}}, "does not accept the reference"},
           {{{"validator.ctd", "INT(4, 9) NEWLINE"}}, "The validator and the stored test 1"}}) {
    EXPECT_THAT(refusal(doubling + files), HasSubstr(cause));
  }
  EXPECT_THAT(refusal(Files{{"reference.c", doubler}}), HasSubstr("has no inputs"));
}

const std::string wrong_from_5 = with_n(R"(printf("%d\n", n < 5 ? 2 * n : 0);)");

TEST(Reference, AloneSettlesOnlyTheStoredTests) {
  const Opened opened(doubling + Files{{"blog.c", wrong_from_5}}, "", {.references = {"blog.c"}});
  EXPECT_EQ(opened->answers().answer("5\n", 1).answer, "0\n");
  EXPECT_TRUE(opened->answers().is_settled("3\n"));
  EXPECT_FALSE(opened->answers().is_settled("5\n"));
}

TEST(Reference, ASecondBreaksTiesAndOnlyLegalInputsAreQuoted) {
  const Opened opened(doubling +
                      Files{{"reference.c", wrong_from_5},
                            {"reference2.c", doubler},
                            {"validator.ctd", "INT(1, 1000, n) NEWLINE ASSERT(n != 7)"}});
  EXPECT_EQ(opened.ruling("4\n", "9\n", "8\n"), wrong);
  EXPECT_TRUE(opened->answers().is_settled("4\n"));
  EXPECT_NE(opened.ruling("7\n", "14\n", "0\n"), wrong);
  EXPECT_EQ(opened.warnings, "");
  EXPECT_EQ(opened.ruling("5\n", "10\n", "0\n"), right);
  EXPECT_EQ(opened.ruling("5\n", "11\n", "0\n"), undecided);
  EXPECT_THAT(opened.warnings, HasSubstr("One such input is \"5\""));
}

TEST(Reference, ThatFailsAStoredAnswerGivesWayToTheNext) {
  const Opened opened(doubling + Files{{"reference.c", wrong_from_5},
                                       {"reference2.c", doubler},
                                       {"tests/2.in", "6"},
                                       {"tests/2.ans", "12"}});
  EXPECT_THAT(opened.warnings, HasSubstr("fails the stored test 2"));
  EXPECT_EQ(opened->answers().answer("9\n", 1).answer, "18\n");
}

TEST(Validator, ThatRunsOutOfTimeIsNotSaidToReject) {
  const Opened opened(doubling + Files{{"validator.c", with_n(R"(if (n > 900) printf("late");)")}});
  EXPECT_THAT(opened.unchecked(), IsEmpty());
  TextSource large("901\n");
  EXPECT_THAT([&] { opened->inputs().validate(large); },
              testing::ThrowsMessage<InputError>(HasSubstr("runs out of time")));
  EXPECT_THAT(opened.unchecked(), ElementsAre("slow_validator"));
}

TEST(Validator, ThatRejectsWholeFamiliesLeavesThemUnchecked) {
  const Opened opened(
      Files{{"format.txt", "n in 1..100\na[n] in 1..9\n"},
            {"validator.ctd", "INT(1, 20, n) NEWLINE REP(n, SPACE) INT(1, 9) END NEWLINE"}});
  for (const prunery::Test& test : opened.suite()) EXPECT_LE(std::stoi(test.input), 20);
  EXPECT_THAT(opened.unchecked(), ElementsAre("validator_rejects"));
}

TEST(BriefSuite, HasEveryFamilyAndStillReachesTheLimits) {
  const Opened opened(Files{{"format.txt", "n in 1..20000\na[n] in 1..9\n"}});
  std::map<std::string, int> sizes;
  for (const prunery::Test& test : make_suite(*opened.problem, {.brief = true}))
    sizes[test.name] = std::stoi(test.input);
  int shortened = 0;
  for (const prunery::Test& test : opened.suite()) {
    ASSERT_TRUE(sizes.contains(test.name)) << test.name;
    shortened += sizes[test.name] < std::stoi(test.input) ? 1 : 0;
  }
  EXPECT_GE(shortened, 5);
  EXPECT_EQ(sizes["highest"], 20000);
}

TEST(Generator, SeededByTheClockGetsTheSeedInstead) {
  const Opened opened(
      Files{{"generator.c", with_n(R"(srand((unsigned)time(NULL)); printf("%d\n", rand());)")}});
  std::set<std::string> inputs;
  for (const prunery::Test& test : opened.suite()) inputs.insert(test.input);
  EXPECT_EQ(inputs.size(), 20);
  EXPECT_EQ(opened.suite().back().input, opened.suite().back().input);
  EXPECT_THAT(opened.unchecked(), IsEmpty());
}

TEST(Generator, ThatIgnoresItsSeedLeavesMuchUnchecked) {
  EXPECT_THAT(Opened(Files{{"generator.c", doubler}}).unchecked(),
              ElementsAre("generator_repeats"));
}

}  // namespace
}  // namespace prunery::folder_test
