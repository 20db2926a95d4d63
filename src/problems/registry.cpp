#include "problems/registry.hpp"

#include <array>
#include <stdexcept>

#include "core/text.hpp"
#include "problems/cards/problem.hpp"
#include "problems/cheese/problem.hpp"
#include "problems/escape/problem.hpp"
#include "problems/lift/problem.hpp"
#include "problems/sticks/problem.hpp"

namespace prunery {

std::span<const Problem> all_problems() {
  static constexpr std::array problems = {
      problem_of<cheese::Definition>(),  //
      problem_of<escape::Definition>(),  //
      problem_of<lift::Definition>(),    //
      problem_of<cards::Definition>(),   //
      problem_of<sticks::Definition>(),  //
  };
  return problems;
}

Task task_named(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const Problem& problem : all_problems()) {
    for (const Judge& judge : problem.judges) {
      if (wanted == problem.name || wanted == judge.name) return {problem, judge};
    }
  }
  throw std::invalid_argument(fmt::format("there is no problem \"{}\"; the names are {}",
                                          printable(name), joined(task_names(), ", ")));
}

std::vector<std::string> task_names() {
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) {
    names.emplace_back(problem.name);
    for (const Judge& judge : problem.judges) names.emplace_back(judge.name);
  }
  return names;
}

}  // namespace prunery
