#pragma once

// Runs edits on the tests whose outcome is known, and keeps those that mend the input shown.

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "diagnose/repair/examiner.hpp"
#include "diagnose/repair/ranking.hpp"

namespace prunery::diagnose {

/// A candidate, and the build in which it can be run again.
struct Contender {
  Candidate candidate;
  std::shared_ptr<const Variants> variants;  ///< Null if it has a build of its own.
  int index = none;                          ///< Among the variants' edits.
  std::shared_ptr<const run::Program> program;
  bool keeps_overrun = false;  ///< The sanitizers still object to it.
};

class Screen {
 public:
  /// The arguments must outlive it.
  Screen(const Dossier& dossier, Examiner& examiner, Effort& effort);

  /// Whether the program with counters fails some test as the plain one does. If not, the fault
  /// hangs on the optimiser or on memory's layout, and each edit needs a build of its own.
  [[nodiscard]] bool trusts_variants() const { return trusts_variants_; }
  /// What one edit takes at least.
  [[nodiscard]] engine::Work work_per_edit() const;

  /// Counts what each fixes and breaks, and drops those that are of no use. One that is neither
  /// woven nor built is built here. Returns whether all of those compiled.
  bool run(std::vector<Contender>& contenders) const;

  /// Runs a woven one on the examiner's short tests, which is cheaper than building it. Gives one
  /// that it fails, or null.
  [[nodiscard]] const Test* try_further(const Contender& contender) const;
  /// The same, but only a test that the program passes without the edit counts.
  [[nodiscard]] bool breaks_further(const Contender& contender) const;

 private:
  struct Check {
    Trial trial;
    std::int64_t own_steps = 0;
    bool was_failing = false;
  };

  [[nodiscard]] Trace run_one(const Contender& contender, const Trial& trial) const;
  void count(Contender& contender) const;
  [[nodiscard]] Trace run_further(const Variants& variants, int edit, const Test& test) const;

  const Dossier& dossier_;
  Examiner& examiner_;
  Effort& effort_;
  /// The input shown comes first, unless the program with counters passes it.
  std::vector<Check> checks_;
  bool trusts_variants_ = false;
};

}  // namespace prunery::diagnose
