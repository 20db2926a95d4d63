// Which of a student's files counts for each problem, and what the coach should know of the others.

#include <algorithm>
#include <array>

#include "classroom/gradebook.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

/// In order of weight. The first in which two files differ decides between them.
constexpr std::array reasons_to_count = {
    translatable("This file counts, since the other may be another student's."),
    translatable("This file counts, since the other's name says that it is old, or an example."),
    translatable("This file counts, since the other passes no sample."),
    translatable("This file counts, since it was handed in later."),
    translatable("This file counts, since its name gives the problem."),
    translatable("This file counts, since its name says that it is the later version."),
    translatable("This file counts, since it passes more tests."),
    translatable("This file counts, since the other could not be marked."),
};

using Merit = std::array<std::int64_t, reasons_to_count.size()>;

std::string score_of(const HandedFile& file) {
  const std::optional<Mark>& mark = file.result.mark;
  return mark ? fmt::format("{} {}/{}", code_of(mark->verdict), mark->passed, mark->total)
              : "UNMARKED";
}

class Entries {
 public:
  Entries(std::span<HandedFile> files, const Owners& owners, const Owner& owner)
      : files_(files), owners_(owners), owner_(owner) {}

  Entry on(std::size_t problem, std::string_view name) {
    std::vector<std::size_t> rivals;
    for (const std::size_t file : owner_.files) {
      if (files_[file].result.problem == name) rivals.push_back(file);
    }
    std::ranges::stable_sort(rivals, std::greater(), [&](std::size_t file) { return merit(file); });
    Entry entry = rivals.empty() ? Entry() : best_of(rivals);
    for (const std::size_t file : owner_.files) {
      if (!may_be_meant(file, problem, rivals.empty())) continue;
      if (entry.file == nullptr) {
        entry.file = &files_[file];
        entry.note = files_[file].why_skipped;
      }
      entry.attention.push_back(
          fmt::format("{}: {}", files_[file].name(), files_[file].why_skipped));
    }
    return entry;
  }

  [[nodiscard]] bool is_disputed(std::size_t file) const { return contains(owner_.disputed, file); }

 private:
  [[nodiscard]] Merit merit(std::size_t index) const {
    const HandedFile& file = files_[index];
    const std::optional<Mark>& mark = file.result.mark;
    const int revision = owners_.claim(index).name.revision;
    const auto point = [](bool holds) { return holds ? 1 : 0; };
    return {point(!is_disputed(index)),
            point(revision >= 0),
            point(file.result.matched_by != "only_problem"),
            file.run,
            point(file.result.matched_by == "name"),
            revision,
            mark ? static_cast<std::int64_t>(mark->passed) : 0,
            point(mark.has_value())};
  }

  /// What the file is called within the student's folder, where that may be a person's name.
  [[nodiscard]] std::string inner_name(std::size_t index) const {
    const std::vector<Name>& others = owners_.claim(index).others;
    return others.empty() || others[0].is_bare ? "" : joined(others[0].words, " ");
  }

  Entry best_of(std::span<const std::size_t> rivals) {
    HandedFile& best = files_[rivals.front()];
    const Merit most = merit(rivals.front());
    best.why_skipped.clear();
    Entry entry{&best, best.result.mark ? &*best.result.mark : nullptr, is_disputed(rivals.front()),
                best.result.trouble};
    const auto attend = [&](const HandedFile& file, std::string_view message) {
      entry.attention.push_back(fmt::format("{}: {}", file.name(), message));
    };
    if (entry.mark == nullptr) attend(best, entry.note);
    if (owners_.claim(rivals.front()).name.revision < 0)
      attend(best, tr("Its name says that it is old, or an example, but it is all that there is."));
    if (entry.mark != nullptr && entry.mark->differs_on_draft) {
      attend(best, tr("It fails on an input that was made from the draft. If that input is legal, "
                      "the program is wrong."));
    }
    for (const std::size_t index : rivals.subspan(1)) {
      HandedFile& other = files_[index];
      other.why_skipped = tr("It got {score}, but {file} counts.",
                             {{"score", score_of(other)}, {"file", best.name()}});
      const std::size_t decider = std::ranges::mismatch(most, merit(index)).in1 - most.begin();
      const std::string reason =
          decider < most.size() ? tr(reasons_to_count[decider]) : tr("Both pass as many tests.");
      entry.note = in_a_row({entry.note,
                             tr("There is also {file}, with {score}.",
                                {{"file", other.name()}, {"score", score_of(other)}}),
                             reason});
      const std::optional<Mark>& lesser = other.result.mark;
      if (!lesser || entry.mark == nullptr || lesser->passed > entry.mark->passed)
        attend(other, other.why_skipped);
      if (inner_name(index) != inner_name(rivals.front()) && best.result.matched_by != "name")
        attend(other, tr("If it is another student's, move it into a folder of their own."));
    }
    return entry;
  }

  /// Whether this file, which got no mark, may hold the student's work on the problem.
  [[nodiscard]] bool may_be_meant(std::size_t index, std::size_t problem, bool has_no_other) const {
    using Kind = HandedFile::Kind;
    const HandedFile& file = files_[index];
    const std::optional<std::size_t> named = owners_.claim(index).name.problem;
    if (!file.result.problem.empty() || named.value_or(problem) != problem) return false;
    if (file.kind == Kind::sealed || !file.result.trouble.empty()) return true;
    if (!has_no_other || file.kind == Kind::empty || file.kind == Kind::row) return false;
    return file.is_source() || named || std::ranges::none_of(owner_.files, [&](std::size_t other) {
             return !files_[other].result.problem.empty() || files_[other].is_source();
           });
  }

  std::span<HandedFile> files_;
  const Owners& owners_;
  const Owner& owner_;
};

}  // namespace

std::vector<Student> enter_students(std::span<HandedFile> files, const Owners& owners,
                                    std::span<const Column> problems) {
  std::vector<Student> students;
  for (const Owner& owner : owners.students()) {
    Student& student = students.emplace_back(Student{.name = owner.name, .doubts = owner.doubts});
    Entries entries(files, owners, owner);
    for (std::size_t problem = 0; problem < problems.size(); ++problem)
      student.entries.push_back(entries.on(problem, problems[problem].name));
    for (const std::size_t file : owner.files) {
      if (!files[file].why_skipped.empty() && !entries.is_disputed(file))
        student.skipped.push_back(&files[file]);
    }
  }
  return students;
}

}  // namespace prunery::classroom
