#pragma once

namespace prunery::cheese {

/// Makes the problem Testable.
struct Trials {};

}  // namespace prunery::cheese
