#pragma once

#include <cstdint>
#include <optional>

#include "judge/failure.hpp"
#include "judge/marking.hpp"

namespace prunery::judge {

struct Effort {
  std::int64_t cases = 0;
  std::int64_t small_cases = 0;
  std::int64_t runs = 0;
  double seconds = 0;
  bool covered_suite = false;  ///< There was time for all the tests that `judge` would run.
};

struct Catch {
  std::optional<Failure> failure;
  Effort effort;
};

/// Runs the program on file after file until it fails or the time is up. Each file depends only
/// on the seed and its place in line, and the earliest failure wins, so a hunt can be repeated.
Catch hunt(const Entrant& entrant, std::uint64_t seed, double seconds, const Progress& progress);

}  // namespace prunery::judge
