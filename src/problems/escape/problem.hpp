#pragma once

#include "problems/escape/io.hpp"
#include "problems/escape/lesson.hpp"
#include "problems/escape/trials.hpp"

namespace prunery::escape {

struct Definition : Io, Lesson, Trials {};

}  // namespace prunery::escape
