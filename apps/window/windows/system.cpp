#include "window/system.hpp"

#include "run/windows/job.hpp"

// These need <windows.h> first.
#include <bcrypt.h>
#include <shellapi.h>

namespace prunery::window {
namespace {

namespace fs = std::filesystem;
using win32::check;
using win32::Handle;

/// A pipe cannot be waited for, so it is looked at this often.
constexpr DWORD look_every_ms = 15;
constexpr DWORD pipe_bytes = 1 << 20;

fs::path own_program() {
  constexpr DWORD longest_path = 32768;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

/// Whether there was anything.
bool take_waiting(const Handle& pipe, std::string& text) {
  DWORD size = 0;
  if (PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &size, nullptr) == 0 || size == 0)
    return false;
  std::string more(size, '\0');
  check(ReadFile(pipe.get(), more.data(), size, &size, nullptr), "ReadFile");
  text.append(more, 0, size);
  return true;
}

class WindowsChild final : public Child {
 public:
  WindowsChild(std::vector<std::string> arguments, const fs::path& folder) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    check(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits),
          "SetInformationJobObject");
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
    std::array<Handle, 3> read_ends;
    std::array<Handle, 3> write_ends;
    for (std::size_t stream = 0; stream < read_ends.size(); ++stream) {
      HANDLE read_end = nullptr;
      HANDLE write_end = nullptr;
      check(CreatePipe(&read_end, &write_end, &inherited, pipe_bytes), "CreatePipe");
      read_ends[stream].reset(read_end);
      write_ends[stream].reset(write_end);
    }
    run::Command command{.words = {own_program().string()}, .arguments = std::move(arguments)};
    for (const char* name : {"TMP", "TEMP", "TMPDIR"})
      command.environment.emplace_back(name, fs::temp_directory_path().string());
    child_ = run::spawn_suspended(command, folder,
                                  {read_ends[0].get(), write_ends[1].get(), write_ends[2].get()});
    const bool is_held = AssignProcessToJobObject(job_.get(), child_.process.get()) != 0;
    if (!is_held) TerminateProcess(child_.process.get(), 1);
    check(is_held, "AssignProcessToJobObject");
    ResumeThread(child_.main_thread.get());
    output_ = std::move(read_ends[1]);
    errors_ = std::move(read_ends[2]);
  }

  std::optional<int> read(std::chrono::milliseconds patience, std::string& output,
                          std::string& errors) override {
    for (DWORD waited = 0; waited < patience.count(); waited += look_every_ms) {
      const bool has_ended = WaitForSingleObject(child_.process.get(), look_every_ms) == 0;
      if (take_waiting(output_, output) || take_waiting(errors_, errors)) break;
      DWORD status = 0;
      if (has_ended && GetExitCodeProcess(child_.process.get(), &status) != 0)
        return static_cast<int>(status);
    }
    return std::nullopt;
  }

 private:
  Handle job_{CreateJobObjectW(nullptr, nullptr)};
  run::Child child_;
  Handle output_;
  Handle errors_;
};

}  // namespace

std::unique_ptr<Child> start_child(std::vector<std::string> arguments, const fs::path& folder) {
  return std::make_unique<WindowsChild>(std::move(arguments), folder);
}

void fill_with_random_bytes(std::span<unsigned char> bytes) {
  check(BCryptGenRandom(nullptr, bytes.data(), static_cast<ULONG>(bytes.size()),
                        BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0,
        "BCryptGenRandom");
}

fs::path home_folder() { return win32::variable(L"USERPROFILE"); }

void open_in_browser(const fs::path& file) {
  ShellExecuteW(nullptr, L"open", file.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

}  // namespace prunery::window
