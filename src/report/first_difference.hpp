#pragma once

#include <optional>
#include <string_view>

#include "diagnose/stress.hpp"
#include "format/comparison.hpp"
#include "report/plain_page.hpp"
#include "trace/moments.hpp"

namespace prunery::report {

struct Difference {
  Highlight in_answer;
  Highlight in_output;
};

/// The first word that the comparison holds against the output, or else the first wrong spacing.
/// Nothing if it accepts the output.
std::optional<Difference> first_difference(const format::Comparison& comparison,
                                           std::string_view answer, std::string_view output);

/// Where the first wrong word came from. Nothing without a trace, or if no word is wrong.
std::optional<trace::Origin> origin_of_wrong_word(const Problem& problem,
                                                  const diagnose::StressReport& report);

}  // namespace prunery::report
