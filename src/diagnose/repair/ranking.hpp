#pragma once

#include <vector>

#include "diagnose/evidence/evidence.hpp"

namespace prunery::diagnose {

/// All that is known of a failure before any edit is tried.
struct Dossier {
  const engine::Failure& failure;
  const Code& code;
  const Coverage& coverage;
  const SanitizerResult& sanitizers;
  std::span<const Clue> clues;
};

/// The edits that could change the failing run, likeliest first, their costs set by the evidence.
std::vector<Edit> ranked_edits(const Dossier& dossier);

}  // namespace prunery::diagnose
