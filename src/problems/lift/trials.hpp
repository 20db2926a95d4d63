#pragma once

namespace prunery::lift {

/// Makes the problem Testable.
struct Trials {};

}  // namespace prunery::lift
