#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>

#include "text/files.hpp"

namespace prunery {

/// What may still be unpacked. Zips inside a zip share one allowance.
struct ZipAllowance {
  static constexpr std::int64_t most_megabytes = 1024;
  static constexpr std::int64_t most_entries = 20'000;

  std::int64_t bytes = most_megabytes << 20;
  std::int64_t entries = most_entries;
};

/// It is damaged, needs a password, is past the allowance, or names a place outside its folder.
struct BadZip : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Names folders, such as .git, that are made but stay empty.
using IsLeftOut = std::function<bool(std::string_view folder_name)>;

/// By its name alone.
bool is_zip(const fs::path& file);

/// Makes only folders and plain files, and only inside `folder`: a link becomes a file that holds
/// the name of its target. In a name that is not UTF-8, each byte past ASCII becomes %XX, and so
/// does a character that Windows forbids. A name that is taken gets " (2)" before its extension.
/// Throws BadZip, before anything is written if the zip's own list of entries shows the fault.
void unpack_zip(const fs::path& zip, const fs::path& folder, ZipAllowance& allowance,
                const IsLeftOut& is_left_out = {});

}  // namespace prunery
