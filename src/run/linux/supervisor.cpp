#include "run/linux/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

#include "run/linux/folders.hpp"
#include "run/sandbox/call_filter.hpp"

namespace prunery::run {
namespace {

constexpr int idle_original_ms = 200;
/// A program that writes many short lines would otherwise wake the helper for each.
constexpr std::chrono::milliseconds error_pipe_rest{1};
/// Only a process of another user, or one stuck in the kernel, outlasts this many kills.
constexpr int most_kill_rounds = 1000;
constexpr int kill_round_ms = 10;

/// What an original says after each copy. It is also in the two runtimes of assets/.
struct CopyReport {
  int wait_status = 0;
  int left_processes = 0;
  rusage usage{};
};

std::int64_t cpu_us_of(const rusage& usage) {
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 + usage.ru_utime.tv_usec +
         usage.ru_stime.tv_usec;
}

/// The kernel's figure for a child is never below this process's own, and then says nothing.
std::int64_t peak_kb_of(const rusage& usage) {
  constexpr std::int64_t least_program_kb = 1024;
  rusage own{};
  const bool may_be_ours =
      getrusage(RUSAGE_SELF, &own) == 0 && usage.ru_maxrss <= own.ru_maxrss + least_program_kb;
  return may_be_ours ? std::min<std::int64_t>(usage.ru_maxrss, least_program_kb) : usage.ru_maxrss;
}

bool becomes_readable(int descriptor, int within_ms) {
  pollfd event = {descriptor, POLLIN, 0};
  return poll(&event, 1, within_ms) > 0;
}

bool take_signal(const Descriptor& signals) {
  signalfd_siginfo signal{};
  return read(signals.get(), &signal, sizeof signal) > 0;
}

int move_file(const std::string& name, const std::string& from, const std::string& to) {
  return rename((from + '/' + name).c_str(), (to + '/' + name).c_str());
}

Ending combined(Ending seen, const Ending& reported) {
  seen.wait_status = reported.wait_status;
  seen.cpu_us = std::max(seen.cpu_us, reported.cpu_us);
  seen.peak_kb = std::max(seen.peak_kb, reported.peak_kb);
  return seen;
}

}  // namespace

Supervisor::Supervisor(int request_socket, std::string folder,
                       const std::optional<KernelSupport>& sandbox)
    : request_socket_(request_socket), own_folder_(std::move(folder)) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  child_signals_ =
      Descriptor(checked(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC), "signalfd"));
  if (!sandbox) return;
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
  file_rules_.emplace(sandbox->landlock_version);
  if (sandbox->filters_calls) gate_ = Gate(install_call_filter(*sandbox));
}

Supervisor::~Supervisor() { end_all(); }

std::pair<Ending, std::string> Supervisor::run(const Request& request) {
  if (request.original != original_) end_all();
  const bool in_own_folder = request.folder.empty();
  const std::string& folder = in_own_folder ? own_folder_ : request.folder;
  if (in_own_folder) renew_folder();
  const std::string tray = tray_of(own_folder_);
  for (const std::string& name : request.given) checked(move_file(name, tray, folder), "rename");
  reset_standard_files();
  gate_.begin_run(request.limits.tasks);
  Ending ending = request.original.empty() ? run_fresh(request, folder) : run_copy(request);
  ending.overcrowded = ending.overcrowded || gate_.has_refused_a_task();
  // See install_call_filter().
  if (lacks_gate() && WIFSIGNALED(ending.wait_status) && WTERMSIG(ending.wait_status) == SIGSYS)
    ending.wait_status = SIGABRT;
  if (in_own_folder && is_untouched(folder)) return {ending, errors_.take()};

  ending.overfilled = ending.overfilled || holds_more_than(folder, request.limits.folder_bytes);
  if (!ending.overfilled && is_disk_full(folder)) ending.error = ENOSPC;
  for (const std::string& name : request.wanted) {
    if (!ending.overfilled) move_file(name, folder, tray);  // It need not have written them.
  }
  for (const std::string& name : request.given) remove_tree(std::filesystem::path(folder) / name);
  if (in_own_folder) renew_folder();
  return {ending, errors_.take()};
}

void Supervisor::wait_for_request() {
  if (!original_.empty() && !becomes_readable(request_socket_, idle_original_ms)) end_all();
}

Ending Supervisor::run_fresh(const Request& request, const std::string& folder) {
  start(request, folder, -1);
  Watch watch(request.limits, folder, 0, lacks_gate());
  while (watch_until(child_signals_.get(), watch) && !child_has_ended()) continue;
  return combined(watch.seen(), end_all());
}

Ending Supervisor::run_copy(const Request& request) {
  if (original_.empty()) {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
    copy_socket_ = Descriptor(ends[0]);
    start(request, own_folder_, Descriptor(ends[1]).get());
    original_ = request.original;
  }
  std::string order(1, static_cast<char>(request.arguments.size()));
  for (const std::string& argument : request.arguments) order.append(argument) += '\0';
  for (const std::string& entry : request.environment) order.append(entry) += '\0';
  Watch watch(request.limits, own_folder_, child_, lacks_gate());
  const bool is_sent =
      send(copy_socket_.get(), order.data(), order.size(), MSG_NOSIGNAL | MSG_DONTWAIT) > 0;
  if (is_sent && !watch_until(copy_socket_.get(), watch)) {
    end_all();
    return combined(watch.seen(), {.wait_status = SIGKILL});
  }
  CopyReport report;
  if (!is_sent || recv(copy_socket_.get(), &report, sizeof report, 0) != sizeof report) {
    end_all();
    return {.original_failed = true};
  }
  if (report.left_processes != 0 || gate_.processes_started() > 1) end_all();
  return combined(watch.seen(), {.wait_status = report.wait_status,
                                 .cpu_us = cpu_us_of(report.usage),
                                 .peak_kb = report.usage.ru_maxrss});
}

void Supervisor::start(const Request& request, const std::string& folder, int copy_socket) {
  child_ = spawn(request, folder, file_rules_ ? &*file_rules_ : nullptr, copy_socket);
}

/// The last program shared these files' positions and flags.
void Supervisor::reset_standard_files() {
  checked(ftruncate(STDOUT_FILENO, 0), "ftruncate");
  for (const int file : {STDIN_FILENO, STDOUT_FILENO}) checked(lseek(file, 0, SEEK_SET), "lseek");
  for (const int file : {STDOUT_FILENO, STDERR_FILENO}) checked(fcntl(file, F_SETFL, 0), "fcntl");
  errors_.take();
}

bool Supervisor::watch_until(int awaited, Watch& watch) {
  Watch::Clock::time_point rest_ends;
  while (true) {
    const Watch::Clock::time_point now = Watch::Clock::now();
    if (now >= watch.next_look()) {
      if (!watch.look(tree_)) return false;
      if (!original_.empty())
        privileged(SYS_kill, child_, SIGCONT);  // Its copy may have stopped it.
    }
    const bool rests = now < rest_ends;
    const auto wait = (rests ? rest_ends : watch.next_look()) - now;
    std::array<pollfd, 4> events = {{{request_socket_, POLLIN, 0},
                                     {awaited, POLLIN, 0},
                                     {gate_.descriptor(), POLLIN, 0},
                                     {rests ? -1 : errors_.descriptor(), POLLIN, 0}}};
    const auto wait_ms = std::chrono::ceil<std::chrono::milliseconds>(wait).count();
    checked(uninterrupted(
                [&] { return poll(events.data(), events.size(), static_cast<int>(wait_ms)); }),
            "poll");
    if (events[0].revents != 0) return false;
    if (events[1].revents != 0) return true;
    if (events[2].revents != 0) gate_.answer(tree_);
    if (events[3].revents != 0 && !errors_.collect()) {
      rest_ends = Watch::Clock::now() + error_pipe_rest;
    }
  }
}

bool Supervisor::child_has_ended() const {
  take_signal(child_signals_);
  siginfo_t ended{};
  checked(waitid(P_PID, child_, &ended, WEXITED | WNOHANG | WNOWAIT), "waitid");
  return ended.si_pid != 0;
}

Ending Supervisor::end_all() noexcept {
  Ending total{.wait_status = SIGKILL};
  for (int rounds = 0; child_ != 0 && rounds < most_kill_rounds;) {
    int status = 0;
    rusage usage{};
    const pid_t ended = wait4(-1, &status, WNOHANG | __WALL, &usage);
    if (ended < 0) break;
    if (ended > 0) {
      if (ended == child_) total.wait_status = status;
      total.cpu_us += cpu_us_of(usage);
      total.peak_kb = std::max(total.peak_kb, peak_kb_of(usage));
      continue;
    }
    // A kill fails only for what has ended meanwhile. Few programs leave their group, so the
    // slower search waits for the second round.
    privileged(SYS_kill, -child_, SIGKILL);
    if (rounds++ > 0) {
      for (const Descendant& each : tree_.descendants()) privileged(SYS_kill, each.id, SIGKILL);
    }
    if (becomes_readable(child_signals_.get(), kill_round_ms)) take_signal(child_signals_);
  }
  child_ = 0;
  original_.clear();
  copy_socket_ = Descriptor();
  return total;
}

void Supervisor::renew_folder() {
  if (is_untouched(own_folder_)) return;
  end_all();  // An original works in this folder, and its rules name it, so it cannot have a new
              // one.
  checked(remove_tree(own_folder_) ? 0 : -1, "rmdir");
  checked(mkdir(own_folder_.c_str(), S_IRWXU), "mkdir");
}

}  // namespace prunery::run
