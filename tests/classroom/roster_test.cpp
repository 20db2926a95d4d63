#include "classroom/roster.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "classroom/collect.hpp"

namespace prunery::classroom {
namespace {

using namespace std::string_view_literals;

std::string students_in(std::string_view bytes) {
  std::string text;
  for (const auto& [number, name] : read_roster(bytes, "list.csv"))
    text += fmt::format("{}:{};", number, name);
  return text;
}

TEST(Roster, AsSpreadsheetsSaveIt) {
  for (const std::string_view bytes : {
           "学号,姓名\n2023001,叶茂\n"sv,
           "\xEF\xBB\xBF序号;姓名;班级;学号\r\n1; 叶茂 ;2班;2023001\r\n;;;\r\n"sv,
           "\xD1\xA7\xBA\xC5,\xD0\xD5\xC3\xFB\r\n2023001,\xD2\xB6\xC3\xAF"sv,
           "\xFF\xFE"
           "2\0"
           "0\0"
           "2\0"
           "3\0"
           "0\0"
           "0\0"
           "1\0\t\0\xF6\x53\x02\x83\r\0\n\0"sv,
           "sep=,\nAutumn term,\n\nStudent ID,Name\n=\"2023001\",\"叶茂\"\nTotal,1\n"sv,
           "学号,姓名\n-,-\n２０２３００１,叶茂\n"sv,
           "姓,名,学号\r叶,茂,2023001.0\r"sv,
       })
    EXPECT_EQ(students_in(bytes), "2023001:叶茂;") << bytes;
  EXPECT_EQ(students_in("First name,Last name,ID number\nAnn,Lee,7\n"), "7:Ann Lee;");
  EXPECT_EQ(students_in("Student,ID\nPoints Possible,\n\"Lee, Ann\",7\n"), "7:Lee, Ann;");
  EXPECT_EQ(students_in("Ann\nBob\n"), ":Ann;:Bob;");
}

TEST(Roster, WhatIsUnclearIsRefusedWithItsCause) {
  for (const auto& [bytes, cause] :
       {std::pair("id,name\n2.02301E+11,Ann\n"sv, "row 2: Excel has rounded"),
        {"id,name\n7,Ann\n7,Bob\n", "row 3: 7 is there twice"},
        {"Ann,Leeds,7\nBob,York,8\n", "Head its columns"},
        {"id,name\n7,\"Ann\n8,Bob\n", "never closed"},
        {"PK\3\4\0\0"sv, "Save As"}}) {
    EXPECT_THAT([text = bytes] { students_in(text); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause)));
  }
}

TEST(ReadableName, TellsTheEncodingsApart) {
  EXPECT_EQ(readable_name("\xD2\xB6\xC3\xAF_lift.c"), "叶茂_lift.c");
  EXPECT_EQ(readable_name("\xD6\xA3\xCE\xB0"), "郑伟");
  EXPECT_EQ(readable_name("lift_\xCD\xF5\xAB\x68.c"), "lift_王玥.c");
  EXPECT_EQ(readable_name("Ren\x82_lift.c"), "René_lift.c");
  EXPECT_EQ(readable_name("B\x94hm"), "Böhm");
  EXPECT_EQ(readable_name("Concei\x87\xC6o"), "Conceição");
  for (const char* name :
       {"叶茂", "René", "Émile", "Çağrı", "Иван", "Νίκος", "Đỗ Hà", "阿里·买买提"})
    EXPECT_EQ(readable_name(name), name);
}

}  // namespace
}  // namespace prunery::classroom
