#pragma once

namespace prunery::lift {

/// Makes the problem Teachable.
struct Lesson {};

}  // namespace prunery::lift
