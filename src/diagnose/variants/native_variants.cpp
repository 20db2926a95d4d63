#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "base/parallel.hpp"
#include "diagnose/variants/variants.hpp"
#include "diagnose/variants/weave.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// For a run whose loop has no counter, or whose time goes to the library.
constexpr std::int64_t least_trial_ms = 40;
/// Without optimisation, and generously.
constexpr std::int64_t steps_per_ms = 20'000;
/// Each build names only the faulty edits that fit into its messages.
constexpr int most_builds = 8;

class NativeVariants final : public Variants {
 public:
  NativeVariants(const engine::Submission& submission, const Code& code, run::Program program,
                 std::vector<int> numbers)
      : submission_(submission),
        code_(code),
        program_(std::move(program)),
        numbers_(std::move(numbers)),
        start_up_ms_(time_to_start()) {}

  [[nodiscard]] bool has(int edit) const override { return numbers_[edit] != 0; }

  [[nodiscard]] std::vector<Trace> run(std::span<const Trial> trials,
                                       const Deadline& deadline) const override {
    std::vector<Trace> traces(trials.size());
    for_each_parallel(trials.size(), [&](std::size_t index) {
      traces[index] = run_one(trials[index]);
      return !deadline.passed();
    });
    return traces;
  }

 private:
  /// Windows may take longer to start a program than a trial may take to run.
  [[nodiscard]] std::int64_t time_to_start() const {
    const run::Outcome outcome =
        run::run_program(submission_.runner, program_, "",
                         {.limits = submission_.limits,
                          .environment = {{"PRUNERY_VARIANT", "0"}, {"PRUNERY_STEPS", "1"}}});
    return outcome.cpu_us / 1000;
  }

  [[nodiscard]] Trace run_one(const Trial& trial) const {
    const run::Limits limits = {3 * start_up_ms_ + least_trial_ms + trial.steps / steps_per_ms,
                                submission_.limits.memory_kb};
    const run::Outcome outcome = run::run_program(
        submission_.runner, program_, trial.test->input,
        {.limits = limits,
         .expected = submission_.expected_output(*trial.test),
         .may_reuse = true,
         .environment = {
             {"PRUNERY_VARIANT", std::to_string(trial.edit == none ? 0 : numbers_[trial.edit])},
             {"PRUNERY_STEPS", std::to_string(trial.steps)}}});
    Trace trace{.passed = outcome.passed() &&
                          is_right_output(submission_.problem, *trial.test, outcome.output)};
    constexpr std::string_view mark = "\nprunery-trace ";
    const std::size_t start = outcome.errors.rfind(mark);
    if (start == std::string::npos) return trace;
    const std::vector<std::int64_t> numbers =
        numbers_in(std::string_view(outcome.errors).substr(start + mark.size()));
    if (numbers.size() != code_.clauses.size() + 2 || numbers[1] < 0 ||
        numbers[1] >= std::ssize(code_.clauses))
      return trace;
    trace.ran_out = numbers[0] == 0;
    trace.steps = trial.steps - numbers[0];
    trace.last_line = code_.clauses[numbers[1]].line;
    trace.hits.assign(numbers.begin() + 2, numbers.end());
    return trace;
  }

  const engine::Submission& submission_;
  const Code& code_;
  run::Program program_;
  std::vector<int> numbers_;
  std::int64_t start_up_ms_;
};

/// The name that a compiler's message calls undeclared. Empty for any other message.
std::string_view undeclared_name(std::string_view message) {
  const std::size_t end =
      std::min(message.find("' undeclared"), message.find("' was not declared"));
  if (end == std::string_view::npos) return "";
  return message.substr(0, end).substr(message.rfind('\'', end - 1) + 1);
}

bool uses_out_of_scope(const Code& code, const Edit& edit, std::string_view name) {
  const auto is_in = [&](std::string_view text) {
    return contains(text, name) &&
           std::ranges::count(tokens_of(text, *code.dialect), name, &Token::text) > 0;
  };
  return is_in(edit.text) && !is_in(code.text(edit.span)) &&
         std::ranges::count(code.visible_at(edit.span.begin), name, &Variable::name) == 0;
}

/// Says whether the messages named any.
bool drop_named_edits(std::string_view messages, const Code& code, std::span<const Edit> edits,
                      std::vector<bool>& wanted) {
  bool found = false;
  for (const std::string_view line : lines_of(messages)) {
    if (!line.starts_with(variant_file)) continue;
    const auto edit = static_cast<std::size_t>(
        std::atoi(std::string(line.substr(variant_file.size(), 9)).c_str()));
    if (edit >= wanted.size() || !wanted[edit] || contains(line, "In function") ||
        contains(line, "In member"))
      continue;
    wanted[edit] = false;
    found = true;
    // gcc names only the first use of an unknown name in each function.
    const std::string_view name = undeclared_name(line);
    for (std::size_t other = 0; !name.empty() && other < edits.size(); ++other) {
      if (uses_out_of_scope(code, edits[other], name)) wanted[other] = false;
    }
  }
  return found;
}

}  // namespace

std::vector<std::int64_t> numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : words_of(text)) {
    std::int64_t number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc()) break;
    numbers.push_back(number);
  }
  return numbers;
}

std::unique_ptr<Variants> native_variants(const engine::Submission& submission, const Code& code,
                                          std::span<const Edit> edits) {
  std::vector<bool> wanted(edits.size(), true);
  for (int builds = 0; builds < most_builds; ++builds) {
    Weave woven = weave(code, edits, wanted);
    run::Program program =
        run::rebuild(submission.runner, submission.program, std::move(woven.source),
                     {"-O0", "-w", "-fmax-errors=0", "-fno-diagnostics-show-caret"});
    if (!program.compile_errors)
      return std::make_unique<NativeVariants>(submission, code, std::move(program),
                                              std::move(woven.numbers));
    if (!drop_named_edits(*program.compile_errors, code, edits, wanted)) break;
  }
  return nullptr;
}

}  // namespace prunery::diagnose
