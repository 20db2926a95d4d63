#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace prunery::folder {

/// An exact number of any length, with schoolbook arithmetic: a limit may be 10^1000.
class Decimal {
 public:
  Decimal() = default;

  /// From an optional minus and digits with an optional point, times 10 to the `exponent`.
  explicit Decimal(std::string_view text, std::int64_t exponent = 0)
      : sign_(text.starts_with('-') ? -1 : 1), exponent_(exponent) {
    if (const std::size_t point = text.find('.'); point != std::string_view::npos)
      exponent_ -= static_cast<std::int64_t>(text.size() - point - 1);
    for (const char symbol : text) {
      if (symbol > '0' || (symbol == '0' && !digits_.empty())) digits_ += symbol;
    }
    for (; digits_.ends_with('0'); ++exponent_) digits_.pop_back();
    if (digits_.empty()) *this = {};
  }

  /// Such as "-12e3". Equal numbers have equal texts.
  [[nodiscard]] std::string text() const {
    return (sign_ < 0 ? "-0" : "0") + digits_ + 'e' + std::to_string(exponent_);
  }

  /// How many places it spans, with the point.
  [[nodiscard]] std::int64_t width() const { return std::ssize(digits_) + std::abs(exponent_); }

  bool operator==(const Decimal&) const = default;
  std::strong_ordering operator<=>(const Decimal& other) const {
    if (sign_ != other.sign_) return sign_ <=> other.sign_;
    const auto order = top() != other.top() ? top() <=> other.top() : digits_ <=> other.digits_;
    return sign_ < 0 ? 0 <=> order : order;
  }

  Decimal operator-() const {
    Decimal negated = *this;
    negated.sign_ = -sign_;
    return negated;
  }

  Decimal operator+(const Decimal& other) const {
    const int sign = *this < -other ? -1 : 1;
    const std::int64_t lowest = std::min(exponent_, other.exponent_);
    std::vector<std::int64_t> places(std::max(top(), other.top()) - lowest + 1);
    for (const Decimal* term : {this, &other}) {
      std::int64_t place = term->top() - lowest;
      for (const char digit : term->digits_) places[--place] += sign * term->sign_ * (digit - '0');
    }
    return carried(places, sign, lowest);
  }

  Decimal operator*(const Decimal& other) const {
    std::vector<std::int64_t> places(digits_.size() + other.digits_.size());
    for (std::size_t one = 0; one < digits_.size(); ++one) {
      for (std::size_t two = 0; two < other.digits_.size(); ++two)
        places[places.size() - 2 - one - two] += (digits_[one] - '0') * (other.digits_[two] - '0');
    }
    return carried(places, sign_ * other.sign_, exponent_ + other.exponent_);
  }

 private:
  [[nodiscard]] std::int64_t top() const { return std::ssize(digits_) + exponent_; }

  /// `places` has the lowest first. Its sum is not negative, and needs no further place.
  static Decimal carried(const std::vector<std::int64_t>& places, int sign, std::int64_t exponent) {
    std::string text;
    std::int64_t carry = 0;
    for (const std::int64_t place : places) {
      const std::int64_t digit = ((place + carry) % 10 + 10) % 10;
      carry = (place + carry - digit) / 10;
      text += static_cast<char>('0' + digit);
    }
    if (sign < 0) text += '-';
    std::ranges::reverse(text);
    return Decimal(text, exponent);
  }

  int sign_ = 0;
  std::string digits_;  ///< With no zero at either end.
  std::int64_t exponent_ = 0;
};

}  // namespace prunery::folder
