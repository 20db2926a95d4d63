#pragma once

// Folders that a program has written in: they may be unreadable, or deeper than a path can name.

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "run/linux/descriptor.hpp"

namespace prunery::run {

struct FolderEntry {
  std::string name;
  ino_t inode = 0;
};

/// Follows no link. It is not open if that fails.
Descriptor open_folder(int parent, const std::string& name);

/// Without "." and "..". Each call goes on where the last one ended.
std::vector<FolderEntry> entries_of(const Descriptor& folder);

/// Whether the folder is still empty, and its owner's alone.
bool is_untouched(const std::string& folder);

/// Each file and folder counts as at least a block.
bool holds_more_than(const std::string& folder, std::int64_t bytes);

/// Whether writing there may just have failed for want of room.
bool is_disk_full(const std::string& folder);

/// Returns whether the folder is gone.
bool remove_tree(const std::string& folder);

}  // namespace prunery::run
