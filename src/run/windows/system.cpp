#include "run/system.hpp"

#include <algorithm>
#include <array>

#include "base/embedded.hpp"
#include "base/windows/win32.hpp"
#include "run/runner.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {

namespace fs = std::filesystem;

std::vector<fs::path> installation_of(const fs::path& /*tool*/) {
  return {};  // Nothing limits what a tool reads.
}

bool is_executable(const fs::path& file) {
  // Not a batch file: cmd.exe would read its arguments as commands.
  return lower_case(file.extension().string()) == executable_suffix();
}

std::string_view executable_suffix() { return ".exe"; }

fs::path path_for_tools(const fs::path& folder) {
  // Some releases of MinGW cannot even link if their own path has a space.
  const auto is_plain = [](wchar_t sign) { return sign < 0x80 && sign != L' '; };
  if (std::ranges::all_of(folder.native(), is_plain)) return folder;
  std::wstring name(GetShortPathNameW(folder.c_str(), nullptr, 0), L'\0');
  name.resize(GetShortPathNameW(folder.c_str(), name.data(), static_cast<DWORD>(name.size())));
  return name.empty() ? folder : fs::path(name);
}

std::vector<std::string> link_options(std::int64_t stack_kb) {
  // A 32-bit program could not find room for much more.
  constexpr std::int64_t most_stack_kb = 768 << 10;
  constexpr std::int64_t least_stack_kb = 8 << 10;
  return {
      "-Wl,--wrap=system,--wrap=atexit,--wrap=exit,--wrap=_exit",
      fmt::format("-Wl,--stack,{}", 1024 * std::clamp(stack_kb, least_stack_kb, most_stack_kb))};
}

std::string_view native_runtime() { return embedded("src/run/assets/windows_runtime.c"); }

bool can_fork() { return false; }

std::vector<std::string> fast_linker_for(const fs::path& /*compiler*/) { return {}; }

std::optional<fs::path> cache_home() {
  const fs::path folder = win32::variable(L"LOCALAPPDATA");
  return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

std::string signal_name(int signal) {
  struct Crash {
    DWORD code;
    std::string_view name;
  };
  constexpr auto crashes = std::to_array<Crash>({
      {0x40000015, translatable("abort")},
      {0x80000003, translatable("breakpoint")},
      {0xC0000005, translatable("access violation")},
      {0xC0000017, translatable("out of memory")},
      {0xC000001D, translatable("illegal instruction")},
      {0xC0000094, translatable("integer division by zero")},
      {0xC0000095, translatable("integer overflow")},
      {0xC00000FD, translatable("stack overflow")},
      {0xC0000135, translatable("a DLL is missing")},
      {0xC0000374, translatable("heap corruption")},
      {0xC0000409, translatable("abort, or an overrun buffer")},
  });
  const auto code = static_cast<DWORD>(signal);
  const auto crash = std::ranges::find(crashes, code, &Crash::code);
  return fmt::format("0x{:08X} ({})", code,
                     crash != crashes.end() ? tr(crash->name) : tr("unhandled exception"));
}

}  // namespace prunery::run
