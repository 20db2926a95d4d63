#pragma once

// Marks one source file.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "classroom/assignment.hpp"
#include "classroom/marks_folder.hpp"
#include "diagnose/stress.hpp"

namespace prunery::classroom {

struct MarkOptions {
  std::uint64_t seed = default_seed;
  bool shows_repairs = false;
  /// Whatever else a mark depends on, such as the compiler.
  std::string circumstances;
  /// Words what the student is told.
  std::function<std::string(const Problem&, const run::Program&, const diagnose::StressReport&)>
      write_feedback;
};

struct Marked {
  Result result;             ///< But for `matched_by`.
  bool is_recalled = false;  ///< An earlier run had done all of it.
};

struct Marker {
  const run::Runner& runner;
  std::span<const Assignment> assignments;
  const MarkOptions& options;
  MarksFolder& folder;

  /// On `only`, or else on the problem that it does best on among those whose sample it passes.
  /// `beside` holds the student's own headers and modules, by their paths from the source.
  [[nodiscard]] Marked mark(const HandedFile& file, const run::Files& beside,
                            std::optional<std::size_t> only) const;
};

}  // namespace prunery::classroom
