#include "run/linux/folders.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <optional>

#include "run/sandbox/call_filter.hpp"
#include "run/system.hpp"

namespace prunery::run {
namespace {

constexpr std::int64_t least_entry_bytes = 4096;
/// Anything deeper counts as too much, so that measuring needs few descriptors.
constexpr int deepest_folder = 64;

/// If this fails, so does what needed it.
void unlock(int parent, const std::string& name) {
  privileged(SYS_fchmodat, parent, reinterpret_cast<std::intptr_t>(name.c_str()), S_IRWXU);
}

/// What is left of `room` after the folder's content. Negative if that does not fit.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than deepest_folder.
std::int64_t room_after(const Descriptor& folder, std::int64_t room, int depth) {
  if (depth > deepest_folder) return -1;
  for (const FolderEntry& entry : entries_of(folder)) {
    struct stat status{};
    if (fstatat(folder.get(), entry.name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    room -= std::max<std::int64_t>(status.st_size, least_entry_bytes);
    if (S_ISDIR(status.st_mode)) {
      if ((~status.st_mode & (S_IRUSR | S_IXUSR)) != 0) unlock(folder.get(), entry.name);
      room = room_after(open_folder(folder.get(), entry.name), room, depth + 1);
    }
    if (room < 0) break;
  }
  return room;
}

/// Removes files and empty folders up to the first folder that is not empty, and names that.
/// The name is empty if there is none. Nothing if something cannot be removed.
std::optional<std::string> remove_leaves(const Descriptor& folder) {
  if (!folder.is_open()) return std::nullopt;
  for (const FolderEntry& entry : entries_of(folder)) {
    if (unlinkat(folder.get(), entry.name.c_str(), 0) == 0) continue;
    if (unlinkat(folder.get(), entry.name.c_str(), AT_REMOVEDIR) == 0 || errno == ENOENT) continue;
    if (errno != ENOTEMPTY) return std::nullopt;
    return entry.name;
  }
  return "";
}

}  // namespace

Descriptor open_folder(int parent, const std::string& name) {
  return Descriptor(openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

std::vector<FolderEntry> entries_of(const Descriptor& folder) {
  std::vector<FolderEntry> entries;
  alignas(dirent64) std::array<char, 16384> block;
  for (ssize_t size = 0; (size = getdents64(folder.get(), block.data(), block.size())) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(&block[at]);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") entries.push_back({std::string(name), entry->d_ino});
      at += entry->d_reclen;
    }
  }
  return entries;
}

bool is_untouched(const std::string& folder) {
  const Descriptor opened = open_folder(AT_FDCWD, folder);
  struct stat status{};
  return fstat(opened.get(), &status) == 0 && (status.st_mode & ACCESSPERMS) == S_IRWXU &&
         entries_of(opened).empty();
}

bool holds_more_than(const std::string& folder, std::int64_t bytes) {
  return room_after(open_folder(AT_FDCWD, folder), bytes, 0) < 0;
}

bool is_disk_full(const std::string& folder) {
  struct statvfs disk{};
  // A disk that counts no blocks has no limit.
  if (statvfs(folder.c_str(), &disk) != 0 || disk.f_blocks == 0) return false;
  return (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize < least_free_disk_bytes;
}

bool remove_tree(const std::string& folder) {
  struct stat status{};
  if (lstat(folder.c_str(), &status) != 0) return errno == ENOENT;
  if (!S_ISDIR(status.st_mode)) return unlink(folder.c_str()) == 0;
  unlock(AT_FDCWD, folder);
  Descriptor here = open_folder(AT_FDCWD, folder);
  for (int depth = 0;;) {
    const std::optional<std::string> below = remove_leaves(here);
    if (!below) return false;
    if (below->empty() && depth == 0) return rmdir(folder.c_str()) == 0;
    if (!below->empty()) unlock(here.get(), *below);
    here = open_folder(here.get(), below->empty() ? ".." : *below);
    depth += below->empty() ? -1 : 1;
  }
}

}  // namespace prunery::run
