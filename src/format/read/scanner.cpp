#include "format/read/scanner.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "text/text.hpp"

namespace prunery::format {
namespace {

bool is_space_or_tab(char byte) { return byte == ' ' || byte == '\t'; }
bool ends_word(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

}  // namespace

std::string plain_text(std::string_view text) {
  using Replacement = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Replacement, 7> replacements = {{{"\r\n", "\n"},
                                                        {"\r", "\n"},
                                                        {"\x1A", ""},
                                                        {"\uFEFF", ""},
                                                        {"\u200B", ""},
                                                        {"\u00A0", " "},
                                                        {"\u3000", " "}}};
  std::string plain;
  plain.reserve(text.size() + 1);
  while (!text.empty()) {
    const auto* const odd = std::ranges::find_if(
        text, [](unsigned char byte) { return byte == '\r' || byte == '\x1A' || byte > '~'; });
    plain.append(text.begin(), odd);
    text = {odd, text.end()};
    const auto* const known = std::ranges::find_if(
        replacements, [&](const Replacement& each) { return text.starts_with(each.first); });
    const auto [from, to] =
        known != replacements.end() ? *known : Replacement{text.substr(0, 1), text.substr(0, 1)};
    plain += to;
    text.remove_prefix(from.size());
  }
  if (!plain.empty() && plain.back() != '\n') plain += '\n';
  return plain;
}

Scanner::Scanner(Source& source, Spacing spacing) : source_(source), spacing_(spacing) {
  if (spacing != Spacing::strict) mark();
}

void Scanner::fill(std::size_t count) {
  // Most inputs are tiny, so the buffer starts small.
  constexpr std::size_t first_read = 1 << 10;
  constexpr std::size_t largest_read = 1 << 16;
  if (ended_) return;
  if (const std::size_t spent = marks_ > 0 ? kept_ - discarded_ : at_; spent > 0) {
    std::memmove(buffer_.data(), buffer_.data() + spent, end_ - spent);
    discarded_ += static_cast<std::int64_t>(spent);
    at_ -= spent;
    end_ -= spent;
  }
  while (!ended_ && end_ - at_ < count) {
    const std::size_t room = std::clamp<std::size_t>(discarded_ + end_, first_read, largest_read);
    buffer_.resize(std::max(buffer_.size(), end_ + room + look_ahead));
    const std::size_t received = source_.read(buffer_.data() + end_, room);
    end_ += received;
    ended_ = received == 0;
  }
  std::memset(buffer_.data() + end_, 0, look_ahead);
}

std::string_view Scanner::run(bool with_spaces) {
  const unsigned char lowest = with_spaces ? ' ' : ' ' + 1;
  for (std::size_t length = 0;; fill(length + 1)) {
    const char* const start = here();
    while (static_cast<unsigned char>(start[length]) >= lowest) ++length;
    if (at_ + length < end_ || ended_) return {start, length};
  }
}

std::string_view Scanner::rest_of_line() {
  return is_strict() ? run(true) : trimmed_end(run(true));
}

std::string_view Scanner::verbatim_line(std::size_t length) {
  line_has_value_ = true;
  const std::string_view line = run(true);
  return is_strict() ? line : line.substr(0, std::max(length, trimmed_end(line).size()));
}

bool Scanner::accept(std::string_view text) {
  if (*here() != text.front()) return false;
  if (end_ - at_ <= text.size()) fill(text.size() + 1);
  std::size_t at = at_;
  for (const char wanted : text) {
    const bool stretches = wanted == ' ' && !is_strict();
    if (stretches ? !is_space_or_tab(buffer_[at]) : buffer_[at] != wanted) return false;
    for (++at; stretches && is_space_or_tab(buffer_[at]);) ++at;
  }
  if (!ends_word(buffer_[at])) return false;
  at_ = at;
  if (!is_strict()) {
    tidy_ += text;
    copied_ = offset();
  }
  return true;
}

bool Scanner::at_line_end() {
  if (is_strict()) return *here() == '\n';
  pass_blanks(false);
  return *here() == '\n' || at_end();
}

bool Scanner::accept_line(std::string_view text) {
  const Bookmark start = mark();
  const bool found = begin_value() && accept(text) && end_line();
  if (!found) rewind(start);
  release();
  return found;
}

bool Scanner::at_file_end() {
  if (is_strict()) return at_end();
  const Bookmark start = mark();
  pass_blanks(true);
  const bool ends = at_end();
  if (!ends) rewind(start);
  release();
  return ends;
}

void Scanner::rewind(const Bookmark& mark) {
  at_ = mark.offset - discarded_;
  line_ = mark.line;
  line_start_ = mark.line_start;
  line_has_value_ = false;
  copied_ = mark.copied;
  if (!is_strict()) tidy_.resize(mark.tidy_size);
}

std::string_view Scanner::since(const Bookmark& mark) const {
  if (!is_strict()) return std::string_view(tidy_).substr(mark.tidy_size);
  return std::string_view(buffer_).substr(mark.offset - discarded_, offset() - mark.offset);
}

void Scanner::pass_blanks(bool and_line_ends) {
  tidy_.append(buffer_, copied_, offset() - copied_);
  for (;;) {
    while (is_space_or_tab(*here())) ++at_;
    if (!and_line_ends || *here() != '\n') break;
    pass_line_end();
  }
  copied_ = offset();
}

bool Scanner::begin_loose_value() {
  pass_blanks(!line_has_value_ || spacing_ == Spacing::flowing);
  if (line_has_value_) tidy_ += ' ';
  return line_has_value_ = true;
}

bool Scanner::end_loose_line() {
  // An empty line may have been left out, and so may any line end if the text flows.
  if (!at_line_end() && line_has_value_ && spacing_ != Spacing::flowing) return false;
  if (*here() == '\n') pass_line_end();
  copied_ = offset();
  tidy_ += '\n';
  line_has_value_ = false;
  return true;
}

}  // namespace prunery::format
