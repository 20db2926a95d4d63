#pragma once

// The part of the hunt that makes large inputs out of small ones. No pattern keeps a promise that
// only a validator knows, or meets a rare condition, but a small input that does mostly still does
// when it is doubled. Of each generation of doublings, the costliest is doubled again.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/explorer.hpp"

namespace prunery::engine {

class Grower {
 public:
  /// The problem must have a description. The arguments must outlive the grower.
  Grower(const Submission& submission, const Meter& meter, const Explorer& explorer)
      : problem_(submission.problem), meter_(meter), explorer_(explorer) {}

  /// Goes on from the last generation, which must have been played, or else from a new start.
  Stage next_generation();

 private:
  struct Child {
    std::string input;  ///< Empty unless it is legal.
    std::int64_t steps = -1;
  };

  const Problem& problem_;
  const Meter& meter_;
  const Explorer& explorer_;
  std::string parent_;
  bool was_barren_ = false;
  std::vector<Child> children_;
};

}  // namespace prunery::engine
