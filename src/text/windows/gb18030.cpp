// Windows decodes GB18030 itself, into its own wide characters.

#include <windows.h>

#include <filesystem>

#include "text/encoding.hpp"

namespace prunery {

std::optional<std::string> from_gb18030(std::string_view bytes) {
  constexpr UINT gbk_code_page = 936;
  constexpr UINT gb18030_code_page = 54936;
  const UINT code_page = IsValidCodePage(gb18030_code_page) ? gb18030_code_page : gbk_code_page;
  std::wstring wide(bytes.size(), L'\0');
  const int size = static_cast<int>(bytes.size());
  wide.resize(
      MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
  if (wide.empty() && !bytes.empty()) return std::nullopt;
  return std::filesystem::path(wide).string();
}

}  // namespace prunery
