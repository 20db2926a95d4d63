// Where compilers and interpreters lie on Windows.

#include <array>
#include <ranges>

#include "base/windows/win32.hpp"
#include "run/system.hpp"
#include "text/messages.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

/// Dev-C++ in its several editions, Code::Blocks, MSYS2, MinGW by itself, and Free Pascal.
constexpr std::array usual_folders = {
    L"Dev-Cpp/*/bin",      L"Dev-Cpp/bin",          L"Embarcadero/Dev-Cpp/*/bin",
    L"RedPanda-Cpp/*/bin", L"CodeBlocks/MinGW/bin", L"msys64/ucrt64/bin",
    L"msys64/mingw64/bin", L"msys64/mingw32/bin",   L"mingw64/bin",
    L"MinGW/bin",          L"TDM-GCC-*/bin",        L"FPC/*/bin/*"};

/// Where installers put their programs.
std::vector<fs::path> installation_roots() {
  std::vector<fs::path> roots;
  for (const wchar_t* name : {L"ProgramFiles", L"ProgramFiles(x86)"})
    roots.emplace_back(win32::variable(name));
  roots.push_back(fs::path(win32::variable(L"LOCALAPPDATA")) / "Programs");
  for (wchar_t letter = L'C'; letter <= L'Z'; ++letter) {
    const fs::path drive = std::wstring{letter, L':', L'\\'};
    if (GetDriveTypeW(drive.c_str()) != DRIVE_FIXED) continue;
    roots.insert(roots.end(), {drive, drive / "Program Files", drive / "Program Files (x86)"});
  }
  std::erase_if(roots, [](const fs::path& root) { return !root.is_absolute(); });
  return roots;
}

std::optional<fs::path> first_in(const std::vector<fs::path>& folders, std::string_view name) {
  const std::string file = std::string(name) + ".exe";
  for (fs::path folder : folders) {
    // WindowsApps has a python.exe that only opens the Store. The real ones are in its subfolders.
    const bool is_store = (folder / "").parent_path().filename() == "WindowsApps";
    // The Store's programs are links of a kind that the C library cannot follow.
    const DWORD attributes = GetFileAttributesW((folder / file).c_str());
    if (!is_store && attributes != INVALID_FILE_ATTRIBUTES &&
        (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
      return path_for_tools(folder.make_preferred()) / file;
  }
  return std::nullopt;
}

std::optional<fs::path> find_python(const std::vector<fs::path>& on_path) {
  for (const char* name : {"py", "python"}) {
    if (auto tool = first_in(on_path, name)) return tool;
  }
  // From the Store or the Install Manager, and from python.org's installer.
  const fs::path own = win32::variable(L"LOCALAPPDATA");
  for (const wchar_t* folder : {L"Python/bin", L"Microsoft/WindowsApps/PythonSoftwareFoundation.*",
                                L"Programs/Python/Python3*"}) {
    if (auto tool = first_in(win32::matches_of(own / folder), "python")) return tool;
  }
  return std::nullopt;
}

}  // namespace

std::vector<fs::path> folders_in_variable(const char* name) {
  std::wstring list = win32::variable(win32::wide(name).c_str());
  std::erase(list, L'"');
  std::vector<fs::path> folders;
  for (const auto entry : std::views::split(list, L';')) {
    const fs::path folder = std::wstring(entry.begin(), entry.end());
    if (folder.is_absolute()) folders.push_back(folder);
  }
  return folders;
}

std::optional<fs::path> find_tool(std::string_view name) {
  const std::vector<fs::path> on_path = folders_in_variable("PATH");
  if (auto tool = first_in(on_path, name)) return tool;
  if (name == "python3") return find_python(on_path);
  for (const fs::path& root : installation_roots()) {
    for (const wchar_t* folder : usual_folders) {
      if (auto tool = first_in(win32::matches_of(root / folder), name)) return tool;
    }
  }
  return std::nullopt;
}

std::string how_to_install(std::string_view name, std::string_view /*debian_package*/) {
  if (name == "g++" || name == "gcc") {
    return tr(
        "cannot find {tool}. Install Dev-C++, Code::Blocks with MinGW, or MSYS2 with its gcc. If "
        "you have one of them, name its folder with --compiler",
        {{"tool", name}});
  }
  return tr("cannot find {tool}. Install it, and add its folder to PATH", {{"tool", name}});
}

}  // namespace prunery::run
