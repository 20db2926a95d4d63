#include "format/parse/expression_parser.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "format/description.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

constexpr int most_operands = 200;
constexpr int most_scale = 18;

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
  ExpressionParser(LineCursor& cursor, Names& names) : cursor_(cursor), names_(names) {}

  Scaled disjunction() {
    Scaled left = conjunction();
    while (cursor_.accept("or")) left = operation(Kind::logical_or, left, conjunction());
    if (cursor_.rest().starts_with("&") || cursor_.rest().starts_with("|"))
      cursor_.fail(tr("write `and` for &&, and `or` for ||"));
    return left;
  }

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
    for (const std::string_view known : {"abs", "prime", "len", "sum", "min", "max"}) {
      if (word == known && cursor_.accept("(")) return closed(call(word));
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
    if (const std::string_view array = lone_array(); !array.empty()) {
      // A total of an array's sums is the total of its values.
      if (function == "sum")
        return named(in_total_ ? Quantity::Kind::value : Quantity::Kind::sum, array, place);
      return named(function == "min" ? Quantity::Kind::least : Quantity::Kind::greatest, array,
                   place);
    }
    if (function == "sum") return total();
    Scaled extreme = disjunction();
    cursor_.expect(",", "min(n, 100)");
    do {
      extreme = operation(function == "min" ? Kind::min : Kind::max, extreme, disjunction());
    } while (cursor_.accept(","));
    return extreme;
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
    if (item == nullptr ? !in_total_ || name.empty() : item->kind != Item::Kind::text)
      cursor_.fail(tr("len() needs the name of a string from before"));
    cursor_.take(name.size());
    return {value_of(names_.quantity(Quantity::Kind::value, name, true)), 0, place};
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
    if (item != nullptr && item->kind == Item::Kind::text)
      fail(translatable("{name} is a string, not a number: write len({name}) for its length"));
    if (item != nullptr && item->kind == Item::Kind::word && item->word_values.empty())
      fail(translatable("{name} is a word, not a number: use either: and or: to tell words apart"));
    if (item != nullptr && item->scale < item->decimals)
      fail(translatable("{name} has too many digits for 64 bits: give it fewer decimals"));
    return {value_of(names_.quantity(kind, name)), item != nullptr ? item->scale : 0, place};
  }

  void count_part() {
    if (++operands_ <= most_operands) return;
    cursor_.fail(tr("an expression may have at most {limit} parts: make this one shorter",
                    {{"limit", most_operands}}));
  }

  LineCursor& cursor_;
  Names& names_;
  int operands_ = 0;
  bool in_total_ = false;
};

}  // namespace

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
