#include "classroom/roster.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>

#include "classroom/file_names.hpp"
#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

/// Nothing if a quote is never closed.
std::optional<std::vector<Row>> split_cells(std::string_view text, char separator) {
  std::vector<Row> rows = {{""}};
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string& cell = rows.back().back();
    if (is_quoted && text.substr(at, 2) == "\"\"") {
      cell += text[at++];
    } else if (text[at] == '"' &&
               (is_quoted || cell.find_first_not_of(" =") == std::string::npos)) {
      if (!is_quoted) cell.clear();
      is_quoted = !is_quoted;
    } else if (!is_quoted && text[at] == separator) {
      rows.back().emplace_back();
    } else if (!is_quoted && (text[at] == '\n' || text[at] == '\r')) {
      if (text.substr(at, 2) == "\r\n") ++at;
      rows.push_back({""});
    } else {
      cell += text[at];
    }
  }
  return is_quoted ? std::nullopt : std::optional(std::move(rows));
}

/// Each in order of preference.
constexpr auto number_headings = std::to_array<std::string_view>(
    {"学号", "學號", "学工号", "学号工号", "学籍号", "考号", "准考证号", "studentnumber",
     "studentno", "studentid", "idnumber", "sisuserid", "number", "id", "sid", "username", "login",
     "编号", "账号"});
constexpr auto name_headings = std::to_array<std::string_view>(
    {"姓名", "学生姓名", "名字", "学生", "选手", "name", "fullname", "studentname", "student"});
constexpr auto given_name_headings =
    std::to_array<std::string_view>({"firstname", "givenname", "名"});
constexpr auto surname_headings =
    std::to_array<std::string_view>({"lastname", "surname", "familyname", "姓"});

using Place = std::optional<std::size_t>;

Place headed(const Row& row, std::span<const std::string_view> headings) {
  // A heading may come in two languages, or with a remark.
  for (const bool whole : {true, false}) {
    for (const std::string_view heading : headings) {
      for (std::size_t column = 0; column < row.size(); ++column) {
        const auto words = folded_words(row[column]);
        if (whole ? joined(words, "") == heading
                  : is_han(heading) && words.size() <= 3 && contains(words, heading))
          return column;
      }
    }
  }
  return std::nullopt;
}

struct Columns {
  Place number;
  Place name;
  Place surname;  ///< If `name` is only the given name.
  std::size_t first_row = 0;

  [[nodiscard]] int count() const { return (number ? 1 : 0) + (name ? 1 : 0); }
};

/// A title or a course's details may stand above the headings, so the best row wins.
Columns columns_by_heading(std::span<const Row> rows) {
  constexpr std::size_t most_title_rows = 20;
  Columns best;
  for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows); ++index) {
    const Row& row = rows[index];
    Columns columns{headed(row, number_headings), headed(row, given_name_headings),
                    headed(row, surname_headings), index + 1};
    if (!columns.name || !columns.surname)
      columns = {columns.number, headed(row, name_headings), std::nullopt, index + 1};
    if (columns.count() > best.count()) best = columns;
  }
  return best;
}

/// Finds nothing unless there is just a column of names, one of numbers, or one of each.
Columns columns_by_content(std::span<const Row> rows) {
  std::map<std::size_t, bool> is_numbered;
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (row[column].empty()) continue;
      const bool has_digit = row[column].find_first_of("0123456789") != std::string::npos;
      if (is_numbered.try_emplace(column, has_digit).first->second != has_digit) return {};
    }
  }
  Columns columns;
  for (const auto& [column, numbered] : is_numbered) {
    Place& place = numbered ? columns.number : columns.name;
    if (place) return {};
    place = column;
  }
  return columns;
}

}  // namespace

std::vector<Row> spreadsheet_rows(std::string_view bytes, std::string_view file) {
  std::optional<std::string> text = as_utf8(bytes);
  if (!text || contains(*text, '\0')) {
    throw std::invalid_argument(
        tr("{file} is not a CSV file. In Excel, choose Save As, and then CSV UTF-8.",
           {{"file", file}}));
  }
  // The right separator is the one that is in most lines.
  const auto lines_with = [&](char separator) {
    return std::ranges::count_if(lines_of(*text),
                                 [&](auto line) { return contains(line, separator); });
  };
  auto rows = split_cells(*text, std::ranges::max({'\t', ';', ','}, {}, lines_with));
  if (!rows)
    throw std::invalid_argument(tr("{file} has a quote that is never closed.", {{"file", file}}));
  static const RE2 edges(R"(^[\s\pZ\p{Cf}]*'?|[\s\pZ\p{Cf}]+$)");
  for (Row& row : *rows) {
    for (std::string& cell : row) RE2::GlobalReplace(&cell, edges, "");
  }
  return std::move(*rows);
}

Roster read_roster(std::string_view bytes, std::string_view file) {
  const std::vector<Row> rows = spreadsheet_rows(bytes, file);
  Columns columns = columns_by_heading(rows);
  if (columns.count() == 0) columns = columns_by_content(rows);
  static const RE2 rounded(R"(\d[.,]\d+[Ee]\+?\d+)");
  static const RE2 decoration(R"([.,]0+$|[\pZ,'’])");
  static const RE2 summary(
      R"((?i)(totals?|sum|count|average|points possible|合计|总计|人数|备注)\PL*|# .*)");
  Roster roster;
  for (std::size_t index = columns.first_row; index < rows.size(); ++index) {
    const Row& row = rows[index];
    const auto cell = [&](Place place) { return place && *place < row.size() ? row[*place] : ""; };
    Enrolled student{plain_form(cell(columns.number)), cell(columns.name)};
    if (const std::string surname = cell(columns.surname); !surname.empty()) {
      student.name = is_han(surname) ? surname + student.name : student.name + ' ' + surname;
    }
    const bool is_headings = columns.first_row > 0 && row == rows[columns.first_row - 1];
    if (is_headings || folded_words(student.number + student.name).empty() ||
        RE2::FullMatch(student.number, summary) ||
        (student.number.empty() && RE2::FullMatch(student.name, summary)))
      continue;
    if (RE2::FullMatch(student.number, rounded)) {
      throw std::invalid_argument(
          tr("{file}, row {row}: Excel has rounded the student number to {number}. Format that "
             "column as text, and save it again.",
             {{"file", file}, {"row", index + 1}, {"number", student.number}}));
    }
    RE2::GlobalReplace(&student.number, decoration, "");
    const auto twin = std::ranges::find_if(roster, [&](const Enrolled& other) {
      return other.number == student.number &&
             (!other.number.empty() || other.name == student.name);
    });
    if (twin == roster.end()) {
      roster.push_back(std::move(student));
    } else if (twin->name != student.name || student.number.empty()) {
      throw std::invalid_argument(tr(
          "{file}, row {row}: {student} is there twice. Give each student a number of their own.",
          {{"file", file},
           {"row", index + 1},
           {"student", student.number.empty() ? student.name : student.number}}));
    }
  }
  if (roster.empty()) {
    throw std::invalid_argument(
        tr("no students were found in {file}. Head its columns `number` and `name`, or `学号` and "
           "`姓名`.",
           {{"file", file}}));
  }
  return roster;
}

}  // namespace prunery::classroom
