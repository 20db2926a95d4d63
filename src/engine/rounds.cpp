#include "engine/rounds.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace prunery::engine {
namespace {

/// Enough that starting the program is a small part of a run.
constexpr std::size_t cases_in_long_file = 4000;

bool has_one_case(const Problem& problem) { return problem.facts().most_cases == 1; }

Made round_of(std::optional<std::string> input, bool small = false) {
  if (!input) return {};
  return {Round{.test = {.input = std::move(*input)}, .small = small}};
}

Made drawn_round(const Problem& problem, Random& random, Sizes sizes, std::size_t cases) {
  cases = std::min(cases, problem.facts().most_cases);
  Made made =
      round_of(problem.generator().draw_quickly(random, sizes, cases), sizes == Sizes::small);
  if (made.round) made.round->oversized = cases > fair_file.cases;
  if (sizes != Sizes::small && !problem.facts().has_short_inputs) made.work = budget::large_file;
  return made;
}

bool has_hard_inputs(const Problem& problem) {
  Random random(default_seed);
  return problem.generator().draw_hard(random).has_value();
}

/// Small cases get more turns where their files cost far less than a large one.
std::size_t rounds_per_large_file(const Submission& submission, bool has_hard) {
  const std::size_t most_cases = submission.problem.facts().most_cases;
  if (most_cases < cases_in_long_file) {
    // A large input of a folder may be megabytes; a built-in problem's is a few lines.
    const bool large_is_cheap = submission.problem.facts().has_short_inputs && most_cases == 1;
    return submission.program.starts_fast() && !large_is_cheap ? 64 : 4;
  }
  // Beside hard inputs, large ones that are fair take long to find.
  return has_hard ? 12 : 2;
}

}  // namespace

Stage opening_stage(const Problem& problem) {
  constexpr std::size_t more_cases_each_round = 10;
  return {.rounds = has_one_case(problem) ? 60U : 10U,
          .make = [&problem](std::size_t index, Random& random, Outlook) {
            return drawn_round(problem, random, Sizes::small, more_cases_each_round * (index + 1));
          }};
}

Stage suite_stage(const Problem& problem, std::uint64_t seed) {
  auto makers = problem.tests().suite({.seed = seed});
  const std::size_t rounds = makers.size();
  return {.rounds = rounds,
          .make = [makers = std::move(makers)](std::size_t index, Random&, Outlook) -> Made {
            std::optional<Test> test = makers[index]();
            if (!test) return {};
            return {Round{.test = std::move(*test), .of_suite = true}};
          }};
}

Stage tiny_stage(const Problem& problem) {
  // A fraction of a second's work either way.
  auto inputs = problem.generator().tiny_inputs(has_one_case(problem) ? 300 : 3000);
  const std::size_t rounds = inputs.size();
  return {.rounds = rounds,
          .make = [inputs = std::move(inputs)](std::size_t index, Random&, Outlook) {
            return Made{Round{.test = {.input = inputs[index]}, .small = true, .oversized = true}};
          }};
}

Stage hard_stage(const Problem& problem) {
  if (!has_hard_inputs(problem)) return {};
  return {.rounds = has_one_case(problem) ? 48U : 12U,
          .make = [&problem](std::size_t, Random& random, Outlook outlook) {
            return outlook.has_slow_failure ? Made()
                                            : round_of(problem.generator().draw_hard(random));
          }};
}

Stage endless_stage(const Submission& submission, bool hard) {
  const Problem& problem = submission.problem;
  const bool has_hard = has_hard_inputs(problem);
  const std::size_t period = rounds_per_large_file(submission, has_hard);
  const auto make = [&problem, hard, has_hard, period](std::size_t index, Random& random,
                                                       Outlook outlook) -> Made {
    if (index % period != 0) {
      if (outlook.small_exhausted) return {};
      return drawn_round(problem, random, Sizes::small,
                         outlook.fair_files_only ? fair_file.cases : cases_in_long_file);
    }
    const std::size_t large_index = index / period;
    if (large_index % 4 == 3 && hard && has_hard && !outlook.has_slow_failure)
      return round_of(problem.generator().draw_hard(random));
    // A long file of large cases shows what builds up from case to case.
    const bool is_long = large_index % 16 == 2 && !outlook.fair_files_only && !has_hard;
    return drawn_round(problem, random, Sizes::mixed, (is_long ? 10 : 1) * fair_file.cases);
  };
  return {.rounds = std::numeric_limits<std::size_t>::max(), .make = make};
}

}  // namespace prunery::engine
