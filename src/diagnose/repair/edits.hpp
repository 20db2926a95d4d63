#pragma once

// The small changes that might repair a program.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/code.hpp"

namespace prunery::diagnose {

using namespace source;  // The diagnosis speaks of little else.

class EditList;

/// A row of the table in edit_kinds.cpp.
struct EditKind {
  /// What `add` is called for. A variable is given by its place in Code::variables.
  enum class Site : std::uint8_t { expression, clause, variable, program };

  std::string_view id;  ///< It names the mistake.
  /// How unusual the commonest such fix is: one more makes it about three times as rare.
  double cost = 0;
  Site site = Site::expression;
  void (*add)(EditList& edits, int at) = nullptr;  ///< Null if rewrite rules give all its edits.
  std::string_view why;                            ///< Why it matters. Pass it to tr().
};

std::span<const EditKind> edit_kinds();
const EditKind& edit_kind(std::string_view id);

struct Patch {
  Span span;  ///< Empty where a clause is put in beside another.
  std::string text;
  int clause = none;
};

struct Edit {
  const EditKind* kind = nullptr;
  std::vector<Patch> patches;  ///< In order, and apart.
  double cost = 0;
  int line = 0;         ///< Of its first patch.
  bool sweeps = false;  ///< It does all that the other edits of its kind do.
};

/// What the failing run did.
struct FailingRun {
  std::string_view output;
  std::string_view answer;  ///< Empty unless the output is wrong.
  std::string_view errors;
  std::vector<bool> reached;  ///< By clause.
  std::string_view input;
};

/// Each different edit once, cheapest first. None is made to what the run never reached.
std::vector<Edit> list_edits(const Code& code, const FailingRun& run);

/// That part of the source, after those of the patches that lie within it.
std::string patched(const Code& code, std::span<const Patch> patches, Span part);

inline std::string edited(const Code& code, const Edit& edit) {
  return patched(code, edit.patches, {0, code.source.size()});
}

/// The same patch, without what it leaves as it is at either end.
Patch narrowed(const Code& code, Patch patch);

}  // namespace prunery::diagnose
