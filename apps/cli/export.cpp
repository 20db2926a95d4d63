#include <memory>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "export/destination.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct ExportSettings {
  std::string problems;
  std::string output;
  std::string format = "legacy";
  std::optional<std::uint64_t> seed;
  bool force = false;
  bool no_sandbox = false;
  LimitSettings limits;

  [[nodiscard]] bool is_kattis() const { return format != "fps" && format != "luogu"; }
};

package::Package package_of(std::vector<package::Contents>& problems, std::string_view format) {
  if (format == "fps") return package::fps_package(problems);
  if (format == "luogu") return package::luogu_package(problems.front());
  using enum package::KattisVersion;
  return package::kattis_package(std::move(problems.front()),
                                 format == "legacy" ? legacy : version_2025_09);
}

void warn_of_the_result(const ExportSettings& settings, const package::Destination& destination) {
  const std::string name = destination.short_name();
  if (settings.is_kattis() &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    print_warning(tr(
        "Kattis and BAPCtools want a package's name in a-z and 0-9 alone, which \"{name}\" is not",
        {{"name", name}}));
  }
  if (settings.is_kattis() || fs::is_directory(settings.output)) return;
  const std::uintmax_t megabytes = fs::file_size(settings.output) >> 20;
  const bool is_luogu = settings.format == "luogu";
  const std::uintmax_t limit = is_luogu ? 50 : 64;
  if (megabytes < limit) return;
  print_warning(
      tr("The file has {size} MB, but {judge} takes less than {limit} MB.",
         {{"size", megabytes}, {"judge", is_luogu ? "Luogu" : "Hydro"}, {"limit", limit}}));
}

std::string export_summary(const ExportSettings& settings, const std::vector<std::string>& titles,
                           const package::Package& package) {
  const auto tests = static_cast<std::int64_t>(package.tests);
  const std::initializer_list<Gap> gaps = {
      {"path", settings.output},
      {"title", joined(titles, ", ")},
      {"format", settings.format},
      {"submissions", tr_n("{count} submission", "{count} submissions", package.submissions)}};
  if (settings.is_kattis()) {
    return tr_n(
        "{path}: {title} in the {format} format, with {count} secret test and {submissions}",
        "{path}: {title} in the {format} format, with {count} secret tests and {submissions}",
        tests, gaps);
  }
  return tr_n("{path}: {title} in the {format} format, with {count} test",
              "{path}: {title} in the {format} format, with {count} tests", tests, gaps);
}

Status export_package(const ExportSettings& settings) {
  const std::vector<std::string> names = problem_list(settings.problems);
  const std::vector<fs::path> inputs = problem_paths(settings.problems);
  if (names.size() > 1 && settings.format != "fps")
    throw std::invalid_argument(tr("only --format fps can hold several problems"));
  if (settings.output.empty()) throw std::invalid_argument(tr("-o needs a name"));
  refuse_to_destroy(settings.output, {});
  for (const fs::path& input : inputs) refuse_to_destroy(settings.output, {input});
  const package::Destination destination(
      settings.output,
      {.is_one_file = settings.format == "fps", .force = settings.force, .inputs = inputs});

  const auto runner = inputs.empty() ? nullptr : start_runner(settings.no_sandbox);
  std::vector<std::unique_ptr<Problem>> problems;
  std::vector<package::Contents> contents;
  std::vector<std::string> titles;
  for (const std::string& name : names) {
    show_progress({.phase = Phase::making_tests, .subject = name});
    const Problem& problem = *problems.emplace_back(
        runner ? open_problem({.name = name, .limits = settings.limits}, *runner)
               : OpenedProblem(name, settings.no_sandbox).problem);
    contents.push_back(package::gather(problem, settings.limits.in_place_of(problem.facts().limits),
                                       settings.seed.value_or(default_seed)));
    titles.push_back(contents.back().materials.title);
  }
  const package::Package package = package_of(contents, settings.format);
  destination.write(package.files);

  for (const std::string& warning : package.warnings) print_warning(warning);
  warn_of_the_result(settings, destination);
  print(printable(export_summary(settings, titles, package)) + '\n');
  return Status::fine;
}

}  // namespace

Command export_command() {
  const auto settings = std::make_shared<ExportSettings>();
  return {
      .name = "export",
      .summary = translatable("Write a problem package for your own judge"),
      .parameters = {any_problem_parameter(settings->problems),
                     {.name = "-o,--output",
                      .value = "PATH",
                      .help = translatable(
                          "A new folder, or a file ending in .zip; for fps, a file ending in .xml"),
                      .target = &settings->output,
                      .required = true},
                     {.name = "--format",
                      .value = "FORMAT",
                      .help = translatable(
                          "legacy (the default) for Kattis, DOMjudge and Hydro; 2025-09 for "
                          "BAPCtools; fps for HUSTOJ, QingdaoU and Hydro; luogu"),
                      .target = &settings->format,
                      .choices = {"legacy", "2025-09", "fps", "luogu"}},
                     option("--seed", "S", translatable("Make other tests than those of `judge`"),
                            &settings->seed),
                     flag("--force", translatable("Replace an existing file or package"),
                          &settings->force),
                     settings->limits.time_parameter(),
                     settings->limits.memory_parameter(),
                     no_sandbox_parameter(settings->no_sandbox)},
      .examples = {"prunery export escape -o escape.zip",
                   "prunery export ./knapsack -o knapsack.zip --format luogu",
                   "prunery export lift,cards,./knapsack -o week3.xml --format fps --seed 7"},
      .run = [settings] { return export_package(*settings); },
  };
}

}  // namespace prunery::cli
