#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "base/deadline.hpp"
#include "base/parallel.hpp"
#include "engine/submission.hpp"

namespace prunery::engine {

/// One input of a search, and what came of it.
struct Attempt {
  Work work = 0;
  std::optional<Failure> run;  ///< The program may have passed. Nothing if it was not run.
  bool is_last = false;        ///< The search has found what it looks for.
};

/// Makes the attempts below `count` on all cores, and hands each to `take` in their order, until
/// one is the last, `take` returns false or `work_left` is spent. What other cores ran beyond that
/// point is dropped, so any machine comes to the same end, unless the backstop strikes.
inline void search_in_order(std::size_t count, Work& work_left, const Deadline& backstop,
                            const std::function<Attempt(std::size_t)>& attempt,
                            const std::function<bool(std::size_t, Attempt)>& take) {
  std::mutex mutex;
  std::map<std::size_t, Attempt> waiting;
  std::size_t next = 0;
  bool is_over = work_left <= 0 || backstop.passed();
  for_each_parallel(is_over ? 0 : count, [&](std::size_t index) {
    Attempt result = attempt(index);
    const bool is_last = result.is_last;
    const std::scoped_lock lock(mutex);
    waiting.emplace(index, std::move(result));
    for (; !is_over && waiting.contains(next); ++next) {
      Attempt ready = std::move(waiting.extract(next).mapped());
      work_left -= ready.work;
      is_over = ready.is_last || work_left <= 0;
      if (!take(next, std::move(ready))) is_over = true;
    }
    return !is_over && !is_last && !backstop.passed();
  });
}

}  // namespace prunery::engine
