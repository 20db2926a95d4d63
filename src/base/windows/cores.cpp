#include "base/cores.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/windows/win32.hpp"

namespace prunery {

unsigned usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR present = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) == 0) return 1;
  return std::max(1, std::popcount(allowed));
}

// Windows starts a thread on an idle core.
std::jthread thread_on_another_core(std::function<void()> job) {
  return std::jthread(std::move(job));
}

}  // namespace prunery
