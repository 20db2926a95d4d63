#include "cli/explain.hpp"

#include <memory>

#include "base/deadline.hpp"
#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/interruption.hpp"
#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "report/page.hpp"
#include "report/svg.hpp"
#include "report/terminal_text.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct ExplainSettings {
  std::string problem;
  std::string path;
  std::optional<std::uint64_t> only_case;
  std::string output;
  std::optional<double> timeout;
};

Scene scene_of(const Task& task, const Case& any_case, const Heartbeat& heartbeat,
               bool wants_films) {
  Scene scene{.wants_films = wants_films};
  task.problem.draw(scene, any_case, task.judge, heartbeat);
  return scene;
}

class Explainer {
 public:
  explicit Explainer(const ExplainSettings& settings)
      : settings_(settings),
        task_(task_named(settings.problem)),
        budget_(start_clock(settings.timeout)),
        input_(settings.path) {}

  void print_text() {
    bool first = true;
    for_chosen_cases([&](std::int64_t number, const Case& any_case) {
      const Scene scene = draw(number, any_case);
      const std::string text = report::scene_text(scene, scene.heading(number), use_colour());
      print(std::exchange(first, false) ? text : '\n' + text);
    });
  }

  void write_slide() {
    std::string svg;
    const std::int64_t chosen = for_chosen_cases([&](std::int64_t number, const Case& any_case) {
      if (svg.empty())
        svg = report::slide(
            draw(number, any_case), title_of(task_),
            tr("{source}, case {number}", {{"source", source()}, {"number", number}}));
    });
    write_file(settings_.output, svg);
    if (chosen > 1)
      print_warning(tr("the picture shows the first of {cases} cases; --case chooses another",
                       {{"cases", with_commas(chosen)}}));
  }

  void write_page() {
    report::Page page;
    std::int64_t left_out = 0;
    for_chosen_cases([&](std::int64_t number, const Case& any_case) {
      if (page.is_full()) {
        ++left_out;
      } else {
        page.add_case(number, draw(number, any_case));
      }
    });
    write_file(settings_.output, page.html(title_of(task_), source(), hint_of(task_), left_out));
    if (left_out > 0) print_warning(report::cases_left_out_sentence(left_out));
  }

 private:
  /// Returns how many there were. For a file to be written, there must be one.
  std::int64_t for_chosen_cases(const std::function<void(std::int64_t, const Case&)>& take) {
    std::int64_t chosen = 0;
    Reader reader(input_, input_.warnings());
    CaseStream cases(reader, task_.judge);
    input_.read_as(task_, [&] {
      while ((!settings_.only_case || chosen == 0) && cases.next()) {
        const Case any_case = task_.problem.read(reader, task_.judge);
        if (settings_.only_case && std::cmp_not_equal(*settings_.only_case, cases.number()))
          continue;
        ++chosen;
        take(cases.number(), any_case);
      }
    });
    if (chosen == 0 && (settings_.only_case || !settings_.output.empty())) {
      throw std::invalid_argument(
          tr_n("there is no case {number}: {file} has {count} case",
               "there is no case {number}: {file} has {count} cases", cases.number(),
               {{"number", settings_.only_case.value_or(1)}, {"file", input_.name()}}));
    }
    return chosen;
  }

  [[nodiscard]] Scene draw(std::int64_t number, const Case& any_case) const {
    try {
      if (asked_to_stop()) throw OutOfTime(tr("it was not started"));
      return scene_of(task_, any_case, budget_, !settings_.output.empty());
    } catch (const OutOfTime& stopped) {
      throw OutOfTime(
          tr("case {number}: {message}", {{"number", number}, {"message", stopped.what()}}));
    }
  }

  /// Without its folders, which are nobody's business once the picture is passed on.
  [[nodiscard]] std::string source() const {
    if (settings_.path.empty() || settings_.path == "-") return std::string(task_.judge.title);
    return fmt::format("{}, {}", task_.judge.title, fs::path(settings_.path).filename().string());
  }

  const ExplainSettings& settings_;
  Task task_;
  Heartbeat budget_;
  InputFile input_;
};

Status explain(const ExplainSettings& settings) {
  refuse_to_destroy(settings.output, {settings.path});
  const std::string output = lower_case(settings.output);
  if (output.empty()) {
    Explainer(settings).print_text();
  } else if (output.ends_with(".svg")) {
    Explainer(settings).write_slide();
  } else if (output.ends_with(".html") || output.ends_with(".htm")) {
    Explainer(settings).write_page();
  } else {
    throw std::invalid_argument(tr("-o needs a name that ends in .svg or .html, not \"{name}\"",
                                   {{"name", printable(settings.output)}}));
  }
  return Status::fine;
}

}  // namespace

std::string explanation_text(const Task& task, const Case& any_case, bool colour) {
  constexpr double seconds_to_draw = 3;
  const Deadline deadline(seconds_to_draw);
  const Heartbeat heartbeat = [&](std::string_view) {
    return !deadline.passed() && !asked_to_stop();
  };
  try {
    const Scene scene = scene_of(task, any_case, heartbeat, false);
    return report::scene_text(scene, scene.headline, colour);
  } catch (const OutOfTime&) {
    return paragraph(
        tr("This case takes too long to draw here. `prunery explain` has no time limit."));
  }
}

Command explain_command() {
  const auto settings = std::make_shared<ExplainSettings>();
  return {
      .name = "explain",
      .summary = translatable(
          "Show why each answer is right: as text, a picture or a page to step through"),
      .parameters =
          {problem_parameter(settings->problem), input_parameter(settings->path),
           option("--case", "N", translatable("Explain only case number N"), &settings->only_case,
                  1),
           option("-o,--output", "FILE",
                  translatable("Write a picture of one case (.svg) or an interactive page (.html)"),
                  &settings->output),
           option("--timeout", "SECONDS",
                  translatable("Stop the whole run after this long, with status 3"),
                  &settings->timeout)},
      .examples = {"prunery explain escape maps.in --case 2",
                   "echo 0110 | prunery explain cards -o flips.svg",
                   "prunery explain sticks pieces.in -o sticks.html"},
      .run = [settings] { return explain(*settings); },
  };
}

}  // namespace prunery::cli
