#pragma once

// What is known of how people get one problem wrong. Of most problems, nothing is.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/verdict.hpp"

namespace prunery {

class Problem;

struct KnownMistake {
  std::string_view id;
  std::string message;  ///< Two sentences: what is wrong, and how to think about it.
  /// People write one mistake in several ways, such as the order in which they try directions.
  int variants = 1;
  Verdict verdict = Verdict::wrong_answer;  ///< Or time_limit or memory_limit.
  /// A slow mistake may also be defeated by the inputs that defeat those of a lower severity.
  int severity = 0;
};

/// A case is its own lines, as Inputs::split() gives them, and has one line for its answer.
class KnownMistakes {
 public:
  virtual ~KnownMistakes() = default;

  [[nodiscard]] virtual std::vector<KnownMistake> all() const { return {}; }

  /// For each variant of the mistake, the line that it prints; nothing if it needs more steps.
  [[nodiscard]] virtual std::vector<std::optional<std::string>> imitate(
      const KnownMistake& /*mistake*/, const std::string& /*one_case*/,
      std::int64_t /*steps*/) const {
    return {};
  }

  /// Small cases that a wrong-answer mistake gets wrong: `count`, unless they are very rare.
  [[nodiscard]] virtual std::vector<std::string> counterexamples(const KnownMistake& /*mistake*/,
                                                                 std::size_t /*count*/) const {
    return {};
  }

  /// Cases that defeat a slow mistake and no milder one, from the smallest size that does.
  [[nodiscard]] virtual std::vector<std::string> defeating_cases(
      const KnownMistake& /*mistake*/) const {
    return {};
  }

  /// Cases of the kinds that defeat slow programs, on which this one needs only `steps`.
  [[nodiscard]] virtual std::vector<std::string> close_calls(const KnownMistake& /*mistake*/,
                                                             std::int64_t /*steps*/) const {
    return {};
  }

  /// The same problem on the judges that frame their files in another way.
  [[nodiscard]] virtual std::vector<std::unique_ptr<Problem>> other_framings() const;
};

}  // namespace prunery
