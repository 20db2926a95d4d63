#include "run/windows/job.hpp"

#include <psapi.h>

#include <algorithm>
#include <array>

namespace prunery::run {
namespace {

constexpr std::int64_t ticks_per_us = 10;
constexpr std::int64_t spare_cpu_ms = 2000;
/// A job counts the memory that was asked for, and a judge only what was touched.
constexpr std::int64_t spare_memory_kb = 2 << 20;

constexpr DWORD aborted = 0x40000015;
constexpr DWORD ended_from_outside = 0xC000013A;
constexpr int most_waits_for_end = 5000;

/// Windows' own codes, as opposed to such statuses as -1.
bool is_crash(DWORD code) {
  return code == aborted || code >> 16 == 0xC000 || code >> 8 == 0x800000;
}

std::int64_t ticks_of(FILETIME time) {
  return (std::int64_t{time.dwHighDateTime} << 32) + time.dwLowDateTime;
}

std::int64_t ticks_in(const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION& figures) {
  return figures.TotalUserTime.QuadPart + figures.TotalKernelTime.QuadPart;
}

bool is_set(HANDLE signal) { return WaitForSingleObject(signal, 0) == WAIT_OBJECT_0; }

/// Zeros if the system no longer knows.
PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters{};
  return K32GetProcessMemoryInfo(process, &counters, sizeof counters) != 0
             ? counters
             : PROCESS_MEMORY_COUNTERS{};
}

}  // namespace

Job::Job(const ProcessLimits& limits) : limits_(limits), job_(CreateJobObjectW(nullptr, nullptr)) {
  win32::check(job_ != nullptr, "CreateJobObject");
  news_.reset(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1));
  win32::check(news_ != nullptr, "CreateIoCompletionPort");
  JOBOBJECT_ASSOCIATE_COMPLETION_PORT port = {.CompletionPort = news_.get()};
  win32::check(SetInformationJobObject(job_.get(), JobObjectAssociateCompletionPortInformation,
                                       &port, sizeof port),
               "SetInformationJobObject");
  set_limits();
}

/// Windows adds the time that has been used already.
void Job::set_limits() {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION all{};
  JOBOBJECT_BASIC_LIMIT_INFORMATION& basic = all.BasicLimitInformation;
  basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_JOB_TIME |
                     JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                     JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  basic.PerJobUserTimeLimit.QuadPart = (limits_.cpu_ms + spare_cpu_ms) * 1000 * ticks_per_us;
  basic.ActiveProcessLimit = limits_.tasks;
  all.JobMemoryLimit = (2 * limits_.memory_kb + spare_memory_kb) * 1024;
  win32::check(
      SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &all, sizeof all),
      "SetInformationJobObject");
}

void Job::start(Child child) {
  first_ = std::move(child);
  if (AssignProcessToJobObject(job_.get(), first_.process.get()) == 0) {
    const std::error_code cause = win32::last_error();
    win32::check(TerminateProcess(first_.process.get(), ended_from_outside), "TerminateProcess");
    throw std::system_error(cause, "AssignProcessToJobObject");
  }
  win32::check(ResumeThread(first_.main_thread.get()) != static_cast<DWORD>(-1), "ResumeThread");
}

void Job::begin_run(const ProcessLimits& limits, Signals signals) {
  limits_ = limits;
  signals_ = signals;
  set_limits();
  ticks_before_ = ticks_in(accounts());
}

bool Job::awaits_another_run() const {
  return signals_.done != nullptr && is_set(signals_.done) && !is_set(first_.process.get()) &&
         accounts().ActiveProcesses == 1;
}

bool Job::wait(DWORD milliseconds) const {
  const std::array endings = {first_.process.get(), signals_.done};
  const DWORD result =
      WaitForMultipleObjects(signals_.done == nullptr ? 1 : 2, endings.data(), FALSE, milliseconds);
  win32::check(result != WAIT_FAILED, "WaitForMultipleObjects");
  return result != WAIT_TIMEOUT;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION Job::accounts() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION figures{};
  win32::check(QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &figures,
                                         sizeof figures, nullptr),
               "QueryInformationJobObject");
  return figures;
}

void Job::read_news(Process& seen) {
  DWORD message = 0;
  ULONG_PTR key = 0;
  OVERLAPPED* subject = nullptr;
  while (GetQueuedCompletionStatus(news_.get(), &message, &key, &subject, 0) != 0) {
    const auto id = static_cast<DWORD>(reinterpret_cast<ULONG_PTR>(subject));
    if (message == JOB_OBJECT_MSG_NEW_PROCESS && id != GetProcessId(first_.process.get())) {
      win32::Handle process(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, id));
      // It may have ended already, and left its id to a stranger.
      BOOL is_ours = FALSE;
      if (process && IsProcessInJob(process.get(), job_.get(), &is_ours) != 0 && is_ours != FALSE)
        others_[id] = std::move(process);
    }
    if (message == JOB_OBJECT_MSG_EXIT_PROCESS || message == JOB_OBJECT_MSG_ABNORMAL_EXIT_PROCESS)
      others_.erase(id);
    if (message == JOB_OBJECT_MSG_ACTIVE_PROCESS_LIMIT) seen.overcrowded = true;
    if (message == JOB_OBJECT_MSG_JOB_MEMORY_LIMIT)
      seen.peak_kb = std::max(seen.peak_kb, limits_.memory_kb + 1);
  }
}

void Job::look(Process& seen) {
  read_news(seen);

  std::int64_t ticks = ticks_in(accounts()) - ticks_before_;
  // Wine keeps no times for a job, but knows those of a living thread.
  const bool is_rewound = signals_.thread != nullptr;
  const win32::Handle own(is_rewound ? OpenThread(THREAD_QUERY_INFORMATION, FALSE, *signals_.thread)
                                     : nullptr);
  if (FILETIME start{}, stop{}, kernel{}, user{};
      GetThreadTimes((is_rewound ? own : first_.main_thread).get(), &start, &stop, &kernel,
                     &user) != 0)
    ticks = std::max(ticks, ticks_of(kernel) + ticks_of(user));
  seen.cpu_us = std::max(seen.cpu_us, ticks / ticks_per_us);

  const PROCESS_MEMORY_COUNTERS first = memory_of(first_.process.get());
  std::size_t together = first.WorkingSetSize;
  for (const auto& [id, process] : others_) together += memory_of(process.get()).WorkingSetSize;
  seen.peak_kb =
      std::max<std::int64_t>(seen.peak_kb, std::max(together, first.PeakWorkingSetSize) / 1024);
}

void Job::end() const {
  if (accounts().ActiveProcesses == 0) return;
  win32::check(TerminateJobObject(job_.get(), ended_from_outside), "TerminateJobObject");
  for (int waits = 0; waits < most_waits_for_end && accounts().ActiveProcesses > 0; ++waits)
    Sleep(1);
}

void Job::record_ending(Process& seen) const {
  DWORD code = 0;
  static_cast<void>(wait(INFINITE));
  if (signals_.done != nullptr && is_set(signals_.done)) {
    code = *signals_.status;
  } else {
    win32::check(GetExitCodeProcess(first_.process.get(), &code), "GetExitCodeProcess");
  }
  (is_crash(code) ? seen.signal : seen.exit_status) = static_cast<int>(code);
}

}  // namespace prunery::run
