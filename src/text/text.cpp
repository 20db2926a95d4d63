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

std::string xml_escaped(std::string_view text) {
  std::string result;
  for (const char symbol : text) {
    if (std::string_view("&<>\"'").find(symbol) == std::string_view::npos) {
      result += symbol;
    } else {
      result += fmt::format("&#{};", int{symbol});
    }
  }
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
