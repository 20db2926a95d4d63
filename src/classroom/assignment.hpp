#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "classroom/file_names.hpp"
#include "problem/problem.hpp"

namespace prunery::classroom {

/// A problem as it is set to a class. Every student gets the same tests.
struct Assignment {
  std::string name;
  std::vector<std::string> other_names;  ///< What other judges call it.
  std::unique_ptr<Problem> problem;
  run::Limits limits;
  std::vector<Test> samples;
  std::vector<Test> tests;
  std::vector<bool> is_legal;  ///< For each test. One that was made from a draft earns nothing.
  std::size_t total = 0;       ///< The tests that earn marks.
  std::string fingerprint;     ///< It changes with the problem, its tests or its limits.
};

/// Throws FaultyProblem, and std::invalid_argument if no test can earn a mark.
Assignment set_assignment(std::unique_ptr<Problem> problem, const run::Limits& limits,
                          std::uint64_t seed);

/// The names under which a file may be saved: for each assignment, and then for each of the other
/// problems, which are given by their judges' names. No two problems have one in common.
std::vector<Aliases> aliases_of(std::span<const Assignment> assignments,
                                std::span<const std::vector<std::string>> other_problems);

}  // namespace prunery::classroom
