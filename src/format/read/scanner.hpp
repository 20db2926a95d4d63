#pragma once

// The bytes of an input, and the blanks and line ends between its values.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "text/source.hpp"

namespace prunery::format {

/// Undoes what editors and web pages add: a BOM and Ctrl-Z go, CRLF and CR become LF, and wide or
/// non-breaking spaces become plain ones. A last line gets its LF.
std::string plain_text(std::string_view text);

inline bool is_utf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

enum class Spacing : std::uint8_t {
  strict,
  loose,    ///< Any blanks between values, and any blank lines.
  flowing,  ///< Line ends may also stand for blanks, and blanks for line ends.
};

class Scanner {
 public:
  /// This many bytes can be read at here(), where zeros follow the end of the input.
  static constexpr std::size_t look_ahead = 64;

  struct Bookmark {
    std::int64_t offset = 0;
    std::int64_t line = 1;
    std::int64_t line_start = 0;
    std::int64_t copied = 0;
    std::size_t tidy_size = 0;
  };

  /// Unless it is strict, it keeps the whole input, which must be plain_text().
  Scanner(Source& source, Spacing spacing);

  const char* here() {
    if (end_ - at_ < look_ahead) fill(look_ahead);
    return buffer_.data() + at_;
  }
  void skip(std::size_t count) { at_ += count; }
  /// Steps back to the start of the value that was just passed.
  void back_to(std::int64_t start) { at_ = start - discarded_; }
  bool at_end() { return *here() == '\0' && at_ == end_; }

  /// The bytes up to the next blank or line end. It and rest_of_line() last until the next call.
  std::string_view word() { return run(false); }
  /// Without the blanks at its end, unless the spacing is strict.
  std::string_view rest_of_line();
  /// Begins a line in which blanks count, but for those past `length`.
  std::string_view verbatim_line(std::size_t length);
  /// Takes the text if it comes next, and a blank or a line end after it.
  bool accept(std::string_view text);

  /// Passes what should stand before a value. False if that is missing.
  bool begin_value() {
    if (spacing_ != Spacing::strict) return begin_loose_value();
    if (!line_has_value_) return line_has_value_ = true;
    if (*here() != ' ') return false;
    ++at_;
    return true;
  }
  /// Between these two, the next bytes of a word seem to be all that is left of the line.
  void begin_part(std::size_t length) {
    line_has_value_ = false;
    hidden_ = std::exchange(buffer_[at_ + length], '\n');
    hidden_at_ = offset() + static_cast<std::int64_t>(length);
  }
  void end_part() {
    line_has_value_ = true;
    buffer_[hidden_at_ - discarded_] = hidden_;
  }
  /// Whether nothing more stands on this line.
  bool at_line_end();
  bool end_line() {
    if (spacing_ != Spacing::strict) return end_loose_line();
    if (*here() != '\n') return false;
    pass_line_end();
    line_has_value_ = false;
    return true;
  }
  /// Takes a whole line if it is that text.
  bool accept_line(std::string_view text);
  /// Whether the input ends here, blank lines aside if the spacing allows them.
  bool at_file_end();

  /// At the start of a line. The bytes from a mark on are kept until it is released.
  Bookmark mark() {
    if (marks_++ == 0) kept_ = offset();
    return {offset(), line_, line_start_, copied_, tidy_.size()};
  }
  void release() { --marks_; }
  void rewind(const Bookmark& mark);
  /// In the strict layout.
  [[nodiscard]] std::string_view since(const Bookmark& mark) const;

  [[nodiscard]] std::int64_t offset() const { return discarded_ + static_cast<std::int64_t>(at_); }
  [[nodiscard]] Place place() const { return {line_, offset() - line_start_ + 1}; }
  [[nodiscard]] bool is_strict() const { return spacing_ == Spacing::strict; }
  /// All that was read, in the strict layout. It is kept only if the spacing is not strict.
  std::string& tidy() { return tidy_; }

 private:
  void fill(std::size_t count);
  std::string_view run(bool with_spaces);
  void pass_line_end() {
    ++at_;
    ++line_;
    line_start_ = offset();
  }
  void pass_blanks(bool and_line_ends);
  bool begin_loose_value();
  bool end_loose_line();

  Source& source_;
  Spacing spacing_;
  std::string buffer_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::int64_t discarded_ = 0;
  std::int64_t line_ = 1;
  std::int64_t line_start_ = 0;
  bool line_has_value_ = false;
  char hidden_ = 0;
  std::int64_t hidden_at_ = 0;
  int marks_ = 0;
  std::int64_t kept_ = 0;
  std::string tidy_;
  std::int64_t copied_ = 0;  ///< Up to here, the input has gone into tidy_ or been left out.
};

}  // namespace prunery::format
