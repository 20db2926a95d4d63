#pragma once

namespace prunery::escape {

/// Makes the problem Teachable.
struct Lesson {};

}  // namespace prunery::escape
