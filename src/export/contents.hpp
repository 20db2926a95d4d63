#pragma once

// What goes into a package, whatever its format.

#include <cstdint>
#include <string>
#include <vector>
#include "problem/problem.hpp"
#include "text/messages.hpp"

namespace prunery::package {

struct Contents {
  const Problem& problem;
  Materials materials;
  run::Limits limits;
  std::uint64_t seed = default_seed;
  std::vector<Test> samples;  ///< Each of these tests has its answer, and no two have one input.
  std::vector<Test> secret;
  std::size_t unanswered = 0;  ///< Tests that were left out for lack of an answer.

  [[nodiscard]] bool is_draft() const { return problem.facts().legality == Legality::guessed; }
  /// Of the statement: "en" or "zh".
  [[nodiscard]] std::string language_code() const;
  /// The NAME of NAME.in and NAME.out, if programs must use those.
  [[nodiscard]] std::optional<std::string> io_file_name() const;
  [[nodiscard]] bool any_test(const std::function<bool(const Test&)>& holds) const;
  [[nodiscard]] std::int64_t megabytes() const { return (limits.memory_kb + 1023) / 1024; }
};

inline constexpr std::string_view no_file_io_message = translatable(
    "This format has no file I/O, so a program that opens {name}.in and {name}.out will fail. Tell "
    "your students to use standard input and output.");

/// No test is made from a draft. Throws FaultyProblem, and std::invalid_argument if there is no
/// test.
Contents gather(const Problem& problem, const run::Limits& limits, std::uint64_t seed);

/// What the user should know of these contents, in any format.
std::vector<std::string> gaps_in(const Contents& contents);

/// Hydro cancels a submission if the tests' time limits add up to more than a minute. To stay
/// within that, small generated tests are joined, and then others are left out at even steps.
/// Stored tests always stay. Adds a warning if any test is lost, or if the minute is still
/// exceeded.
void fit_into_hydro(Contents& contents, std::int64_t ms_per_test,
                    std::vector<std::string>& warnings);

}  // namespace prunery::package
