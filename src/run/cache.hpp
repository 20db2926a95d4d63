#pragma once

// What compilers have made, kept between runs in the user's cache folder. An entry is a folder
// that never changes: it is renamed into place whole. It serves only the very same key, and only
// while its own files, and those that went into it, are unchanged. If the cache cannot be used,
// there is none.

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace prunery::run {

std::optional<std::filesystem::path> find_in_cache(std::string_view key);

/// Copies `files`, which are named from `folder`. Drops the longest unused entries to make room.
void add_to_cache(std::string_view key, const std::filesystem::path& folder,
                  std::span<const std::string> files, std::span<const std::string> ingredients);

}  // namespace prunery::run
