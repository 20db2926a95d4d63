#pragma once

// Three witnesses tell which inputs are legal. The statement gives names and limits, the reference
// shows what is really read, and the samples give the shape and have the last word.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draft/tree.hpp"

namespace prunery::draft {

/// Any of them may be missing.
struct Witnesses {
  std::vector<Sample> samples;
  std::string reference;       ///< Its source.
  std::string reference_name;  ///< Of its file, which tells its language.

  Tree statement;
  /// For a statement whose layout is unknown: its variables in order, and what puts their limits on
  /// the items that have their names.
  std::vector<std::string> stated_names;
  std::function<void(Tree&)> bind;
};

struct Draft {
  Tree tree;
  std::string text;  ///< Of format.txt. It begins with `draft` unless the statement settled all.
};

/// A description that accepts the samples, apart from their spacing. Nothing if no witness gives a
/// layout.
std::optional<Draft> draft_of(const Witnesses& witnesses);

/// The doubts that the comments of a drafted format.txt record. None once `draft` is deleted.
std::vector<std::string> doubts_in(std::string_view format_text);

}  // namespace prunery::draft
