#pragma once

// A built-in problem behind the engine's interface.

#include <cstdint>
#include <memory>

#include "builtin/common/classic.hpp"
#include "problem/problem.hpp"

namespace prunery {

/// Where a judge has tightened its statement, programs are held to today's, but `gen` and
/// `validate` keep to the widest.
enum class Edition : std::uint8_t { current, widest };

std::unique_ptr<Problem> builtin_problem(const Task& task, Edition edition = Edition::current);

// Its parts that have files of their own. What they are given must outlive them.

std::unique_ptr<Generator> builtin_generator(const Task& task, const Inputs& inputs);
std::unique_ptr<Tests> builtin_tests(const Task& task, const Problem& problem);
std::unique_ptr<KnownMistakes> builtin_mistakes(const Task& task);
Materials builtin_materials(const Task& task);

inline constexpr format::Comparison by_lines{.unit = format::Comparison::Unit::lines};

}  // namespace prunery
