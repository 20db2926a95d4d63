#pragma once

// Sets that only grow. Those of numbers and texts use open addressing: a million insertions take a
// few milliseconds.

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace prunery::format {

/// An alphabet that is quick to ask.
class Symbols {
 public:
  Symbols() = default;
  explicit Symbols(std::string_view alphabet) {
    for (const unsigned char symbol : alphabet) members_[symbol] = true;
  }

  /// The place of the first character that is not a member, or else the text's length.
  [[nodiscard]] std::size_t first_stray(std::string_view text) const {
    return std::ranges::find_if_not(text, [&](unsigned char each) { return members_[each]; }) -
           text.begin();
  }

  [[nodiscard]] bool has(unsigned char symbol) const { return members_[symbol]; }
  [[nodiscard]] std::int64_t count_in(std::string_view text) const {
    return std::ranges::count_if(text, [&](char each) { return has(each); });
  }

 private:
  std::bitset<256> members_;
};

/// Its high bits make a good hash.
inline std::uint64_t scrambled(std::uint64_t number) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  return (number ^ (number >> 29)) * golden_ratio;
}

class NumberSet {
 public:
  /// It starts with room for so many, unless that is more than a large input would need.
  explicit NumberSet(std::size_t expected = 0)
      : shift_(std::countl_zero(std::clamp<std::uint64_t>(expected, 8, 1 << 20) - 1)) {}

  /// Says whether it was new.
  bool insert(std::uint64_t number) {
    if (number == vacant) return !std::exchange(has_vacant_, true);
    if (2 * size_ >= slots_.size()) grow();
    std::uint64_t& slot = slot_of(number);
    size_ += slot == vacant ? 1 : 0;
    return std::exchange(slot, number) == vacant;
  }

 private:
  static constexpr std::uint64_t vacant = 0;

  std::uint64_t& slot_of(std::uint64_t number) {
    std::size_t at = scrambled(number) >> shift_;
    while (slots_[at] != vacant && slots_[at] != number) at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

  void grow() {
    --shift_;
    const auto old = std::exchange(slots_, std::vector(std::size_t{1} << (64 - shift_), vacant));
    for (const std::uint64_t number : old) {
      if (number != vacant) slot_of(number) = number;
    }
  }

  std::vector<std::uint64_t> slots_;
  std::size_t size_ = 0;
  int shift_;
  bool has_vacant_ = false;
};

class TextSet {
 public:
  /// Says whether it was new.
  bool insert(std::string_view text) {
    const std::size_t next_number = ends_.size();
    return number_of(text) >= next_number;
  }

  /// Members count from 1, in the order in which they came. A new text becomes one.
  std::uint32_t number_of(std::string_view text) {
    if (2 * ends_.size() >= slots_.size()) grow();
    std::uint32_t& slot = slot_of(text);
    if (slot != 0) return slot;
    slot = static_cast<std::uint32_t>(ends_.size());
    ends_.push_back((texts_ += text).size());
    return slot;
  }
  [[nodiscard]] std::string_view member(std::size_t number) const {
    return std::string_view(texts_).substr(ends_[number - 1], ends_[number] - ends_[number - 1]);
  }

 private:
  std::uint32_t& slot_of(std::string_view text) {
    std::size_t at = std::hash<std::string_view>()(text) & (slots_.size() - 1);
    while (slots_[at] != 0 && member(slots_[at]) != text) at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

  void grow() {
    if (ends_.empty()) ends_ = {0};
    slots_.assign(slots_.empty() ? 16 : 4 * slots_.size(), 0);
    for (std::uint32_t number = 1; number < ends_.size(); ++number)
      slot_of(member(number)) = number;
  }

  std::string texts_;
  std::vector<std::size_t> ends_;     ///< Of the members in texts_, which count from 1.
  std::vector<std::uint32_t> slots_;  ///< A member's number, or 0.
};

}  // namespace prunery::format
