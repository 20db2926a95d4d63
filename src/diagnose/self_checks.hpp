#pragma once

// With no right program, a program can still contradict itself. Each check here sets up a hunt in
// which only a faulty program can fail.

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "engine/submission.hpp"

namespace prunery::diagnose {

/// Where a failure's expected output comes from.
enum class Oracle : std::uint8_t {
  problem,
  sanitizers,        ///< Nothing is expected but that they stay silent.
  cases_alone,       ///< The program's own output for each case in a file of its own.
  zeroed_variables,  ///< Its own output when every variable starts at 0.
};

struct SelfCheck {
  Oracle oracle = Oracle::problem;
  std::unique_ptr<Problem>
      problem;  ///< With the oracle's answers. Null if the problem's own serve.
  run::Program program;
  run::Limits limits;
};

/// Each gives nothing if it does not suit the program or the problem.
std::optional<SelfCheck> against_sanitizers(const engine::Submission& submission);
std::optional<SelfCheck> against_cases_alone(const engine::Submission& submission);
std::optional<SelfCheck> against_zeroed_variables(const engine::Submission& submission);

/// For Submission::is_credible: whether the reference runs clean under the sanitizers. On an input
/// that breaks one of the statement's promises, it often does not.
std::function<bool(std::string_view)> reference_is_clean(const run::Runner& runner,
                                                         const Problem& problem);

}  // namespace prunery::diagnose
