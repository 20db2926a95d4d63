#pragma once

// Marks a whole class.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "classroom/likeness.hpp"
#include "classroom/marker.hpp"
#include "classroom/owners.hpp"

namespace prunery::classroom {

/// One student on one problem.
struct Entry {
  /// The one that counts, or else one that may have been meant for this problem. It may be null.
  const HandedFile* file = nullptr;
  const Mark* mark = nullptr;
  bool is_disputed = false;            ///< The file may be another student's.
  std::string note;                    ///< Why there is no mark, or why this file counts.
  std::vector<std::string> attention;  ///< What the coach should look at. The doubts are apart.
};

struct Student {
  std::string name;
  std::vector<Entry> entries;              ///< One per problem.
  std::vector<const HandedFile*> skipped;  ///< This student's other files.
  std::vector<std::string> doubts;         ///< See Owner.
};

struct Column {
  std::string name;
  const Assignment* assignment = nullptr;  ///< Null if only an earlier run marked it.
  std::size_t total = 0;
  std::vector<AlikePair> alike;  ///< Of students.
};

struct Gradebook {
  std::vector<Column> problems;
  std::span<const HandedFile> files;  ///< Each that does not count says why.
  std::vector<Student> students;      ///< In order of name.
  std::size_t run_now = 0;            ///< Sources that were run,
  std::size_t recalled = 0;           ///< and those that an earlier run had marked.
};

/// Works on all cores, and leaves each result with its file. `whole` must outlive the book.
/// A file whose name gives no problem must pass a sample, unless only one problem is set. One that
/// is named for one of `other_problems` always must.
Gradebook mark_class(const Marker& marker, Class& whole,
                     std::span<const std::vector<std::string>> other_problems,
                     const ShowProgress& progress);

/// Gives each student's files their places. The files must have their results.
std::vector<Student> enter_students(std::span<HandedFile> files, const Owners& owners,
                                    std::span<const Column> problems);

}  // namespace prunery::classroom
