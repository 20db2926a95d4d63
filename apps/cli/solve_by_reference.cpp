#include "cli/solve_by_reference.hpp"

#include <array>
#include <utility>

#include "base/heartbeat.hpp"
#include "cli/input_file.hpp"
#include "cli/terminal.hpp"
#include "problem/stored_tests.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {

std::string solve_by_reference(const Problem& problem, const std::string& path,
                               std::optional<double> seconds) {
  constexpr double as_good_as_unlimited_seconds = 1e6;
  InputFile file(path);
  std::string input;
  std::array<char, 1 << 16> block{};
  while (const std::size_t size = file.read(block.data(), block.size()))
    input.append(block.data(), size);
  try {
    input = problem.inputs().tidied(input);
  } catch (const InputError& error) {
    if (problem.facts().legality == Legality::confirmed)
      throw std::runtime_error(fmt::format("{}:{}", file.name(), error.what()));
    input = with_plain_line_ends(input);
  }
  const double patience = seconds.value_or(as_good_as_unlimited_seconds) * 1000 /
                          static_cast<double>(problem.facts().limits.cpu_ms);
  Answered answered = problem.answers().answer(input, patience);
  if (answered.answer) return std::move(*answered.answer);
  if (answered.trouble == Answered::Trouble::crashed)
    throw FaultyProblem(tr("the reference crashes on {file}", {{"file", file.name()}}));
  throw OutOfTime(tr("the reference gave no answer"));
}

}  // namespace prunery::cli
