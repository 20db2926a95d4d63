#include "run/sandbox/gate.hpp"

#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>

#include "run/runner.hpp"
#include "run/sandbox/call_filter.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

// From Linux 6.6: the caller and the gate hand one core back and forth.
constexpr std::intptr_t set_gate_flags = SECCOMP_IOW(4, __u64);
constexpr std::intptr_t wake_on_same_core = 1;

bool has_thread(pid_t process, pid_t thread) {
  return access(fmt::format("/proc/{}/task/{}", process, thread).c_str(), F_OK) == 0;
}

/// `target` is a process or a thread; 0 is the sender's group, and below -1 is another group.
bool stays_within_run(pid_t sender, pid_t target, ProcessTree& tree) {
  if (target == 0 || has_thread(target, sender)) return true;
  return std::ranges::any_of(tree.descendants(), [&](const Descendant& process) {
    return has_thread(process.id, target) || process.id == -static_cast<std::int64_t>(target);
  });
}

}  // namespace

Gate::Gate(Descriptor listener) : listener_(std::move(listener)) {
  // Older kernels refuse, and are only slower.
  if (listener_.is_open()) privileged(SYS_ioctl, descriptor(), set_gate_flags, wake_on_same_core);
}

void Gate::begin_run(int most_tasks) {
  most_tasks_ = most_tasks;
  processes_started_ = 0;
  most_alive_ = 1;
  has_refused_ = false;
}

bool Gate::has_room(ProcessTree& tree) {
  if (most_alive_ >= most_tasks_) {
    most_alive_ = 0;
    for (const Descendant& each : tree.descendants()) most_alive_ += std::max(each.threads, 1);
  }
  if (most_alive_ >= most_tasks_) {
    has_refused_ = true;
    return false;
  }
  ++most_alive_;
  return true;
}

void Gate::answer(ProcessTree& tree) {
  // ENOENT means that the caller was killed or interrupted meanwhile.
  const auto control = [&](auto request, void* data) {
    const int result = ioctl(descriptor(), request, data);
    return (result == 0 || (errno != ENOENT && errno != EINTR)) && checked(result, "ioctl") == 0;
  };
  seccomp_notif call{};
  if (!control(SECCOMP_IOCTL_NOTIF_RECV, &call)) return;
  seccomp_notif_resp response{.id = call.id};
  const int number = call.data.nr;
  if (number == SYS_kill || number == SYS_tkill || number == SYS_tgkill) {
    const auto target = static_cast<pid_t>(call.data.args[0]);
    if (!stays_within_run(static_cast<pid_t>(call.pid), target, tree)) response.error = -ESRCH;
  } else if (!has_room(tree)) {
    response.error = -EAGAIN;
  } else if (number != SYS_clone || (call.data.args[0] & CLONE_THREAD) == 0) {
    ++processes_started_;
  }
  if (response.error == 0) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  control(SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace prunery::run
