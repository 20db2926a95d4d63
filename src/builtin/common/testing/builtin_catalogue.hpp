#pragma once

#include <memory>

#include "builtin/common/classic.hpp"
#include "problem/known_mistakes.hpp"

namespace prunery {

/// The task's Judge must outlive it.
std::unique_ptr<KnownMistakes> builtin_catalogue(const Task& task);

}  // namespace prunery
