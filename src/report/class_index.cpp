#include <algorithm>
#include <map>

#include "base/embedded.hpp"
#include "report/class_pages.hpp"
#include "report/plain_page.hpp"
#include "report/terminal_parts.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

using classroom::Gradebook;

constexpr std::size_t most_ranked = 5;
constexpr std::size_t most_named_students = 8;

/// Nothing if there are no rows.
std::string titled_table(std::string_view heading, std::initializer_list<std::string> columns,
                         std::string_view rows) {
  if (rows.empty()) return "";
  std::string head;
  for (const std::string& column : columns) head += element("th", column);
  return fmt::format(
      R"({}<div class="wide"><table><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>)",
      heading, head, rows);
}

class Index {
 public:
  explicit Index(const Gradebook& book) : book_(book), pages_(feedback_file_names(book.students)) {}

  [[nodiscard]] std::string students() const {
    std::string head =
        fmt::format(R"(<th aria-sort="ascending">{}</th>)", element("button", tr("Student")));
    for (const auto& assignment : book_.problems) {
      head += fmt::format("<th><button>{}</button></th>", as_text(assignment.name));
    }
    head += fmt::format("<th>{}</th>", element("button", tr("Solved")));
    std::string rows;
    for (std::size_t student = 0; student < pages_.size(); ++student) {
      const bool is_flagged = !attention_to(book_.students[student]).empty();
      rows += fmt::format(R"(<tr><th data-rank="{}"{}>{}</th>)", student,
                          is_flagged ? R"( class="flagged")" : "", link(student));
      int solved = 0;
      for (std::size_t problem = 0; problem < book_.problems.size(); ++problem) {
        rows += cell(student, problem);
        solved += has_solved(student, problem) ? 1 : 0;
      }
      rows += fmt::format("<td data-rank=\"{0}\">{0}</td></tr>\n", solved);
    }
    return fmt::format(
        R"(<div class="wide"><table id="students"><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>)",
        head, rows);
  }

  [[nodiscard]] std::string problem(std::size_t problem) const {
    std::size_t solved = 0;
    for (std::size_t student = 0; student < pages_.size(); ++student)
      solved += has_solved(student, problem) ? 1 : 0;
    std::string html = fmt::format("<h2>{}</h2>", as_text(book_.problems[problem].name)) +
                       element("p", tr("Students who solved it: {solved} of {all}.",
                                       {{"solved", solved}, {"all", pages_.size()}}));
    const std::vector<std::string> unchecked = unchecked_on(book_, problem);
    if (!unchecked.empty())
      html += element("p", tr("UNSURE means that no sure test failed, but not all was checked."));
    for (const std::string& line : unchecked) html += caution(line);
    return html + mistakes(problem) + hardest_tests(problem) + alike(problem) + '\n';
  }

  [[nodiscard]] std::string attention() const {
    std::string rows;
    for (std::size_t student = 0; student < pages_.size(); ++student) {
      const std::vector<std::string> lines = attention_to(book_.students[student]);
      if (!lines.empty())
        rows += fmt::format("<tr><th>{}</th>{}</tr>\n", link(student),
                            element("td", joined(lines, "\n")));
    }
    return titled_table(
        fmt::format(R"(<h2 class="flagged">{}</h2>)", as_text(tr("Needs attention"))),
        {tr("Student"), tr("Why")}, rows);
  }

  [[nodiscard]] std::string skipped() const {
    std::string rows;
    for (const classroom::HandedFile& file : book_.files) {
      if (file.why_skipped.empty()) continue;
      rows += fmt::format("<tr><th>{}</th>{}</tr>\n", as_text(file.name()),
                          element("td", file.why_skipped));
    }
    return titled_table(element("h2", tr("Files that do not count")), {tr("File"), tr("Why")},
                        rows);
  }

 private:
  [[nodiscard]] const classroom::Mark* mark_of(std::size_t student, std::size_t problem) const {
    return book_.students[student].entries[problem].mark;
  }

  [[nodiscard]] bool has_solved(std::size_t student, std::size_t problem) const {
    const classroom::Mark* mark = mark_of(student, problem);
    return mark != nullptr && mark->verdict == Verdict::accepted;
  }

  [[nodiscard]] std::string link(std::size_t student) const {
    return fmt::format(R"(<a href="feedback/{}">{}</a>)", percent_encoded(pages_[student]),
                       as_text(book_.students[student].name));
  }

  [[nodiscard]] std::string cell(std::size_t student, std::size_t problem) const {
    const classroom::Entry& entry = book_.students[student].entries[problem];
    if (entry.file == nullptr)
      return fmt::format(R"(<td data-rank="-2">{}</td>)", element("small", tr("No file")));
    if (entry.mark == nullptr) {
      return fmt::format(R"(<td data-rank="-1">{}<small>{}</small></td>)",
                         as_text(tr("Needs attention")), as_text(entry.file->name()));
    }
    const classroom::Mark& mark = *entry.mark;
    std::string remark;
    if (!entry.note.empty()) {
      remark = fmt::format("<details><summary>{}</summary>{}</details>",
                           as_text(entry.file->parts.empty() ? "" : entry.file->parts.back()),
                           element("small", entry.note));
    }
    if (mark.differs_on_draft) remark += element("small", tr("Differs on a draft's input"));
    return fmt::format(R"(<td data-rank="{0}">{1}&nbsp;{0}/{2}{3}</td>)", mark.passed,
                       verdict_badge(mark.verdict), mark.total, remark);
  }

  [[nodiscard]] std::string mistakes(std::size_t problem) const {
    std::map<std::pair<std::string, Verdict>, std::vector<std::size_t>> by_cause;
    for (std::size_t student = 0; student < pages_.size(); ++student) {
      const classroom::Mark* mark = mark_of(student, problem);
      if (mark == nullptr || mark->verdict == Verdict::accepted || mark->verdict == Verdict::unsure)
        continue;
      by_cause[{mark->mistake, mark->cause.message.empty() ? mark->verdict : Verdict()}].push_back(
          student);
    }
    auto groups = transformed(by_cause, [](const auto& cause) { return cause.second; });
    std::ranges::stable_sort(groups, std::greater(), &std::vector<std::size_t>::size);
    groups.resize(std::min(groups.size(), 2 * most_ranked));

    std::string rows;
    for (const std::vector<std::size_t>& students : groups) {
      const classroom::Mark& example = *mark_of(students.front(), problem);
      std::vector<std::string> links;
      for (const std::size_t student : students) {
        if (links.size() <= most_named_students)
          links.push_back(links.size() < most_named_students ? link(student) : "…");
      }
      rows +=
          fmt::format("<tr><td>{}</td><td>{}<small>{}</small></td></tr>", students.size(),
                      as_prose(example.cause.message.empty()
                                   ? tr("{verdict}, with no cause found. Tests failed: {count}.",
                                        {{"verdict", verdict_name(example.verdict)},
                                         {"count", example.total - example.passed}})
                                   : example.cause.message),
                      joined(links, ", "));
    }
    return titled_table(element("h3", tr("The commonest mistakes")),
                        {tr("Students"), tr("The cause, as told to the first of them")}, rows);
  }

  [[nodiscard]] std::string hardest_tests(std::size_t problem) const {
    const classroom::Assignment* const assignment = book_.problems[problem].assignment;
    if (assignment == nullptr) return "";
    std::map<std::string, std::size_t> failures;
    for (std::size_t student = 0; student < pages_.size(); ++student) {
      if (const classroom::Mark* mark = mark_of(student, problem)) {
        for (const std::string& test : mark->failed_tests) ++failures[test];
      }
    }
    std::vector<const Test*> tests;
    for (const Test& test : assignment->tests) {
      if (failures.contains(test.name)) tests.push_back(&test);
    }
    std::ranges::stable_sort(tests, std::greater(),
                             [&](const Test* test) { return failures[test->name]; });
    tests.resize(std::min(tests.size(), most_ranked));
    std::string rows;
    for (const Test* test : tests) {
      rows += fmt::format("<tr><td>{}</td><td>{}{}</td></tr>", failures[test->name],
                          as_text(test->name), element("small", test->description));
    }
    return titled_table(element("h3", tr("The hardest tests")), {tr("Failed by"), tr("Test")},
                        rows);
  }

  [[nodiscard]] std::string alike(std::size_t problem) const {
    std::string rows;
    for (const auto& [first, second, percent] : book_.problems[problem].alike) {
      rows += fmt::format("<tr class=\"alike\"><th>{}</th><th>{}</th><td>{}%</td></tr>\n",
                          link(first), link(second), percent);
    }
    return titled_table(
        element("h3", tr("Sources that are nearly the same")) +
            element("p",
                    tr("Names, spacing and comments are left out of the comparison. It does not "
                       "say why two sources are alike: both may follow the same lesson or book.")),
        {tr("Student"), tr("Student"), tr("In common")}, rows);
  }

  const Gradebook& book_;
  std::vector<std::string> pages_;
};

std::string class_index(const Gradebook& book) {
  const Index index(book);
  std::string body = index.students() + index.attention();
  for (std::size_t problem = 0; problem < book.problems.size(); ++problem)
    body += index.problem(problem);
  return plain_page(tr("Marks"), body + index.skipped(),
                    embedded("src/report/assets/sort_table.js"));
}

}  // namespace

std::map<std::string, std::string> class_files(const Gradebook& book) {
  std::map<std::string, std::string> files = {{"index.html", class_index(book)},
                                              {"marks.csv", marks_csv(book)}};
  const std::vector<std::string> names = feedback_file_names(book.students);
  for (std::size_t index = 0; index < names.size(); ++index)
    files["feedback/" + names[index]] = feedback_page(book, book.students[index]);
  return files;
}

}  // namespace prunery::report
