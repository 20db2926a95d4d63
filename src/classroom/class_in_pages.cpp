// Reads a class back from what `mark` wrote for people. That is all there is to go by in a folder
// of Prunery's first release, which kept no list of the students. A coach may have edited any of
// it.

#include <re2/re2.h>

#include <algorithm>

#include "classroom/marks_folder.hpp"
#include "text/encoding.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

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
    return Mark{.verdict = *verdict,
                .passed = leading_number<std::size_t>(row["passed"]),
                .total = leading_number<std::size_t>(row["total"]),
                .differs_on_draft = contains(row["note"], "differs_on_draft"),
                .longest_ms = leading_number(row["time_ms"]),
                .peak_kb = leading_number(row["memory_kb"]),
                .cause = {.id = row["cause"], .line = leading_number<int>(row["line"])},
                .mistake = row["cause"]};
  }

 private:
  const Row& headings_;
  const Row& row_;
};

/// The headings and the rows below them. Nothing if the file is gone, or has lost those headings.
std::vector<Row> rows_in_sheet(const fs::path& sheet) {
  if (!fs::exists(sheet)) return {};
  const std::vector<Row> rows = spreadsheet_rows(read_whole(sheet), sheet.string());
  const auto is_headings = [](const Row& row) {
    return std::ranges::all_of(std::array{"student", "problem", "verdict"},
                               [&](const char* name) { return contains(row, name); });
  };
  return {std::ranges::find_if(rows, is_headings), rows.end()};
}

/// The same from the pages, of which the coach may have made copies.
std::vector<Row> rows_in_pages(const std::map<std::string, std::string>& pages) {
  static const RE2 section(R"(<section><h2>([^<]*)</h2><p class="verdict"><b[^>]*>(\w+)</b>)"
                           R"(\D*(\d+)\D*(\d+).*?<p><small>([^<]*)</small>)");
  std::vector<Row> rows = {{"student", "problem", "verdict", "passed", "total", "file"}};
  std::set<std::string> files;
  for (const auto& [student, page] : pages) {
    Row row(rows.front().size(), student);
    for (re2::StringPiece rest = page;
         RE2::FindAndConsume(&rest, section, &row[1], &row[2], &row[3], &row[4], &row[5]);) {
      if (files.insert(row[5]).second) rows.push_back(row);
    }
  }
  return rows;
}

}  // namespace

Class class_in_pages(const fs::path& folder) {
  const auto pages = pages_in(folder / "feedback");
  std::vector<Row> rows = rows_in_sheet(folder / "marks.csv");
  if (rows.empty()) rows = rows_in_pages(pages);
  Class whole;
  for (const Row& cells : std::span(rows).subspan(1)) {
    const MarksRow row(rows.front(), cells);
    if (row["student"].empty() || row["problem"].empty()) continue;
    if (!contains(whole.problems, row["problem"], &SetProblem::name))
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
