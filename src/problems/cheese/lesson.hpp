#pragma once

namespace prunery::cheese {

/// Makes the problem Teachable.
struct Lesson {};

}  // namespace prunery::cheese
