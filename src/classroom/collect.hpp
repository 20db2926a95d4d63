#pragma once

// Finds what a class handed in, through any folders and zips.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "base/verdict.hpp"
#include "run/runner.hpp"
#include "text/files.hpp"

namespace prunery::classroom {

/// What one source earned on one problem.
struct Mark {
  Verdict verdict = Verdict::compile_error;
  std::size_t passed = 0;
  std::size_t total = 0;
  std::vector<std::string> failed_tests;
  Findings unchecked;  ///< Why it is UNSURE.
  bool passes_a_sample = false;
  bool differs_on_draft = false;  ///< It earned every mark, but failed a test made from a draft.
  bool was_cut_short = false;     ///< After several timeouts the other tests were not run.
  std::int64_t longest_ms = 0;
  std::int64_t peak_kb = 0;
  Finding cause;         ///< Its line is the likeliest faulty one. Any part may be unknown.
  std::string mistake;   ///< The same for two students who made the same one.
  std::string feedback;  ///< What the student is told.
};

/// What became of a source.
struct Result {
  std::string problem;       ///< Empty if the file fits none.
  std::string matched_by;    ///< "name", "sample", "classmates" or "only_problem".
  std::optional<Mark> mark;  ///< Nothing if it could not be marked.
  std::string trouble;       ///< Why not. That is never the student's fault.
};

struct HandedFile {
  enum class Kind : std::uint8_t {
    source,
    sealed,  ///< A folder or an archive that gave no file. It may still be all that a student sent.
    other,
    header,
    empty,    ///< A folder.
    clutter,  ///< A system or a tool left it there.
    row,      ///< Only its row in an earlier marks.csv is known.
  };

  Kind kind = Kind::source;
  std::vector<std::string> parts;  ///< The folders and zips that hold it, then its own name.
  std::string text;                ///< Of a source or a header. Of a row, its student's name.
  std::string why_skipped;         ///< Empty for a source.
  std::string origin;              ///< The folder or the zip that `mark` was given.
  int run = 0;                     ///< Of `mark` on this class, in which it first came.
  Result result;

  [[nodiscard]] bool is_source() const { return kind == Kind::source; }
  [[nodiscard]] std::string name() const;
};

/// In order of name. `ignored` is not entered. Throws if `input` itself cannot be read; a fault
/// further in only makes a skipped file.
std::vector<HandedFile> collect(const fs::path& input, std::span<const fs::path> ignored,
                                const run::Runner& runner);

/// A file's name in UTF-8. Zips do not always say whether theirs are in that, in GBK as Chinese
/// Windows writes them, or in CP850 as Western Windows does.
std::string readable_name(std::string_view bytes);

}  // namespace prunery::classroom
