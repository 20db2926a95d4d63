#pragma once

// Files and the cases in them.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/deadline.hpp"
#include "engine/submission.hpp"

namespace prunery::engine {

/// The answered file of these cases.
Test test_of(const Problem& problem, std::span<const std::string> cases);
Test test_of(const Problem& problem, const std::string& one_case);

/// `count` cases, or fewer if they are hard to come by or take much room.
/// They need not pass a validator program: ask is_legal() before blaming.
CaseTexts draw_cases(const Problem& problem, std::uint64_t seed, Sizes sizes, std::size_t count);

struct SmallTests {
  std::uint64_t seed = default_seed;
  std::size_t draws = 0;
  std::size_t cases_each = 1;
  Work most_work = 0;  ///< For answering them, and for running the program once on each.
  Work work_per_run = 0;
};

/// Different small files, each with its answer.
std::vector<Test> small_tests(const Submission& submission, SmallTests wanted,
                              const Deadline& backstop);

/// The lines that are not blank, without the blanks and the CR at their ends.
std::vector<std::string_view> answer_lines(std::string_view output);

/// How many of the first such lines in `output` are the expected ones.
std::size_t right_lines(std::string_view output, std::string_view expected);

/// The case that holds the first wrong line, if each case has one line. Otherwise the last.
std::size_t first_wrong_case(const Failure& failure, std::size_t cases);

}  // namespace prunery::engine
