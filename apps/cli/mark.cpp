#include <algorithm>
#include <memory>
#include <set>
#include <stdexcept>

#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/limit_settings.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/problem_list.hpp"
#include "cli/terminal.hpp"
#include "report/class_pages.hpp"
#include "report/plain_page.hpp"
#include "report/stress_page.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

namespace fs = std::filesystem;

/// Inside the output folder. It also shows that the folder is one of ours.
constexpr const char* store_name = ".marked";

struct MarkSettings {
  std::string problems;
  std::string input;
  std::string output;
  bool repair = false;
  bool no_sandbox = false;
  std::optional<std::uint64_t> seed;
  LimitSettings limits;
};

void check_marks_folder(const fs::path& folder) {
  if (folder.empty()) throw std::invalid_argument(tr("-o needs a name"));
  if (!fs::exists(folder)) return;
  if (fs::is_directory(folder) && (fs::is_empty(folder) || fs::is_directory(folder / store_name)))
    return;
  throw std::invalid_argument(tr("{path} exists and holds no earlier marks; name a new folder",
                                 {{"path", folder.string()}}));
}

std::unique_ptr<run::Runner> start_safe_runner(bool no_sandbox) {
  auto runner = run::make_runner(no_sandbox ? run::Sandbox::off : run::Sandbox::on);
  const std::vector<std::string> missing = runner->missing_guards();
  if (missing.empty()) return runner;
  throw std::runtime_error(
      tr("the sandbox is not complete on this system; not enforced: {guards}. Add --no-sandbox to "
         "run the students' programs with all your rights",
         {{"guards", joined(missing, "; ")}}));
}

/// Every judge's name for a built-in problem.
std::vector<std::string> names_for(const Classic& problem) {
  std::vector<std::string> names = task_names();
  std::erase_if(names,
                [&](const std::string& name) { return &task_named(name).problem != &problem; });
  return names;
}

std::vector<classroom::Assignment> set_assignments(const MarkSettings& settings,
                                                   const run::Runner& runner) {
  std::vector<classroom::Assignment> assignments;
  for (const std::string& name : problem_list(settings.problems)) {
    show_progress({.phase = Phase::making_tests, .subject = name});
    auto problem = open_problem(name, runner);
    const run::Limits limits = settings.limits.in_place_of(problem->facts().limits);
    assignments.push_back(classroom::set_assignment(std::move(problem), limits,
                                                    settings.seed.value_or(default_seed)));
    if (std::ranges::count(assignments, assignments.back().name, &classroom::Assignment::name) >
        1) {
      throw std::invalid_argument(
          tr("two of the problems are called {name}", {{"name", assignments.back().name}}));
    }
    if (const auto task = task_unless_path(name))
      assignments.back().other_names = names_for(task->problem);
  }
  return assignments;
}

/// Writes each student's page, and takes away those of students who are gone.
void write_feedback(const fs::path& folder, const classroom::Gradebook& book,
                    const classroom::MarkStore& store) {
  fs::create_directories(folder);
  const std::vector<std::string> names = report::feedback_file_names(book.students);
  const std::set<fs::path> current(names.begin(), names.end());
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!current.contains(entry.path().filename()) && entry.is_regular_file() &&
        read_whole(entry.path()).starts_with(report::plain_page_start))
      fs::remove(entry.path());
  }
  for (std::size_t index = 0; index < names.size(); ++index)
    write_file(folder / names[index], report::feedback_page(book, book.students[index], store));
}

Status run_mark(const MarkSettings& settings) {
  const fs::path output = settings.output;
  check_marks_folder(output);
  const auto runner = start_safe_runner(settings.no_sandbox);

  std::vector<fs::path> ignored = problem_paths(settings.problems);
  ignored.push_back(output);
  std::vector<classroom::HandedFile> files = classroom::collect(settings.input, ignored, *runner);
  if (std::ranges::none_of(files, &classroom::HandedFile::is_source)) {
    print_aside(report::skipped_text(files));
    throw std::invalid_argument(tr("{path} holds no source file", {{"path", settings.input}}));
  }
  const std::vector<classroom::Assignment> assignments = set_assignments(settings, *runner);
  std::vector<std::vector<std::string>> built_in;
  for (const Classic& problem : all_classics()) built_in.push_back(names_for(problem));

  classroom::MarkStore store(output / store_name);
  const classroom::MarkOptions options{.seed = settings.seed.value_or(default_seed),
                                       .repair = settings.repair,
                                       .sandboxed = !settings.no_sandbox,
                                       .write_feedback = report::findings_html};
  const classroom::Gradebook book = classroom::mark_class(
      {*runner, assignments, options, store}, std::move(files), built_in, show_progress);

  write_feedback(output / "feedback", book, store);
  write_file(output / "index.html", report::class_index(book));
  write_file(output / "marks.csv", report::marks_csv(book));
  store.forget_unused();
  print(report::class_summary(book, output));
  return Status::fine;
}

}  // namespace

Command mark_command() {
  const auto settings = std::make_shared<MarkSettings>();
  return {
      .name = "mark",
      .summary = translatable("Mark a whole class: a spreadsheet, and feedback for each student"),
      .parameters =
          {
              {.name = "PROBLEM",
               .help = translatable("One problem, or several with commas between them"),
               .target = &settings->problems,
               .required = true},
              {.name = "CLASS",
               .help = translatable("A folder or a .zip file with the students' programs"),
               .target = &settings->input,
               .required = true},
              {.name = "-o,--output",
               .value = "DIR",
               .help = translatable("A new folder, or that of an earlier run to go on from"),
               .target = &settings->output,
               .required = true},
              {.name = "--repair",
               .help = translatable("Also look for repairs, and show them to the students"),
               .target = &settings->repair},
              {.name = "--seed",
               .value = "S",
               .help = translatable("Make other tests than those of `judge`"),
               .target = &settings->seed},
              settings->limits.time_parameter(),
              settings->limits.memory_parameter(),
              no_sandbox_parameter(settings->no_sandbox),
          },
      .examples = {"prunery mark lift,./knapsack class.zip -o marks",
                   "prunery mark sticks homework -o marks --seed 7 --repair"},
      .run = [settings] { return run_mark(*settings); },
  };
}

}  // namespace prunery::cli
