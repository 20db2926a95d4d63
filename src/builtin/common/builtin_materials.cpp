// The exported programs are C++17, put together from the very headers that `validate` and `stress`
// run.

#include "builtin/common/builtin_problem.hpp"

#include "builtin/common/teaching/lesson.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "text/amalgam.hpp"

namespace prunery {
namespace {

/// Defines `problem` and `judge` for the main functions in assets/.
void add_task(Amalgam& program, const Task& task) {
  const Judge& judge = task.judge;
  program.add_file(fmt::format("src/builtin/{}/layout.hpp", task.problem.name));
  program.text += fmt::format(R"(
namespace problem = prunery::{};

constexpr prunery::Judge judge = [] {{
  prunery::Judge settings;
  settings.name = "{}";
  settings.framing = prunery::Framing{{{}}};
  settings.terminator = "{}";
  settings.max_cases = {};
  settings.blank_lines = {};
  settings.dialect = {};
  return settings;
}}();

)",
                              task.problem.name, judge.name, static_cast<int>(judge.framing),
                              judge.terminator, judge.max_cases, judge.blank_lines, judge.dialect);
}

/// Takes a wrong solver's namespace out of `text`, with the comment above it.
void erase_wrong_solver(std::string& text, std::string_view id) {
  const std::size_t start = text.rfind("\n\n", text.find(fmt::format("\nnamespace {} {{", id)));
  const std::string last_line = fmt::format("}}  // namespace {}\n", id);
  text.erase(start + 1, text.find(last_line) + last_line.size() - start - 1);
}

std::string validator_source(const Task& task) {
  Amalgam program;
  program.text = fmt::format("// The input validator of {}, as {} sets it.\n\n", task.problem.title,
                             task.judge.title);
  add_task(program, task);
  program.add_file("src/builtin/assets/validator_main.cpp");
  return program.text;
}

std::string submission_source(const Task& task, const Mistake& mistake) {
  Amalgam program;
  program.text =
      fmt::format("// A submission that is wrong on purpose: see namespace {}.\n// {}\n\n",
                  mistake.id, mistake.message);
  program.add_file(fmt::format("src/builtin/{}/wrong_solvers.hpp", task.problem.name));
  for (const Mistake& other : task.problem.testing.mistakes()) {
    if (other.id != mistake.id) erase_wrong_solver(program.text, other.id);
  }
  add_task(program, task);
  program.text += fmt::format(
      "namespace mistake = problem::{};\nconstexpr const char* no_solution = \"{}\";\n\n",
      mistake.id, task.problem.no_solution);
  program.add_file("src/builtin/assets/submission_main.cpp");
  return program.text;
}

}  // namespace

Materials builtin_materials(const Task& task) {
  Materials materials{.title = title_of(task),
                      .origin = std::string(task.judge.title),
                      .statement = statement_markdown(task),
                      .reference = SourceFile{"textbook.cpp", textbook_program(task)},
                      .validator = SourceFile{"validate.cpp", validator_source(task)},
                      .validator_is_kattis = true,
                      .comparison = by_lines};
  for (const Mistake& mistake : mistakes_of(task)) {
    // The hard tests defeat the textbook program too, so a package has none.
    if (mistake.needs_hard_suite) continue;
    materials.wrong_programs.push_back(
        {{fmt::format("{}.cpp", mistake.id), submission_source(task, mistake)}, mistake.verdict});
  }
  return materials;
}

}  // namespace prunery
