#pragma once

namespace prunery::escape {

/// Makes the problem Testable.
struct Trials {};

}  // namespace prunery::escape
