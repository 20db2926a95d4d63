#include "format/expression.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace prunery::format {
namespace {

std::optional<Number> power(Number base, Number exponent) {
  if (exponent < 0) return std::nullopt;
  Number result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1 && __builtin_mul_overflow(result, base, &result)) return std::nullopt;
    if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return std::nullopt;
  }
  return result;
}

Number power_modulo(Wide base, Number exponent, Number modulus) {
  Wide result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
    if (exponent % 2 == 1) result = result * base % modulus;
  }
  return static_cast<Number>(result);
}

std::optional<Number> narrowed(Wide number) {
  if (number < least_number || number > greatest_number) return std::nullopt;
  return static_cast<Number>(number);
}

}  // namespace

Expression combined(Expression::Kind kind, Expression left, Expression right) {
  if (left.kind == Expression::Kind::number && right.kind == Expression::Kind::number) {
    if (const auto result = operate(kind, left.number, right.number)) return constant(*result);
  }
  Expression whole{kind};
  whole.operands.push_back(std::move(left));
  whole.operands.push_back(std::move(right));
  return whole;
}

std::optional<Number> operate(Expression::Kind kind, Number left, Number right) {
  using enum Expression::Kind;
  switch (kind) {
    case number:
    case quantity:
    case element:
      return left;
    case negative:
      return narrowed(-Wide{left});
    case logical_not:
      return left == 0;
    case abs:
      return narrowed(std::max(Wide{left}, -Wide{left}));
    case prime:
      return is_prime(left);
    case add:
      return narrowed(Wide{left} + right);
    case subtract:
      return narrowed(Wide{left} - right);
    case multiply:
      return narrowed(Wide{left} * right);
    case divide:
      return right == 0 ? std::nullopt : narrowed(Wide{left} / right);
    case remainder:
      return right == 0 ? std::nullopt : narrowed(Wide{left} % right);
    case Expression::Kind::power:
      return format::power(left, right);
    case min:
      return std::min(left, right);
    case max:
      return std::max(left, right);
    case gcd:
      return narrowed(std::gcd(magnitude(left), magnitude(right)));
    case equal:
      return left == right;
    case unequal:
      return left != right;
    case less:
      return left < right;
    case at_most:
      return left <= right;
    case logical_and:
      return left != 0 && right != 0;
    case logical_or:
      return left != 0 || right != 0;
  }
  return std::nullopt;
}

std::vector<int> quantities_in(const Expression& expression) {
  if (expression.kind == Expression::Kind::quantity) return {expression.quantity};
  std::vector<int> all;
  for (const Expression& operand : expression.operands) {
    for (const int quantity : quantities_in(operand)) all.push_back(quantity);
  }
  return all;
}

// Miller and Rabin's test. These bases make it exact for all 64-bit numbers.
bool is_prime(Number number) {
  constexpr std::array<Number, 12> bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const Number base : bases) {
    if (number % base == 0) return number == base;
  }
  const int twos = std::countr_zero(static_cast<std::uint64_t>(number - 1));
  return std::ranges::all_of(bases, [&](Number base) {
    Wide residue = power_modulo(base, (number - 1) >> twos, number);
    if (residue == 1) return true;
    for (int step = 0; step < twos; ++step, residue = residue * residue % number) {
      if (residue == number - 1) return true;
    }
    return false;
  });
}

Number power_of_ten(int exponent) { return power(10, exponent).value_or(greatest_number); }

}  // namespace prunery::format
