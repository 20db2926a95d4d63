#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace prunery::engine {

/// Lets the jobs of for_each_parallel() through one step in the order of their numbers, so that
/// the step's result does not depend on which core was faster.
class Turnstile {
 public:
  /// Every job takes one, first thing. If it never waits for its turn, the ticket does at the end.
  class Ticket {
   public:
    Ticket(Turnstile& gate, std::size_t number) : gate_(gate), number_(number) {}
    ~Ticket() {
      if (!used_) pass([] {});
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;

    template <class Step>
    void pass(const Step& step) {
      std::unique_lock lock(gate_.mutex_);
      gate_.advanced_.wait(lock, [&] { return gate_.next_ == number_; });
      step();
      used_ = true;
      ++gate_.next_;
      gate_.advanced_.notify_all();
    }

   private:
    Turnstile& gate_;
    std::size_t number_;
    bool used_ = false;
  };

 private:
  // Not std::atomic::wait, which can miss its notice in g++ 12's library.
  std::mutex mutex_;
  std::condition_variable advanced_;
  std::size_t next_ = 0;
};

}  // namespace prunery::engine
