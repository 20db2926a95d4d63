#pragma once

// How an output is compared with the answer, where no checker program does it.

#include <cstdint>
#include <optional>
#include <string_view>

namespace prunery::format {

struct Comparison {
  enum class Unit : std::uint8_t {
    tokens,
    lines,  ///< CRLF, blanks at the end of a line and blank lines at the end do not matter.
  };
  Unit unit = Unit::tokens;
  bool ignore_case = false;
  /// With either of these, two tokens that are numbers are equal if they are within one of them.
  std::optional<double> absolute_error;
  std::optional<double> relative_error;
  /// The blanks and line ends around the tokens must be the same too. CRLF counts as LF.
  bool exact_spaces = false;
};

bool same_output(const Comparison& comparison, std::string_view output, std::string_view answer);

}  // namespace prunery::format
