#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/clean_text.hpp"
#include "problem/problem.hpp"

namespace prunery {

/// Each NAME.in at any depth, with NAME.ans or NAME.out if there is one, in natural order. A test's
/// name is its path from `folder`, without ".in". Throws std::runtime_error if there is no such
/// folder, or if the tests are too large.
std::vector<Test> stored_tests(const std::filesystem::path& folder);

/// NAME.ans or NAME.out for NAME.in.
std::optional<std::filesystem::path> answer_beside(std::filesystem::path input);

/// As people count: "2" comes before "10".
bool naturally_before(std::string_view left, std::string_view right);

}  // namespace prunery
