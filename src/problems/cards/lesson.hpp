#pragma once

namespace prunery::cards {

/// Makes the problem Teachable.
struct Lesson {};

}  // namespace prunery::cards
