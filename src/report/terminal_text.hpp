#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "builtin/common/teaching/lesson.hpp"
#include "picture/scene.hpp"
#include "problem/problem.hpp"

namespace prunery::report {

/// The heading; then the sketch; then the sentences.
std::string scene_text(const Scene& scene, std::string_view heading, bool colour);

/// A heading and its wrapped paragraphs.
std::string section_text(const Section& section, bool colour);

/// The families of every built-in problem, for the help of `gen`.
std::string families_text();

std::string heading_text(std::string_view heading, bool colour);

/// What `show` prints: the statement, the limits with any notes on them, and the samples.
std::string statement_text(const Problem& problem, std::vector<std::string> notes_on_limits,
                           bool colour);

}  // namespace prunery::report
