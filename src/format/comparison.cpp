#include "format/comparison.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/text.hpp"

namespace prunery::format {
namespace {

std::optional<double> real_in(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  double value = 0;
  const auto [stop, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (error != std::errc() || stop != token.data() + token.size() || !std::isfinite(value))
    return std::nullopt;
  return value;
}

bool same_token(const Comparison& comparison, std::string_view given, std::string_view right) {
  if (given == right) return true;
  if (comparison.ignore_case && lower_case(given) == lower_case(right)) return true;
  if (!comparison.absolute_error && !comparison.relative_error) return false;
  const auto given_value = real_in(given);
  const auto right_value = real_in(right);
  if (!given_value || !right_value) return false;
  // A difference of exactly the stated error may come out a rounding step above it.
  const double rounding = 1e-15 * std::abs(*right_value);
  return std::abs(*given_value - *right_value) - rounding <=
         std::max(comparison.absolute_error.value_or(0),
                  comparison.relative_error.value_or(0) * std::abs(*right_value));
}

/// The text with each token as one letter.
std::string spacing_of(std::string_view text) {
  std::string spacing;
  for (const char byte : text) {
    const bool is_blank = contains(" \t\n\v\f\r", {&byte, 1});
    if (byte == '\n' && spacing.ends_with('\r')) spacing.pop_back();
    if (is_blank || !spacing.ends_with('x')) spacing += is_blank ? byte : 'x';
  }
  return spacing;
}

}  // namespace

bool same_output(const Comparison& comparison, std::string_view output, std::string_view answer) {
  if (output == answer) return true;
  if (comparison.exact_spaces && spacing_of(output) != spacing_of(answer)) return false;
  const auto same = [&](std::string_view given, std::string_view right) {
    return same_token(comparison, given, right);
  };
  if (comparison.unit == Comparison::Unit::tokens)
    return std::ranges::equal(words_of(output), words_of(answer), same);
  return std::ranges::equal(lines_of(trimmed_end(output)), lines_of(trimmed_end(answer)), same,
                            trimmed_end, trimmed_end);
}

}  // namespace prunery::format
