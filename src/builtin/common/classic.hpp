#pragma once

// A classic is one of the built-in problems.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/heartbeat.hpp"
#include "builtin/common/judge.hpp"
#include "builtin/common/solving/batch.hpp"
#include "builtin/common/solving/strict_reader.hpp"
#include "builtin/common/testing/testing.hpp"
#include "text/reader.hpp"

namespace prunery {

class Claim;
struct Scene;

/// A classic as the code that knows none by name sees it. The problem's own struct has a static
/// member for each of these, with its Instance in place of Case.
struct Classic {
  std::string_view name;
  std::string_view title;
  std::string_view no_solution;   ///< The judge's word for it.
  std::span<const Judge> judges;  ///< `name` alone means the first.
  std::int64_t batch_bytes;       ///< So much input makes enough work to hand to a thread.
  int first_line_words;  ///< Of a case, as usually laid out. 0 keeps a file from being sliced.
  std::string (*judge_limits)(const Judge&);
  std::string (*solve_limits)();
  Case (*read)(Reader&, const Judge&);
  void (*read_strictly)(StrictReader&, const Judge&);
  void (*write)(std::string& out, const Case&, const Judge&);
  Answer (*answer)(const Case&, const Judge&, const Heartbeat&);
  /// Made from append_witness(), which adds the JSON value of "witness" and any keys after it.
  std::unique_ptr<Batch> (*make_batch)(const Judge&, bool json);
  /// Replays a claim by the statement's rules, without the solver.
  void (*check)(Claim&, const Case&, const Judge&);
  /// Solves the case and describes it.
  void (*draw)(Scene&, const Case&, const Judge&, const Heartbeat&);

  struct {
    Scale (*scale)(const Judge&);
    std::span<const CaseMaker> (*families)();  ///< The first is the default.
    std::span<const Mistake> (*mistakes)();
    /// One case, in the language of format.txt. It may allow more than the judge does.
    std::string (*case_format)(const Judge&);
    std::vector<Measure> (*measures)(const Case&, const Judge&);  ///< Sizes before values.
    /// Tells hard cases from fair ones. Null unless the textbook search is exponential.
    void (*run_textbook_search)(const Case&, const Judge&, StepBudget&);
  } testing;
};

/// A classic as one judge sets it: what a name on the command line means.
struct Task {
  const Classic& problem;
  const Judge& judge;

  /// The shortest name that means this task.
  [[nodiscard]] std::string_view name() const {
    return judge.name == problem.judges.front().name ? problem.name : judge.name;
  }
};

}  // namespace prunery
