#include "cli/console.hpp"

#include <io.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cwctype>
#include <new>

#include "base/windows/win32.hpp"

// The C library's own splitting of the command line, which no header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment,
                              int expand_wildcards, int* new_mode);

namespace prunery::cli::console {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

/// A console takes UTF-16, whatever its code page.
bool write_to_console(HANDLE screen, std::string_view text) {
  // Windows 7 refuses more than about 26,000 characters at once.
  constexpr std::size_t most_at_once = 8192;
  const std::wstring wide = win32::wide(text);
  DWORD sent = 0;
  for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(sent)) {
    auto size = static_cast<DWORD>(std::min(rest.size(), most_at_once));
    if (size < rest.size() && IS_HIGH_SURROGATE(rest[size - 1])) --size;
    if (WriteConsoleW(screen, rest.data(), size, &sent, nullptr) == 0) return false;
  }
  return true;
}

/// Windows' shells leave wildcards to the program. One that matches nothing stays as it is.
void add_argument(std::wstring_view argument, std::vector<std::string>& all) {
  const std::size_t before = all.size();
  if (!argument.starts_with(L'-') && argument.find_first_of(L"*?") != std::wstring_view::npos) {
    for (const std::filesystem::path& path : win32::matches_of(argument)) {
      const std::string name = win32::narrow(path.native());
      all.push_back(name.starts_with('-') ? ".\\" + name : name);
    }
  }
  if (all.size() == before) all.push_back(win32::narrow(argument));
}

}  // namespace

std::vector<std::string> start(int /*count*/, char** /*arguments*/) {
  int count = 0;
  wchar_t** arguments = nullptr;
  wchar_t** environment = nullptr;
  int new_mode = 0;
  if (__wgetmainargs(&count, &arguments, &environment, 0, &new_mode) < 0) throw std::bad_alloc();
  std::vector<std::string> all;
  for (int index = 1; index < count; ++index) add_argument(arguments[index], all);
  return all;
}

bool has_own_window() {
  std::array<DWORD, 2> users{};
  return is_console(GetStdHandle(STD_INPUT_HANDLE)) &&
         GetConsoleProcessList(users.data(), users.size()) == 1;
}

std::string system_locale() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? "zh" : "";
}

std::string quoted_path(const std::string& path) {
  std::wstring word = win32::wide(path);
  // No quoting hides these from both cmd.exe and PowerShell, so a wildcard stands for each.
  constexpr std::wstring_view special = L"%!$`\"\u201C\u201D\u201E";
  std::ranges::replace_if(
      word, [&](wchar_t sign) { return special.find(sign) != std::wstring_view::npos; }, L'?');
  if (word.ends_with(L'\\')) word.back() = L'/';
  const auto is_plain = [](wchar_t sign) {
    return (sign < 0x80 && std::iswalnum(sign) != 0) ||
           std::wstring_view(L"_-+./\\:").find(sign) != std::wstring_view::npos;
  };
  return win32::narrow(std::ranges::all_of(word, is_plain) ? word : L'"' + word + L'"');
}

bool output_is_open() {
  const HANDLE output = handle_of(Stream::output);
  return output != nullptr && output != INVALID_HANDLE_VALUE;
}

bool write(Stream stream, std::string_view text) {
  static const std::array<bool, 2> consoles = {is_console(handle_of(Stream::output)),
                                               is_console(handle_of(Stream::errors))};
  const auto send = consoles[static_cast<int>(stream)] ? write_to_console : win32::write_all;
  if (send(handle_of(stream), text)) return true;
  const DWORD cause = GetLastError();
  errno = EIO;
  if (cause == ERROR_DISK_FULL) errno = ENOSPC;
  if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE) errno = EPIPE;
  return false;
}

bool is_terminal(Stream stream) {
  // Before Windows 10 the mode is refused, and the text stays plain.
  const HANDLE screen = handle_of(stream);
  DWORD mode = 0;
  return GetConsoleMode(screen, &mode) != 0 &&
         SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::size_t terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(Stream::errors), &screen) == 0) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

Room wait_for_room(std::chrono::milliseconds /*patience*/) {
  return GetFileType(handle_of(Stream::output)) == FILE_TYPE_DISK ? Room::some : Room::unknown;
}

bool is_writable(const std::filesystem::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

}  // namespace prunery::cli::console
