#include <algorithm>
#include <memory>
#include <random>
#include <stdexcept>

#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "report/class_pages.hpp"
#include "report/stress_page.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct MarkSettings {
  std::string problems;
  std::string input;
  std::string output;
  std::string roster;
  std::vector<std::string> references;
  bool repair = false;
  bool no_sandbox = false;
  std::optional<std::uint64_t> seed;
  LimitSettings limits;
};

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
  std::vector<std::string> names = {std::string(problem.name)};
  for (const Judge& judge : problem.judges) names.emplace_back(judge.name);
  return names;
}

std::vector<classroom::Assignment> set_assignments(const MarkSettings& settings, std::uint64_t seed,
                                                   const run::Runner& runner) {
  std::vector<classroom::Assignment> assignments;
  const std::vector<std::string> names = problem_list(settings.problems);
  if (names.size() > 1 && !settings.references.empty()) {
    throw std::invalid_argument(
        tr("--reference is for one problem; mark them one by one into the same folder"));
  }
  for (const std::string& name : names) {
    show_progress({.phase = Phase::making_tests, .subject = name});
    auto problem = open_problem(
        {.name = name, .references = settings.references, .limits = settings.limits}, runner);
    const run::Limits limits = settings.limits.in_place_of(problem->facts().limits);
    assignments.push_back(classroom::set_assignment(std::move(problem), limits, seed));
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

Status run_mark(const MarkSettings& settings) {
  if (settings.output.empty()) throw std::invalid_argument(tr("-o needs a name"));
  classroom::MarksFolder folder(settings.output);
  classroom::Class whole = folder.load();
  if (!settings.roster.empty())
    whole.roster = classroom::read_roster(read_whole(settings.roster), settings.roster);
  // Tests that anyone can make could be learnt by heart.
  if (settings.seed || !whole.seed) whole.seed = settings.seed.value_or(std::random_device()());
  const auto runner = start_safe_runner(settings.no_sandbox);

  std::vector<fs::path> ignored = problem_paths(settings.problems);
  ignored.insert(ignored.end(), {settings.output, settings.roster});
  ignored.insert(ignored.end(), settings.references.begin(), settings.references.end());
  std::vector<classroom::HandedFile> files = classroom::collect(settings.input, ignored, *runner);
  if (whole.files.empty() && std::ranges::none_of(files, &classroom::HandedFile::is_source)) {
    print_aside(report::skipped_text(files));
    throw std::invalid_argument(tr("{path} holds no source file", {{"path", settings.input}}));
  }
  const auto assignments = set_assignments(settings, *whole.seed, *runner);
  const auto marking = transformed(assignments, &classroom::Assignment::name);
  const auto built_in = transformed(all_classics(), names_for);

  folder.save(whole);  // A run that is interrupted must go on with the same seed.
  const classroom::Carried carried = classroom::add_files(whole.files, std::move(files), marking);
  const classroom::MarkOptions options{
      .seed = *whole.seed,
      .shows_repairs = settings.repair,
      .circumstances = fmt::format("{} {}", settings.no_sandbox, joined(build_option_words(), " ")),
      .write_feedback = report::findings_html};
  const classroom::Gradebook book = classroom::mark_class({*runner, assignments, options, folder},
                                                          whole, built_in, show_progress);

  folder.save(whole);
  const std::vector<fs::path> kept = folder.publish(report::class_files(book));
  folder.forget_unused();
  print(report::class_summary(book, carried, kept, settings.output));
  return Status::fine;
}

}  // namespace

Command mark_command() {
  const auto settings = std::make_shared<MarkSettings>();
  return {
      .name = "mark",
      .summary = translatable("Mark a whole class: a spreadsheet, and feedback for each student"),
      .parameters =
          {operand("PROBLEM", translatable("One problem, or several with commas between them"),
                   &settings->problems),
           operand("CLASS", translatable("A folder or a .zip file with the students' programs"),
                   &settings->input),
           {.name = "-o,--output",
            .value = "DIR",
            .help = translatable("A new folder, or that of an earlier run to add to"),
            .target = &settings->output,
            .required = true},
           option("--roster", "FILE",
                  translatable("A CSV file with the students' numbers and names"),
                  &settings->roster),
           reference_parameter(settings->references),
           flag("--repair", translatable("Show the students the repair, and not only the line"),
                &settings->repair),
           option("--seed", "S",
                  translatable("Make the tests from this seed, not the folder's own"),
                  &settings->seed),
           settings->limits.time_parameter(),
           settings->limits.memory_parameter(),
           no_sandbox_parameter(settings->no_sandbox),
           events_parameter()},
      .examples = {"prunery mark lift,./knapsack class.zip -o marks",
                   "prunery mark sticks homework -o marks --roster class.csv"},
      .run = [settings] { return run_mark(*settings); },
  };
}

}  // namespace prunery::cli
