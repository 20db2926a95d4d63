#pragma once

// Weaves many edits into one C or C++ source, since a build takes as long as thousands of runs.
//
// Each patch has a host: the smallest piece of source that can be written once more with the patch
// in it. A number that is read at the start chooses between the copies and the original, and 0
// chooses the original everywhere. So a variant does what the edited source would do, as far as
// the language defines that. The source grows by one copy of a host for each of its edits.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "diagnose/repair/edits.hpp"

namespace prunery::diagnose {

struct Host {
  enum class Kind : std::uint8_t { gap, clause, condition, effect, value };
  Span span;
  Kind kind = Kind::clause;
  int clause = none;

  /// Outer ones first. A gap comes before what begins there.
  [[nodiscard]] auto key() const {
    return std::tuple(span.begin, kind != Kind::gap, ~span.end, kind);
  }
  bool operator<(const Host& other) const { return key() < other.key(); }
};

/// One for each part of the edit, and none within another. Empty if it needs a build of its own.
std::vector<Host> hosts_of(const Code& code, const Edit& edit);

/// About how many bytes the edit adds. 0 if it needs a build of its own.
std::size_t bytes_in_weave(const Code& code, const Edit& edit);

class Weave {
 public:
  /// The arguments must outlive it.
  Weave(const Code& code, std::span<const Edit> edits);

  [[nodiscard]] const std::string& source() const { return source_; }
  /// By edit: what chooses it, or 0 if it is left out.
  [[nodiscard]] const std::vector<int>& numbers() const { return numbers_; }

  /// Leaves out the edits that a compiler's messages on `file` blame. False if they blame none.
  bool drop_blamed(std::string_view messages, std::string_view file);

 private:
  void write();
  void drop_with_its_like(int edit, std::string_view message);
  /// For an error in the program's own text, which a host has brought about.
  void drop_hosts_behind(std::string_view message, int edit_before);

  const Code& code_;
  std::span<const Edit> edits_;
  std::vector<std::vector<Host>> hosts_;  ///< By edit. Empty once it is left out.
  std::vector<int> numbers_;
  std::string source_;
  int failed_builds_ = 0;
};

/// Tools that bundle a library leave `#line` behind, which makes a compiler name other lines.
std::string without_line_directives(std::string source);

}  // namespace prunery::diagnose
