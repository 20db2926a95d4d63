#include "run/sandbox/call_filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <sys/socket.h>

#include <csignal>
#include <memory>
#include <string>
#include <vector>

#include "run/sandbox/file_rules.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// These touch only the caller, or files that Landlock guards.
constexpr std::string_view harmless_calls = R"(
  read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile
  copy_file_range close close_range dup dup2 dup3 pipe pipe2 ftruncate fsync fdatasync fadvise64
  flock creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink
  readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename
  renameat renameat2 link linkat umask sendto recvfrom
  brk mmap munmap mremap mprotect madvise mincore msync membarrier
  poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
  futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity sched_getparam
  sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
  restart_syscall pause alarm getitimer setitimer timer_create timer_settime timer_gettime
  timer_delete nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
  execve exit exit_group wait4 waitid setsid prctl arch_prctl personality getrlimit setrlimit
  getrusage getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid
  getresgid getgroups uname sysinfo getrandom capget capset
  landlock_create_ruleset landlock_add_rule landlock_restrict_self)";

/// Refused in plain words. Whatever is not named anywhere seems not to exist, so that libraries
/// fall back on the calls that are.
constexpr std::string_view refused_calls = R"(
  socket ptrace process_vm_readv process_vm_writev chmod fchmod chown fchown lchown fchownat
  truncate utime utimes utimensat symlink symlinkat)";

constexpr std::string_view helper_calls = "kill setpgid fchmodat";

constexpr unsigned pass_argument = 5;
constexpr unsigned clone_pass_argument = 2;
constexpr std::uint64_t namespace_flags = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS |
                                          CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID |
                                          CLONE_NEWNET;

std::uintptr_t pass = 0;

scmp_arg_cmp equals(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_EQ, value, 0};
}
scmp_arg_cmp differs(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}
scmp_arg_cmp masked(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class Filter {
 public:
  void add(std::uint32_t action, std::string_view calls,
           const std::vector<scmp_arg_cmp>& tests = {}) {
    for (const std::string_view name : words_of(calls)) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;  // This processor has no such call.
      check(seccomp_rule_add_array(context_.get(), action, call,
                                   static_cast<unsigned>(tests.size()), tests.data()));
    }
  }

  void allow(std::string_view calls, const std::vector<scmp_arg_cmp>& tests = {}) {
    add(SCMP_ACT_ALLOW, calls, tests);
  }

  Descriptor load(bool with_gate) {
    // Older kernels would otherwise slow the program down, to guard it against speculation.
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_SSB, 1));
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_API_SYSRAWRC, 1));
    check(seccomp_load(context_.get()));
    if (!with_gate) return {};
    return Descriptor(checked(seccomp_notify_fd(context_.get()), "seccomp"));
  }

 private:
  static void check(int result) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                  seccomp_release};
};

void allow_opening(Filter& filter, int landlock_version) {
  if (landlock_version >= landlock_with_truncation) {
    filter.allow("open openat");
    return;
  }
  // Older Landlock lets O_TRUNC empty a file that is opened only for reading.
  for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    filter.allow(call, {masked(flags, O_TRUNC, 0)});
    filter.allow(call, {masked(flags, O_ACCMODE, O_WRONLY)});
    filter.allow(call, {masked(flags, O_ACCMODE, O_RDWR)});
  }
}

void allow_controls(Filter& filter) {
  // Not F_SETOWN, which sends signals, and no request that changes a file's attributes.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW}) {
    filter.allow("fcntl", {equals(1, command)});
  }
  for (const std::uint64_t request : std::initializer_list<std::uint64_t>{
           TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, SECCOMP_IOCTL_NOTIF_RECV,
           SECCOMP_IOCTL_NOTIF_SEND}) {
    filter.allow("ioctl", {equals(1, request)});
  }
  // Java and Rust use such a pair as a pipe. Unlike one for datagrams, it can reach nothing else.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    filter.allow("socketpair", {equals(0, AF_UNIX),
                                masked(1, ~std::uint64_t{SOCK_CLOEXEC | SOCK_NONBLOCK}, type)});
  }
  filter.allow("prlimit64 sched_setaffinity", {equals(0, 0)});
}

}  // namespace

Descriptor install_call_filter(const KernelSupport& support) {
  checked(getrandom(&pass, sizeof pass, 0), "getrandom");
  Filter filter;
  filter.allow(harmless_calls);
  filter.add(SCMP_ACT_ERRNO(EPERM), refused_calls);
  // It could take disk space past the limit. Linkers do without it when they are told this.
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  allow_opening(filter, support.landlock_version);
  allow_controls(filter);

  const std::uint32_t ask = support.has_gate ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW;
  filter.allow(helper_calls, {equals(pass_argument, pass)});
  filter.allow("ioctl", {equals(pass_argument, pass)});
  filter.add(SCMP_ACT_ERRNO(EPERM), "setpgid fchmodat", {differs(pass_argument, pass)});
  if (support.has_gate) {
    filter.add(ask, "kill", {differs(pass_argument, pass)});
    filter.add(ask, "tkill tgkill");
  } else if (support.landlock_version >= landlock_with_scopes) {
    filter.allow("kill tkill tgkill");
  } else {
    // Nobody can tell where a signal would go, so none is sent. abort() ends its caller by SIGSYS.
    filter.add(SCMP_ACT_ERRNO(EPERM), "kill", {differs(pass_argument, pass)});
    filter.add(SCMP_ACT_ERRNO(EPERM), "tgkill", {differs(2, SIGABRT)});
    filter.add(SCMP_ACT_KILL_PROCESS, "tgkill", {equals(2, SIGABRT)});
  }
  // libseccomp drops one of two rules that have the same action and opposite tests.
  if (support.has_gate) {
    filter.allow("clone", {equals(clone_pass_argument, pass)});
    filter.add(ask, "clone", {masked(0, namespace_flags, 0), differs(clone_pass_argument, pass)});
  } else {
    filter.allow("clone", {masked(0, namespace_flags, 0)});
  }
  filter.add(ask, "fork vfork");
  return filter.load(support.has_gate);
}

std::uintptr_t helper_pass() { return pass; }

int privileged(int call, std::intptr_t first, std::intptr_t second, std::intptr_t third,
               std::intptr_t fourth) {
  return static_cast<int>(syscall(call, first, second, third, fourth, 0, pass));
}

}  // namespace prunery::run
