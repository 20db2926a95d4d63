#pragma once

// Runs a program, or the program with one edit, while counting its steps. A step is one clause
// run. Nothing here is a verdict: what is reported has been run on its own.

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "diagnose/repair/edits.hpp"
#include "engine/submission.hpp"

namespace prunery::diagnose {

struct Trial {
  const Test* test = nullptr;
  std::int64_t steps = 0;  ///< The run is stopped after so many.
  int edit = none;         ///< An index among the edits that the variants were made with.
};

struct Trace {
  bool passed = false;
  bool ran_out = false;
  // Only without an edit.
  std::int64_t steps = 0;
  std::vector<std::int64_t> hits;  ///< By clause. Empty if the run left no trace.
  int last_line = 0;
};

class Variants {
 public:
  virtual ~Variants() = default;

  /// False for an edit that does not compile.
  [[nodiscard]] virtual bool has(int edit) const = 0;
  /// On all cores. Those that the deadline leaves out have not passed.
  [[nodiscard]] virtual std::vector<Trace> run(std::span<const Trial> trials,
                                               const Deadline& deadline) const = 0;
};

/// Whether the edit can be one of many in a build, and so is cheap to try. If so, about how many
/// bytes it adds; if not, 0.
std::size_t bytes_as_variant(const Code& code, const Edit& edit);

/// Null if they cannot be built. The arguments must outlive them.
std::unique_ptr<Variants> native_variants(const engine::Submission& submission, const Code& code,
                                          std::span<const Edit> edits);
std::unique_ptr<Variants> python_variants(const engine::Submission& submission, const Code& code,
                                          std::span<const Edit> edits);

inline std::unique_ptr<Variants> make_variants(const engine::Submission& submission,
                                               const Code& code, std::span<const Edit> edits) {
  return (code.dialect->indents() ? python_variants : native_variants)(submission, code, edits);
}

inline bool is_right_output(const Problem& problem, const Test& test, std::string_view output) {
  return !test.answer || problem.answers().accepts(test.input, output, *test.answer);
}

/// The whole numbers in a text, parted by blanks.
std::vector<std::int64_t> numbers_in(std::string_view text);

}  // namespace prunery::diagnose
