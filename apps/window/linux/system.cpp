#include "window/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <thread>

#include "run/linux/descriptor.hpp"
#include "run/system.hpp"
#include "text/files.hpp"

namespace prunery::window {
namespace {

using run::checked;
using run::Descriptor;

constexpr int cannot_start = 127;
constexpr int killed_by_signal = 128;

/// Calls `prepare` in the new process, where nothing may allocate.
template <class Prepare>
pid_t spawn(std::vector<std::string> words, int output, int errors, const Prepare& prepare) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  const pid_t id = checked(fork(), "fork");
  if (id > 0) return id;
  const int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(output < 0 ? nothing : output, STDOUT_FILENO);
  dup2(errors < 0 ? nothing : errors, STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);  // The server's connections are among them.
  std::signal(SIGPIPE, SIG_DFL);
  if (prepare()) execv(pointers.front(), pointers.data());
  _exit(cannot_start);
}

int wait_for(pid_t id) {
  int status = 0;
  run::uninterrupted([&] { return waitpid(id, &status, 0); });
  return WIFEXITED(status) ? WEXITSTATUS(status) : killed_by_signal + WTERMSIG(status);
}

class LinuxChild final : public Child {
 public:
  LinuxChild(std::vector<std::string> words, const fs::path& folder) {
    std::array<Descriptor, 2> far_ends;
    for (std::size_t index = 0; index < pipes_.size(); ++index) {
      std::array<int, 2> ends{};
      checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
      pipes_.at(index) = Descriptor(ends[0]);
      far_ends.at(index) = Descriptor(ends[1]);
    }
    words.insert(words.begin(), fs::read_symlink("/proc/self/exe"));
    id_ = spawn(std::move(words), far_ends[0].get(), far_ends[1].get(), [&, server = getpid()] {
      return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == server &&
             chdir(folder.c_str()) == 0;
    });
  }

  ~LinuxChild() override {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    wait_for(id_);
  }

  std::optional<int> read(std::chrono::milliseconds patience, std::string& output,
                          std::string& errors) override {
    std::array waits = {pollfd{pipes_[0].get(), POLLIN}, pollfd{pipes_[1].get(), POLLIN}};
    poll(waits.data(), waits.size(), static_cast<int>(patience.count()));
    for (std::size_t index = 0; index < pipes_.size(); ++index) {
      if (waits.at(index).revents == 0) continue;
      std::array<char, 1 << 16> buffer{};
      const ssize_t size = ::read(pipes_.at(index).get(), buffer.data(), buffer.size());
      if (size > 0) (index == 0 ? output : errors).append(buffer.data(), size);
      if (size == 0) pipes_.at(index) = Descriptor();
    }
    if (pipes_[0].is_open() || pipes_[1].is_open()) return std::nullopt;
    return wait_for(std::exchange(id_, 0));
  }

 private:
  std::array<Descriptor, 2> pipes_;  ///< From its output and its errors.
  pid_t id_ = 0;
};

}  // namespace

std::unique_ptr<Child> start_child(std::vector<std::string> arguments, const fs::path& folder) {
  return std::make_unique<LinuxChild>(std::move(arguments), folder);
}

void fill_with_random_bytes(std::span<unsigned char> bytes) {
  checked(getentropy(bytes.data(), bytes.size()), "getentropy");
}

fs::path home_folder() {
  const std::vector<fs::path> homes = run::folders_in_variable("HOME");
  return homes.empty() ? "" : homes.front();
}

void open_in_browser(const fs::path& file) {
  const auto opener = run::find_tool("xdg-open");
  if (!opener) return;
  // In a session of its own, the browser outlives Ctrl-C.
  const pid_t id = spawn({*opener, file}, -1, -1, [] { return setsid() > 0; });
  std::thread(wait_for, id).detach();
}

}  // namespace prunery::window
