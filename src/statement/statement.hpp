#pragma once

// Reads a problem's statement, offline and by rules. Nothing in it is fetched or run.

#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "draft/tree.hpp"

namespace prunery::statement {

/// A saved page with its styles and scripts has room in this.
inline constexpr std::size_t most_bytes = 4'000'000;

/// The text is too long, or is no statement at all. what() is a sentence for a person.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Reading {
  std::string title;  ///< May be empty.
  std::vector<draft::Sample> samples;
  std::optional<double> seconds;
  std::optional<int> megabytes;
  std::string io;  ///< NAME, if the judge uses NAME.in and NAME.out. Else "standard", or empty.
  bool has_several_answers = false;
  bool is_interactive = false;
  /// Only what the statement says: a limit that it leaves out is unknown. The layout fits the
  /// samples, or else there are no parts. It also holds how output is compared, and what is unread.
  draft::Tree tree;
  std::vector<std::string> notes;  ///< For a person, such as how a lost exponent was read.
  std::string markdown;            ///< The statement itself.
  std::vector<std::string> names;  ///< Of the variables, as the input's section mentions them.
  /// Puts the limits and promises on a layout that came from elsewhere, by its items' names in any
  /// letter case, and replaces the tree's unread sentences. It needs observe() first.
  std::function<void(draft::Tree&)> bind;
};

/// `bytes` are Markdown with TeX, HTML or pasted text, which it tells apart by itself. Throws
/// Unreadable.
Reading read(std::string_view bytes);

}  // namespace prunery::statement
