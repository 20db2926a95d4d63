#include "text/encoding.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "text/text.hpp"

namespace prunery {
namespace {

std::optional<std::string> from_utf16(std::string_view bytes, bool is_big_endian) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at == bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return is_big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t letter = unit_at(at);
    if ((letter & 0xFC00) == 0xD800 && (unit_at(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      letter = 0x10000 + ((letter & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
    }
    if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(letter))) return std::nullopt;
    append_utf8(text, letter);
  }
  return text;
}

}  // namespace

std::optional<std::string> nfkc(std::string_view text, bool folds_case) {
  const int options =
      UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | (folds_case ? UTF8PROC_CASEFOLD : 0);
  utf8proc_uint8_t* made = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &made, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(made, std::free);
  return size < 0 ? std::nullopt : std::optional(std::string(made, made + size));
}

void append_utf8(std::string& out, char32_t letter) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
  out.append(bytes.begin(), bytes.begin() + size);
}

std::optional<std::string> as_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return from_utf16(bytes.substr(2), bytes.front() == '\xFE');
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return is_utf8(bytes) ? std::string(bytes) : from_gb18030(bytes);
}

}  // namespace prunery
