#pragma once

// Decides what to try next: more woven edits, edits that need builds of their own, the examination
// of a candidate, or a second edit on top of one that mends some failures. The cheapest goes first.

#include <optional>
#include <vector>

#include "diagnose/repair/ranking.hpp"
#include "diagnose/repair/revision.hpp"

namespace prunery::diagnose {

struct SearchResult {
  RepairSearch end = RepairSearch::skipped;
  std::optional<Revision> repair;
  std::int64_t cases_passed = 0;
  std::int64_t edits_tried = 0;
  /// Single edits to the original, without their tests. Beside a repair, only its rivals.
  std::vector<Candidate> candidates;
};

SearchResult search_for_repair(const Dossier& dossier, const ExamineOptions& options,
                               const Deadline& deadline, const ShowProgress& progress);

/// Turns the evidence and the outcome of the search into lines, reasons and changes.
Examination worded(const Dossier& dossier, const SearchResult& searched);

}  // namespace prunery::diagnose
