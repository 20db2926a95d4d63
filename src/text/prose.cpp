#include "text/prose.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/language.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

/// One character of UTF-8. A byte that starts none stands for itself.
struct Glyph {
  char32_t code = 0;
  std::size_t bytes = 1;

  explicit Glyph(std::string_view text) : code(static_cast<unsigned char>(text.front())) {
    utf8proc_int32_t whole = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &whole);
    if (length < 2) return;
    code = whole;
    bytes = length;
  }

  [[nodiscard]] std::size_t columns() const {
    return bytes == 1 ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
  }
};

bool may_break_between(Glyph before, Glyph after) {
  constexpr std::u32string_view closing = U"，。、；：！？）》】」』”’…,.;:!?)]%";
  constexpr std::u32string_view opening = U"（《【「『“‘([";
  if (after.code == ' ') return before.code != ' ';
  return (before.columns() == 2 || after.columns() == 2) && before.code != ' ' &&
         closing.find(after.code) == std::u32string_view::npos &&
         opening.find(before.code) == std::u32string_view::npos;
}

/// In bytes. It is at least one character.
std::size_t first_line_length(std::string_view text, std::size_t width) {
  Glyph before(text);
  std::size_t columns = before.columns();
  std::size_t last_break = 0;
  for (std::size_t end = before.bytes; end < text.size(); end += before.bytes) {
    const Glyph next(text.substr(end));
    if (may_break_between(before, next)) last_break = end;
    columns += next.columns();
    if (columns > width) return last_break > 0 ? last_break : end;
    before = next;
  }
  return text.size();
}

template <class Item>
std::string list_of(std::span<const Item> items, std::size_t most) {
  if (items.size() < 2) return joined(items, "");
  const std::string_view comma = language() == Language::chinese ? "、" : ", ";
  if (items.size() > most) {
    return tr("{items} and {count} more", {{"items", joined(items.first(most - 1), comma)},
                                           {"count", with_commas(items.size() - most + 1)}});
  }
  return tr("{items} and {last}",
            {{"items", joined(items.first(items.size() - 1), comma)}, {"last", items.back()}});
}

std::string spaces_after(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, display_width(text)), ' ');
  return spaces;
}

}  // namespace

std::string cell_name(Cell cell) { return fmt::format("({},{})", cell.row, cell.column); }

std::string memory_size(std::int64_t kilobytes) {
  return kilobytes % 1024 == 0 ? with_commas(kilobytes / 1024) + " MB"
                               : with_commas(kilobytes) + " KB";
}

std::string listed(std::span<const std::string> items, std::size_t most) {
  return list_of(items, most);
}

std::string listed(std::span<const int> numbers, std::size_t most) {
  return list_of(numbers, most);
}

std::string in_a_row(std::initializer_list<std::string_view> sentences) {
  std::vector<std::string_view> said(sentences);
  std::erase(said, "");
  return joined(said, language() == Language::chinese ? "" : " ");
}

std::size_t display_width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Glyph glyph(text);
    columns += glyph.columns();
    text.remove_prefix(glyph.bytes);
  }
  return columns;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text) + spaces_after(text, width);
}

std::string right_aligned(std::string_view text, std::size_t width) {
  return spaces_after(text, width).append(text);
}

std::vector<std::string_view> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = first_line_length(text, width);
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

std::string paragraph(std::string_view text, std::string_view lead) {
  const std::size_t indent = display_width(lead);
  std::string lines;
  for (const std::string_view line : wrapped(text, terminal_columns - indent))
    lines += fmt::format("{}{}\n", padded(lines.empty() ? lead : "", indent), line);
  return lines;
}

}  // namespace prunery
