#include "run/windows/stream_file.hpp"

#include <algorithm>

namespace prunery::run {

StreamFile::StreamFile(const std::filesystem::path& path, std::string_view content) {
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
  file_ = win32::owned(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_DELETE,
                                   &inherited, CREATE_NEW,
                                   FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  win32::check(file_ != nullptr, "CreateFile");
  if (!content.empty()) reset(content);
}

void StreamFile::reset(std::string_view content) {
  const auto rewind = [&] {
    win32::check(SetFilePointerEx(handle(), {}, nullptr, FILE_BEGIN), "SetFilePointerEx");
  };
  rewind();
  win32::check(win32::write_all(handle(), content), "WriteFile");
  win32::check(SetEndOfFile(handle()), "SetEndOfFile");
  rewind();
}

std::int64_t StreamFile::size() const {
  LARGE_INTEGER bytes{};
  win32::check(GetFileSizeEx(handle(), &bytes), "GetFileSizeEx");
  return bytes.QuadPart;
}

std::string StreamFile::text(std::int64_t offset, std::int64_t most) const {
  std::string bytes(std::clamp<std::int64_t>(size() - offset, 0, most), '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    const std::int64_t received =
        win32::read_at(handle(), offset + filled, &bytes[filled], bytes.size() - filled);
    win32::check(received > 0, "ReadFile");
    filled += received;
  }
  return as_printed(std::move(bytes));
}

std::string as_printed(std::string bytes) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes[at] != '\r' || bytes[at + 1] != '\n') bytes[kept++] = bytes[at];
  }
  bytes.resize(kept);
  return bytes;
}

}  // namespace prunery::run
