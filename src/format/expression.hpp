#pragma once

// Bounds, counts and conditions. All are in 64-bit integers: the parser scales reals to integers.

#include <cstdint>
#include <optional>

#include <vector>

namespace prunery::format {

using Number = std::int64_t;
/// Holds any sum or product of two Numbers.
__extension__ using Wide = __int128;

inline constexpr Number least_number = INT64_MIN;
inline constexpr Number greatest_number = INT64_MAX;

/// Stands for an index where there is nothing to point to.
inline constexpr int none = -1;

struct Expression {
  /// They mean what they do in C++. A condition is 0 or 1.
  enum class Kind : std::uint8_t {
    number,
    quantity,
    /// Of the list `quantity`. Its operands are the place, and the quantity that the list records.
    element,
    // With one operand.
    negative,
    logical_not,
    abs,
    prime,
    // With two.
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    min,
    max,
    gcd,
    equal,
    unequal,
    less,
    at_most,
    logical_and,
    logical_or,
  };
  Kind kind = Kind::number;
  Number number = 0;
  int quantity = none;  ///< An index into Syntax::quantities.
  std::vector<Expression> operands;

  bool operator==(const Expression&) const = default;
};

inline Expression constant(Number number) { return {.number = number}; }
inline Expression value_of(int quantity) { return {Expression::Kind::quantity, 0, quantity}; }
Expression combined(Expression::Kind kind, Expression left, Expression right);

/// Nothing after an overflow, a division by zero or a negative exponent.
std::optional<Number> operate(Expression::Kind kind, Number left, Number right);

/// The quantities that it mentions, from left to right.
std::vector<int> quantities_in(const Expression& expression);

inline std::uint64_t magnitude(Number number) {
  return number < 0 ? 0 - static_cast<std::uint64_t>(number) : number;
}

bool is_prime(Number number);

Number power_of_ten(int exponent);

}  // namespace prunery::format
