#include "base/parallel.hpp"

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/cores.hpp"

namespace prunery {
namespace {

std::atomic<unsigned> extra_threads = 0;

bool claim_idle_core() {
  if (++extra_threads < usable_cores()) return true;
  --extra_threads;
  return false;
}

}  // namespace

bool for_each_parallel(std::size_t count, const std::function<bool(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  std::exception_ptr error;
  std::mutex error_mutex;
  const auto work = [&] {
    try {
      for (std::size_t index = 0; !stopped && (index = next++) < count;) {
        if (!job(index)) stopped = true;
      }
    } catch (...) {
      stopped = true;
      const std::scoped_lock lock(error_mutex);
      error = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    while (threads.size() + 1 < count && claim_idle_core()) {
      threads.push_back(thread_on_another_core([&] {
        work();
        --extra_threads;
      }));
    }
    work();
  }
  if (error) std::rethrow_exception(error);
  return !stopped;
}

}  // namespace prunery
