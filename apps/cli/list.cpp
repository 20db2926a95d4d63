#include <string>

#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

constexpr std::size_t name_column = 14;

std::string framing_of(const Judge& judge) {
  switch (judge.framing) {
    case Framing::count_first:
      return judge.blank_lines ? tr("case count first, blank lines between")
                               : tr("case count first");
    case Framing::terminator:
      return tr("cases end with \"{line}\"", {{"line", judge.terminator}});
    case Framing::end_of_file:
      return tr("cases to the end of the file");
    case Framing::single_case:
      break;
  }
  return tr("one case");
}

std::string resources_of(const Judge& judge) {
  return fmt::format("{} s, {}{}", judge.time_limit_ms / 1000.0, memory_size(judge.memory_limit_kb),
                     judge.limits_assumed ? "*" : "");
}

std::string list_row(std::string_view name, std::string_view text) {
  return fmt::format("  {}{}\n", padded(name, name_column), text);
}

Status list() {
  std::string text;
  for (const Classic& problem : all_classics()) {
    const std::string usual_limits = problem.judge_limits(problem.judges.front());
    text += fmt::format("{}: {}\n", problem.name, tr(problem.title)) +
            list_row(tr("judges allow"), usual_limits) +
            list_row(tr("solve takes"), problem.solve_limits());
    for (const Judge& judge : problem.judges) {
      text += list_row(judge.name, fmt::format("{:<16}{}", resources_of(judge), framing_of(judge)));
      if (const std::string limits = problem.judge_limits(judge); limits != usual_limits)
        text += list_row("", limits);
    }
    text += '\n';
  }
  print(text +
        paragraph(tr("A problem's own name means its first judge. Names work in any letter case, "
                     "and as 1548 or P1135. For any other problem, see `prunery new --help`.")) +
        paragraph(tr("* No source gave all of this judge's limits, so HDU's fill the gaps.")));
  return Status::fine;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = translatable("List the built-in problems, their other names and their limits"),
          .examples = {"prunery list"},
          .run = list};
}

}  // namespace prunery::cli
