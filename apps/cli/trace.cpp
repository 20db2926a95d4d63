#include "trace/trace.hpp"

#include <memory>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_choice.hpp"
#include "cli/terminal.hpp"
#include "report/plain_page.hpp"
#include "report/terminal_parts.hpp"
#include "report/trace_page.hpp"
#include "report/trace_text.hpp"
#include "text/encoding.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

constexpr std::size_t most_traced_input_megabytes = 16;
/// No problem is named, so these are as generous as any judge's.
constexpr std::int64_t traced_cpu_ms = 2000;
constexpr std::int64_t traced_memory_kb = 1024 * 1024;

struct TraceSettings {
  std::string program;
  std::string input;
  std::string page;
  bool json = false;
  bool no_sandbox = false;
  LimitSettings limits;
};

/// As a judge would give it: without a byte order mark, and with plain line ends.
std::string traced_input(const std::string& path) {
  InputFile file(path);
  const auto bytes = read_whole(file, most_traced_input_megabytes << 20);
  if (!bytes) {
    throw std::invalid_argument(
        tr("{file} is larger than the limit of {size} MB for a traced input",
           {{"file", file.name()}, {"size", most_traced_input_megabytes}}));
  }
  std::string text = as_utf8(*bytes).value_or(*bytes);
  std::erase(text, '\r');
  return text;
}

Status run_trace(const TraceSettings& settings) {
  if (!settings.page.empty()) {
    if (!has_extension(settings.page, ".html .htm"))
      throw std::invalid_argument(tr("the page's name must end in .html"));
    refuse_to_destroy(settings.page, {settings.program, settings.input});
  }
  const auto runner = start_runner(settings.no_sandbox);
  const run::Limits limits = settings.limits.in_place_of({traced_cpu_ms, traced_memory_kb});
  show_progress({.phase = Phase::compiling, .subject = settings.program});
  const run::Program program = run::build(*runner, settings.program, {.limits = limits});
  if (program.compile_errors) {
    print_aside(report::TerminalParts().compile_error_text(program));
    return Status::wrong;
  }
  clear_progress();
  const trace::Trace trace = trace::record(
      *runner, program, trace::can_record(program) ? traced_input(settings.input) : "", limits);
  if (!settings.page.empty()) {
    const std::string title =
        tr("{file}, step by step", {{"file", program.path.filename().string()}});
    write_file(settings.page,
               report::plain_page(title, report::trace_html(trace), report::trace_script()));
  }
  if (settings.json) {
    print(report::trace_json(trace));
  } else {
    print(settings.page.empty()
              ? report::trace_text(trace)
              : printable(tr("Open {file} in a browser.", {{"file", settings.page}})) + '\n');
  }
  for (const Finding& note : trace.notes) print_aside(paragraph(note.message));
  return Status::fine;
}

}  // namespace

Command trace_command() {
  const auto settings = std::make_shared<TraceSettings>();
  Parameter input = input_parameter(settings->input);
  input.name = "INPUT";
  return {
      .name = "trace",
      .summary = translatable("Show what a program does on an input, step by step"),
      .parameters =
          {operand("PROGRAM", translatable("A source file in C, C++ or Python"),
                   &settings->program),
           input, flag("--json", translatable("Print one JSON object per step"), &settings->json),
           option("-o,--output", "FILE",
                  translatable("Write a web page that steps forwards and back"), &settings->page),
           settings->limits.time_parameter(), settings->limits.memory_parameter(),
           no_sandbox_parameter(settings->no_sandbox), events_parameter()},
      .examples = {"prunery trace my.cpp failing.in",
                   "prunery trace my.py failing.in -o steps.html"},
      .run = [settings] { return run_trace(*settings); },
  };
}

}  // namespace prunery::cli
