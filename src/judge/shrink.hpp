#pragma once

#include <cstdint>

#include "judge/failure.hpp"

namespace prunery::judge {

/// A legal file that fails in the same way, as small as some seconds' work can make it.
Failure shrink(const Entrant& entrant, const Failure& failure, std::uint64_t seed);

}  // namespace prunery::judge
