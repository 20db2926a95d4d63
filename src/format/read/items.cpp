// Reads the items of a line.

#include <algorithm>
#include <utility>

#include "format/read/reading.hpp"
#include "format/sets.hpp"
#include "format/values.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

/// A real's digits past its item's scale: they only tell equal numbers apart.
struct Value {
  Number number = 0;
  Number fraction = 0;  ///< It has the number's sign.

  auto operator<=>(const Value&) const = default;
};

constexpr std::string_view repeated_value =
    translatable("{name} repeats an earlier value, but the values must be distinct");

/// A long bound by its first digits and its length.
std::string shown_bound(const std::string& bound) {
  constexpr std::size_t longest_in_full = 40;
  constexpr std::size_t digits_at_each_end = 4;
  if (bound.size() <= longest_in_full) return bound;
  return tr("{first}...{last} ({count} digits)",
            {{"first", bound.substr(0, digits_at_each_end)},
             {"last", bound.substr(bound.size() - digits_at_each_end)},
             {"count", bound.size() - (bound.starts_with('-') ? 1 : 0)}});
}

class ItemReader {
 public:
  ItemReader(Reading& reading, const Item& item)
      : reading_(reading),
        scanner_(reading.scanner),
        item_(item),
        checked_(reading.checks == Checks::all) {}

  bool single() {
    if (!find_bounds()) return false;
    if (item_.kind == Item::Kind::text) return text();
    const int part = reading_.open(Part::Kind::numbers, item_.id, nullptr, &item_.high);
    if (!number()) return false;
    close(part);
    return true;
  }

  bool array() {
    const auto count = reading_.count(*item_.count, item_.place);
    if (!count) return false;
    const bool of_texts = item_.kind == Item::Kind::text;
    const int part = reading_.open(of_texts ? Part::Kind::list : Part::Kind::numbers, item_.id,
                                   &*item_.count, &item_.high);
    reading_.note_index(item_.index, part);
    for (const int quantity : item_.lists) reading_.note_index(quantity, part);
    begin_array(item_, reading_.memory);
    Earlier earlier{.numbers = NumberSet(*count)};
    const bool has_promise = checked_ && (item_.distinct || item_.sorted);
    for (position_ = 1; position_ <= *count; ++position_) {
      if (item_.index != none) reading_.memory.quantities[item_.index] = position_;
      if ((position_ == 1 || item_.index != none) && !find_bounds()) return false;
      if (!(of_texts ? text() : number())) return false;
      if (has_promise && !keeps_promise(earlier)) return false;
    }
    reading_.close(part, bounds_);
    return true;
  }

 private:
  /// What `sorted` and `distinct` must remember of an array.
  struct Earlier {
    Value value;
    std::string text;
    NumberSet numbers;
    TextSet texts;
  };

  bool find_bounds() {
    const auto bounds = bounds_of(item_, reading_.memory);
    bounds_ = bounds.value_or(Range{});
    return bounds || !checked_ || reading_.refuse_to_compute(item_.place);
  }

  void close(int part) {
    reading_.close(part, bounds_);
    if (part != none && item_.value != none) reading_.origins[item_.value] = part;
  }

  bool note(Number seen) {
    if (item_.column != none && checked_ && !keeps_column(seen)) return false;
    return note_value(reading_.syntax, item_, seen, reading_.memory) || !checked_ ||
           reading_.refuse_to_compute(item_.place);
  }

  bool keeps_column(Number seen) {
    const Number key = item_.has_texts() ? reading_.memory.quantities[item_.text] : seen;
    const Breach breach = breach_of_column(item_, key, reading_.memory);
    return breach == Breach::nothing ||
           refuse_promise(
               breach == Breach::repeats
                   ? repeated_value
                   : translatable(
                         "{name} is smaller than in the round before, but must be sorted"));
  }

  bool number() {
    if (!scanner_.begin_value()) return refuse_value();
    start_ = scanner_.offset();
    if (item_.kind == Item::Kind::word) return word();
    if (item_.kind == Item::Kind::drawn) return drawn();
    if (!(item_.kind == Item::Kind::integer ? scan_integer(scanner_, value_.number, item_.digits)
                                            : scan_real()))
      return refuse_value();
    if (checked_ && (value_ < Value{bounds_.low} || value_ > Value{bounds_.high})) {
      scanner_.back_to(start_);
      return refuse_value();
    }
    reading_.record(value_.number);
    return note(value_.number);
  }

  bool word() {
    // Of two words where one begins the other, the longer is later.
    for (value_.number = std::ssize(item_.words) - 1; value_.number >= 0; --value_.number) {
      if (!scanner_.accept(item_.words[value_.number])) continue;
      reading_.record(value_.number);
      note_text(item_, item_.words[value_.number], reading_.memory);
      return note(seen_as(item_, value_.number));
    }
    if (checked_ || item_.name.empty() || scanner_.word().empty()) return refuse_value();
    Number seen = 0;
    if (item_.word_values.empty()) {
      note_text(item_, scanner_.word(), reading_.memory);
      scanner_.skip(scanner_.word().size());
    } else if (!scan_integer(scanner_, seen)) {
      return refuse_value();
    }
    reading_.record(0);
    return note(seen);
  }

  bool drawn() {
    Memory& memory = reading_.memory;
    Number key = 0;
    if (item_.draws_texts) {
      text_ = next_text();
      key = memory.texts.number_of(text_);
      note_text(item_, text_, memory);
      scanner_.skip(text_.size());
    } else {
      scan_integer(scanner_, key, item_.digits);
    }
    const Number place = memory.place_of(item_.source, key);
    if (scanner_.offset() == start_ || (place == 0 && checked_)) {
      scanner_.back_to(start_);
      return refuse_value();
    }
    value_.number = std::max<Number>(place - 1, 0);
    reading_.record(value_.number);
    return note(item_.draws_texts ? std::ssize(text_) : key);
  }

  std::string_view next_text() {
    return item_.alphabet.starts_with(' ') ? scanner_.rest_of_line() : scanner_.word();
  }

  bool scan_real() {
    const std::string_view token = scanner_.word();
    const bool negative = token.starts_with('-');
    const std::size_t dot = std::min(token.find('.'), token.size());
    const std::string_view whole = token.substr(0, dot).substr(negative ? 1 : 0);
    const std::string_view decimals = token.substr(std::min(dot + 1, token.size()));
    const auto all_digits = [](std::string_view digits) {
      return std::ranges::all_of(digits, [](char each) { return each >= '0' && each <= '9'; });
    };
    if (whole.empty() || !all_digits(whole) || !all_digits(decimals) || token.ends_with('.') ||
        (whole.size() > 1 && whole.front() == '0')) {
      return false;
    }
    const auto extra = std::ssize(decimals) - item_.decimals;
    if (checked_ && (item_.exact_decimals ? extra != 0 : extra > 0)) return false;
    const auto with_digit = [&](Number number, std::string_view digits, std::size_t at) {
      const int digit = at < digits.size() ? digits[at] - '0' : 0;
      return saturated(Wide{number} * 10 + (negative ? -digit : digit));
    };
    value_ = {};
    for (std::size_t at = 0; at < whole.size(); ++at)
      value_.number = with_digit(value_.number, whole, at);
    for (int at = 0; at < item_.decimals; ++at) {
      Number& part = at < item_.scale ? value_.number : value_.fraction;
      part = with_digit(part, decimals, at);
    }
    if (checked_ && negative && value_ == Value{}) return false;
    scanner_.skip(token.size());
    return true;
  }

  bool text() {
    const bool is_empty = item_.may_be_empty && bounds_.low == 0 && scanner_.at_line_end();
    if (!is_empty && !scanner_.begin_value()) return refuse_value();
    start_ = scanner_.offset();
    text_ = next_text();
    if (text_.empty() && !is_empty) return refuse_value();
    if (checked_ && !check_text()) return false;
    const int part = reading_.open(Part::Kind::characters, item_.id,
                                   item_.low == item_.high ? &item_.low : nullptr);
    if (part != none) {
      for (const char symbol : text_) reading_.record(symbol);
    }
    note_text(item_, text_, reading_.memory);
    scanner_.skip(text_.size());
    close(part);
    return note(std::ssize(text_));
  }

  [[nodiscard]] bool is_long_integer() const {
    const std::string_view digits = text_.substr(text_.starts_with('-') ? 1 : 0);
    return !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos &&
           (digits.front() != '0' || text_ == "0") && !is_less(text_, item_.long_bounds->low) &&
           !is_less(item_.long_bounds->high, text_);
  }

  bool check_brackets() {
    std::vector<std::size_t> open;
    const auto refuse_at = [&](std::size_t place) {
      scanner_.skip(place);
      return reading_.refuse([&] {
        return tr("this bracket has no partner, but {name} must be balanced", {{"name", name()}});
      });
    };
    for (std::size_t place = 0; place < text_.size(); ++place) {
      const std::size_t bracket = item_.brackets.find(text_[place]);
      if (bracket == std::string::npos) continue;
      if (bracket % 2 == 0) {
        open.push_back(place);
      } else if (!open.empty() && text_[open.back()] == item_.brackets[bracket - 1]) {
        open.pop_back();
      } else {
        return refuse_at(place);
      }
    }
    return open.empty() || refuse_at(open.back());
  }

  bool check_text() {
    if (item_.long_bounds) return is_long_integer() || refuse_value();
    if (const std::size_t stray = item_.symbols.first_stray(text_); stray < text_.size()) {
      scanner_.skip(stray);
      return reading_.refuse([&] {
        return tr("{name} may not hold the character {found}",
                  {{"name", name()}, {"found", shown_character(text_.substr(stray))}});
      });
    }
    for (const Quota& quota : item_.quotas) {
      if (!reading_.check_quota(quota, quota.symbols.count_in(text_), item_.place,
                                scanner_.place()))
        return false;
    }
    if (!item_.brackets.empty() && !check_brackets()) return false;
    return bounds_.contains(std::ssize(text_)) || reading_.refuse([&] {
      return tr("the length of {name} should be {range}, but is {length}",
                {{"name", name()}, {"range", range()}, {"length", text_.size()}});
    });
  }

  bool keeps_promise(Earlier& earlier) {
    const bool of_texts = item_.kind == Item::Kind::text;
    bool is_new = true;
    if (item_.sorted) {
      const auto order = of_texts ? text_ <=> earlier.text : value_ <=> earlier.value;
      if (position_ > 1 && std::is_lt(order))
        return refuse_promise(translatable(
            "{name} is smaller than the value before it, but the array must be sorted"));
      is_new = position_ == 1 || std::is_gt(order);
      earlier.value = value_;
      if (of_texts) earlier.text = text_;
    } else if (of_texts) {
      is_new = earlier.texts.insert(text_);
    } else if (value_.fraction != 0) {
      is_new = earlier.texts.insert(std::to_string(value_.number) + ' ' +
                                    std::to_string(value_.fraction));
    } else {
      is_new = earlier.numbers.insert(value_.number);
    }
    return is_new || !item_.distinct || refuse_promise(repeated_value);
  }

  bool refuse_promise(std::string_view message) {
    Place place = scanner_.place();
    place.column -= scanner_.offset() - start_;
    return reading_.refuse(place, [&] { return tr(message, {{"name", name()}}); });
  }

  bool refuse_value() {
    return reading_.refuse([&] {
      return tr("expected {what}, found {found}",
                {{"what", wanted()}, {"found", reading_.found()}});
    });
  }

  [[nodiscard]] std::string name() const {
    return item_.count ? item_.name + '[' + std::to_string(position_) + ']' : item_.name;
  }

  [[nodiscard]] std::string range() const {
    if (const auto& bounds = item_.long_bounds)
      return tr("{low} to {high}",
                {{"low", shown_bound(bounds->low)}, {"high", shown_bound(bounds->high)}});
    if (bounds_.is_point()) return number_text(item_, bounds_.low);
    return tr("{low} to {high}", {{"low", number_text(item_, bounds_.low)},
                                  {"high", number_text(item_, bounds_.high)}});
  }

  [[nodiscard]] std::string wanted() const {
    if (item_.name.empty()) return '"' + printable(item_.words.front()) + '"';
    std::string_view message = translatable("{name} ({range})");
    if (item_.kind == Item::Kind::drawn) {
      return tr("{name} (one of the values of {source})",
                {{"name", name()}, {"source", reading_.syntax.quantities[item_.source].name}});
    }
    if (item_.kind == Item::Kind::text && !item_.long_bounds)
      message = translatable("{name} (a string of length {range})");
    if (item_.kind == Item::Kind::word) message = translatable("{name} (one of: {words})");
    if (item_.kind == Item::Kind::real) {
      message = item_.exact_decimals
                    ? translatable("{name} ({range}, decimals: exactly {decimals})")
                    : translatable("{name} ({range}, decimals: at most {decimals})");
    }
    return tr(message, {{"name", name()},
                        {"range", range()},
                        {"words", printable(joined(item_.words, ", "))},
                        {"decimals", item_.decimals}});
  }

  Reading& reading_;
  Scanner& scanner_;
  const Item& item_;
  bool checked_;
  Range bounds_;
  Number position_ = 0;
  // Of the latest value.
  std::int64_t start_ = 0;
  Value value_;
  std::string_view text_;
};

bool read_word(Reading& reading, std::span<const Item> parts) {
  Scanner& scanner = reading.scanner;
  const auto lengths =
      scanner.begin_value() ? cut_word(reading, parts) : std::vector<std::size_t>();
  if (lengths.empty()) {
    return reading.refuse([&] {
      std::vector<std::string> names;
      for (const Item& part : parts)
        names.push_back(part.name.empty() ? shown_text(part.words.front()) : part.name);
      return tr("expected {what}, found {found}",
                {{"what", joined(names, " ~ ")}, {"found", reading.found()}});
    });
  }
  for (std::size_t part = 0; part < parts.size(); ++part) {
    scanner.begin_part(lengths[part]);
    const bool fits = ItemReader(reading, parts[part]).single() &&
                      (scanner.at_line_end() || reading.refuse_line_end());
    scanner.end_part();
    if (!fits) return false;
  }
  return true;
}

}  // namespace

bool read_items(Reading& reading, std::span<const Item> items) {
  for (auto item = items.begin(); item != items.end(); ++item) {
    if (item->joins_next) {
      const auto first =
          std::exchange(item, std::ranges::find(item, items.end(), false, &Item::joins_next));
      if (!read_word(reading, {first, item + 1})) return false;
    } else if (ItemReader reader(reading, *item);
               !(item->count ? reader.array() : reader.single())) {
      return false;
    }
  }
  return reading.end_line();
}

}  // namespace prunery::format
