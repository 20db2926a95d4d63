#include "cli/console.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

#include <malloc.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cstdio>

namespace prunery::cli::console {
namespace {

static_assert(whole_write_bytes <= PIPE_BUF);

std::FILE* file_of(Stream stream) { return stream == Stream::output ? stdout : stderr; }

}  // namespace

std::vector<std::string> start(int count, char** arguments) {
#ifdef __GLIBC__
  // Keep freed memory for the next case, or each case faults its pages in afresh.
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
  return {arguments + 1, arguments + count};
}

bool has_own_window() { return false; }

std::string system_locale() { return ""; }

std::string quoted_path(const std::string& path) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || contains("_-+./", static_cast<char>(byte));
  };
  if (std::ranges::all_of(path, is_plain)) return path;
  return '\'' + replaced_all(path, "'", R"('\'')") + '\'';
}

bool output_is_open() { return std::ftell(stdout) >= 0 || errno != EBADF; }

bool write(Stream stream, std::string_view text) {
  std::FILE* const file = file_of(stream);
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

bool is_terminal(Stream stream) { return isatty(fileno(file_of(stream))) != 0; }

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

Room wait_for_room(std::chrono::milliseconds patience) {
  pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
  int ready = 0;
  do {
    ready = poll(&output, 1, static_cast<int>(patience.count()));
  } while (ready < 0 && errno == EINTR);
  if (ready < 0) return Room::unknown;
  return ready > 0 ? Room::some : Room::none;
}

bool is_writable(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

}  // namespace prunery::cli::console
