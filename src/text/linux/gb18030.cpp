// Even in a static binary, the C library loads this table from the system when it is first needed.

#include <iconv.h>

#include <cstdint>

#include "text/encoding.hpp"

namespace prunery {

std::optional<std::string> from_gb18030(std::string_view bytes) {
  iconv_t converter = iconv_open("UTF-8", "GB18030");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string source(bytes);
  std::string text(2 * bytes.size(), '\0');
  char* from = source.data();
  char* to = text.data();
  std::size_t unread = source.size();
  std::size_t room = text.size();
  const bool whole = iconv(converter, &from, &unread, &to, &room) == 0;
  iconv_close(converter);
  if (!whole) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace prunery
