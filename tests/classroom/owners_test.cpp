#include "classroom/owners.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <random>
#include <set>

#include "classroom/gradebook.hpp"

namespace prunery::classroom {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

struct Handed {
  std::string path;
  std::string student;        ///< With a `?` after it if the coach must be told of a doubt.
  std::size_t by_sample = 0;  ///< Its problem, if its name gives none.
};

const std::vector<Aliases>& two_problems() {
  static const std::vector<Aliases> problems = {{"lift", "hdu1548", "1548"}, {"cards"}};
  return problems;
}

/// A class whose sources all get a mark, as if they had been run.
struct Sorted {
  explicit Sorted(const std::vector<Handed>& layout, const Roster& roster = {}) {
    for (const Handed& handed : layout) {
      HandedFile& file = files.emplace_back();
      for (const auto& part : std::filesystem::path(handed.path))
        file.parts.push_back(part.string());
      if (!handed.path.ends_with(".cpp")) {
        file.kind =
            handed.path.ends_with(".rar") ? HandedFile::Kind::sealed : HandedFile::Kind::other;
        file.why_skipped = "No source.";
      }
    }
    const Owners owners(files, two_problems(), 2, roster);
    for (std::size_t index = 0; index < files.size(); ++index) {
      const auto named = owners.claim(index).name.problem;
      if (!files[index].is_source()) continue;
      files[index].result = {two_problems()[named.value_or(layout[index].by_sample)].front(),
                             named ? "name" : "sample", Mark()};
    }
    found.resize(files.size());
    for (const Owner& owner : owners.students()) {
      for (const std::size_t file : owner.files)
        found[file] = owner.name + (owner.doubts.empty() ? "" : "?");
    }
    students = enter_students(files, owners, std::vector<Column>{{"lift"}, {"cards"}});
  }

  std::vector<HandedFile> files;
  std::vector<std::string> found;
  std::vector<Student> students;
};

void expect_owners(const std::vector<Handed>& layout, const Roster& roster = {}) {
  const Sorted sorted(layout, roster);
  for (std::size_t index = 0; index < layout.size(); ++index)
    EXPECT_EQ(sorted.found[index], layout[index].student) << layout[index].path;
}

TEST(Owners, AFolderForEachStudent) {
  expect_owners({{"ann/lift.cpp", "ann"},
                 {"ann/report.pdf", "ann"},
                 {"bob/src/main.cpp", "bob"},
                 {"readme.txt", ""}});
  expect_owners(
      {{"week 3/ann/a.cpp", "ann"}, {"week 3/ann/b.cpp", "ann", 1}, {"week 3/bob/a.cpp", "bob"}});
  expect_owners({{"ann/lift.cpp", "ann"}, {"ann/cards.cpp", "ann"}});
  expect_owners({{"ann/try.cpp", "ann"},
                 {"ann/better.cpp", "ann"},
                 {"bob/a.cpp", "bob"},
                 {"cy/a.cpp", "cy"}});
  expect_owners(
      {{"周明/高精度.cpp", "周明"}, {"周明/方程.cpp", "周明", 1}, {"吴桐/lift.cpp", "吴桐"}});
  expect_owners({{"01/lift.cpp", "01"},
                 {"02/lift.cpp", "02"},
                 {"s1/lift.cpp", "s1"},
                 {"s2/cards.cpp", "s2"}});
}

TEST(Owners, AFolderForEachProblem) {
  expect_owners({{"lift/ann.cpp", "ann"}, {"lift/bob.cpp", "bob"}, {"cards/ann.cpp", "ann"}});
  expect_owners(
      {{"第一题/周明.cpp", "周明"}, {"第一题/吴桐.cpp", "吴桐"}, {"第二题/周明.cpp", "周明", 1}});
}

TEST(Owners, FlatNames) {
  expect_owners({{"2021001_张三_lift.cpp", "2021001_张三"},
                 {"2021001_张三_cards(1).cpp", "2021001_张三"},
                 {"2021001_张三_实验报告.docx", "2021001_张三"},
                 {"HDU1548-2021548-李四.cpp", "2021548-李四"},
                 {"2021003王五Lift.cpp", "2021003王五"}});
  expect_owners(
      {{"2021001_张三_A.cpp", "2021001_张三"}, {"2021001_张三_B.cpp", "2021001_张三", 1}});
  expect_owners(
      {{"clifton.cpp", "clifton"}, {"li_lift.cpp", "li?"}, {"li_wei_lift.cpp", "li_wei?"}});
  expect_owners({{"kid_1.cpp", "kid_1?"}, {"kid_2.cpp", "kid_2?"}});
}

TEST(Owners, SuffixesAndSpellingsMakeNoNewStudent) {
  expect_owners({{"周明_lift.cpp", "周明"},
                 {"周明_lift_fixed.cpp", "周明"},
                 {"周明_cards_修改.cpp", "周明"},
                 {"周明_lift（1）.cpp", "周明"},
                 {"周明_第二题.cpp", "周明", 1},
                 {"周明_电梯.cpp", "周明"},
                 {"Gus_lift.cpp", "Gus"},
                 {"gus-cards2.cpp", "Gus"},
                 {"lift_gus_final.cpp", "Gus"},
                 {"2023017-司马青-lift.cpp", "2023017-司马青"},
                 {"2023017 司马青 cards.cpp", "2023017-司马青"}});
}

TEST(Owners, AFolderOfLateWorkIsNoStudent) {
  expect_owners({{"ann/lift.cpp", "ann"},
                 {"bob/lift.cpp", "bob"},
                 {"late/hal_lift.cpp", "hal"},
                 {"late/ann/lift.cpp", "ann"},
                 {"补交/周明/cards.cpp", "周明"},
                 {"周五收到/吴桐/lift.cpp", "吴桐"},
                 {"by mail/2023009_ida_lift.cpp", "2023009_ida"}});
  expect_owners({{"ann/lift.cpp", "ann"},
                 {"bob/lift.cpp", "bob"},
                 {"by mail/hal/lift.cpp", "hal?"},
                 {"by mail/ida_cards.cpp", "ida?"}});
}

TEST(Owners, LikeNamesAreTwoStudentsInDoubt) {
  expect_owners({{"Wu/lift.cpp", "Wu?"}, {"cards_Wu Di.cpp", "Wu Di?"}});
  expect_owners({{"Eva/lift.cpp", "Eva?"},
                 {"Eva Sol/lift.cpp", "Eva Sol?"},
                 {"Eva New/lift.cpp", "Eva New?"}});
  expect_owners({{"李静/lift.cpp", "李静?"},
                 {"李静(1)/lift.cpp", "李静(1)?"},
                 {"李静怡/lift.cpp", "李静怡"}});
  expect_owners(
      {{"2023001_周明_lift.cpp", "2023001_周明?"}, {"2023001_吴桐_cards.cpp", "2023001_吴桐?"}});
}

TEST(Owners, Namesakes) {
  expect_owners({{"one/ann/lift.cpp", "one/ann?"},
                 {"one/bob/lift.cpp", "bob"},
                 {"two/ann/lift.cpp", "two/ann?"},
                 {"two/cy/lift.cpp", "cy"}});
  expect_owners({{"1班/李静/lift.cpp", "1班/李静?"}, {"2班/李静/cards.cpp", "2班/李静?"}});
  expect_owners({{"2023001李静/lift.cpp", "2023001李静"}, {"2023002李静/lift.cpp", "2023002李静"}});
}

TEST(Owners, CourseSystems) {
  expect_owners({{"Ann Lee_4711_assignsubmission_file_/lift.cpp", "Ann Lee_4711"},
                 {"Bo Wu_4712_assignsubmission_file_/x.cpp", "Bo Wu_4712"}});
  expect_owners({{"leeann_LATE_4711_9876543_lift.cpp", "leeann_4711"},
                 {"leeann_4711_9876544_cards-1.cpp", "leeann_4711"}});
  expect_owners({{"Lab 3_alee_attempt_2026-09-15-12-00-00_lift.cpp", "alee"},
                 {"Lab 3_alee_attempt_2026-09-15-12-00-00.txt", "alee"}});
  expect_owners({{"source/GD-S00017/lift/lift.cpp", "GD-S00017"},
                 {"source/GD-S00017/cards.cpp", "GD-S00017"},
                 {"source/GD-S00018/lift.cpp", "GD-S00018"},
                 {"source/GD-S00018/road/road.cpp", "GD-S00018"}});
}

TEST(Owners, ChineseCourseSystemsAndMessengers) {
  expect_owners(
      {{"软工2302-第三次作业(附件)/202311040101-周明.zip/lift.cpp", "202311040101-周明"},
       {"软工2302-第三次作业(附件)/202311040101-周明.zip/"
        "信息学院-软件工程-软工2302-202311040101-周明.doc",
        "202311040101-周明"},
       {"软工2302-第三次作业(附件)/202311040102-吴桐.zip/6f1c9a04b7e24d31.zip/未命名1.cpp",
        "202311040102-吴桐"},
       {"软工2302-第三次作业(附件)/信息学院-软件工程-软工2302-202311040103-叶茂.doc",
        "202311040103-叶茂"}});
  expect_owners({{"习题1/周明_U202311001/1726380000123_lift.cpp", "周明_U202311001"},
                 {"习题2/周明_U202311001/1726380009999_cards.cpp", "周明_U202311001"},
                 {"习题1/吴桐_U202311002/lift.cpp", "吴桐_U202311002"}});
  expect_owners({{"2026-09/周明 lift(1)(1).cpp", "周明"},
                 {"2026-09/周明的电梯.cpp", "周明"},
                 {"2026-09/高一3班吴桐lift.cpp", "吴桐"},
                 {"2026-10/吴桐 P1048.cpp", "吴桐", 1},
                 {"2026-09/微信图片_20260915120000.jpg", ""},
                 {"2026-09/IMG_0412.jpg", ""},
                 {"2026-09/叶 茂_T1.cpp", "叶 茂"},
                 {"2026-09/叶茂t2.cpp", "叶 茂", 1}});
  expect_owners({{"周明(1357924680)/lift.cpp", "周明(1357924680)"},
                 {"(2023002)吴桐/lift.cpp", "2023002_吴桐"}});
  expect_owners({{"20260915_周明_lift.cpp", "周明"},
                 {"20260916_周明_cards.cpp", "周明"},
                 {"20260915_吴桐_lift.cpp", "吴桐"}});
}

TEST(Owners, RareSurnamesAndOddSpellings) {
  expect_owners({{"7号昝雨lift.cpp", "昝雨"},
                 {"初二（3）班 昝雨 cards.cpp", "昝雨"},
                 {"2023级 谈笑 lift.cpp", "谈笑"},
                 {"2023级 班超 cards.cpp", "班超"},
                 {"ZhouMing_lift.cpp", "ZhouMing"},
                 {"zhouming_cards.cpp", "ZhouMing"},
                 {"Lee, Ann (alee)/Desktop/exercise two/lift.cpp", "Lee, Ann (alee)"}});
  expect_owners({{"昝雨_电梯.cpp", "昝雨_电梯?"}, {"昝雨_翻牌.cpp", "昝雨_翻牌?", 1}});
}

TEST(Owners, MoodlesIdsHoldWithinOneDownload) {
  expect_owners({{"Jo Kim_51_assignsubmission_file/lift.cpp", "Jo Kim_51?"},
                 {"Jo Kim_52_assignsubmission_file/cards.cpp", "Jo Kim_52?"}});
  expect_owners({{"lift/Jo Kim_51_assignsubmission_file/a.cpp", "Jo Kim_51"},
                 {"cards/Jo Kim_87_assignsubmission_file/a.cpp", "Jo Kim_51"}});
}

TEST(Owners, TheRosterDecides) {
  const Roster roster = {{"0101", "Wu"},      {"0102", "Wu Di"},      {"2023001", "李静"},
                         {"2023002", "李静"}, {"2023003", "Ann Lee"}, {"2023004", "周明"}};
  expect_owners({{"Wu/lift.cpp", "0101_Wu"},
                 {"cards_Wu Di.cpp", "0102_Wu Di"},
                 {"102/lift.cpp", "0102_Wu Di"},
                 {"leeann_4711_9876544_cards.cpp", "2023003_Ann Lee"},
                 {"周明(1)/lift.cpp", "2023004_周明"},
                 {"周明电梯.cpp", "2023004_周明"},
                 {"2023002_lift.cpp", "2023002_李静"}},
                roster);
  expect_owners({{"李静_lift.cpp", "李静?"},
                 {"周明亮_lift.cpp", "周明亮?"},
                 {"2023001_周明_lift.cpp", "2023001_周明?"}},
                roster);
  EXPECT_EQ(Sorted({{"Wu/lift.cpp"}}, roster).students.size(), roster.size());
}

TEST(Entries, WhoeverHandedInAnythingHasARow) {
  const Sorted sorted({{"ann/lift.cpp"}, {"吴桐.rar"}, {"周明_lift.docx"}, {"作业说明.docx"}});
  ASSERT_EQ(sorted.students.size(), 3U);
  EXPECT_EQ(sorted.students[0].entries[1].file, nullptr);
  for (const Student& student : std::span(sorted.students).subspan(1)) {
    EXPECT_THAT(student.entries[0].attention, testing::ElementsAre(HasSubstr(student.name)));
    EXPECT_EQ(student.entries[1].file != nullptr, student.name == "吴桐");
  }
}

TEST(Entries, TheStudentsOwnLatestFileCounts) {
  for (const auto& [lesser, counted] : std::vector<std::pair<std::string, std::string>>{
           {"ann/teacher_example/lift.cpp", "ann/lift.cpp"},
           {"ann/better.cpp", "ann/lift.cpp"},
           {"ann/lift_old.cpp", "ann/lift_final.cpp"},
           {"ann_lift.cpp", "ann_lift (2).cpp"},
           {"ann_lift_v3.cpp", "ann_lift_最终版.cpp"},
           {"ann/lift2.cpp", "ann/lift10.cpp"}}) {
    const Sorted sorted({{lesser}, {counted}});
    ASSERT_EQ(sorted.students.size(), 1U) << lesser;
    const Entry& entry = sorted.students[0].entries[0];
    EXPECT_EQ(entry.file->name(), counted);
    EXPECT_THAT(entry.note, HasSubstr(lesser));
  }
}

TEST(Entries, TwoNamesInOneFolderOnOneProblemNeedAttention) {
  const Sorted sorted({{"ann/lift.cpp"}, {"bob/lift.cpp"}, {"inbox/hal.cpp"}, {"inbox/ida.cpp"}});
  EXPECT_THAT(sorted.students.back().entries[0].attention,
              testing::ElementsAre(HasSubstr("ida.cpp")));
}

TEST(Entries, AFileWithAClassmatesNameIsDisputed) {
  const Sorted sorted({{"周明/吴桐_lift.cpp"}, {"吴桐/cards.cpp"}});
  ASSERT_EQ(sorted.students[1].name, "周明");
  EXPECT_TRUE(sorted.students[1].entries[0].is_disputed);
  EXPECT_THAT(sorted.students[1].doubts, testing::ElementsAre(HasSubstr("吴桐")));
}

/// Each student names each file in a way of their own.
TEST(Owners, EachStudentOfARandomClassComesOutOnceWithTheirOwnFiles) {
  const std::vector<std::string> names = {"周明",   "周明亮", "吴桐",   "欧阳青", "叶茂",
                                          "高一鸣", "程新",   "Li",     "Li Na",  "Eva Sol",
                                          "José",   "O'Neil", "Müller", "gus",    "Иван"};
  for (unsigned seed = 0; seed < 150; ++seed) {
    std::mt19937 random(seed);
    const auto any = [&](std::initializer_list<const char*> texts) -> std::string {
      return texts.begin()[random() % texts.size()];
    };
    const bool is_numbered = seed % 2 == 0;
    const std::string top = any({"", "week 3/", "计科2101班第3次作业/", "algorithms/"});
    std::vector<Handed> layout;
    Roster roster;
    for (const std::string& name : names) {
      const std::string number = is_numbered ? std::to_string(20230901 + roster.size()) : "";
      roster.push_back({number, name});
      for (std::size_t count = 1 + random() % 3; count > 0; --count) {
        const std::string gap = any({"_", "-", " ", "+", "＿"});
        const auto pair = [&](const std::string& left, const std::string& right) {
          return fmt::format("{}{}{}", left, gap, right);
        };
        std::string who = name;
        if (is_numbered) who = random() % 2 == 0 ? pair(number, name) : pair(name, number);
        const std::string problem = any({"lift", "Lift", "hdu1548", "cards"});
        const std::string suffix =
            any({"", "", "_fixed", "_修改", "(1)", "（2）", " - 副本", "_v2", "-final"});
        const std::array shapes = {pair(who, problem) + suffix,
                                   pair(problem, who) + suffix,
                                   fmt::format("{}/{}{}", who, problem, suffix),
                                   fmt::format("{}.zip/src/{}", who, problem),
                                   fmt::format("{}/{}{}", problem, who, suffix),
                                   fmt::format("{}/{}/main", who, problem)};
        layout.push_back(
            {top + any({"", "", "", "late/", "补交/"}) + shapes[random() % shapes.size()] + ".cpp",
             name});
      }
    }
    const Sorted sorted(layout, seed % 3 == 0 ? roster : Roster());
    std::map<std::string, std::string> row_of;
    std::map<std::string, std::string> student_of;
    for (std::size_t index = 0; index < layout.size(); ++index) {
      const std::string& row = sorted.found[index];
      const auto& [path, student, by_sample] = layout[index];
      ASSERT_EQ(row_of.try_emplace(student, row).first->second, row) << seed << ' ' << path;
      ASSERT_EQ(student_of.try_emplace(row, student).first->second, student) << seed << ' ' << path;
    }
    ASSERT_EQ(sorted.students.size(), names.size()) << seed;
    if (seed % 3 != 0 && !is_numbered) continue;
    for (const Student& student : sorted.students) ASSERT_THAT(student.doubts, IsEmpty()) << seed;
  }
}

}  // namespace
}  // namespace prunery::classroom
