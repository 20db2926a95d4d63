#pragma once

// Which system calls a confined command may make. Loading a filter costs as much as a whole run,
// so a helper loads it once, on itself, and its children inherit it. The few calls that only the
// helper may make carry a pass: a random number in an argument that the call does not use.

#include <cstdint>
#include <string>
#include <vector>

#include "run/linux/descriptor.hpp"

namespace prunery::run {

/// The parts of the sandbox that this kernel offers.
struct KernelSupport {
  int landlock_version = 0;    ///< 0 without Landlock.
  bool filters_calls = false;  ///< seccomp.
  bool has_gate = false;       ///< A filter may leave a call for another process to decide.
};

KernelSupport kernel_support();

/// See Runner::missing_guards().
std::vector<std::string> guards_missing_with(const KernelSupport& support);

/// Returns the descriptor for a Gate, if the kernel has that.
Descriptor install_call_filter(const KernelSupport& support);

/// For clone(), in place of the parent's thread id.
std::uintptr_t helper_pass();

/// A system call with the pass. It works as well in a process without the filter.
int privileged(int call, std::intptr_t first, std::intptr_t second, std::intptr_t third = 0,
               std::intptr_t fourth = 0);

}  // namespace prunery::run
