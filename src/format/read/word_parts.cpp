// Finds where each part of a word ends. The parts are then read like any other items.

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "format/read/reading.hpp"
#include "format/values.hpp"

namespace prunery::format {
namespace {

class WordCutter {
 public:
  WordCutter(Memory& memory, std::span<const Item> parts, std::string_view word, bool keeps_bounds)
      : memory_(memory), parts_(parts), word_(word), keeps_bounds_(keeps_bounds) {}

  std::vector<std::size_t> lengths() {
    cut(0);
    return std::move(lengths_);
  }

 private:
  bool cut(std::size_t start) {
    if (lengths_.size() == parts_.size()) return start == word_.size();
    const Item& part = parts_[lengths_.size()];
    const Range bounds =
        keeps_bounds_ ? bounds_of(part, memory_).value_or(Range{1, 0}) : any_number;
    const std::pair attempt(lengths_.size(), start);
    if (!has_set_value_ && dead_ends_.contains(attempt)) return false;
    const std::string_view rest = word_.substr(start);
    const Number shortest = part.joins_next ? 0 : std::ssize(rest);
    for (Number length = longest(part, rest); length >= shortest; --length) {
      const auto value = value_in(part, rest.substr(0, length), bounds);
      if (value && goes_on(part, *value, start, length)) return true;
    }
    dead_ends_.insert(attempt);
    return false;
  }

  /// Later parts' bounds may use this one's value.
  bool goes_on(const Item& part, Number value, std::size_t start, std::size_t length) {
    Number unused = 0;
    Number& quantity = part.value != none ? memory_.quantities[part.value] : unused;
    const Number before = std::exchange(quantity, value);
    has_set_value_ |= part.value != none && keeps_bounds_;
    lengths_.push_back(length);
    const bool fits = cut(start + length);
    if (!fits) lengths_.pop_back();
    quantity = before;
    return fits;
  }

  static Number longest(const Item& part, std::string_view rest) {
    if (part.kind == Item::Kind::text) return static_cast<Number>(part.symbols.first_stray(rest));
    std::size_t most = part.words.empty() ? longest_number : 0;
    for (const std::string& word : part.words) most = std::max(most, word.size());
    return std::ssize(rest.substr(0, most));
  }

  /// What expressions would see of the piece. Nothing if the part cannot be that piece.
  static std::optional<Number> value_in(const Item& part, std::string_view piece, Range bounds) {
    Number value = std::ssize(piece);
    if (part.kind == Item::Kind::word) {
      value = std::ranges::find(part.words, piece) - part.words.begin();
      return value < std::ssize(part.words) ? std::optional(seen_as(part, value)) : std::nullopt;
    }
    if (part.kind != Item::Kind::text) {
      const std::size_t dot =
          part.kind == Item::Kind::real ? piece.find('.') : std::string_view::npos;
      const std::string_view decimals = dot == std::string_view::npos ? "" : piece.substr(dot + 1);
      std::string digits = std::string(piece.substr(0, dot)).append(decimals);
      if (digits.empty() || piece.ends_with('.') || std::ssize(decimals) > part.decimals)
        return std::nullopt;
      digits.resize(digits.size() - decimals.size() + part.scale, '0');
      const auto [stop, error] =
          std::from_chars(digits.data(), digits.data() + digits.size(), value);
      if (error != std::errc() || stop != digits.data() + digits.size()) return std::nullopt;
      const bool has_one_form = part.kind == Item::Kind::integer;
      if (has_one_form && bounds != any_number && number_text(part, value) != piece)
        return std::nullopt;
    }
    return bounds.contains(value) ? std::optional(value) : std::nullopt;
  }

  Memory& memory_;
  std::span<const Item> parts_;
  std::string_view word_;
  bool keeps_bounds_;
  std::vector<std::size_t> lengths_;
  /// Parts that cannot start at a place. That holds only while no bound depends on the cuts.
  std::set<std::pair<std::size_t, std::size_t>> dead_ends_;
  bool has_set_value_ = false;
};

}  // namespace

std::vector<std::size_t> cut_word(Reading& reading, std::span<const Item> parts) {
  const std::string_view word = reading.scanner.word();
  if (word.empty()) return {};
  auto lengths = WordCutter(reading.memory, parts, word, true).lengths();
  // A cut that breaks a bound leads to the more exact message.
  return lengths.empty() ? WordCutter(reading.memory, parts, word, false).lengths() : lengths;
}

}  // namespace prunery::format
