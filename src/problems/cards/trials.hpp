#pragma once

namespace prunery::cards {

/// Makes the problem Testable.
struct Trials {};

}  // namespace prunery::cards
