#pragma once

#include <chrono>

#include "judge/outcome.hpp"

namespace prunery::judge {

/// A legal file, and what the program did on it.
struct Failure {
  Cases cases;
  Outcome outcome;
};

class Deadline {
 public:
  explicit Deadline(double seconds) : seconds_(seconds) {}

  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }
  [[nodiscard]] bool passed() const { return elapsed() >= seconds_; }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
  double seconds_;
};

}  // namespace prunery::judge
