#include "cli/explain.hpp"

#include <array>

#include "core/task_files.hpp"

namespace prunery::cli {

std::string explanation_text(const Task& task, const Case& any_case, bool /*colour*/) {
  return "The answer is " +
         answer_file(task, std::array{task.problem.answer(any_case, task.judge, {})});
}

}  // namespace prunery::cli
