#pragma once

// Lays out what Tests::suite() gives: the stored tests, then groups of generated ones. A test is
// made and answered only when it is called, so the problem must outlive the plan.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace prunery {

/// For a suite's tests, a reference gets this many times the time limit.
inline constexpr double patience_for_tests = 2;

/// With the reference's answer, if it had none and there is a reference. A search may `ask` for a
/// quick one.
Test with_answer(const Answers& answers, Test test, double patience = patience_for_tests,
                 decltype(&Answers::answer) ask = &Answers::answer);

class SuitePlan {
 public:
  /// Gives nothing if it finds no legal input.
  using MakeInput = std::function<std::optional<std::string>()>;

  /// `stored` must outlive the plan too.
  SuitePlan(const Problem& problem, std::span<const Test> stored);

  /// One test is called NAME, and several NAME-1, NAME-2 and so on.
  void add(std::string_view name, const std::string& description, std::vector<MakeInput> inputs);
  /// The same for cases that are already made, in files of a fair size.
  void add_cases(std::string_view name, const std::string& description,
                 std::span<const std::string> cases);

  [[nodiscard]] std::vector<std::function<std::optional<Test>()>> tests() && {
    return std::move(tests_);
  }

 private:
  const Problem& problem_;
  std::span<const Test> stored_;
  std::vector<std::function<std::optional<Test>()>> tests_;
};

}  // namespace prunery
