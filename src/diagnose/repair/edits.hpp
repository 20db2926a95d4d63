#pragma once

// The small changes that might repair a program.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "source/code.hpp"

namespace prunery::diagnose {

using namespace source;  // The diagnosis speaks of little else.

struct Edit {
  Span span;  ///< Empty where a clause is put in beside another.
  std::string text;
  /// How unusual such a fix is: one more makes it about three times as rare. `<` to `<=` costs 1.
  double cost = 0;
  int clause = none;  ///< It has no effect unless this is reached.
  int line = 0;
  bool one_line = true;
};

/// What a failing run printed, and what it should have.
struct Mismatch {
  std::string output;
  std::string answer;
};

/// Each different edit once, cheapest first.
std::vector<Edit> list_edits(const Code& code, std::span<const Mismatch> mismatches);

/// That part of the source, which holds the edit, after the edit.
std::string edited(const Code& code, const Edit& edit, Span part);

}  // namespace prunery::diagnose
