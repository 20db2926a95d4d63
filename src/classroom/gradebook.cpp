#include "classroom/gradebook.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <tuple>

#include "base/parallel.hpp"
#include "classroom/owners.hpp"
#include "problem/stored_tests.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"

namespace prunery::classroom {
namespace {

std::vector<Result> mark_files(const Marker& marker, std::span<HandedFile> files,
                               std::span<const Aliases> problems, const ShowProgress& progress) {
  std::vector<Result> results(files.size());
  const auto total = std::ranges::count_if(files, &HandedFile::is_source);
  std::atomic<std::int64_t> done = 0;
  for_each_parallel(files.size(), [&](std::size_t index) {
    if (!files[index].is_source()) return true;
    progress({Phase::marking, done.load(), total});
    const auto named = named_problem(files[index], problems);
    if (named && *named >= marker.assignments.size()) {
      results[index] = marker.mark(files[index], std::nullopt);
      if (!results[index].problem)
        files[index].why_skipped = tr("Its name is that of a problem that is not being marked.");
    } else {
      results[index] =
          marker.mark(files[index], named || marker.assignments.size() > 1 ? named : 0);
      results[index].is_named = named.has_value();
    }
    ++done;
    return true;
  });
  return results;
}

/// Whether anything but the lack of other problems says that the file is for this one.
bool is_matched(const Result& result) {
  return result.is_named || (result.mark && result.mark->passes_a_sample);
}

auto merit(const Result& result) {
  return std::tuple(result.mark ? result.mark->passed : 0, is_matched(result),
                    result.mark.has_value(), result.is_named);
}

void enter(Student& student, Entry entry, std::span<HandedFile> files) {
  std::optional<Entry>& best = student.entries[*entry.result.problem];
  if (!best) {
    best = std::move(entry);
    return;
  }
  if (merit(entry.result) > merit(best->result)) std::swap(entry, *best);
  files[entry.file].why_skipped =
      entry.result.mark ? tr("Another file of this student does at least as well on this problem.")
                        : entry.result.trouble;
  student.skipped.push_back(entry.file);
}

std::vector<AlikePair> alike_students(const Gradebook& book, std::size_t problem) {
  std::vector<Shingles> sources(book.students.size());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const std::optional<Entry>& entry = book.students[index].entries[problem];
    if (!entry || !entry->result.mark) continue;
    const std::filesystem::path& place = book.files[entry->file].place;
    try {
      sources[index] = shingles_of(read_whole(place), *run::source_language_of(place));
    } catch (const std::system_error&) {
      continue;  // It was taken away after it was marked.
    }
  }
  return alike_pairs(sources);
}

}  // namespace

Gradebook mark_class(const Marker& marker, std::vector<HandedFile> files,
                     std::span<const std::vector<std::string>> other_problems,
                     const ShowProgress& progress) {
  const std::vector<Aliases> problems = aliases_of(marker.assignments, other_problems);
  std::vector<Result> results = mark_files(marker, files, problems, progress);

  std::vector<std::optional<std::size_t>> solves;
  solves.reserve(results.size());
  for (const Result& result : results) solves.push_back(result.problem);
  const std::vector<std::string> names = owners(files, solves, problems);

  Gradebook book{.assignments = marker.assignments};
  std::map<std::string, Student> students;
  for (std::size_t index = 0; index < files.size(); ++index) {
    Result& result = results[index];
    book.run_now += result.is_fresh ? 1 : 0;
    book.recalled += !result.is_fresh && result.mark ? 1 : 0;
    if (!result.problem && files[index].why_skipped.empty()) {
      files[index].why_skipped =
          result.trouble.empty()
              ? tr("Its name gives no problem, and it passes no problem's sample.")
              : result.trouble;
    }
    if (names[index].empty()) continue;
    Student& student = students[names[index]];
    student.name = names[index];
    student.entries.resize(marker.assignments.size());
    if (result.problem) {
      enter(student, {index, std::move(result)}, files);
    } else {
      student.skipped.push_back(index);
    }
  }
  book.files = std::move(files);
  for (auto& [name, student] : students) book.students.push_back(std::move(student));
  std::ranges::stable_sort(book.students, naturally_before, &Student::name);
  for (std::size_t problem = 0; problem < book.assignments.size(); ++problem) {
    book.alike.push_back(alike_students(book, problem));
  }
  return book;
}

}  // namespace prunery::classroom
