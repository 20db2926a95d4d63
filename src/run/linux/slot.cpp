#include "run/linux/slot.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <limits>

#include "run/linux/folders.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// A program outside the sandbox can stop its helper, which is woken after this time.
constexpr timeval wake_interval = {.tv_sec = 0, .tv_usec = 100'000};

/// In memory, except on WSL 1, which has no such files.
Descriptor nameless_file(std::string place) {
  if (Descriptor file(memfd_create("stream", MFD_CLOEXEC)); file.is_open()) return file;
  place += "-XXXXXX";
  Descriptor file(checked(mkostemp(place.data(), O_CLOEXEC), "mkostemp"));
  checked(unlink(place.c_str()), "unlink");
  return file;
}

void replace_content(int file, std::string_view text) {
  checked(fcntl(file, F_SETFL, 0), "fcntl");  // The last program may have set O_APPEND.
  checked(ftruncate(file, std::ssize(text)), "ftruncate");
  for (off_t done = 0; done < std::ssize(text);) {
    done += checked(pwrite(file, &text[done], text.size() - done, done), "pwrite");
  }
}

std::string content_of(int file, std::int64_t most_bytes) {
  struct stat status{};
  checked(fstat(file, &status), "fstat");
  std::string text(std::min<std::int64_t>(status.st_size, most_bytes), '\0');
  text.resize(checked(pread(file, text.data(), text.size(), 0), "pread"));
  return text;
}

std::string why_not_started(const std::string& program, int error, std::string_view call) {
  struct statvfs mount{};
  if (error == EACCES && statvfs(program.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0) {
    return tr(
        "cannot run {program}, because its disk is mounted noexec. If that is the temporary "
        "folder, set TMPDIR to a folder where programs may run",
        {{"program", program}});
  }
  if (error == ENOSPC || error == EDQUOT)
    return tr("the disk of the temporary folder is full (TMPDIR chooses another)");
  const std::string message = tr("cannot run {program}", {{"program", program}});
  return call == "execve" ? message : fmt::format("{}: {}", message, call);
}

}  // namespace

Slot::Slot(HelperSetup setup)
    : tray_(tray_of(setup.folder)),
      confined_(setup.sandbox.has_value()),
      background_(setup.background),
      input_(nameless_file(setup.folder)),
      output_(nameless_file(setup.folder)) {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  socket_ = Descriptor(ends[0]);
  checked(setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &wake_interval, sizeof wake_interval),
          "setsockopt");
  const Descriptor helpers_end(ends[1]);
  setup.socket = helpers_end.get();
  setup.input = input_.get();
  setup.output = output_.get();
  helper_ = checked(fork(), "fork");
  if (helper_ == 0) serve(setup);
}

std::size_t Slot::exchange(std::string_view packet, std::span<char> reply) const {
  ssize_t size = uninterrupted(
      [&] { return send(socket_.get(), packet.data(), packet.size(), MSG_NOSIGNAL); });
  for (bool waits = size > 0; waits;) {
    size = recv(socket_.get(), reply.data(), reply.size(), 0);
    waits = size < 0 && (errno == EINTR || errno == EAGAIN) && kill(helper_, SIGCONT) == 0;
  }
  if (size <= 0) throw MachineFault(tr("the process that runs the programs was killed"));
  return size;
}

Files Slot::take_from_tray(const Words& names) const {
  Files files;
  for (const std::string& name : names) {
    const std::filesystem::path path = tray_ / name;
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file.is_open() && is_regular_file(path))
      files[name] = content_of(file.get(), std::numeric_limits<std::int64_t>::max());
    remove_tree(path);
  }
  return files;
}

std::optional<Process> Slot::run(const Request& request, std::string_view input,
                                 const Files& files) {
  const std::string packet = encoded(request);
  if (packet.size() > longest_packet) {
    throw std::system_error(E2BIG, std::generic_category(),
                            why_not_started(request.words[0], E2BIG, "execve"));
  }
  replace_content(input_.get(), input);
  if (!files.empty() || !request.wanted.empty()) create_directory(tray_);
  for (const auto& [name, bytes] : files) write_whole(tray_ / name, bytes);
  original_ = request.original;
  std::array<char, longest_packet> reply;
  const std::size_t size = exchange(packet, reply);
  Files made = take_from_tray(request.wanted);
  Ending ending;
  std::memcpy(static_cast<void*>(&ending), reply.data(), sizeof ending);
  std::string text(reply.begin() + sizeof ending, reply.begin() + size);
  if (ending.error != 0) {
    throw std::system_error(ending.error, std::generic_category(),
                            why_not_started(request.words[0], ending.error, text));
  }
  if (ending.original_failed) return std::nullopt;
  const int status = ending.wait_status;
  return Process{.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                 .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                 .overslept = ending.overslept,
                 .cpu_us = ending.cpu_us,
                 .peak_kb = ending.peak_kb,
                 .output = content_of(output_.get(), request.limits.file_bytes),
                 .errors = std::move(text),
                 .files = std::move(made),
                 .overfilled = ending.overfilled,
                 .overcrowded = ending.overcrowded};
}

// Either call fails only if the helper has already gone.
void Slot::dismiss() const { shutdown(socket_.get(), SHUT_RDWR); }

void Slot::wait_for_end() const {
  uninterrupted([&] { return waitpid(helper_, nullptr, 0); });
}

}  // namespace prunery::run
