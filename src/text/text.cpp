#include "text/text.hpp"

#include <utf8proc.h>

namespace prunery {

bool is_utf8(std::string_view text) {
  // With no room for the result, this only checks.
  return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            std::ssize(text), nullptr, 0, utf8proc_option_t{}) >= 0;
}

std::string printable(std::string_view text) {
  std::string ascii;
  if (!is_utf8(text)) {
    for (const unsigned char byte : text)
      ascii +=
          byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
    text = ascii;
  }
  // fmt writes a string literal. Drop its quotes, and the escapes that only a literal needs.
  const std::string literal = fmt::format("{:?}", text);
  std::string result;
  for (std::size_t index = 1; index + 1 < literal.size(); ++index) {
    if (literal[index] == '\\' && (literal[index + 1] == '"' || literal[index + 1] == '\\')) {
      ++index;
    }
    result += literal[index];
  }
  return result;
}

std::size_t character_start(std::string_view text, std::size_t cut) {
  for (int step = 0; step < 3 && cut > 0 && cut < text.size() && (text[cut] & 0xC0) == 0x80; ++step)
    --cut;
  return std::min(cut, text.size());
}

std::string replaced_all(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string xml_escaped(std::string_view text) {
  std::string result;
  for (const char symbol : text)
    result +=
        contains("&<>\"'", symbol) ? fmt::format("&#{};", int{symbol}) : std::string(1, symbol);
  return result;
}

void append_line(std::string& out, std::span<const int> numbers) {
  for (const int& number : numbers) {
    if (&number != numbers.data()) out += ' ';
    append_number(out, number);
  }
  out += '\n';
}

void append_json(std::string& out, Cell cell) {
  out += '[';
  append_number(out, cell.row);
  out += ", ";
  append_number(out, cell.column);
  out += ']';
}

}  // namespace prunery
