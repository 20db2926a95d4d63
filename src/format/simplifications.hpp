#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "format/description.hpp"

namespace prunery {

/// Ways to make one input simpler, boldest first. Each is worked out only when it is asked for.
struct Simplifications {
  std::size_t count = 0;
  /// A whole legal input, or nothing if that way leads to none. Any thread may call it.
  std::function<std::optional<std::string>(std::size_t index)> at;
};

/// Shorter, or as long and earlier in byte order.
inline bool is_simpler(const std::string& text, const std::string& other) {
  return text.size() != other.size() ? text.size() < other.size() : text < other;
}

namespace format {

/// Each is legal, and shorter than `input` or as long and earlier in byte order. There are none if
/// `input` lacks the description's shape. The result keeps its own copy of both arguments.
Simplifications simplifications(const Description& description, std::string_view input);

/// The same input with each large amount at its limit, as far as the rules allow. An overflow then
/// needs fewer items. Nothing if it has no such amount.
std::optional<std::string> with_highest_amounts(const Description& description,
                                                std::string_view input);

}  // namespace format
}  // namespace prunery
