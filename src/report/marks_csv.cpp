#include <algorithm>
#include <array>

#include "report/class_pages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

bool starts_a_formula(std::string_view text) {
  // Chinese and Japanese Excel take the full-width signs too.
  constexpr auto signs =
      std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

std::string csv_field(std::string_view raw) {
  const std::string text = printable(raw);
  std::string field;
  for (std::size_t at = 0; at < text.size(); ++at) {
    // In some countries Excel starts a new cell at a semicolon.
    const bool starts_cell = at == 0 || text[at - 1] == ';';
    if (starts_cell && starts_a_formula(std::string_view(text).substr(at))) field += '\'';
    field.append(text[at] == '"' ? 2 : 1, text[at]);
  }
  return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

/// The columns from `file` to `unchecked`.
std::string entry_fields(const classroom::Entry& entry, std::size_t total) {
  if (entry.file == nullptr) return fmt::format(",MISSING,0,{},,,,,,,", total);
  const std::string file = csv_field(entry.file->name());
  const std::string matched_by = csv_field(entry.file->result.matched_by);
  if (entry.mark == nullptr)
    return fmt::format("{},UNMARKED,,{},,,,,{},{},", file, total, matched_by,
                       csv_field(entry.note));
  const classroom::Mark& mark = *entry.mark;
  std::string unchecked;
  for (const Finding& finding : mark.unchecked) unchecked = in_a_row({unchecked, finding.message});
  return fmt::format("{},{},{},{},{},{},{},{},{},{},{}", file, code_of(mark.verdict), mark.passed,
                     mark.total, mark.longest_ms, mark.peak_kb, csv_field(mark.cause.id),
                     mark.cause.line > 0 ? std::to_string(mark.cause.line) : "", matched_by,
                     csv_field(mark.differs_on_draft ? "differs_on_draft" : entry.note),
                     csv_field(unchecked));
}

}  // namespace

std::string marks_csv(const classroom::Gradebook& book) {
  std::string csv =
      "\xEF\xBB\xBF"
      "student,problem,file,verdict,passed,total,time_ms,memory_kb,cause,line,matched_by,note,"
      "unchecked,attention\r\n";
  for (const classroom::Student& student : book.students) {
    for (std::size_t problem = 0; problem < book.problems.size(); ++problem) {
      const classroom::Entry& entry = student.entries[problem];
      std::vector<std::string> attention = student.doubts;
      attention.insert(attention.end(), entry.attention.begin(), entry.attention.end());
      csv += fmt::format(
          "{},{},{},{}\r\n", csv_field(student.name), csv_field(book.problems[problem].name),
          entry_fields(entry, book.problems[problem].total), csv_field(joined(attention, " ")));
    }
  }
  return csv;
}

}  // namespace prunery::report
