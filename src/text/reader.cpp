#include "text/reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <span>
#include <utility>

#include "solvers/kernel/checks.hpp"
#include "solvers/kernel/vector_path.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

constexpr std::size_t buffer_size = std::size_t{64} * 1024;
constexpr std::size_t longest_word = 40;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr std::array<std::string_view, 14> other_blanks = {
    "\x1A",  // Ctrl-Z, the old end-of-file mark
    byte_order_mark,
    "\u00A0",    // the non-breaking space,
    "\xA0",      // and as Windows-1252 saves it
    "\u3000",    // the full-width space,
    "\xA1\xA1",  // and as GBK saves it
    "\u2002",        "\u2003", "\u2007", "\u2009", "\u200A", "\u200B", "\u202F", "\u2060"};

bool is_line_end(char symbol) { return symbol == '\n' || symbol == '\r'; }

struct Lines {
  std::int64_t ends = 0;  // each LF, CR and CRLF
  const char* last_start = nullptr;
};

/// The lines of [begin, end). Looks one byte back, and up to 64 ahead.
Lines lines_in(const char* begin, const char* end) {
  return on_best_path([=](auto path) {
    Lines lines;
    const char* last_block_with_end = nullptr;
    std::uint64_t after_return = begin[-1] == '\r' ? 1 : 0;
    const auto take = [&](const char* block, std::uint64_t inside) {
      const std::uint64_t returns = path.equal_bits(block, '\r') & inside;
      const std::uint64_t feeds = path.equal_bits(block, '\n') & inside;
      const std::uint64_t in_crlf = returns << 1 | std::exchange(after_return, returns >> 63);
      lines.ends += std::popcount(returns | (feeds & ~in_crlf));
      last_block_with_end = (returns | feeds) != 0 ? block : last_block_with_end;
    };
    const char* block = begin;
    for (; end - block >= 64; block += 64) take(block, ~std::uint64_t{0});
    take(block, (std::uint64_t{1} << (end - block)) - 1);
    if (last_block_with_end != nullptr) {
      lines.last_start = std::min(end, last_block_with_end + 64);
      while (!is_line_end(lines.last_start[-1])) --lines.last_start;
    }
    return lines;
  });
}

}  // namespace

Reader::Reader(Source& source, Warn warn)
    : source_(source),
      warn_(std::move(warn)),
      storage_(number_scan_look_behind + buffer_size + look_ahead),
      begin_(storage_.data() + number_scan_look_behind),
      cursor_(begin_),
      end_(begin_) {
  std::memset(storage_.data(), 0, number_scan_look_behind + look_ahead);
}

bool Reader::refill(std::size_t count) {
  if (ended_) return false;
  buffer_start_ = place();
  discarded_ = offset();
  const auto unread = static_cast<std::size_t>(end_ - cursor_);
  // One byte of the past stays, so that a CRLF split between two reads is one line end.
  std::memmove(begin_ - 1, cursor_ - 1, unread + 1);
  cursor_ = begin_;
  end_ = begin_ + unread;
  while (!ended_ && end_ < begin_ + count) {
    const std::size_t received = source_.read(end_, begin_ + buffer_size - end_);
    end_ += received;
    ended_ = received == 0;
  }
  std::memset(end_, 0, look_ahead);
  return !ended_;
}

// Waits only while the text could still match, so that typed input never stalls.
bool Reader::starts_with(std::string_view text, std::size_t skipped) {
  for (const char symbol : text) {
    if (!has(skipped + 1) || cursor_[skipped] != symbol) return false;
    ++skipped;
  }
  return true;
}

std::size_t Reader::blank_length(std::size_t skipped) {
  if (!has(skipped + 1) || (cursor_[skipped] > ' ' && cursor_[skipped] <= '~')) return 0;
  if (is_ascii_blank(cursor_[skipped])) return 1;
  for (const std::string_view blank : other_blanks) {
    if (!starts_with(blank, skipped)) continue;
    met_wide_blank_ = true;
    return blank.size();
  }
  return 0;
}

bool Reader::find_word_slowly() {
  if (offset() == 0 && starts_with(byte_order_mark)) --buffer_start_.column;  // editors hide it
  while (const std::size_t length = blank_length()) cursor_ += length;
  return has(1);
}

bool Reader::find_word_on_line() {
  while (has(1) && !is_line_end(*cursor_)) {
    const std::size_t length = blank_length();
    if (length == 0) return true;
    cursor_ += length;
  }
  return false;
}

std::string_view Reader::peek_word() {
  std::size_t length = 0;
  while (length < longest_word && has(length + 1) && blank_length(length) == 0) ++length;
  return {cursor_, length};
}

int Reader::number(const Field& field) {
  find_word();
  const char* const start = cursor_;
  if (int value = 0; scan_number(cursor_, end_, value)) {
    if (value >= field.min && value <= field.max) return value;
    cursor_ = start;
  }
  const std::string_view word = peek_word();
  const std::string_view digits =
      word.size() > 1 && word[0] == '+' && is_digit(word[1]) ? word.substr(1) : word;
  int value = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error != std::errc() || stop != digits.end() || word.size() == longest_word ||
      value < field.min || value > field.max) {
    expected(field.described());
  }
  cursor_ += word.size();
  return value;
}

void Reader::numbers(const Field& field, std::size_t count, std::vector<int>& values) {
  const bool takes_any = field.min <= 0 && field.max >= largest_scanned_number;
  values.clear();
  for (std::size_t done = 0; done < count;) {
    if (done == values.size()) {
      const std::size_t size = std::min(count, done + buffer_size / 4);
      reserve_as_data_arrives(values, size, count);
      values.resize(size);
    }
    const char* const start = cursor_;
    const std::span<int> room = std::span(values).subspan(done);
    const std::span<int> scanned = room.first(scan_numbers(cursor_, end_, room));
    if (!takes_any && !extremes_of(scanned).within(field.min, field.max)) {
      // Read them again one by one, to stop at the one that is out of range.
      cursor_ = start;
      for (int& value : scanned) value = number(field);
    }
    done += scanned.size();
    if (done < values.size()) values[done++] = number(field);
  }
}

bool Reader::accept(std::string_view word) {
  if (!find_word() || *cursor_ != word.front() || peek_word() != word) return false;
  cursor_ += word.size();
  return true;
}

void Reader::expected(std::string_view what) {
  const std::string_view word = peek_word();
  std::string found =
      fmt::format("\"{}{}\"", printable(word), word.size() == longest_word ? "..." : "");
  if (word.starts_with("\xFF\xFE") || word.starts_with("\xFE\xFF") ||
      word.find('\0') != std::string_view::npos) {
    found =
        tr("UTF-16 text, as PowerShell's > writes it, or binary data (save the file as UTF-8 or "
           "ASCII)");
  } else if (word.empty()) {
    found = tr("the end of the input");
    if (has(1)) found = is_line_end(*cursor_) ? tr("the end of the line") : tr("a space");
  }
  throw InputError(place(), expected_but_found(what, found));
}

void Reader::resume_at(std::int64_t line_start, std::int64_t line) {
  buffer_start_.line = line;
  buffer_start_.column = 1;
  discarded_ = line_start;
  cursor_ = end_ = begin_;
  ended_ = false;
  std::memset(begin_ - 1, 0, look_ahead + 1);
}

void Reader::warn(const Place& where, const std::string& message) const {
  if (warn_) warn_(located(where, message));
}

Place Reader::place() const {
  Place place = buffer_start_;
  const Lines lines = lines_in(begin_, cursor_);
  const char* const line_start = lines.last_start != nullptr ? lines.last_start : begin_;
  place.line += lines.ends;
  if (lines.last_start != nullptr) place.column = 1;
  // Columns count characters, and only a blank can have passed that is wider than a byte.
  const auto continues_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  place.column += cursor_ - line_start;
  if (met_wide_blank_) place.column -= std::count_if(line_start, cursor_, continues_character);
  return place;
}

}  // namespace prunery
