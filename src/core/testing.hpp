#pragma once

namespace prunery {

/// What `gen`, `judge` and `stress` need of a problem.
template <class Definition>
concept Testable = true;

struct Testing {};

template <Testable Definition>
constexpr Testing testing_of() {
  return {};
}

}  // namespace prunery
