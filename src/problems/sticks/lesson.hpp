#pragma once

namespace prunery::sticks {

/// Makes the problem Teachable.
struct Lesson {};

}  // namespace prunery::sticks
