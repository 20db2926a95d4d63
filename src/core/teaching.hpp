#pragma once

namespace prunery {

/// What `show`, `explain` and `verify` need of a problem.
template <class Definition>
concept Teachable = true;

struct Teaching {};

template <Teachable Definition>
constexpr Teaching teaching_of() {
  return {};
}

}  // namespace prunery
