#include "format/parse/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <ranges>
#include <utility>

#include "format/description.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

constexpr int most_operands = 200;
constexpr int most_scale = 18;
constexpr auto functions =
    std::to_array<std::string_view>({"abs", "gcd", "len", "max", "min", "prime", "sum"});

[[noreturn]] void fail_to_compute(const Place& place) {
  throw DescriptionError(place, tr("this divides by zero, has a negative exponent or does not fit "
                                   "in 64 bits (about 9*10^18)"));
}

/// Works out at once what has only numbers in it.
Expression folded(Expression::Kind kind, std::vector<Expression> operands, const Place& place) {
  const auto is_number = [](const Expression& each) {
    return each.kind == Expression::Kind::number;
  };
  const bool divides = kind == Expression::Kind::divide || kind == Expression::Kind::remainder;
  if (divides && operands.back() == constant(0)) fail_to_compute(place);
  if (!std::ranges::all_of(operands, is_number)) return {kind, 0, none, std::move(operands)};
  const auto result = operate(kind, operands.front().number, operands.back().number);
  if (!result) fail_to_compute(place);
  return constant(*result);
}

Scaled operation(Expression::Kind kind, const Scaled& operand) {
  const bool keeps_scale = kind == Expression::Kind::negative || kind == Expression::Kind::abs;
  const int scale = keeps_scale ? operand.scale : 0;
  return {folded(kind, {rescaled(operand, scale)}, operand.place), scale, operand.place};
}

Scaled operation(Expression::Kind kind, const Scaled& left, const Scaled& right) {
  using enum Expression::Kind;
  if (kind == multiply) {
    if (left.scale + right.scale > most_scale) fail_to_compute(left.place);
    return {folded(kind, {left.expression, right.expression}, left.place), left.scale + right.scale,
            left.place};
  }
  const bool keeps_scale = kind == add || kind == subtract || kind == min || kind == max;
  const bool compares = kind >= equal && kind <= at_most;
  const int scale = keeps_scale || compares ? std::max(left.scale, right.scale) : 0;
  return {folded(kind, {rescaled(left, scale), rescaled(right, scale)}, left.place),
          keeps_scale ? scale : 0, left.place};
}

/// Recursive descent, from the loosest operator to the tightest.
class ExpressionParser {
 public:
  ExpressionParser(LineCursor& cursor, Names& names, bool lists_arrays = false)
      : cursor_(cursor), names_(names), lists_arrays_(lists_arrays) {}

  Scaled disjunction() {
    Scaled left = conjunction();
    while (cursor_.accept("or")) left = operation(Kind::logical_or, left, conjunction());
    if (cursor_.rest().starts_with("&") || cursor_.rest().starts_with("|"))
      cursor_.fail(tr("write `and` for &&, and `or` for ||"));
    return left;
  }

  /// The lists of the arrays that it has named with no place, outside any total.
  [[nodiscard]] const std::vector<int>& arrays() const { return arrays_; }

 private:
  using Kind = Expression::Kind;

  Scaled conjunction() {
    Scaled left = negation();
    while (cursor_.accept("and")) left = operation(Kind::logical_and, left, negation());
    return left;
  }

  Scaled negation() {
    if (!cursor_.accept("not")) return comparison();
    count_part();
    return operation(Kind::logical_not, negation());
  }

  /// `a < b < c` means what it does in a statement. Its middle counts twice towards the limit.
  Scaled comparison() {
    if (const auto texts = comparison_of_texts()) return *texts;
    Scaled left = sum();
    std::optional<Scaled> chain;
    for (int before = operands_;; before = operands_) {
      const std::string_view sign = comparison_sign();
      if (sign.empty()) return chain ? *chain : left;
      Scaled right = sum();
      Kind kind = sign.size() == 1 ? Kind::less : Kind::at_most;
      if (sign == "==" || sign == "!=") kind = sign == "==" ? Kind::equal : Kind::unequal;
      const auto [smaller, larger] =
          sign.front() == '>' ? std::pair(right, left) : std::pair(left, right);
      const Scaled link = operation(kind, smaller, larger);
      chain = chain ? operation(Kind::logical_and, *chain, link) : link;
      if (LineCursor ahead = cursor_; !comparison_sign(ahead).empty())
        operands_ += operands_ - before;
      left = std::move(right);
    }
  }

  /// A string, a word or quoted text, if one comes next.
  std::optional<Scaled> text() {
    const Place place = cursor_.place();
    if (cursor_.at_quote())
      return Scaled{constant(names_.text_number(std::string(cursor_.quoted({})))), 0, place};
    const Item* const item = names_.find(cursor_.next_word());
    LineCursor ahead = cursor_;
    ahead.take(ahead.next_word().size());
    if (item == nullptr || !item->has_texts() || in_total_ || ahead.accept("("))
      return std::nullopt;
    cursor_ = ahead;
    return Scaled{value(item, names_.key(*item)), 0, place};
  }

  std::optional<Scaled> comparison_of_texts() {
    const LineCursor start = cursor_;
    const auto left = text();
    if (!left) return std::nullopt;
    count_part();
    const std::string_view sign = comparison_sign();
    if (sign != "==" && sign != "!=") {
      cursor_ = start;
      return std::nullopt;
    }
    const auto right = text();
    if (!right) cursor_.fail(tr("write the name of a string, or text in quotes, here"));
    return operation(sign == "==" ? Kind::equal : Kind::unequal, *left, *right);
  }

  /// The item's latest value, or the one at the place that follows in brackets.
  Expression value(const Item* item, int quantity) {
    if (item != nullptr && cursor_.rest().starts_with('[')) {
      if (!item->count && !item->is_in_loop) {
        cursor_.fail(
            tr("{name} has only one value: it is not an array, nor in a block that repeats",
               {{"name", item->name}}));
      }
      cursor_.take(1);
      Expression place = rescaled(disjunction(), 0);
      cursor_.expect("]", "a[index-1]");
      return {
          Kind::element, 0, names_.list(*item, quantity), {std::move(place), value_of(quantity)}};
    }
    if (item != nullptr && item->count && !in_total_ && lists_arrays_)
      arrays_.push_back(names_.list(*item, quantity));
    return value_of(quantity);
  }

  std::string_view comparison_sign() { return comparison_sign(cursor_); }
  static std::string_view comparison_sign(LineCursor& cursor) {
    for (const std::string_view sign : {"==", "!=", "<=", ">=", "<", ">"}) {
      if (cursor.accept(sign)) return sign;
    }
    if (cursor.rest().starts_with('=')) cursor.missing("==", "require n == m");
    return {};
  }

  Scaled sum() {
    for (Scaled left = product();;) {
      const bool adds = cursor_.accept("+");
      if (!adds && !cursor_.accept("-")) return left;
      left = operation(adds ? Kind::add : Kind::subtract, left, product());
    }
  }

  Scaled product() {
    for (Scaled left = factor();;) {
      Kind kind = Kind::multiply;
      if (cursor_.accept("/")) {
        kind = Kind::divide;
      } else if (cursor_.accept("%")) {
        kind = Kind::remainder;
      } else if (!cursor_.accept("*")) {
        return left;
      }
      left = operation(kind, left, factor());
    }
  }

  Scaled factor() {
    count_part();
    if (cursor_.accept("-")) return operation(Kind::negative, factor());
    const Scaled base = atom();
    return cursor_.accept("^") ? operation(Kind::power, base, factor()) : base;
  }

  Scaled atom() {
    const Place place = cursor_.place();
    if (cursor_.accept("(")) return closed(disjunction());
    if (digits_at(0) > 0) return number();
    const std::string_view word = cursor_.next_word();
    if (word.empty()) cursor_.fail(tr("write a number or a name here"));
    cursor_.take(word.size());
    if (std::ranges::count(functions, word) > 0 && cursor_.accept("(")) return closed(call(word));
    if (names_.find(word) == nullptr && cursor_.rest().starts_with('(')) {
      throw DescriptionError(place, tr("there is no function {name}. The functions are: {names}",
                                       {{"name", word}, {"names", joined(functions, ", ")}}));
    }
    if (Item* const own = names_.current;
        own != nullptr && own->name == word && cursor_.rest().starts_with('[')) {
      own->looks_back = true;
      names_.index();  // So the bounds are worked out anew at each place.
      return {value(own, names_.quantity(Quantity::Kind::value, word)), 0, place};
    }
    if (word == "index" && names_.find(word) == nullptr && names_.index() != none)
      return {value_of(names_.index()), 0, place};
    return named(Quantity::Kind::value, word, place);
  }

  Scaled closed(Scaled inside) {
    cursor_.expect(")", "2*(n-1)");
    return inside;
  }

  [[nodiscard]] std::size_t digits_at(std::size_t start) const {
    const std::string_view rest = cursor_.rest().substr(std::min(start, cursor_.rest().size()));
    return std::min(rest.find_first_not_of("0123456789"), rest.size());
  }

  /// 12, 0.5, 1e9 or 2.5e-3.
  Scaled number() {
    const Place place = cursor_.place();
    const std::string_view rest = cursor_.rest();
    std::size_t end = digits_at(0);
    std::string digits(rest.substr(0, end));
    std::size_t decimals = 0;
    if (rest.substr(end).starts_with('.')) decimals = digits_at(end + 1);
    if (decimals > 0) digits += rest.substr(std::exchange(end, end + 1 + decimals) + 1, decimals);
    std::int8_t exponent = 0;
    if (rest.substr(end).starts_with('e') || rest.substr(end).starts_with('E')) {
      const auto [stop, error] = std::from_chars(rest.begin() + end + 1, rest.end(), exponent);
      if (error == std::errc::result_out_of_range) fail_to_compute(place);
      if (error == std::errc()) end = stop - rest.begin();
    }
    cursor_.take(end);
    for (; decimals > 0 && digits.back() == '0'; --decimals) digits.pop_back();
    const int scale = static_cast<int>(decimals) - exponent;
    digits.append(std::max(-scale, 0), '0');
    Number value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc() ||
        scale > most_scale) {
      fail_to_compute(place);
    }
    return {constant(value), std::max(scale, 0), place};
  }

  Scaled call(std::string_view function) {
    if (function == "abs") return operation(Kind::abs, disjunction());
    if (function == "prime") return operation(Kind::prime, disjunction());
    if (function == "len") return length();
    const Place place = cursor_.place();
    if (const std::string_view array = function == "gcd" ? "" : lone_array(); !array.empty()) {
      // A total of an array's sums is the total of its values.
      if (function == "sum")
        return named(in_total_ ? Quantity::Kind::value : Quantity::Kind::sum, array, place);
      return named(function == "min" ? Quantity::Kind::least : Quantity::Kind::greatest, array,
                   place);
    }
    if (function == "sum") return total();
    const Kind extreme = function == "min" ? Kind::min : Kind::max;
    Scaled result = disjunction();
    cursor_.expect(",", std::string(function) + "(n, 100)");
    do {
      result = operation(function == "gcd" ? Kind::gcd : extreme, result, disjunction());
    } while (cursor_.accept(","));
    return result;
  }

  /// Takes the name of an array, if only that stands before the closing bracket.
  std::string_view lone_array() {
    LineCursor ahead = cursor_;
    const std::string_view name = ahead.take(ahead.next_word().size());
    const Item* const item = names_.find(name);
    if (item == nullptr || !item->count || !ahead.accept(")")) return {};
    return cursor_.take(name.size());
  }

  Scaled length() {
    const Place place = cursor_.place();
    const std::string_view name = cursor_.next_word();
    const Item* const item = names_.find(name);
    if (item == nullptr ? !in_total_ || name.empty() : !item->has_lengths())
      cursor_.fail(tr("len() needs the name of a string from before"));
    cursor_.take(name.size());
    return {value(item, names_.quantity(Quantity::Kind::value, name, true)), 0, place};
  }

  Scaled total() {
    const Place place = cursor_.place();
    const std::string_view from = cursor_.rest();
    const bool was_in_total = std::exchange(in_total_, true);
    const Scaled term = disjunction();
    in_total_ = was_in_total;
    const std::string_view written =
        trimmed_end(from.substr(0, from.size() - cursor_.rest().size()));
    return {value_of(names_.total(term.expression, written, place)), term.scale, place};
  }

  /// A total may name an item that is yet to come: it is 0 until then.
  Scaled named(Quantity::Kind kind, std::string_view name, const Place& place) {
    const Item* const item = names_.find(name);
    const auto fail = [&](std::string_view message) {
      throw DescriptionError(place, tr(message, {{"name", name}}));
    };
    if (item == nullptr && !in_total_)
      fail(translatable("no item before this is called {name}: add one, as in: {name} in 1..100"));
    if (item != nullptr && item->has_lengths())
      fail(translatable("{name} is a string, not a number: write len({name}) for its length"));
    if (item != nullptr && item->has_texts())
      fail(translatable("{name} is a word, not a number: use either: and or: to tell words apart"));
    if (item != nullptr && item->scale < item->decimals)
      fail(translatable("{name} has too many digits for 64 bits: give it fewer decimals"));
    const int quantity = names_.quantity(kind, name);
    return {kind == Quantity::Kind::value ? value(item, quantity) : value_of(quantity),
            item != nullptr ? item->scale : 0, place};
  }

  void count_part() {
    if (++operands_ <= most_operands) return;
    cursor_.fail(tr("an expression may have at most {limit} parts: make this one shorter",
                    {{"limit", most_operands}}));
  }

  LineCursor& cursor_;
  Names& names_;
  bool lists_arrays_;
  std::vector<int> arrays_;
  int operands_ = 0;
  bool in_total_ = false;
};

/// `a == 5` can hardly be meant of every item.
bool fixes_last_item(const Require& require, const Names& names) {
  if (require.arrays.size() != 1 || require.condition.kind != Expression::Kind::equal) return false;
  return std::ranges::count(quantities_in(require.condition), require.index) == 0 &&
         std::ranges::count(require.condition.operands, names[require.arrays.front()].term) > 0;
}

std::string_view take_digits(LineCursor& cursor) {
  return cursor.take(std::min(cursor.rest().find_first_not_of("0123456789"), cursor.rest().size()));
}

std::optional<Number> number_up_to(std::string_view digits, Number most) {
  Number value = 0;
  const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec;
  return error == std::errc() && value <= most ? std::optional(value) : std::nullopt;
}

/// False if the result is negative.
bool multiply_and_add(std::string& digits, Number factor, Number addend) {
  Number carry = addend;
  for (char& digit : std::views::reverse(digits)) {
    carry += (digit - '0') * factor;
    digit = static_cast<char>('0' + (carry % 10 + 10) % 10);
    carry = (carry - (digit - '0')) / 10;
  }
  digits.insert(0, std::to_string(carry));
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return carry >= 0;
}

}  // namespace

std::optional<std::string> parse_long_constant(LineCursor& cursor) {
  constexpr Number most_zeros = 2'000'000;
  constexpr Number most_multiplications = 4096;  // Each goes through all the digits.
  constexpr Number largest_base = 1000;
  constexpr Number largest_addend = 1'000'000'000'000'000'000;
  const bool is_negative = cursor.accept("-");
  std::string digits(take_digits(cursor));
  if (digits.empty()) return std::nullopt;
  std::optional<Number> base;
  if (cursor.rest().starts_with('e')) {
    base = 10;
  } else if (cursor.accept("*")) {
    base = number_up_to(take_digits(cursor), largest_base);
    if (!base || !cursor.rest().starts_with('^')) return std::nullopt;
  } else if (cursor.rest().starts_with('^')) {
    base = number_up_to(std::exchange(digits, "1"), largest_base);
    if (!base) return std::nullopt;
  }
  if (base) {
    cursor.take(1);
    const auto exponent =
        number_up_to(take_digits(cursor), base == 10 ? most_zeros : most_multiplications);
    if (!exponent) return std::nullopt;
    if (base == 10) digits.append(*exponent, '0');
    for (Number done = 0; base != 10 && done < *exponent; ++done)
      multiply_and_add(digits, *base, 0);
  }
  const bool adds = cursor.accept("+");
  const auto addend =
      adds || cursor.accept("-") ? number_up_to(take_digits(cursor), largest_addend) : 0;
  if (!addend || !multiply_and_add(digits, 1, adds == is_negative ? -*addend : *addend))
    return std::nullopt;
  return is_negative && digits != "0" ? '-' + digits : digits;
}

Require parse_require(LineCursor& cursor, Names& names) {
  const LineCursor start = cursor;
  ExpressionParser parser(cursor, names, true);
  names.open_index();
  Require require{rescaled(parser.disjunction(), 0)};
  require.arrays = parser.arrays();
  // A message gives the place, whether or not the condition uses it.
  if (!require.arrays.empty()) names.index();
  require.index = names.close_index();
  // Then `index` is the round of the block.
  if (require.arrays.empty() || fixes_last_item(require, names)) {
    cursor = start;
    require = {parse_integer(cursor, names)};
  }
  require.text = trimmed_end(start.rest().substr(0, start.rest().size() - cursor.rest().size()));
  return require;
}

Scaled parse_scaled(LineCursor& cursor, Names& names) {
  const Place place = cursor.place();
  Scaled value = ExpressionParser(cursor, names).disjunction();
  value.place = place;
  return value;
}

Expression parse_integer(LineCursor& cursor, Names& names) {
  return rescaled(parse_scaled(cursor, names), 0);
}

Expression rescaled(const Scaled& value, int scale) {
  if (value.scale == scale) return value.expression;
  if (value.scale > scale) {
    throw DescriptionError(value.place,
                           tr("this has more decimals than it may have here. A real item is "
                              "written as in: {example}",
                              {{"example", "x in 0..0.5 decimals 3"}}));
  }
  return folded(Expression::Kind::multiply,
                {value.expression, constant(power_of_ten(scale - value.scale))}, value.place);
}

}  // namespace prunery::format
