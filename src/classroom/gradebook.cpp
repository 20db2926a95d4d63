#include "classroom/gradebook.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include "base/parallel.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

std::string folder_of(const HandedFile& file) {
  const std::string name = file.name();
  return file.origin + '/' + name.substr(0, name.rfind('/') + 1);
}

bool is_mentioned(const HandedFile& file, std::string_view source) {
  const std::string& name = file.parts.back();
  if (!name.ends_with(".py")) return contains(source, name);
  const std::string_view module = std::string_view(name).substr(0, name.size() - 3);
  return contains(source, "import") && std::ranges::any_of(lines_of(source), [&](auto line) {
           return contains(line, "import") && contains(line, module);
         });
}

class Marking {
 public:
  Marking(const Marker& marker, std::span<HandedFile> files, const Owners& owners,
          std::span<const Column> problems)
      : marker_(marker), files_(files), owners_(owners), problems_(problems) {}

  void mark_all(Gradebook& book, const ShowProgress& progress) {
    std::vector<std::size_t> sources;
    for (std::size_t index = 0; index < files_.size(); ++index) {
      if (files_[index].is_source()) sources.push_back(index);
    }
    std::atomic<std::int64_t> done = 0;
    for_each_parallel(sources.size(), [&](std::size_t at) {
      progress({Phase::marking, done.load(), std::ssize(sources)});
      place(sources[at]);
      ++done;
      return true;
    });
    // A wrong 1.c is for the problem that the others' 1.c is for.
    std::map<std::string, std::set<std::string>> meanings;
    for (const std::size_t index : sources) {
      const Result& result = files_[index].result;
      if (result.matched_by == "sample") meanings[label_of(index)].insert(result.problem);
    }
    meanings.erase("");
    for_each_parallel(sources.size(), [&](std::size_t at) {
      const std::size_t index = sources[at];
      const auto meaning = meanings.find(label_of(index));
      if (!files_[index].result.problem.empty() || owners_.claim(index).name.problem ||
          meaning == meanings.end() || meaning->second.size() > 1)
        return true;
      if (const auto problem = being_marked(*meaning->second.begin())) {
        files_[index].result = mark(index, problem, "classmates");
        files_[index].why_skipped.clear();
      }
      return true;
    });
    book.run_now = std::ranges::count(is_recalled_, 0);
    book.recalled = std::ranges::count(is_recalled_, 1);
  }

 private:
  [[nodiscard]] const std::string& label_of(std::size_t index) const {
    return owners_.claim(index).name.label;
  }

  [[nodiscard]] std::optional<std::size_t> being_marked(std::string_view problem) const {
    const auto found = std::ranges::find(marker_.assignments, problem, &Assignment::name);
    if (found == marker_.assignments.end()) return std::nullopt;
    return found - marker_.assignments.begin();
  }

  /// The student's own files that the source names, directly or through each other.
  [[nodiscard]] run::Files files_beside(std::size_t index) const {
    const std::string folder = folder_of(files_[index]);
    const Claim& claim = owners_.claim(index);
    const auto is_own = [&](std::size_t other) {
      const Claim& others = owners_.claim(other);
      if (claim.in_own_folder) return claim.place == others.place;
      if (!claim.name.is_nobody() && claim.name.shown == others.name.shown) return true;
      // Among loose files, a header belongs to the only source that names it.
      return !files_[other].is_source() && !others.in_own_folder &&
             std::ranges::count_if(files_, [&](const HandedFile& file) {
               return file.is_source() && folder_of(file) == folder &&
                      is_mentioned(files_[other], file.text);
             }) == 1;
    };
    run::Files beside;
    std::vector<std::size_t> unread = {index};
    while (!unread.empty()) {
      const std::string& source = files_[unread.back()].text;
      unread.pop_back();
      for (std::size_t other = 0; other < files_.size(); ++other) {
        const HandedFile& file = files_[other];
        if (other == index || (!file.is_source() && file.kind != HandedFile::Kind::header) ||
            !is_mentioned(file, source) || !folder_of(file).starts_with(folder) || !is_own(other))
          continue;
        const std::string path = folder_of(file).substr(folder.size()) + file.parts.back();
        if (beside.emplace(path, file.text).second) unread.push_back(other);
      }
    }
    return beside;
  }

  Result mark(std::size_t index, std::optional<std::size_t> only, std::string_view matched_by) {
    Marked marked = marker_.mark(files_[index], files_beside(index), only);
    is_recalled_[index] = is_recalled_[index] != 0 && marked.is_recalled ? 1 : 0;
    const bool is_shown = marked.result.mark && marked.result.mark->passes_a_sample;
    if (!marked.result.problem.empty())
      marked.result.matched_by =
          is_shown && (!only || matched_by != "name") ? "sample" : matched_by;
    return std::move(marked.result);
  }

  void place(std::size_t index) {
    HandedFile& file = files_[index];
    file.why_skipped.clear();
    const std::optional<std::size_t> named = owners_.claim(index).name.problem;
    const bool is_for_this_run = named && *named < marker_.assignments.size();
    const bool has_other_mark = !file.result.problem.empty() && !being_marked(file.result.problem);
    if (has_other_mark && !is_for_this_run && file.result.matched_by != "only_problem") return;

    const std::optional<std::size_t> only = is_for_this_run ? named : std::nullopt;
    Result result = !named && problems_.size() == 1 ? mark(index, 0, "only_problem")
                                                    : mark(index, only, "name");
    if (result.problem.empty() && has_other_mark) return;
    file.result = std::move(result);
    if (!file.result.problem.empty()) return;
    file.why_skipped = named ? tr("Its name is that of a problem that is not being marked.")
                             : tr("Its name gives no problem, and it passes no problem's sample.");
    if (!file.result.trouble.empty()) file.why_skipped = file.result.trouble;
  }

  const Marker& marker_;
  std::span<HandedFile> files_;
  const Owners& owners_;
  std::span<const Column> problems_;
  std::vector<int> is_recalled_ = std::vector(files_.size(), -1);  ///< -1 if it was not looked at.
};

std::vector<AlikePair> alike_students(std::span<const Student> students, std::size_t problem) {
  std::vector<Shingles> sources(students.size());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Entry& entry = students[index].entries[problem];
    if (entry.mark == nullptr || !entry.file->is_source()) continue;
    if (const auto language = run::source_language_of(entry.file->parts.back()))
      sources[index] = shingles_of(entry.file->text, *run::language_of(*language).dialect);
  }
  return alike_pairs(sources);
}

}  // namespace

Gradebook mark_class(const Marker& marker, Class& whole,
                     std::span<const std::vector<std::string>> other_problems,
                     const ShowProgress& progress) {
  Gradebook book{.files = whole.files};
  for (const Assignment& assignment : marker.assignments)
    book.problems.push_back({assignment.name, &assignment, assignment.total});
  std::vector<std::vector<std::string>> others;
  for (const SetProblem& problem : whole.problems) {
    if (contains(book.problems, problem.name, &Column::name)) continue;
    book.problems.push_back({problem.name});
    others.push_back(problem.aliases);
    for (const HandedFile& file : whole.files) {
      if (file.result.problem == problem.name && file.result.mark)
        book.problems.back().total = file.result.mark->total;
    }
  }
  others.insert(others.end(), other_problems.begin(), other_problems.end());
  const std::vector<Aliases> aliases = aliases_of(marker.assignments, others);
  whole.problems.clear();
  for (const Column& problem : book.problems)
    whole.problems.push_back({problem.name, aliases[whole.problems.size()]});

  const Owners owners(whole.files, aliases, book.problems.size(), whole.roster);
  Marking(marker, whole.files, owners, book.problems).mark_all(book, progress);
  book.students = enter_students(whole.files, owners, book.problems);
  for (std::size_t problem = 0; problem < book.problems.size(); ++problem)
    book.problems[problem].alike = alike_students(book.students, problem);
  return book;
}

}  // namespace prunery::classroom
