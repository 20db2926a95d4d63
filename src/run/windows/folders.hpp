#pragma once

// Folders that other programs have written to. No link or junction in them is followed.

#include <cstdint>
#include <filesystem>

#include "base/windows/win32.hpp"

namespace prunery::run {

std::int64_t bytes_in(const std::filesystem::path& folder);

/// Whether writing there may just have failed for want of room.
bool is_disk_full(const std::filesystem::path& folder);

/// Removes all that it can, read-only files too, and says whether the folder is gone.
bool remove_tree(const std::filesystem::path& folder);

/// A folder whose path is ASCII if that can be had, since MinGW may open no other. If this process
/// is killed before it can remove the folder, the next one does.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder() { remove(); }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void remove();

 private:
  bool make_in(const std::filesystem::path& parent);

  std::filesystem::path path_;
  win32::Handle lock_;  ///< On a file beside the folder, which shows that it is in use.
};

}  // namespace prunery::run
