#pragma once

#include "problems/cheese/io.hpp"
#include "problems/cheese/lesson.hpp"
#include "problems/cheese/trials.hpp"

namespace prunery::cheese {

struct Definition : Io, Lesson, Trials {};

}  // namespace prunery::cheese
