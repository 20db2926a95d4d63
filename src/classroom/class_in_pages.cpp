// Reads a class back from what `mark` wrote for people. That is all there is to go by in a folder
// of Prunery's first release, which kept no list of the students. A coach may have edited any of
// it.

#include <algorithm>
#include <charconv>

#include "classroom/marks_folder.hpp"
#include "text/encoding.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

namespace fs = std::filesystem;

std::optional<Verdict> verdict_coded(std::string_view code) {
  for (int index = 0; index <= static_cast<int>(Verdict::unsure); ++index) {
    const auto verdict = static_cast<Verdict>(index);
    if (lower_case(code_of(verdict)) == lower_case(code)) return verdict;
  }
  return std::nullopt;
}

/// By their names without ".html".
std::map<std::string, std::string> pages_in(const fs::path& folder) {
  std::map<std::string, std::string> pages;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (entry.is_regular_file() && entry.path().extension() == ".html")
      pages[entry.path().stem().string()] = as_utf8(read_whole(entry.path())).value_or("");
  }
  return pages;
}

/// What follows the file's name in its problem's section. The student's own page comes first.
std::string feedback_on(const HandedFile& file, const std::map<std::string, std::string>& pages) {
  const std::string heading = fmt::format("<section><h2>{}</h2>", xml_escaped(file.result.problem));
  const std::string name = fmt::format("<p><small>{}</small></p>", xml_escaped(file.name()));
  std::string feedback;
  for (const auto& [student, page] : pages) {
    const std::size_t start = page.find(name, page.find(heading));
    const std::size_t end = page.find("</section>", page.find(heading));
    if (start < end && (feedback.empty() || student == file.text))
      feedback = page.substr(start + name.size(), end - start - name.size());
  }
  return feedback;
}

class MarksRow {
 public:
  MarksRow(const Row& headings, const Row& row) : headings_(headings), row_(row) {}

  [[nodiscard]] std::string operator[](std::string_view heading) const {
    const std::size_t column = std::ranges::find(headings_, heading) - headings_.begin();
    return column < std::min(headings_.size(), row_.size()) ? row_[column] : "";
  }

  [[nodiscard]] std::optional<Mark> mark() const {
    const MarksRow& row = *this;
    const std::optional<Verdict> verdict = verdict_coded(row["verdict"]);
    if (!verdict) return std::nullopt;
    Mark mark{.verdict = *verdict, .cause = {row["cause"]}, .mistake = row["cause"]};
    mark.differs_on_draft = contains(row["note"], "differs_on_draft");
    read("passed", mark.passed);
    read("total", mark.total);
    read("time_ms", mark.longest_ms);
    read("memory_kb", mark.peak_kb);
    read("line", mark.cause.line);
    return mark;
  }

 private:
  template <class Number>
  void read(std::string_view heading, Number& number) const {
    const std::string text = (*this)[heading];
    std::from_chars(text.data(), text.data() + text.size(), number);
  }

  const Row& headings_;
  const Row& row_;
};

}  // namespace

Class class_in_pages(const fs::path& folder) {
  const fs::path sheet = folder / "marks.csv";
  if (!fs::exists(sheet)) return {};
  const std::vector<Row> rows = spreadsheet_rows(read_whole(sheet), sheet.string());
  const auto headings = std::ranges::find_if(rows, [](const Row& row) {
    return std::ranges::all_of(std::array{"student", "problem", "verdict"},
                               [&](const char* name) { return std::ranges::count(row, name) > 0; });
  });
  if (headings == rows.end()) {
    throw std::invalid_argument(
        tr("the earlier marks cannot be read, since {file} has lost its headings `student`, "
           "`problem` and `verdict`. Put them back, or name a new folder",
           {{"file", sheet.string()}}));
  }
  const auto pages = pages_in(folder / "feedback");
  Class whole;
  for (const Row& cells : std::span(headings + 1, rows.end())) {
    const MarksRow row(*headings, cells);
    if (row["student"].empty() || row["problem"].empty()) continue;
    if (std::ranges::count(whole.problems, row["problem"], &SetProblem::name) == 0)
      whole.problems.push_back({row["problem"], {lower_case(row["problem"])}});
    HandedFile& file = whole.files.emplace_back();
    file.kind = HandedFile::Kind::row;
    file.text = row["student"];
    for (const fs::path& part : fs::path(row["file"])) file.parts.push_back(part.string());
    if (row["verdict"] == "MISSING") continue;
    file.result = {row["problem"], row["matched_by"], row.mark()};
    if (file.result.mark) {
      file.result.mark->feedback = feedback_on(file, pages);
    } else {
      file.result.trouble = tr("The earlier marks.csv said: {words}",
                               {{"words", trimmed_end(row["verdict"] + ' ' + row["note"])}});
    }
  }
  return whole;
}

}  // namespace prunery::classroom
