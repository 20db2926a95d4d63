#include "classroom/marks_folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "text/files.hpp"

namespace prunery::classroom {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Folder : public testing::Test {
 protected:
  ~Folder() override { fs::remove_all(path); }

  /// The first release wrote it, for the problems `sum` and `product`.
  void copy_first_release() const {
    fs::copy("tests/classroom/first_release", path, fs::copy_options::recursive);
  }

  [[nodiscard]] std::vector<std::string> marks() const {
    std::vector<std::string> lines;
    for (const HandedFile& file : MarksFolder(path).load().files) {
      const std::optional<Mark>& mark = file.result.mark;
      lines.push_back(fmt::format(
          "{} {} {}", file.text, file.name(),
          mark ? fmt::format("{} {}/{}", code_of(mark->verdict), mark->passed, mark->total)
               : file.result.trouble));
    }
    return lines;
  }

  fs::path path = fs::temp_directory_path() / fmt::format("marks-{}", std::random_device()());
};

TEST_F(Folder, OnlyWhatItWroteIsReplacedOrTakenAway) {
  MarksFolder folder(path);
  EXPECT_THAT(
      folder.publish(
          {{"edited", "1"}, {"same", "1"}, {"plain", "1"}, {"a/gone", "1"}, {"a/noted", "1"}}),
      IsEmpty());
  for (const char* name : {"edited", "same", "a/noted", "a/copy", "new"})
    write_whole(path / name, "mine");
  const auto kept = folder.publish({{"edited", "2"}, {"same", "1"}, {"plain", "2"}, {"new", "2"}});
  EXPECT_THAT(kept,
              ElementsAre(path / "kept/1/a/noted", path / "kept/1/edited", path / "kept/1/new"));
  for (const fs::path& mine : {kept[0], kept[1], kept[2], path / "same", path / "a/copy"})
    EXPECT_EQ(read_whole(mine), "mine") << mine;
  for (const char* name : {"edited", "plain", "new"}) EXPECT_EQ(read_whole(path / name), "2");
  EXPECT_FALSE(fs::exists(path / "a/gone"));
  EXPECT_THAT(folder.publish({{"same", "3"}}), ElementsAre(path / "kept/2/same"));
}

TEST_F(Folder, OneOfTheFirstReleaseOpensWhole) {
  copy_first_release();
  EXPECT_THAT(marks(), ElementsAre("ann ann/sum.c AC 3/3", "ann ann/product.c AC 3/3", "cy  ",
                                   "cy  ", "周明 周明/sum.c WA 2/3", "周明  "));
  EXPECT_THAT(MarksFolder(path).load().files[4].result.mark->feedback, HasSubstr("0 ? -b : b"));
}

TEST_F(Folder, SoDoesOneThatChineseExcelSavedAgain) {
  copy_first_release();
  write_whole(path / "marks.csv",
              "Week 3\r\nbonus,student,problem,file,verdict,passed,total\r\n"
              "5,\xD6\xDC\xC3\xF7,sum,\xD6\xDC\xC3\xF7/sum.c,ac,3,3\r\n,zed,sum,,oral exam\r\n");
  EXPECT_THAT(marks(), ElementsAre("周明 周明/sum.c AC 3/3", HasSubstr("oral exam")));
  write_whole(path / "marks.csv", "name,grade\n");
  fs::copy(path / "feedback/ann.html", path / "feedback/ann-comments.html");
  EXPECT_THAT(marks(), ElementsAre("ann ann/sum.c AC 3/3", "ann ann/product.c AC 3/3",
                                   "周明 周明/sum.c WA 2/3"));
}

std::vector<HandedFile> handed(const std::string& origin,
                               const std::map<std::string, std::string>& texts) {
  std::vector<HandedFile> files;
  files.reserve(texts.size());
  for (const auto& [name, text] : texts)
    files.push_back(
        {.parts = {name}, .text = text, .origin = origin, .result = {"sum", "", Mark()}});
  return files;
}

TEST(AddFiles, AFileGivesWayOnlyToItself) {
  const auto after = [](const std::string& origin, const std::map<std::string, std::string>& texts,
                        const std::string& marking = "sum") {
    std::vector<HandedFile> files = handed("class", {{"a", "1"}, {"b", "2"}, {"c", "3"}});
    add_files(files, handed(origin, texts), {&marking, 1});
    std::string text;
    for (const HandedFile& file : files) text += file.name() + file.text;
    return text;
  };
  EXPECT_EQ(after("class", {{"a", "9"}}), "b2c3a9");
  EXPECT_EQ(after("class", {{"a", "9"}}, "product"), "a1b2c3a9");
  EXPECT_EQ(after("late", {{"a", "9"}, {"d", "3"}}), "a1b2c3a9d3");
  EXPECT_EQ(after("class", {{"d", "3"}}), "a1b2c3d3");
  EXPECT_EQ(after("class", {{"a", "1"}, {"b", "2"}, {"d", "3"}}), "a1b2d3");
  EXPECT_EQ(after("moved", {{"a", "1"}, {"b", "2"}, {"c", "9"}}), "a1b2c9");
}

}  // namespace
}  // namespace prunery::classroom
