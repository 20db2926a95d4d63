#include <algorithm>
#include <cstdlib>

#include "base/parallel.hpp"
#include "diagnose/evidence/evidence.hpp"
#include "diagnose/variants/weave.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

SanitizerReport report_of(std::string mistake, int line, std::string message) {
  return {{std::move(mistake), std::move(message), line, weight::crash_site}};
}

/// What lies between the two marks. Empty if the first is missing.
std::string_view between(std::string_view text, std::string_view open, std::string_view close) {
  const std::size_t start = text.find(open);
  if (start == std::string_view::npos) return "";
  text.remove_prefix(start + open.size());
  return text.substr(0, text.find(close));
}

class ReportReader {
 public:
  ReportReader(const run::Program& program, const Code& code)
      : place_(program.source_name + ':'), code_(code) {}

  /// An overrun says more than an overflow that came before it.
  [[nodiscard]] std::optional<SanitizerReport> read(std::string_view errors) const {
    std::optional<SanitizerReport> first;
    for (const std::string_view text : lines_of(errors)) {
      if (!text.starts_with(place_) || !contains(text, ": runtime error: ")) continue;
      SanitizerReport report = undefined_behaviour(text);
      if (report.finding.id == "overrun") return report;
      if (!first) first = std::move(report);
    }
    const std::size_t start = errors.find("ERROR: AddressSanitizer: ");
    if (start == std::string_view::npos) return first;
    SanitizerReport report = bad_access(errors, errors.substr(start));
    return first && report.finding.id != "overrun" ? first : report;
  }

 private:
  /// The array that is indexed at that column of the line, or else the line's only one.
  [[nodiscard]] const Variable* array_at(int line, int column) const {
    const Span whole = code_.line(line);
    const std::size_t place = whole.begin + column - 1;
    const Expression* innermost = nullptr;
    std::vector<const Variable*> all;
    for (const Expression& each : code_.expressions) {
      if (each.kind != Expression::Kind::index || !whole.holds(each.span)) continue;
      all.push_back(code_.variable_of(each.parts[0]));
      // The column is that of its last bracket, or of the `=` that follows.
      const bool ends_there =
          each.span.end == place + 1 || (each.span.end <= place && place < whole.end &&
                                         words_of(code_.text({each.span.end, place})).empty());
      if (column > 0 && ends_there) innermost = &each;
    }
    if (innermost != nullptr) return code_.variable_of(innermost->parts[0]);
    return !all.empty() && std::ranges::count(all, all[0]) == std::ssize(all) ? all[0] : nullptr;
  }

  [[nodiscard]] SanitizerReport overrun(int line, const Variable* array,
                                        std::string message) const {
    if (array != nullptr) {
      message += ' ' + tr("It is {name}, declared on line {line}.",
                          {{"name", array->name}, {"line", code_.line_at(array->place.begin)}});
    }
    return {report_of("overrun", line, std::move(message)).finding, array};
  }

  [[nodiscard]] SanitizerReport undefined_behaviour(std::string_view text) const {
    const std::string position(text.substr(place_.size()));
    const int line = std::atoi(position.c_str());
    const int column = std::atoi(position.c_str() + position.find(':') + 1);
    const std::string_view what = between(text, "runtime error: ", "\n");
    if (what.starts_with("index ")) {
      return overrun(
          line, array_at(line, column),
          tr("The index {index} is outside an array of {size} elements, which are numbered from 0.",
             {{"index", between(what, "index ", " ")}, {"size", between(what, "[", "]")}}));
    }
    if (what.starts_with("signed integer overflow")) {
      return report_of("overflow", line,
                       tr("{sum} does not fit into the type {type}.",
                          {{"sum", between(what, "overflow: ", " cannot")},
                           {"type", between(what, "type '", "'")}}));
    }
    if (what.starts_with("division by zero"))
      return report_of("division_by_zero", line, tr("This divides by zero."));
    return report_of(contains(what, "shift") ? "overflow" : "undefined_behaviour", line,
                     tr("This does something that C and C++ leave undefined: {detail}.",
                        {{"detail", what.substr(0, what.find(" 0x"))}}));
  }

  [[nodiscard]] SanitizerReport bad_access(std::string_view errors, std::string_view report) const {
    const int line = std::atoi(
        std::string(between(report.substr(0, report.find("\n\n")), place_, "\n")).c_str());
    const std::string_view kind = between(report, "AddressSanitizer: ", " ");
    if (const std::string checked = joined(words_of(between(errors, "\nError: ", "\n\n")), " ");
        !checked.empty()) {
      if (!contains(checked, "out-of-bounds index"))
        return report_of("misused_container", line,
                         tr("A container of the standard library is misused here: {detail}",
                            {{"detail", checked}}));
      return overrun(
          line, array_at(line, 0),
          tr("The index {index} is outside an array of {size} elements, which are numbered from 0.",
             {{"index", between(checked, "index ", ",")},
              {"size", between(checked, "holds ", " ")}}));
    }
    if (contains(errors, "Assertion '__n < this->size()'"))
      return overrun(line, array_at(line, 0), tr("This index lies outside its container."));
    if (kind == "stack-overflow")
      return report_of(
          "stack_overflow", line,
          tr("The stack runs out here. The recursion may never end, or a local array is too "
             "large."));
    if (!contains(kind, "buffer-"))
      return report_of("crash", line, tr("The program crashes here: {error}", {{"error", kind}}));
    std::string_view name = between(report, "right of global variable '", "'");
    if (name.empty()) name = between(report, "after global variable '", "'");
    for (const std::string_view text : lines_of(report)) {
      if (name.empty() && contains(text, "<== Memory access")) name = between(text, "'", "'");
    }
    const Variable* array = array_at(line, 0);
    for (const Variable* variable : code_.visible_at(code_.line(line).end)) {
      if (variable->name == name &&
          (array == nullptr || contains(code_.text(code_.line(line)), name)))
        array = variable;
    }
    return overrun(line, array,
                   contains(report, "\nWRITE of") ? tr("This writes outside an array.")
                                                  : tr("This reads outside an array."));
  }

  std::string place_;
  const Code& code_;
};

/// The thorough kind also checks the library's iterators, but is too slow for a large input.
std::optional<run::Program> sanitized(const run::Runner& runner, const run::Program& program,
                                      bool thorough) {
  if (!run::language_of(program.language).takes_gcc_options) return std::nullopt;
  run::Program checked =
      run::rebuild(runner, program, without_line_directives(program.source),
                   {thorough ? "-O0" : "-Og", "-g1", "-w", "-fsanitize=address,undefined",
                    "-fno-sanitize=alignment,nonnull-attribute,vla-bound",
                    thorough ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS"});
  if (checked.compile_errors) return std::nullopt;
  checked.command.environment.emplace_back(
      "ASAN_OPTIONS",
      "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:allocator_may_return_null=1:"
      "quarantine_size_mb=16");
  return checked;
}

}  // namespace

std::optional<run::Program> with_sanitizers(const run::Runner& runner,
                                            const run::Program& program) {
  std::optional<run::Program> checked = sanitized(runner, program, false);
  if (checked) checked->command.environment.emplace_back("UBSAN_OPTIONS", "halt_on_error=1");
  return checked;
}

SanitizerResult run_sanitizers(const engine::Submission& submission, const Code& code,
                               std::span<const Test* const> tests) {
  constexpr std::size_t longest_thorough_bytes = 50'000;
  // A small input that takes longer than this never ends. A large one may take the sanitizers
  // several times the limit.
  constexpr std::int64_t ms_for_small_input = 1'500;
  constexpr std::int64_t slowdown_on_large_input = 5;
  constexpr std::int64_t most_memory_kb = 480'000;
  const auto is_small = [&](const Test* test) {
    return test->input.size() <= longest_thorough_bytes;
  };
  const auto checked =
      sanitized(submission.runner, submission.program, std::ranges::all_of(tests, is_small));
  if (!checked) return {};
  const ReportReader reader(submission.program, code);
  std::vector<SanitizerResult> results(tests.size());
  for_each_parallel(tests.size(), [&](std::size_t index) {
    const Test& test = *tests[index];
    const std::int64_t cpu_ms =
        is_small(&test) ? ms_for_small_input : slowdown_on_large_input * submission.limits.cpu_ms;
    const run::Outcome outcome = run::run_program(
        submission.runner, *checked, test.input,
        {.limits = {cpu_ms, most_memory_kb}, .expected = submission.expected_output(test)});
    SanitizerResult& result =
        results[index] = {true, is_slow(outcome.verdict), reader.read(outcome.errors)};
    if (result.report) result.report->test = &test;
    if (result.report && result.report->finding.line == 0) result.report.reset();
    return !result.report && !result.timed_out;
  });
  const auto found =
      std::ranges::find_if(results, [](const auto& each) { return each.report.has_value(); });
  return found != results.end()
             ? *found
             : SanitizerResult{true, std::ranges::any_of(results, &SanitizerResult::timed_out)};
}

}  // namespace prunery::diagnose
