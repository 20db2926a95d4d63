#include <algorithm>
#include <map>
#include <set>

#include "report/class_pages.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

std::string verdict_counts(const classroom::Gradebook& book, std::size_t problem) {
  std::map<Verdict, int> verdicts;
  int missing = 0;
  int unmarked = 0;
  for (const classroom::Student& student : book.students) {
    const classroom::Entry& entry = student.entries[problem];
    if (entry.mark != nullptr) {
      ++verdicts[entry.mark->verdict];
    } else {
      ++(entry.file != nullptr ? unmarked : missing);
    }
  }
  auto counts = transformed(
      verdicts, [](auto row) { return fmt::format("{} {}", row.second, code_of(row.first)); });
  if (unmarked > 0) counts.push_back(tr("{count} not marked", {{"count", unmarked}}));
  if (missing > 0) counts.push_back(tr("{count} with no file", {{"count", missing}}));
  return joined(counts, ", ");
}

/// The first few lines under a heading. Nothing if there are none.
std::string headed_list(std::string_view heading, std::span<const std::string> lines) {
  constexpr std::size_t most_shown = 20;
  if (lines.empty()) return "";
  std::string text = paragraph(heading);
  for (const std::string& line : lines.first(std::min(lines.size(), most_shown)))
    text += fmt::format("  {}\n", printable(line));
  if (lines.size() > most_shown) {
    text += fmt::format("  {}\n", tr_n("There is {count} more.", "There are {count} more.",
                                       lines.size() - most_shown));
  }
  return text + '\n';
}

std::string earlier_runs_text(const classroom::Gradebook& book, const classroom::Carried& carried,
                              std::span<const fs::path> kept) {
  const auto renamed = transformed(
      carried.renamed, [](const auto& names) { return names.first + " → " + names.second; });
  const auto places = transformed(kept, [](const fs::path& place) { return place.string(); });
  std::string text =
      headed_list(tr("These files have new names, and their marks went with them:"), renamed) +
      headed_list(tr("These files may hold your own changes, so they were moved here, and not "
                     "overwritten:"),
                  places);
  if (book.recalled > 0) {
    text += paragraph(tr("Files marked now: {now}. Unchanged since an earlier run: {before}.",
                         {{"now", book.run_now}, {"before", book.recalled}}));
  }
  if (carried.kept > 0) {
    text += paragraph(tr_n("{count} file that only an earlier run had stays in the class.",
                           "{count} files that only an earlier run had stay in the class.",
                           carried.kept));
  }
  return text;
}

}  // namespace

std::vector<std::string> attention_to(const classroom::Student& student) {
  std::vector<std::string> lines = student.doubts;
  for (const classroom::Entry& entry : student.entries) {
    for (const std::string& line : entry.attention) {
      if (!contains(lines, line)) lines.push_back(line);
    }
  }
  return lines;
}

std::vector<std::string> unchecked_on(const classroom::Gradebook& book, std::size_t problem) {
  std::set<std::string> ids;
  std::vector<std::string> lines;
  for (const classroom::Student& student : book.students) {
    const classroom::Mark* const mark = student.entries[problem].mark;
    if (mark == nullptr) continue;
    for (const Finding& finding : mark->unchecked) {
      if (ids.insert(finding.id).second) lines.push_back(finding.message);
    }
  }
  return lines;
}

std::string skipped_text(std::span<const classroom::HandedFile> files) {
  std::vector<const classroom::HandedFile*> skipped;
  for (const classroom::HandedFile& file : files) {
    if (!file.why_skipped.empty()) skipped.push_back(&file);
  }
  std::ranges::stable_sort(skipped, {}, &classroom::HandedFile::kind);
  const auto lines =
      transformed(skipped, [](auto* file) { return file->name() + ": " + file->why_skipped; });
  return headed_list(tr("Files that do not count"), lines);
}

std::string class_summary(const classroom::Gradebook& book, const classroom::Carried& carried,
                          std::span<const fs::path> kept, const fs::path& folder) {
  std::vector<std::string> attention;
  for (const classroom::Student& student : book.students) {
    for (const std::string& line : attention_to(student))
      attention.push_back(fmt::format("[{}] {}", student.name, line));
  }
  std::string text = skipped_text(book.files) + headed_list(tr("Needs attention"), attention);
  text += tr_n("{count} student", "{count} students", std::ssize(book.students)) + '\n';
  for (std::size_t problem = 0; problem < book.problems.size(); ++problem) {
    text += fmt::format("  {}: {}\n", printable(book.problems[problem].name),
                        verdict_counts(book, problem));
    const std::vector<std::string> unchecked = unchecked_on(book, problem);
    if (!unchecked.empty())
      text +=
          paragraph(tr("UNSURE means that no sure test failed, but not all was checked."), "    ");
    for (const std::string& line : unchecked) text += paragraph(printable(line), "    ");
  }
  return text + '\n' + earlier_runs_text(book, carried, kept) +
         tr("Open {page}. Beside it are marks.csv and the students' pages in feedback/.",
            {{"page", printable((folder / "index.html").string())}}) +
         '\n';
}

}  // namespace prunery::report
