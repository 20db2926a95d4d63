#include "base/cores.hpp"

#include <sched.h>

#include <utility>

namespace prunery {
namespace {

void move_off(int core) {
  cpu_set_t allowed;
  if (core < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(core, &others);
  if (sched_setaffinity(0, sizeof others, &others) == 0)
    sched_setaffinity(0, sizeof allowed, &allowed);
}

}  // namespace

unsigned usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

// Linux often starts a thread on its parent's core, and parts the two only some milliseconds later.
std::jthread thread_on_another_core(std::function<void()> job) {
  std::jthread thread([core = sched_getcpu(), job = std::move(job)] {
    move_off(core);
    job();
  });
  std::this_thread::yield();
  return thread;
}

}  // namespace prunery
