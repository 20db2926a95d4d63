#pragma once

// Looks into a program's source for the line at fault, and for a change that repairs it.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "base/progress.hpp"
#include "engine/shrink.hpp"

namespace prunery::diagnose {

/// One line of the original, and what takes its place. Both are UTF-8, without the last line end.
struct Change {
  int line = 0;
  std::string from;
  std::string to;  ///< It may hold several lines. Empty if the line goes.
};

/// With these changes the program passed the whole suite and a fresh hunt.
struct Repair {
  std::vector<Change> changes;  ///< In the order of their lines.
  std::string why;              ///< Why the change matters. It may give the change away.
  std::string source;           ///< The whole repaired file, in the original's encoding.
  std::int64_t cases_passed = 0;
};

/// A change that mends the input shown, but is not the repair.
struct Improvement {
  int line = 0;  ///< The suspect that it speaks against.
  std::vector<Change> changes;
};

enum class RepairSearch : std::uint8_t {
  found,
  exhausted,    ///< Every edit was tried.
  out_of_time,  ///< Its budget or the clock ended it, so more time may find a repair.
  unsupported,  ///< The language or the source could not be edited, or nothing can check an edit.
  skipped,
};

struct ExamineOptions {
  std::uint64_t seed = default_seed;
  bool repair = true;
  double seconds = 20;  ///< They set the budget of the search, and are its backstop.
};

/// What is known before the source is read.
struct Symptoms {
  const engine::Shrunk& shrunk;
  const engine::Failure& as_found;  ///< Before shrinking.
  std::span<const Test> passed;
  const Findings& behaviour;  ///< What the probes saw.
};

struct Examination {
  Findings findings;  ///< To add to the diagnosis.
  /// At most three lines, likeliest first. Empty without evidence. No message gives a change away.
  Findings suspects;
  std::optional<Repair> repair;
  RepairSearch repair_search = RepairSearch::skipped;
  std::int64_t edits_tried = 0;
  std::vector<Improvement> improvements;  ///< One for each suspect whose message mentions a change.
};

Examination examine(const engine::Submission& submission, const Symptoms& symptoms,
                    const ExamineOptions& options, const ShowProgress& progress);

/// What the sanitizers say of a program that passed its tests.
struct HiddenFault {
  Findings notes;              ///< Such as an overrun that did no harm this time.
  const Test* test = nullptr;  ///< The one on which they objected, if any.
};

HiddenFault hidden_fault(const engine::Submission& submission, std::span<const Test> passed);

/// The program rebuilt so that the sanitizers' first report ends it with a status other than 0.
/// Nothing if its language or its compiler has none.
std::optional<run::Program> with_sanitizers(const run::Runner& runner, const run::Program& program);

}  // namespace prunery::diagnose
