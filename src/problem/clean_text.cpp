#include "problem/clean_text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <stdexcept>

#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

bool is_all_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string without_unseen_characters(std::string text) {
  if (is_all_ascii(text)) return text;
  std::string plain = text;
  if (is_utf8(text)) {
    static const RE2 at_line_ends(R"((?m)^\p{Cf}+|[\p{Zs}\p{Cf}]+$)");
    static const RE2 minus(R"(\x{2212}(\d))");
    RE2::GlobalReplace(&text, at_line_ends, "");
    plain = with_plain_spaces(std::move(plain));
    RE2::GlobalReplace(&plain, minus, "-\\1");
  } else {
    static const RE2 gbk_or_latin_space(R"(\xA1\xA1|\xA0)", RE2::Latin1);
    RE2::GlobalReplace(&plain, gbk_or_latin_space, " ");
  }
  return is_all_ascii(plain) ? plain : text;
}

/// The judges' headings, each perhaps with the word of its Copy button. "Output #1" is none: some
/// problems ask for such a line.
RE2 heading_for(std::string_view english, std::string_view chinese) {
  return RE2(filled(
      R"((?m)^[\s\p{Zs}\p{Cf}#*【\[]*((?:(?i:(?:sample|example) *{en}|{en} *(?:sample|example))|)"
      R"((?:样例|示例)? *{zh}(?:样例|示例)?)[ \p{Zs}#]*\d*|{en})[ \p{Zs}:：*】\]]*)"
      R"((?:\s*(?:Copy|复制))* *\n\n*)",
      {{"en", english}, {"zh", chinese}}));
}

/// Takes the heading from the start of `text`, unless there is nothing else.
std::string take_heading(std::string& text, const RE2& heading) {
  re2::StringPiece rest(text);
  std::string label;
  if (!RE2::Consume(&rest, heading, &label) || rest.empty()) return "";
  text.erase(0, text.size() - rest.size());
  return std::string(trimmed_end(label));
}

void take_headings(CleanSample& sample) {
  static const RE2 input = heading_for("Input", "输入");
  static const RE2 output = heading_for("Output", "输出");
  sample.label = take_heading(sample.text, input);
  if (sample.label.empty()) {
    sample.label = take_heading(sample.text, output);
  } else if (re2::StringPiece found;
             output.Match(sample.text, 0, sample.text.size(), RE2::UNANCHORED, &found, 1)) {
    sample.answer = without_unseen_characters(
        without_code_fence({found.end(), std::to_address(sample.text.cend())}));
    sample.text.resize(found.data() - sample.text.data());
  }
}

}  // namespace

std::string with_plain_line_ends(std::string_view bytes) {
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  const std::optional<std::string> decoded = is_utf16 ? as_utf8(bytes) : std::nullopt;
  if (decoded) bytes = *decoded;
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  // DOS ended a file with Ctrl-Z, and old contest data still does.
  if (const std::size_t end = bytes.find('\x1A', bytes.find_last_not_of("\x1A \t\r\n") + 1);
      end != std::string_view::npos)
    bytes = bytes.substr(0, end);
  std::string plain;
  plain.reserve(bytes.size() + 1);
  for (std::string_view line : lines_of(bytes)) {
    while (line.ends_with('\r')) line.remove_suffix(1);
    plain.append(line) += '\n';
  }
  std::ranges::replace(plain, '\r', '\n');
  return plain;
}

std::string read_plain_text(const fs::path& file) {
  std::string text = with_plain_line_ends(read_whole(file));
  if (!contains(text, '\0')) return text;
  throw std::runtime_error(
      tr("{file} is not plain text. Save it as UTF-8.", {{"file", file.string()}}));
}

std::string with_plain_spaces(std::string text) {
  if (is_all_ascii(text)) return text;
  // Between other characters one may join them, as in an emoji.
  static const RE2 zero_width(R"((^|[[:ascii:]])\p{Cf}+)");
  static const RE2 space(R"(\p{Zs})");
  RE2::GlobalReplace(&text, space, " ");
  RE2::GlobalReplace(&text, zero_width, "\\1");
  return text;
}

std::string without_code_fence(std::string text) {
  const std::string_view whole = trimmed_end(text);
  if (!whole.starts_with("```") || !whole.ends_with("\n```")) return text;
  return text.substr(0, whole.size() - 3).substr(whole.find('\n') + 1);
}

CleanSample clean_sample(std::string_view bytes) {
  CleanSample sample{with_plain_line_ends(bytes)};
  // Nearly every test starts with a number, and those need no pattern to be compiled.
  if (sample.text.find_first_of("-0123456789") != 0) take_headings(sample);
  sample.text = without_unseen_characters(without_code_fence(std::move(sample.text)));
  return sample;
}

}  // namespace prunery
