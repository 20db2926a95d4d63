#include "report/first_difference.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

/// The word at `from` or after it. If there is none, the place where one would come.
Highlight next_word(std::string_view text, std::size_t from) {
  const std::size_t start = text.find_first_not_of(blanks, from);
  if (start == std::string_view::npos) return {from, 0};
  return {start, std::min(text.find_first_of(blanks, start), text.size()) - start};
}

/// The blanks from `from` up to `word`, without those that end a line.
std::string spacing_before(std::string_view text, std::size_t from, Highlight word) {
  const std::string_view gap = text.substr(from, word.start - from);
  return std::string(std::ranges::count(gap, '\n'), '\n').append(gap.substr(gap.rfind('\n') + 1));
}

}  // namespace

std::optional<Difference> first_difference(const format::Comparison& comparison,
                                           std::string_view answer, std::string_view output) {
  if (format::same_output(comparison, output, answer)) return std::nullopt;
  for (std::size_t in_answer = 0, in_output = 0;;) {
    Highlight wanted = next_word(answer, in_answer);
    Highlight got = next_word(output, in_output);
    if (wanted.length == 0 || got.length == 0) {
      // What is missing goes on a line of its own if the other side has it so.
      if (contains(answer.substr(in_answer, wanted.start - in_answer), "\n") && got.length == 0)
        got.start = std::min(output.find('\n', got.start), output.size() - 1) + 1;
      if (contains(output.substr(in_output, got.start - in_output), "\n") && wanted.length == 0)
        wanted.start = std::min(answer.find('\n', wanted.start), answer.size() - 1) + 1;
      return Difference{wanted, got};
    }
    const bool is_misplaced =
        comparison.unit == format::Comparison::Unit::lines &&
        spacing_before(answer, in_answer, wanted) != spacing_before(output, in_output, got);
    if (is_misplaced || !format::same_output(comparison, output.substr(got.start, got.length),
                                             answer.substr(wanted.start, wanted.length)))
      return Difference{wanted, got};
    in_answer = wanted.start + wanted.length;
    in_output = got.start + got.length;
  }
}

std::optional<trace::Origin> origin_of_wrong_word(const Problem& problem,
                                                  const diagnose::StressReport& report) {
  if (!report.trace || report.verdict != Verdict::wrong_answer || problem.facts().has_checker)
    return std::nullopt;
  const auto difference =
      first_difference(problem.answers().comparison().value_or(format::Comparison{}),
                       *report.failure->test.answer, report.trace->output);
  if (!difference || difference->in_output.length == 0) return std::nullopt;
  return trace::origin_of(*report.trace, difference->in_output.start);
}

}  // namespace prunery::report
