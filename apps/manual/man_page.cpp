#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "manual/manual.hpp"
#include "text/text.hpp"

namespace prunery::manual {
namespace {

/// A line of text. The empty escape keeps a leading dot from being read as a request.
std::string roff_line(std::string_view text) {
  return fmt::format("\\&{}\n", backslashed(text, "-\\`"));
}

std::string usage_of(const cli::Parameter& parameter, std::string_view spelling) {
  return fmt::format("{}{}{}{}", spelling, parameter.value.empty() ? "" : " ", parameter.value,
                     repeats(parameter) ? "..." : "");
}

std::string synopsis_of(const cli::Command& command) {
  std::string text = fmt::format("prunery {}", command.name);
  for (const cli::Parameter& parameter : command.parameters) {
    const std::string usage = usage_of(parameter, spellings(parameter).front());
    text += parameter.required ? fmt::format(" {}", usage) : fmt::format(" [{}]", usage);
  }
  return text;
}

template <class Lines>
std::string verbatim(const Lines& lines) {
  std::string text = ".PP\n.EX\n";
  for (const std::string_view line : lines) text += roff_line(line);
  return text + ".EE\n";
}

std::string section_of(const cli::Command& command) {
  std::string text =
      fmt::format(".SS {}\n.B\n{}.PP\n{}", command.name, roff_line(synopsis_of(command)),
                  roff_line(fmt::format("{}.", command.summary)));
  for (const cli::Parameter& parameter : command.parameters) {
    text += fmt::format(".TP\n.B\n{}{}",
                        roff_line(usage_of(parameter, joined(spellings(parameter), ", "))),
                        roff_line(parameter.help));
  }
  if (command.details) {
    const std::string details = command.details();
    text += verbatim(lines_of(details));
  }
  return text + verbatim(command.examples);
}

std::string problems_section() {
  std::string text;
  for (const Classic& problem : all_classics()) {
    std::vector<std::string_view> names = {problem.name};
    for (const Judge& judge : problem.judges) names.push_back(judge.name);
    text += fmt::format(".TP\n.B\n{}{}", roff_line(joined(names, ", ")), roff_line(problem.title));
  }
  return text;
}

}  // namespace

std::string man_page(std::span<const cli::Command> commands) {
  std::string sections;
  for (const cli::Command& command : commands) sections += section_of(command);
  return fmt::format(R"(.TH PRUNERY 1 "" "prunery {}" "User Commands"
.nh
.ad l
.SH NAME
prunery \- {}
.SH SYNOPSIS
.B prunery
.I COMMAND
[\fIARGUMENT\fR...]
.br
.B prunery
[\fICOMMAND\fR]
.B \-\-help
.br
.B prunery \-\-version
.SH COMMANDS
{}.SH PROBLEMS
A name, in any letter case, chooses the judge's framing and limits.
{}.SH EXIT STATUS
.TP
.B 0
Fine.
.TP
.B 1
The thing checked is wrong.
.TP
.B 2
Bad usage, unreadable input or a failed write.
.TP
.B 3
Nothing is known to be wrong, but not all was checked, or time ran out.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off. It is used only on a terminal in any case.
.SH CAVEATS
With \fB\-\-no\-sandbox\fR, programs run with all your rights. So does a program given as an executable.
)",
                     PRUNERY_VERSION, cli::product_summary, sections, problems_section());
}

}  // namespace prunery::manual
