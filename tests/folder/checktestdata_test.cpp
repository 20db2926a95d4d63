#include "problem/folder/checktestdata.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "problem/folder/decimal.hpp"

namespace prunery::folder {
namespace {

struct Example {
  std::string script;
  std::vector<std::string> legal;
  std::vector<std::string> illegal;
};

TEST(Checktestdata, ObeysEachCommand) {
  const std::string huge = '1' + std::string(400, '0');
  for (const auto& [script, legal, illegal] : std::vector<Example>{
           {"# a remark\nINT(-2^2, 7 - 2*3 + 9/2 % 3) NEWLINE",
            {"-4\n", "2\n"},
            {"-5\n", "3\n", "01\n", "-0\n", "1", "1\n\n"}},
           {"INT(1, 10^400 - 1)", {std::string(400, '9')}, {huge}},
           {"FLOAT(0, 1/2.0)", {"0.5", "5e-1", "0"}, {"0.500000000000000000000001", ".5"}},
           {"FLOATP(0, 9, 1, 2, x, FIXED)", {"1.5", "1.25"}, {"1", "1.125", "1.5e0"}},
           {R"(REGEX("[ab]{2,5000}", s) STRING("\n") ASSERT(STRLEN(s) != 3))",
            {"ab\n", std::string(5000, 'a') + '\n'},
            {"a\n", "aba\n", std::string(5001, 'a') + '\n'}},
           {R"(REGEX("a|ab", s) IF(s == "a") SPACE ELSE NEWLINE END)",
            {"a ", "ab\n"},
            {"a\n", "ab "}},
           {"INT(0, 9, n) REPI(i, n) SPACE INT(1, 9, x[i]) SPACE INT(1, 9, y[i]) END "
            "ASSERT(UNIQUE(x, y))",
            {"0", "2 1 2 2 1"},
            {"2 1 2 1 2", "2 1 2"}},
           {"WHILEI(i, !ISEOF, SPACE) INT(0, 9, v) ASSERT(!INARRAY(v, seen)) SET(seen[i] = v) END",
            {"", "1 2"},
            {"1 2 1", "1 "}},
           {"REP(2) INT(0, 9, v) SPACE UNSET(a) SET(a[v] = 1, b = 2) END ASSERT(UNIQUE(a))",
            {"1 2 "},
            {}},
           {R"(INT(0, 9, n) ASSERT((n + 1) * 2 > 4 && (n < 5 || MATCH("!"))) REGEX("!?"))",
            {"2", "7!"},
            {"1", "7"}}}) {
    const InputScript objection = checktestdata(script);
    for (const std::string& input : legal) EXPECT_EQ(objection(input), std::nullopt) << script;
    for (const std::string& input : illegal)
      EXPECT_NE(objection(input), std::nullopt) << script << input;
  }
}

TEST(Checktestdata, NamesTheLineAndTheCommand) {
  EXPECT_EQ(checktestdata("REP(2) INT(1, 9) NEWLINE END")("1\n10\n"),
            "line 2 does not fit INT(1,9)");
}

TEST(Checktestdata, RefusesWhatItCannotWorkOut) {
  for (const char* script : {"INT(1", "REP(2) SPACE", "END", "TAB", "INT(1, 10^99999)",
                             "REGEX(\"(\")", "ASSERT(1)", "INT(1, 1/0)", "\""})
    EXPECT_THROW(checktestdata(script), BadScript) << script;
}

TEST(Decimal, AgreesWithMachineIntegers) {
  Random random(1);
  const auto tenths = [](std::int64_t number, int places) {
    return Decimal(std::to_string(number), -places);
  };
  for (int round = 0; round < 3000; ++round) {
    const std::int64_t range = random.one_of({3, 120, 1'000'000});
    const std::int64_t one = static_cast<std::int64_t>(random.below(2 * range)) - range;
    const std::int64_t other = static_cast<std::int64_t>(random.below(2 * range)) - range;
    ASSERT_EQ((tenths(one, 1) + tenths(other, 2)).text(), tenths(10 * one + other, 2).text());
    ASSERT_EQ((tenths(one, 1) * tenths(other, 2)).text(), tenths(one * other, 3).text());
    ASSERT_TRUE((tenths(one, 1) <=> tenths(other, 2)) == (10 * one <=> other));
  }
}

}  // namespace
}  // namespace prunery::folder
