#include "builtin/assets/standard_input.hpp"

int main() {
  StandardInput input;
  prunery::StrictReader reader(input);
  prunery::StepBudget unlimited;
  const char* separator = "";
  prunery::read_strict_cases(reader, judge, [&] {
    const auto answer =
        mistake::answer(problem::Layout::read_strictly(reader, judge), judge, unlimited);
    std::printf("%s%s\n", separator, answer ? std::to_string(*answer).c_str() : no_solution);
    if (judge.blank_lines) separator = "\n";
  });
  return 0;
}
