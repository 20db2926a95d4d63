#pragma once

namespace prunery::sticks {

/// Makes the problem Testable.
struct Trials {};

}  // namespace prunery::sticks
