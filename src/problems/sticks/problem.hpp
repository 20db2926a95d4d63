#pragma once

#include "problems/sticks/io.hpp"
#include "problems/sticks/lesson.hpp"
#include "problems/sticks/trials.hpp"

namespace prunery::sticks {

struct Definition : Io, Lesson, Trials {};

}  // namespace prunery::sticks
