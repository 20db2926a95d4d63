#pragma once

// Which edits are likeliest: before they are tried, and after.

#include <vector>

#include "diagnose/evidence/evidence.hpp"

namespace prunery::diagnose {

/// The edits that could change the failing run, likeliest first, their costs set by the evidence.
std::vector<Edit> ranked_edits(const Dossier& dossier);

/// An edit with which the program passes the input that the report shows.
struct Candidate {
  Edit edit;
  int fixed = 0;  ///< Of the tests that the program fails.
  int unfixed = 0;
  int kept = 0;  ///< Of those that it passes.
  int broken = 0;
  const Test* remaining_failure = nullptr;  ///< One that it does not fix.
  double work_ratio = 1;  ///< Its steps by the program's: the mean ratio on the tests kept.
  /// It changes how a search marks what it has seen, and then takes more steps for the same output.
  bool weakens_marks = false;

  [[nodiscard]] bool is_flawless() const { return unfixed + broken == 0; }
  [[nodiscard]] double fixed_share() const { return fixed / static_cast<double>(fixed + unfixed); }
  /// That of its edit, and more if it takes more steps.
  [[nodiscard]] double cost() const;
  /// How strongly it speaks against its line, from 0 to 1.
  [[nodiscard]] double merit() const;
  /// Whether it gets its right answers by giving up what made the program fast.
  [[nodiscard]] bool buys_answers_with_work() const;
};

/// Whether it changes a clause that sets a mark, as in `seen[x] = true`, or that tests one.
bool changes_marks(const Code& code, const Edit& edit);

}  // namespace prunery::diagnose
