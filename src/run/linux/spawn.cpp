#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include "run/linux/supervisor.hpp"
#include "run/sandbox/call_filter.hpp"

namespace prunery::run {
namespace {

// These two are also in the two runtimes of assets/.
constexpr int copy_descriptor = 3;
constexpr const char* original_mark = "PRUNERY_ORIGINAL=1";

constexpr rlim_t most_open_files = 256;

/// All that the child needs is made beforehand, since it borrows this process's memory.
struct Launch {
  const char* folder = nullptr;
  char* const* words = nullptr;
  char* const* environment = nullptr;
  std::array<std::pair<int, rlim_t>, 5> limits;
  int copy_socket = -1;
  bool confined = false;
  int ruleset = -1;
  bool reads_own_proc = false;

  const char* failed_call = nullptr;
  int error = 0;
};

/// No program may raise them but the stack's, which is watched as memory. A lower limit that this
/// process is under stays.
bool set_limit(int resource, rlim_t value) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = std::min(value, limit.rlim_max);
  if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
  return setrlimit(resource, &limit) == 0;
}

/// Root keeps only the right to read other users' files, where the file rules allow that.
bool drop_capabilities() {
  __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  if ((sets[0].permitted | sets[1].permitted) == 0) return true;
  const std::uint32_t kept = sets[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
  sets = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

/// The descriptor stays open, or the kernel could forget the folder that the rule names.
bool allow_own_proc(int ruleset) {
  const landlock_path_beneath_attr rule = {
      LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR, open("/proc/self", O_PATH)};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

/// Returns the call that failed, if one did.
const char* prepare(const Launch& launch) {
  if (privileged(SYS_setpgid, 0, 0) != 0) return "setpgid";
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "prctl";
  if (chdir(launch.folder) != 0) return "chdir";
  if (launch.copy_socket >= 0 && dup2(launch.copy_socket, copy_descriptor) < 0) return "dup2";
  // An original learns from this whether a copy has left processes behind.
  if (launch.copy_socket >= 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) return "prctl";
  if (launch.ruleset >= 0) {
    if (launch.reads_own_proc && !allow_own_proc(launch.ruleset)) return "landlock_add_rule";
    if (syscall(SYS_landlock_restrict_self, launch.ruleset, 0) != 0)
      return "landlock_restrict_self";
  }
  for (const auto& [resource, value] : launch.limits) {
    if (!set_limit(resource, value)) return "setrlimit";
  }
  if (launch.confined && !drop_capabilities()) return "capset";
  sigset_t none;
  sigemptyset(&none);
  return sigprocmask(SIG_SETMASK, &none, nullptr) != 0 ? "sigprocmask" : nullptr;
}

/// It never returns from execve(), so it must leave no sanitizer's marks on its stack.
[[gnu::no_sanitize_address]] int become_program(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  launch.failed_call = prepare(launch);
  if (launch.failed_call == nullptr) {
    syscall(SYS_execve, launch.words[0], launch.words, launch.environment);
    launch.failed_call = "execve";
  }
  launch.error = errno;
  return EXIT_FAILURE;
}

std::vector<std::string> environment_for(const Request& request, const std::string& folder,
                                         bool confined) {
  std::vector<std::string> all = request.environment;
  const auto add = [&](std::string_view entry) {
    const std::string_view name = entry.substr(0, entry.find('=') + 1);
    const auto has_name = [&](const std::string& each) { return each.starts_with(name); };
    if (std::ranges::none_of(all, has_name)) all.emplace_back(entry);
  };
  add("TMPDIR=" + folder);
  if (confined) add("HOME=" + folder);
  // Compilers' and sanitizers' messages are read as well as shown.
  for (const char* entry :
       {"LC_ALL=C.UTF-8", "LANGUAGE=", "ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS="}) {
    add(entry);
  }
  // The user's variables may hold secrets.
  for (char* const* each = environ; *each != nullptr; ++each) {
    const std::string_view entry = *each;
    if (!confined || entry.starts_with("PATH=") || entry.starts_with("LD_LIBRARY_PATH="))
      add(entry);
  }
  return all;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

pid_t spawn(const Request& request, const std::string& folder, const FileRules* rules,
            int copy_socket) {
  Words words = request.words;
  words.insert(words.end(), request.arguments.begin(), request.arguments.end());
  std::vector<std::string> environment = environment_for(request, folder, rules != nullptr);
  if (copy_socket >= 0) environment.insert(environment.begin(), original_mark);
  const std::vector<char*> word_pointers = pointers_to(words);
  const std::vector<char*> environment_pointers = pointers_to(environment);
  const Descriptor ruleset = rules != nullptr ? rules->ruleset_for(request, folder) : Descriptor();
  Launch launch = {.folder = folder.c_str(),
                   .words = word_pointers.data(),
                   .environment = environment_pointers.data(),
                   .limits = {{{RLIMIT_STACK, request.limits.stack_kb * 1024},
                               {RLIMIT_FSIZE, request.most_file_bytes()},
                               {RLIMIT_CPU, request.most_cpu_seconds()},
                               {RLIMIT_NOFILE, most_open_files},
                               {RLIMIT_CORE, 0}}},
                   .copy_socket = copy_socket,
                   .confined = rules != nullptr,
                   .ruleset = ruleset.get(),
                   .reads_own_proc = request.needs_system};

  alignas(16) static std::array<char, 1 << 16> stack;
  const pid_t child = checked(clone(become_program, stack.data() + stack.size(),
                                    CLONE_VM | CLONE_VFORK | SIGCHLD, &launch, helper_pass()),
                              "clone");
  if (launch.failed_call == nullptr) return child;
  checked(waitpid(child, nullptr, 0), "waitpid");
  throw std::system_error(launch.error, std::generic_category(), launch.failed_call);
}

}  // namespace prunery::run
