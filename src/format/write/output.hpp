#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace prunery::format {

/// A growing text in the strict layout.
class Output {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view since(std::size_t start) const {
    return {bytes_.data() + start, size_ - start};
  }

  /// Where the line's next value goes, with room for so many bytes.
  char* begin_value(std::size_t room) {
    make_room(room + 1);
    if (std::exchange(line_has_value_, true)) bytes_[size_++] = ' ';
    return bytes_.data() + size_;
  }
  void end_value(const char* end) { size_ = end - bytes_.data(); }
  void add_value(std::string_view text) {
    if (!text.empty()) end_value(std::ranges::copy(text, begin_value(text.size())).out);
  }

  /// Says whether the next value gets a space before it.
  void set_apart(bool apart) { line_has_value_ = apart; }

  void end_line() {
    make_room(1);
    bytes_[size_++] = '\n';
    line_has_value_ = false;
  }

  /// To the start of a line.
  void rewind(std::size_t size) {
    size_ = size;
    line_has_value_ = false;
  }

  std::string take() {
    bytes_.resize(size_);
    return std::move(bytes_);
  }

 private:
  void make_room(std::size_t room) {
    // The string's capacity doubles, but memory is touched only a little ahead of the text.
    constexpr std::size_t most_ahead = 1 << 16;
    if (size_ + room > bytes_.size()) bytes_.resize(size_ + room + std::min(size_, most_ahead));
  }

  std::string bytes_;
  std::size_t size_ = 0;
  bool line_has_value_ = false;
};

}  // namespace prunery::format
