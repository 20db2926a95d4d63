#pragma once

// Puts calls of the recorder into C or C++ source. No line changes its number.

#include <set>
#include <string>

#include "source/code.hpp"

namespace prunery::trace {

inline constexpr const char* recorder_header = "prunery-recorder.h";

/// What is left as it was, because it did not compile when woven.
struct Spared {
  std::set<int> lines;      ///< They are steps, but what they declare or return is not shown.
  std::set<int> functions;  ///< By clause.
};

std::string woven(const source::Code& code, const Spared& spared);

}  // namespace prunery::trace
