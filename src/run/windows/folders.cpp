#include "run/windows/folders.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <random>

#include "run/system.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

/// A virus scanner may hold a file for a moment, and after Ctrl-C other threads may add one.
constexpr int removal_attempts = 10;
constexpr DWORD removal_pause_ms = 30;

std::optional<WIN32_FILE_ATTRIBUTE_DATA> facts_of(const fs::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == 0) return std::nullopt;
  return facts;
}

bool is_real_folder(DWORD attributes) {
  return (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) ==
         FILE_ATTRIBUTE_DIRECTORY;
}

fs::path lock_of(fs::path folder) { return folder += ".lock"; }

win32::Handle open_lock(const fs::path& file, DWORD disposition) {
  return win32::owned(
      CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, disposition, 0, nullptr));
}

/// Whatever stays, a later run tries again.
void remove_with_lock(const fs::path& folder, win32::Handle lock) {
  const bool is_gone = remove_tree(folder);
  lock.reset();
  if (is_gone) DeleteFileW(lock_of(folder).c_str());
}

void remove_abandoned_folders(const fs::path& parent) {
  for (fs::path file : win32::matches_of(parent / "prunery-run-*.lock")) {
    if (win32::Handle lock = open_lock(file, OPEN_EXISTING))
      remove_with_lock(file.replace_extension(), std::move(lock));
  }
}

fs::path users_temporary_folder() {
  std::array<wchar_t, MAX_PATH + 2> name{};
  const DWORD size = GetTempPathW(name.size(), name.data());
  win32::check(size > 0 && size < name.size(), "GetTempPath");
  return name.data();
}

}  // namespace

std::int64_t bytes_in(const fs::path& folder) {
  std::int64_t bytes = 0;
  for (const fs::path& path : win32::matches_of(folder / "*")) {
    const auto facts = facts_of(path);
    if (!facts) continue;
    bytes += is_real_folder(facts->dwFileAttributes)
                 ? bytes_in(path)
                 : (std::int64_t{facts->nFileSizeHigh} << 32) + facts->nFileSizeLow;
  }
  return bytes;
}

bool is_disk_full(const fs::path& folder) {
  ULARGE_INTEGER free{};
  return GetDiskFreeSpaceExW(folder.c_str(), &free, nullptr, nullptr) != 0 &&
         free.QuadPart < least_free_disk_bytes;
}

bool remove_tree(const fs::path& folder) {
  const auto facts = facts_of(folder);
  if (!facts) return true;
  const DWORD attributes = facts->dwFileAttributes;
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0 &&
      SetFileAttributesW(folder.c_str(), FILE_ATTRIBUTE_NORMAL) == 0)
    return false;
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return DeleteFileW(folder.c_str()) != 0;
  if (RemoveDirectoryW(folder.c_str()) != 0) return true;
  if (!is_real_folder(attributes)) return false;
  std::ranges::for_each(win32::matches_of(folder / "*"), remove_tree);
  return RemoveDirectoryW(folder.c_str()) != 0;
}

TemporaryFolder::TemporaryFolder() {
  const fs::path users = users_temporary_folder();
  const fs::path shortened = path_for_tools(users);
  const bool is_ascii =
      std::ranges::all_of(shortened.native(), [](wchar_t sign) { return sign < 0x80; });
  const fs::path systems = fs::path(win32::variable(L"SystemRoot")) / "Temp";
  if (!is_ascii && exists(users) && systems.is_absolute() && make_in(systems)) return;
  if (make_in(shortened)) return;
  const std::error_code cause = win32::last_error();
  throw std::system_error(cause,
                          tr("cannot make a temporary folder in {folder} (TMP chooses another)",
                             {{"folder", users.string()}}));
}

bool TemporaryFolder::make_in(const fs::path& parent) {
  remove_abandoned_folders(parent);
  path_ = parent / fmt::format("prunery-run-{:08x}", std::random_device()());
  lock_ = open_lock(lock_of(path_), CREATE_NEW);
  return lock_ && CreateDirectoryW(path_.c_str(), nullptr) != 0;
}

void TemporaryFolder::remove() {
  if (!lock_) return;
  for (int attempt = 1; attempt < removal_attempts && !remove_tree(path_); ++attempt)
    Sleep(removal_pause_ms);
  remove_with_lock(path_, std::move(lock_));
}

}  // namespace prunery::run
