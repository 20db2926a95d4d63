#include <algorithm>
#include <stdexcept>

#include "base/embedded.hpp"
#include "text/encoding.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"
#include "trace/trace.hpp"
#include "trace/weave.hpp"

namespace prunery::trace {
namespace {

constexpr const char* log_file = "prunery-log";
constexpr int kept_last_steps = 2000;
/// In a long run a line is recorded only so often at first, or one set-up loop would be all of it.
constexpr int most_hits = 200;
/// A run is stopped there. Each is about a second, and a long run is made twice.
constexpr std::int64_t most_native_steps = 50'000'000;
constexpr std::int64_t most_python_steps = 4'096'000;
/// For the log, and for the output.
constexpr int most_megabytes = 8;
/// The limit of steps ends a traced run long before this many times the judge's limit.
constexpr double patience_with_recorder = 5;
constexpr double least_patience = 0.05;
constexpr int most_attempts = 5;

/// The lines of the source that the compiler's errors lead to.
std::set<int> lines_at_fault(const run::Program& failed) {
  std::set<int> lines;
  const std::string lead = failed.source_name + ':';
  for (const std::string_view message : lines_of(*failed.compile_errors)) {
    int line = 0;
    if (message.starts_with(lead) &&
        (contains(message, "error") || contains(message, "required from") ||
         contains(message, "requested here") || contains(message, "in expansion of")))
      line = leading_number<int>(message.substr(lead.size()));
    if (line > 0) lines.insert(line);
  }
  return lines;
}

/// Spares each line's variables, or if that has been tried, its function. Says whether it could.
bool spare_more(const source::Code& code, const std::set<int>& lines, Spared& spared) {
  bool is_more = false;
  for (const int line : lines) {
    if (spared.lines.insert(line).second) {
      is_more = true;
      continue;
    }
    for (int clause = 0; clause < std::ssize(code.clauses); ++clause) {
      const source::Clause& each = code.clauses[clause];
      if (each.kind == source::Clause::Kind::function && each.line <= line &&
          line <= code.line_at(each.span.end - 1))
        is_more |= spared.functions.insert(clause).second;
    }
  }
  return is_more;
}

run::Program woven_build(const run::Runner& runner, run::Program program, Trace& trace) {
  // The program's own bytes, since its strings must print as they did.
  const std::string text =
      program.source.substr(program.source.starts_with("\xef\xbb\xbf") ? 3 : 0);
  const source::Code code = source::parse(text, *trace.dialect);
  const std::string& header = program.support[recorder_header] =
      embedded("src/trace/assets/recorder.h");
  const std::string runtime = header + std::string(embedded("src/trace/assets/recorder.c"));
  Spared spared;
  for (int attempt = 1;; ++attempt) {
    run::Program built = run::rebuild(runner, program, woven(code, spared), {}, runtime);
    if (!built.compile_errors) {
      for (const int clause : spared.functions) spared.lines.insert(code.clauses[clause].line);
      const std::vector<int> lines(spared.lines.begin(), spared.lines.end());
      if (!lines.empty())
        trace.notes.push_back(
            {"not_traced",
             tr("The variables or functions of these lines could not be traced: {lines}.",
                {{"lines", listed(lines, 10)}})});
      return built;
    }
    if (attempt == most_attempts || !spare_more(code, lines_at_fault(built), spared))
      throw std::invalid_argument(
          tr("this program could not be built with the calls that record its steps"));
  }
}

run::Program python_build(const run::Runner& runner, run::Program program) {
  program.support["prunery-program.py"] = read_whole(program.folder / program.source_name);
  return run::rebuild(runner, program, std::string(embedded("src/trace/assets/recorder.py")));
}

std::string stop_message(const Trace& trace, const run::Outcome& traced) {
  if (trace.stop == "steps")
    return tr("The program had not ended after {count} steps, and was stopped there.",
              {{"count", with_commas(trace.all_steps)}});
  if (trace.stop == "depth")
    return tr("The program was stopped, since its recursion went on and on.");
  if (trace.stop == "output" || trace.stop == "size")
    return tr("The program was stopped, since its output or its trace passed {size} MB.",
              {{"size", most_megabytes}});
  if (traced.passed()) return "";
  const std::vector<std::string_view> errors = lines_of(traced.errors);
  const bool has_exception = trace.dialect->indents() && !errors.empty();
  return tr("The program fails in the last step: {cause}.",
            {{"cause", printable(has_exception ? errors.back() : traced.detail)}});
}

void add_notes(Trace& trace, const run::Outcome& plain, const run::Outcome& traced) {
  if (std::ranges::any_of(trace.steps, &Step::skipped))
    trace.notes.push_back(
        {"steps_skipped",
         tr("A trace keeps {most} steps: the start, the first rounds of each loop, and the end.",
            {{"most", with_commas(most_kept_steps)}})});
  // The recorder's own calls may be where the stack ran out.
  const bool both_fail = !traced.passed() && plain.verdict == traced.verdict;
  const std::string stop = stop_message(trace, both_fail ? plain : traced);
  if (!stop.empty()) trace.notes.push_back({"stopped", stop});
  // A run that is cut short has printed only a part.
  const bool is_plain_start = traced.output.starts_with(plain.output);
  if (plain.passed()) {
    trace.is_faithful = traced.passed() && plain.output.starts_with(traced.output) &&
                        (is_plain_start || !stop.empty());
  } else {
    trace.is_faithful = (is_plain_start || plain.output.starts_with(traced.output)) &&
                        (!stop.empty() || plain.verdict == Verdict::time_limit);
  }
  if (!trace.is_faithful)
    trace.notes.push_back(
        {"trace_differs",
         tr("When it is not traced, the program prints something else or ends in another way. It "
            "may read a "
            "variable that is not set, go outside an array, overflow, or use the clock.")});
}

}  // namespace

bool can_record(const run::Program& program) {
  return !program.compile_errors && (program.language == run::SourceLanguage::python ||
                                     run::language_of(program.language).takes_gcc_options);
}

Trace record(const run::Runner& runner, const run::Program& program, std::string_view input,
             const run::Limits& limits) {
  if (!can_record(program))
    throw std::invalid_argument(tr("only the source of a C, C++ or Python program can be traced"));
  Trace blank{.source = as_utf8(program.source).value_or(program.source),
              .dialect = run::language_of(program.language).dialect,
              .input = std::string(input)};
  const bool is_python = blank.dialect->indents();
  const run::Program built =
      is_python ? python_build(runner, program) : woven_build(runner, program, blank);

  Trace trace;
  run::Outcome traced;
  // The recorder keeps `head` steps, but no line's more than `hits` times, and then those of the
  // tail.
  const auto run_with = [&](int head, int hits, std::int64_t tail_start) {
    const std::string plan = fmt::format(
        "{} {} {} {} {} {} {}", head, hits, tail_start, tail_start + most_kept_steps,
        is_python ? most_python_steps : most_native_steps, most_megabytes << 20,
        std::ranges::count(program.source, '\n') + std::ranges::count(program.source, '\r') + 1);
    traced = run::run_program(runner, built, input,
                              {.limits = limits,
                               .patience = patience_with_recorder,
                               .environment = {{"PRUNERY_PLAN", plan}},
                               .wanted = {log_file}});
    trace = blank;
    trace.output = traced.output;
    read_log(traced.files[log_file], trace);
  };
  run_with(0, 0, 0);
  if (trace.all_steps > most_kept_steps)
    run_with(most_kept_steps - kept_last_steps, most_hits, trace.all_steps - kept_last_steps);
  if (trace.steps.empty() && traced.passed() && !is_python)
    throw std::invalid_argument(tr("no function of this program could be traced"));
  // Untraced it is faster, so in the same time it gets past the place where it was stopped.
  const bool was_stopped = source::is_among(trace.stop, "steps depth output size");
  const double share = static_cast<double>(traced.cpu_us) / 1000 /
                       static_cast<double>(program.allowed(limits).cpu_ms);
  const run::Outcome plain = run::run_program(
      runner, program, input,
      {.limits = limits, .patience = was_stopped ? std::clamp(share, least_patience, 1.0) : 1});
  add_notes(trace, plain, traced);
  return trace;
}

}  // namespace prunery::trace
