#include "diagnose/self_checks.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "diagnose/examine.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

using AnswerTo = std::function<std::optional<std::string>(std::string_view input)>;

/// The same problem with answers from elsewhere.
class Reanswered final : public Problem, Answers {
 public:
  Reanswered(const Problem& problem, AnswerTo answer_to)
      : problem_(problem), facts_(problem.facts()), answer_to_(std::move(answer_to)) {
    facts_.has_reference = true;
  }

  [[nodiscard]] const Facts& facts() const override { return facts_; }
  [[nodiscard]] const Inputs& inputs() const override { return problem_.inputs(); }
  [[nodiscard]] const Generator& generator() const override { return problem_.generator(); }
  [[nodiscard]] const Answers& answers() const override { return *this; }
  [[nodiscard]] const Tests& tests() const override { return problem_.tests(); }
  [[nodiscard]] Materials materials() const override { return problem_.materials(); }

 private:
  [[nodiscard]] Answered answer(std::string_view input, double /*patience*/) const override {
    std::optional<std::string> text = answer_to_(input);
    if (!text) return {.trouble = Answered::Trouble::crashed};
    return {std::move(text)};
  }

  [[nodiscard]] Ruling check(std::string_view /*input*/, std::string_view output,
                             std::string_view answer) const override {
    const format::Comparison comparison =
        problem_.answers().comparison().value_or(format::Comparison{});
    return {format::same_output(comparison, output, answer) ? Ruling::Kind::right
                                                            : Ruling::Kind::wrong};
  }

  const Problem& problem_;
  Facts facts_;
  AnswerTo answer_to_;
};

std::optional<std::string> output_of(const run::Runner& runner, const run::Program& program,
                                     const run::Limits& limits, std::string_view input) {
  run::Outcome outcome =
      run::run_program(runner, program, input, {.limits = limits, .start = run::Start::copy});
  return outcome.passed() ? std::optional(std::move(outcome.output)) : std::nullopt;
}

/// The sanitizers take several times the time and the memory.
run::Limits with_room_for_sanitizers(run::Limits limits) {
  limits.cpu_ms *= 4;
  limits.memory_kb = 4 * limits.memory_kb + 1'000'000;
  return limits;
}

/// "Case #1: 7" becomes "Case #3: 7".
std::string renumbered(std::string output, std::size_t number) {
  const std::size_t digit = output.find_first_of("0123456789\n");
  if (digit != std::string::npos && digit > 0 && output[digit] == '1')
    output.replace(digit, 1, std::to_string(number));
  return output;
}

}  // namespace

std::optional<SelfCheck> against_sanitizers(const engine::Submission& submission) {
  std::optional<run::Program> checked = with_sanitizers(submission.runner, submission.program);
  if (!checked) return std::nullopt;
  return SelfCheck{.oracle = Oracle::sanitizers,
                   .program = std::move(*checked),
                   .limits = with_room_for_sanitizers(submission.limits)};
}

std::optional<SelfCheck> against_cases_alone(const engine::Submission& submission) {
  const Problem& problem = submission.problem;
  // With several right answers, a right program may choose another after other cases.
  if (problem.facts().most_cases == 1 || !problem.answers().comparison()) return std::nullopt;
  for (const bool numbers_cases : {false, true}) {
    const auto one_by_one = [&submission,
                             numbers_cases](std::string_view input) -> std::optional<std::string> {
      const Inputs& inputs = submission.problem.inputs();
      std::string outputs;
      std::size_t number = 0;
      for (const std::string& each : inputs.split(input)) {
        const auto output = output_of(submission.runner, submission.program, submission.limits,
                                      inputs.join({&each, 1}));
        if (!output) return std::nullopt;
        outputs.append(trimmed_end(numbers_cases ? renumbered(*output, ++number) : *output)) +=
            '\n';
      }
      return outputs;
    };
    // Rounds that look like cases may be orders to one machine. Only a sample can show that they
    // are independent: each of its cases, alone, prints its own part of the answer.
    bool is_shown = false;
    const bool fits = std::ranges::all_of(problem.tests().samples(), [&](const Test& sample) {
      if (!problem.inputs().is_legal(sample.input)) return true;
      const CaseTexts cases = problem.inputs().split(sample.input);
      is_shown = is_shown || (cases.size() > 1 && lines_of(*sample.answer).size() >= cases.size());
      const auto outputs = one_by_one(sample.input);
      return outputs && words_of(*outputs) == words_of(*sample.answer);
    });
    if (fits && is_shown)
      return SelfCheck{Oracle::cases_alone, std::make_unique<Reanswered>(problem, one_by_one),
                       submission.program, submission.limits};
  }
  return std::nullopt;
}

std::optional<SelfCheck> against_zeroed_variables(const engine::Submission& submission) {
  const auto& [runner, problem, program, limits, is_credible] = submission;
  if (!run::language_of(program.language).takes_gcc_options) return std::nullopt;
  // Without -O0, the compiler may give an unset variable whatever value suits it.
  const auto filled_with = [&](const std::string& filling, const std::string& heap_byte) {
    run::Program built =
        run::rebuild(submission.runner, submission.program, submission.program.source,
                     {"-O0", "-w", "-ftrivial-auto-var-init=" + filling});
    built.command.environment.emplace_back("MALLOC_PERTURB_", heap_byte);
    return built;
  };
  // The C library fills new memory with the complement of that byte.
  run::Program zeroed = filled_with("zero", "255");
  if (zeroed.compile_errors) return std::nullopt;
  const auto when_zeroed = [&submission, zeroed = std::move(zeroed)](std::string_view input) {
    return output_of(submission.runner, zeroed, submission.limits, input);
  };
  return SelfCheck{Oracle::zeroed_variables, std::make_unique<Reanswered>(problem, when_zeroed),
                   filled_with("pattern", "1"), with_room_for_sanitizers(limits)};
}

std::function<bool(std::string_view)> reference_is_clean(const run::Runner& runner,
                                                         const Problem& problem) {
  struct Checked {
    std::once_flag once;
    std::optional<run::Program> reference;
  };
  return [&runner, &problem, checked = std::make_shared<Checked>()](std::string_view input) {
    const auto is_clean = [&](std::string_view text) {
      return run::run_program(runner, *checked->reference, text,
                              {.limits = with_room_for_sanitizers(problem.facts().limits),
                               .start = run::Start::copy})
                 .verdict != Verdict::runtime_error;
    };
    std::call_once(checked->once, [&] {
      if (const run::Program* reference = problem.answers().reference())
        checked->reference = with_sanitizers(runner, *reference);
      // Many accepted programs stray a little on every input, and then it tells nothing.
      if (checked->reference &&
          !std::ranges::all_of(problem.tests().samples(), is_clean, &Test::input))
        checked->reference.reset();
    });
    return !checked->reference || is_clean(input);
  };
}

}  // namespace prunery::diagnose
