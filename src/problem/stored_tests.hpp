#pragma once

// Tests as archives name and arrange them: 1.in and 1.ans, input1.txt and output1.txt, 01 and 01.a,
// in/1.txt and out/1.txt, and so on, in any letter case.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/clean_text.hpp"
#include "problem/problem.hpp"
#include "text/files.hpp"

namespace prunery {

struct TestFiles {
  std::string name;
  fs::path input;
  std::optional<fs::path> answer;
};

struct FoundTests {
  std::vector<TestFiles> tests;  ///< In natural order.
  std::vector<fs::path> others;
  /// Files that seem to be half of a test whose other half was not found.
  std::vector<fs::path> halves;
};

/// A test's name is its input's path from `folder`, without ".in" or ".txt".
FoundTests tests_among(const fs::path& folder, std::span<const fs::path> paths);

/// Cleaned as by clean_sample(). Throws std::runtime_error if they are too large, or not text.
std::vector<Test> read_tests(std::span<const TestFiles> files);

/// The file in the same folder that has the answer to this input.
std::optional<fs::path> answer_beside(const fs::path& input);

/// What is in a folder, in natural order and without hidden files. Empty if it is no folder.
std::vector<fs::path> entries_of(const fs::path& folder);

/// The same at any depth, and only files.
std::vector<fs::path> files_under(const fs::path& folder);

/// The first few paths from `folder`, for a message.
std::string names_in(const fs::path& folder, std::span<const fs::path> files);

/// The sentence for FoundTests::halves.
std::string unpaired(const fs::path& folder, std::span<const fs::path> halves);

/// As people count: "2" comes before "10".
bool naturally_before(std::string_view left, std::string_view right);

}  // namespace prunery
