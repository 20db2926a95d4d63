#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/windows/win32.hpp"

namespace prunery::run {

/// With each CR LF as the LF that the program printed.
std::string as_printed(std::string bytes);

/// One of a child's standard streams: a file that stays in memory if it can, and goes when closed.
class StreamFile {
 public:
  explicit StreamFile(const std::filesystem::path& path, std::string_view content = "");

  /// For another run.
  void reset(std::string_view content = "");

  [[nodiscard]] HANDLE handle() const { return file_.get(); }
  [[nodiscard]] std::int64_t size() const;

  /// Up to `most` bytes from this place, as_printed().
  [[nodiscard]] std::string text(std::int64_t offset, std::int64_t most) const;

 private:
  win32::Handle file_;
};

}  // namespace prunery::run
