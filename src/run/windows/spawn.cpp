#include <map>

#include "run/windows/job.hpp"
#include "text/messages.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

/// Quoted so that the C library of the program gets the same word back.
std::wstring quoted_word(const std::wstring& word) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t sign : word) {
    if (sign == L'"') text.append(backslashes + 1, L'\\');
    backslashes = sign == L'\\' ? backslashes + 1 : 0;
    text += sign;
  }
  return text.append(backslashes, L'\\') + L'"';
}

std::wstring command_line(const Command& command) {
  Words words = command.words;
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  std::wstring line;
  for (const std::string& word : words)
    line += (line.empty() ? L"" : L" ") + quoted_word(win32::wide(word));
  return line;
}

/// Windows wants its variables in this order, and takes no notice of case.
struct ByName {
  bool operator()(const std::wstring& left, const std::wstring& right) const {
    return CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  }
};

std::wstring environment_block(const Command& command, const fs::path& program,
                               const fs::path& folder) {
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  win32::check(own != nullptr, "GetEnvironmentStrings");
  std::map<std::wstring, std::wstring, ByName> variables;
  for (std::wstring_view entry = own.get(); !entry.empty(); entry = entry.end() + 1) {
    const std::size_t equals = entry.find(L'=', 1);
    variables[std::wstring(entry.substr(0, equals))] = entry.substr(equals + 1);
  }
  variables[L"TMP"] = variables[L"TEMP"] = variables[L"TMPDIR"] = folder.native();
  // The parts of a compiler load their libraries from its folder.
  variables[L"PATH"].insert(0, program.parent_path().native() + L';');
  for (const auto& [name, value] : command.environment)
    variables[win32::wide(name)] = win32::wide(value);
  std::wstring block;
  for (const auto& [name, value] : variables) block += name + L'=' + value + L'\0';
  return block;
}

/// Without this list, a child would inherit the streams that other threads have made for theirs.
class InheritedHandles {
 public:
  explicit InheritedHandles(std::vector<HANDLE>& handles) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);  // Fails, and gives the size.
    storage_.resize(size);
    const auto list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
    win32::check(InitializeProcThreadAttributeList(list, 1, 0, &size),
                 "InitializeProcThreadAttributeList");
    list_.reset(list);
    win32::check(
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles.data(),
                                  handles.size() * sizeof(HANDLE), nullptr, nullptr),
        "UpdateProcThreadAttribute");
  }

  [[nodiscard]] LPPROC_THREAD_ATTRIBUTE_LIST list() const { return list_.get(); }

 private:
  std::vector<std::byte> storage_;
  std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> list_{
      nullptr, DeleteProcThreadAttributeList};
};

DWORD creation_flags(const Command& command) {
  // In a group of its own it ignores Ctrl-C, which would pass for a crash.
  DWORD flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT |
                CREATE_NEW_PROCESS_GROUP;
  if (command.background) flags |= BELOW_NORMAL_PRIORITY_CLASS;
  // Without a console, getch() does not wait. A tool needs one, or its parts would open windows.
  if (!command.needs_system) return flags | DETACHED_PROCESS;
  return GetConsoleCP() == 0 ? flags | CREATE_NO_WINDOW : flags;
}

}  // namespace

Child spawn_suspended(const Command& command, const fs::path& folder, std::vector<HANDLE> handles) {
  const fs::path program = fs::path(command.words.at(0)).make_preferred();
  std::wstring line = command_line(command);
  std::wstring environment = environment_block(command, program, folder);
  const InheritedHandles inherited(handles);
  STARTUPINFOEXW startup = {
      .StartupInfo = {.cb = sizeof startup,
                      .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                      .hStdInput = handles[0],
                      .hStdOutput = handles[1],
                      .hStdError = handles[2]},
      .lpAttributeList = inherited.list()};
  PROCESS_INFORMATION made{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, creation_flags(command),
                     environment.data(), folder.c_str(), &startup.StartupInfo, &made) == 0) {
    const std::error_code cause = win32::last_error();
    throw std::system_error(cause, tr("cannot start {program}", {{"program", command.words[0]}}));
  }
  return {win32::Handle(made.hProcess), win32::Handle(made.hThread)};
}

}  // namespace prunery::run
