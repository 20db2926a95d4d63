#include <algorithm>
#include <array>
#include <set>

#include "report/class_pages.hpp"
#include "report/plain_page.hpp"
#include "report/terminal_parts.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

std::string portable_stem(std::string_view name) {
  constexpr std::size_t longest_stem = 120;
  std::string stem = printable(name);
  std::ranges::replace_if(stem, [](char symbol) { return contains(R"(/\:*?"<>|.)", symbol); }, '_');
  stem.resize(character_start(stem, longest_stem));
  // Windows keeps these names for devices.
  const std::string lower = lower_case(trimmed_end(stem));
  const bool is_port = lower.size() == 4 && (lower.starts_with("com") || lower.starts_with("lpt"));
  constexpr auto devices = std::to_array<std::string_view>({"con", "prn", "aux", "nul"});
  return is_port || contains(devices, lower) || stem.starts_with('-') ? '_' + stem : stem;
}

std::string entry_html(const classroom::Entry& entry) {
  if (entry.file == nullptr) return element("p", tr("No program was found for this problem."));
  if (entry.is_disputed)
    return element("p", tr("It is not clear which file is yours. Ask your teacher."));
  const std::string file = fmt::format("<p><small>{}</small></p>", as_text(entry.file->name()));
  if (entry.mark == nullptr)
    return element("p", tr("This file could not be marked. Ask your teacher.")) + file;
  const classroom::Mark& mark = *entry.mark;
  std::string html = fmt::format(R"(<p class="verdict">{} {}</p>)", verdict_badge(mark.verdict),
                                 as_text(tr("{verdict}. Tests passed: {passed} of {total}.",
                                            {{"verdict", verdict_name(mark.verdict)},
                                             {"passed", mark.passed},
                                             {"total", mark.total}})));
  if (mark.was_cut_short) {
    html += element(
        "p", tr("The program ran out of time again and again, so the last tests were not run."));
  }
  if (mark.differs_on_draft) {
    html += element("p", tr("The input below cost you no marks, since it is not known to be legal. "
                            "If the statement allows it, your program has a fault."));
  } else if (mark.verdict == Verdict::unsure) {
    html +=
        element("p", tr("Your program passed every test that could be checked. Some things "
                        "could not be, which is no fault of yours. Your teacher was told this:"));
    for (const Finding& finding : mark.unchecked) html += caution(finding.message);
  } else if (mark.verdict != Verdict::accepted && mark.cause.line == 0) {
    html += element("p", tr("No one line was found to be at fault."));
  } else if (mark.verdict != Verdict::accepted) {
    html += element("p", tr("Look first at line {line}.", {{"line", mark.cause.line}}));
  }
  // classroom::class_in_pages() takes all that follows the file's name for the feedback.
  return html + file + mark.feedback;
}

}  // namespace

std::vector<std::string> feedback_file_names(std::span<const classroom::Student> students) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const classroom::Student& student : students) {
    const std::string stem = portable_stem(student.name);
    std::string name = stem;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
      name = fmt::format("{} ({})", stem, copy);
    names.push_back(name + ".html");
  }
  return names;
}

std::string feedback_page(const classroom::Gradebook& book, const classroom::Student& student) {
  std::string body;
  for (std::size_t problem = 0; problem < book.problems.size(); ++problem) {
    body += fmt::format("<section><h2>{}</h2>{}</section>\n", as_text(book.problems[problem].name),
                        entry_html(student.entries[problem]));
  }
  std::string skipped;
  for (const classroom::HandedFile* file : student.skipped) {
    skipped += fmt::format("<li><code>{}</code> {}</li>", as_text(file->name()),
                           as_prose(file->why_skipped));
  }
  if (!skipped.empty())
    body += fmt::format("{}<ul>{}</ul>\n", element("h2", tr("Files that do not count")), skipped);
  return plain_page(tr("Feedback for {student}", {{"student", student.name}}), body);
}

}  // namespace prunery::report
