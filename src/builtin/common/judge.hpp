#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace prunery {

/// Every problem's answer is a number, or nothing where the case has no solution.
using Answer = std::optional<std::int64_t>;

/// How a file says where its cases end.
enum class Framing : std::uint8_t { count_first, terminator, end_of_file, single_case };

/// One judge's version of a problem. The defaults are HDU's.
struct Judge {
  std::string_view name;   ///< What a user types, such as "hdu1078".
  std::string_view title;  ///< Such as "HDU 1078".
  Framing framing = Framing::end_of_file;
  std::string_view terminator;  ///< The last line, under Framing::terminator.
  int max_cases = 1'000'000'000;
  bool blank_lines = false;  ///< One before each case, and one between answers.
  int time_limit_ms = 1000;
  int memory_limit_kb = 32 * 1024;
  bool limits_assumed = false;  ///< No source gave its memory limit, so HDU's stands in.
  int dialect = 0;              ///< A variant of the case's format, which the problem defines.
  int former_dialect = 0;       ///< Those of its bits that only an older statement allowed.
};

}  // namespace prunery
