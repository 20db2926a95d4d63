#pragma once

// The rows of a problem's two tables: its families of cases, and its known mistakes.

#include <any>
#include <string_view>
#include "base/random.hpp"
#include "base/step_budget.hpp"
#include "base/verdict.hpp"
#include "builtin/common/judge.hpp"
#include "format/generate.hpp"

namespace prunery {

/// One problem's Instance, for the layers that know no problem by name.
using Case = std::any;

/// The one number that says how big a generated case is.
struct Scale {
  std::string_view name;  ///< Such as "the number of floors".
  int small = 0;          ///< Up to here, a person can follow a case by hand.
  int largest = 0;        ///< The judge's limit.
  int most = 0;           ///< The solver's limit.
};

/// A family with its way to make a case. That works at every size from 1, and is legal up to the
/// judge's.
struct CaseMaker : format::Family {
  Case (*make)(Random&, int size, const Judge&) = nullptr;
  bool (*applies)(const Judge&) = nullptr;  ///< Null for every judge.
  bool is_hard = false;                     ///< Legal, but beyond what the judges are known to ask.
};

/// CaseMaker::make from a function that returns an Instance, and may do without the Judge.
template <auto generate>
Case maker(Random& random, int size, const Judge& judge) {
  if constexpr (requires { generate(random, size); }) {
    return generate(random, size);
  } else {
    return generate(random, size, judge);
  }
}

/// A known mistake, kept as a wrong solver. The problem's wrong_solvers.hpp defines, in the
/// namespace prunery::<problem>::<id>:
///     Answer answer(const Instance&, const Judge&, StepBudget&, int variant = 0)
struct Mistake {
  std::string_view id;
  std::string_view message;  ///< Two sentences: what is wrong, and how to think about it.
  Answer (*answer)(const Case&, const Judge&, StepBudget&, int variant) = nullptr;
  /// People write one mistake in several ways, such as the order in which they try directions.
  int variants = 1;
  /// What variant 0 gets on the suite: wrong_answer, time_limit or memory_limit.
  Verdict verdict = Verdict::wrong_answer;
  /// For a slow mistake: a family whose cases defeat it but no milder mistake, from a size on.
  std::string_view defeated_by;
  int defeated_from = 0;
  /// A slow mistake may also be defeated by the families of those with a lower severity.
  int severity = 0;
  bool needs_hard_suite = false;
  bool (*applies)(const Judge&) = nullptr;  ///< Null for every judge.
};

/// Mistake::answer from a wrong solver's entry point.
template <class Instance, Answer (*solve)(const Instance&, const Judge&, StepBudget&, int)>
Answer wrong_solver(const Case& any_case, const Judge& judge, StepBudget& budget, int variant) {
  return solve(std::any_cast<const Instance&>(any_case), judge, budget, variant);
}

}  // namespace prunery
