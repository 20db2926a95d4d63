#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "run/linux/descriptor.hpp"
#include "run/sandbox/call_filter.hpp"
#include "text/messages.hpp"

namespace prunery::run {
namespace {

int try_harmless_filter(unsigned flags) {
  sock_filter allow_all = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog filter = {1, &allow_all};
  return static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter));
}

/// Before Linux 5.5 a gate could only refuse.
bool can_let_calls_through() {
  utsname system{};
  return uname(&system) == 0 && strverscmp(system.release, "5.5") >= 0;
}

}  // namespace

KernelSupport kernel_support() {
  KernelSupport support;
  const auto version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  support.landlock_version = std::max(static_cast<int>(version), 0);
  // Only trying tells, as a container or WSL may hold the one gate. The filters end with the
  // thread.
  std::thread([&] {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return;
    support.has_gate = can_let_calls_through() &&
                       Descriptor(try_harmless_filter(SECCOMP_FILTER_FLAG_NEW_LISTENER)).is_open();
    support.filters_calls = support.has_gate || try_harmless_filter(0) == 0;
  }).join();
  return support;
}

std::vector<std::string> guards_missing_with(const KernelSupport& support) {
  std::vector<std::string> missing;
  if (support.landlock_version == 0) {
    missing.push_back(tr("programs can read and write your files (this needs Landlock)"));
  }
  if (!support.filters_calls) {
    missing.push_back(
        tr("programs can use the network, and signal your other processes (this needs seccomp)"));
  }
  return missing;
}

}  // namespace prunery::run
