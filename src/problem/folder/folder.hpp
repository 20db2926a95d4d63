#pragma once

// What the parts of an opened folder share.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <numeric>
#include <optional>
#include <utility>

#include "problem/folder/layout.hpp"

namespace prunery::folder {

/// A value that is made once, by the first thread to ask. If that throws, so does every request.
template <class Value>
class Lazy {
 public:
  explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}

  const Value& operator*() const {
    std::call_once(once_, [this] {
      try {
        value_.emplace(make_());
      } catch (...) {
        error_ = std::current_exception();
      }
    });
    if (error_) std::rethrow_exception(error_);
    return *value_;
  }
  const Value* operator->() const { return &**this; }

 private:
  std::function<Value()> make_;
  mutable std::once_flag once_;
  mutable std::optional<Value> value_;
  mutable std::exception_ptr error_;
};

/// How long to wait for a reference or a validator. One that keeps up always gets its full time, so
/// the clock steers nothing; and whatever is cut short is reported as unchecked. Each timeout
/// leaves less for inputs of that size and larger ones, and each slow success earns it back. It is
/// always tried, since size does not tell all: a long file of tiny cases is quick even for a brute
/// force.
class TimeAllowance {
 public:
  [[nodiscard]] std::int64_t milliseconds(std::int64_t in_full, std::string_view input) const {
    // Each timeout divides the time by four, so this many leave only the least.
    constexpr int most_timeouts_heeded = 6;
    const std::size_t size = std::bit_width(input.size());
    const int timeouts = std::accumulate(timeouts_.begin(), timeouts_.begin() + size + 1, 0);
    const int heeded = std::clamp(timeouts - slow_successes_[size], 0, most_timeouts_heeded);
    return std::min(in_full, std::max(in_full >> (2 * heeded), least_ms));
  }

  void note(std::string_view input, const run::Outcome& outcome) {
    const std::size_t size = std::bit_width(input.size());
    if (outcome.verdict == Verdict::time_limit || outcome.verdict == Verdict::memory_limit) {
      ++timeouts_[size];
    } else if (outcome.cpu_us > least_ms * 1000) {
      ++slow_successes_[size];
    }
  }

 private:
  /// Enough to read a large input, and to answer an easy one.
  static constexpr std::int64_t least_ms = 50;

  /// By the number of bits in an input's size.
  std::array<std::atomic<int>, 65> timeouts_{};
  std::array<std::atomic<int>, 65> slow_successes_{};
};

class Folder {
 public:
  Folder(const run::Runner& its_runner, Layout its_layout, FolderWarning warning)
      : runner(its_runner), layout(std::move(its_layout)), warn(std::move(warning)) {}

  /// Of several with one id, the message that sorts first is kept, whichever thread came first.
  void leave_unchecked(const std::string& id, const std::string& message) const {
    const std::scoped_lock lock(mutex_);
    std::string& kept = unchecked_.try_emplace(id, message).first->second;
    kept = std::min(kept, message);
  }

  [[nodiscard]] Findings unchecked() const {
    const std::scoped_lock lock(mutex_);
    Findings all = layout.unchecked;
    for (const auto& [id, message] : unchecked_) all.push_back({id, message});
    return all;
  }

  const run::Runner& runner;
  const Layout layout;
  const FolderWarning warn;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::string> unchecked_;
};

}  // namespace prunery::folder
