#pragma once

#include "problems/lift/io.hpp"
#include "problems/lift/lesson.hpp"
#include "problems/lift/trials.hpp"

namespace prunery::lift {

struct Definition : Io, Lesson, Trials {};

}  // namespace prunery::lift
