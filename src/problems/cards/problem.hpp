#pragma once

#include "problems/cards/io.hpp"
#include "problems/cards/lesson.hpp"
#include "problems/cards/trials.hpp"

namespace prunery::cards {

struct Definition : Io, Lesson, Trials {};

}  // namespace prunery::cards
