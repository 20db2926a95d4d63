#include "format/range.hpp"

namespace prunery::format {
namespace {

Range negated(Range range) { return {saturated(-Wide{range.high}), saturated(-Wide{range.low})}; }

Range magnitudes(Range range) {
  if (range.low >= 0) return range;
  const Range opposite = negated(range);
  return {std::max<Number>(opposite.low, 0), std::max(opposite.high, range.high)};
}

Range truth(bool certain, bool possible) { return {certain ? 1 : 0, possible ? 1 : 0}; }

/// For an operation that has its extremes where its operands have theirs.
template <class Operation>
Range at_corners(Range left, Range right, const Operation& operation) {
  const auto [low, high] =
      std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                   operation(left.high, right.low), operation(left.high, right.high)});
  return {saturated(low), saturated(high)};
}

Range quotients(Range left, Range right) {
  if (right.contains(0)) return hull(negated(magnitudes(left)), magnitudes(left));
  return at_corners(left, right, [](Wide one, Wide other) { return one / other; });
}

Range remainders(Range left, Range right) {
  if (right.is_point() && right.low > 0 && left.low >= 0 &&
      left.low / right.low == left.high / right.low) {
    return {left.low % right.low, left.high % right.low};
  }
  const Number most = std::max<Number>(magnitudes(right).high - 1, 0);
  return {std::clamp<Number>(left.low, -most, 0), std::clamp<Number>(left.high, 0, most)};
}

Range powers(Range left, Range right) {
  const auto raised = [](Number base, Number exponent) -> Wide {
    return operate(Expression::Kind::power, base, std::max<Number>(exponent, 0))
        .value_or(greatest_number);
  };
  const Range sizes = at_corners(magnitudes(left), right, raised);
  return left.low >= 0 ? sizes : hull(negated(sizes), sizes);
}

Range operated(Expression::Kind kind, Range left, Range right) {
  using enum Expression::Kind;
  const bool overlap = left.low <= right.high && right.low <= left.high;
  switch (kind) {
    case number:
    case quantity:
    case element:
      return left;
    case negative:
      return negated(left);
    case logical_not:
      return truth(false, left.contains(0));
    case abs:
      return magnitudes(left);
    case prime:
      return truth(false, left.high >= 2);
    case add:
      return left + right;
    case subtract:
      return left + negated(right);
    case multiply:
      return left * right;
    case divide:
      return quotients(left, right);
    case remainder:
      return remainders(left, right);
    case power:
      return powers(left, right);
    case min:
      return {std::min(left.low, right.low), std::min(left.high, right.high)};
    case max:
      return {std::max(left.low, right.low), std::max(left.high, right.high)};
    case gcd:
      return {left.contains(0) && right.contains(0) ? 0 : 1,
              std::max(magnitudes(left).high, magnitudes(right).high)};
    case equal:
      return truth(false, overlap);
    case unequal:
      return truth(!overlap, true);
    case less:
      return truth(left.high < right.low, left.low < right.high);
    case at_most:
      return truth(left.high <= right.low, left.low <= right.high);
    case logical_and:
      return truth(!left.contains(0) && !right.contains(0), left != Range{} && right != Range{});
    case logical_or:
      return truth(!left.contains(0) || !right.contains(0), left != Range{} || right != Range{});
  }
  return any_number;
}

}  // namespace

Range operator*(Range one, Range other) {
  return at_corners(one, other, [](Wide left, Wide right) { return left * right; });
}

Range range_of(const Expression& expression, std::span<const Range> quantities,
               const KnownLists* lists) {
  if (expression.kind == Expression::Kind::number) return point(expression.number);
  if (expression.kind == Expression::Kind::quantity) return quantities[expression.quantity];
  const Range left = range_of(expression.operands.front(), quantities, lists);
  if (expression.kind == Expression::Kind::element) {
    const int list = expression.quantity;
    if (lists != nullptr && left.is_point() && quantities[list + 1].is_point() &&
        left.low <= lists->memory.quantities[list])
      return point(lists->memory.element(list, left.low));
    return hull(point(0), range_of(expression.operands.back(),
                                   lists != nullptr ? lists->widest : quantities));
  }
  const Range right = expression.operands.size() > 1
                          ? range_of(expression.operands.back(), quantities, lists)
                          : Range{};
  if (left.is_point() && right.is_point()) {
    if (const auto exact = operate(expression.kind, left.low, right.low)) return point(*exact);
  }
  return operated(expression.kind, left, right);
}

}  // namespace prunery::format
