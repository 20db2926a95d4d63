#include <algorithm>

#include "diagnose/probes/probes.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

using engine::answer_lines;
using engine::right_lines;
using engine::test_of;

/// A file of the sample's cases, over and over, if that is legal.
std::optional<Test> repeated_sample(const Problem& problem, std::size_t count) {
  const std::vector<Test> samples = problem.tests().samples();
  if (samples.empty() || !problem.inputs().is_legal(samples.front().input)) return std::nullopt;
  const CaseTexts sample = problem.inputs().split(samples.front().input);
  CaseTexts cases(std::min(count, problem.facts().most_cases));
  for (std::size_t index = 0; index < cases.size(); ++index)
    cases[index] = sample[index % sample.size()];
  std::string input = problem.inputs().join(cases);
  if (!problem.inputs().is_legal(input)) return std::nullopt;
  Test test = engine::answered(problem, std::move(input));
  return test.answer ? std::optional(std::move(test)) : std::nullopt;
}

bool stops_after_first_case(const Submission& submission, const Failure& failure,
                            const std::string& first_case) {
  const auto answers_only = [&](const engine::Outcome& outcome, const std::string& one_case) {
    const Test alone = test_of(submission.problem, one_case);
    return outcome.verdict == Verdict::wrong_answer && alone.answer &&
           submission.problem.answers().accepts(alone.input, outcome.output, *alone.answer);
  };
  if (!answers_only(failure.outcome, first_case)) return false;
  const auto repeated = repeated_sample(submission.problem, 4);
  return !repeated || answers_only(submission.run(*repeated),
                                   submission.problem.inputs().split(repeated->input).front());
}

}  // namespace

Findings for_another_judge(const Submission& submission, const Failure& /*failure*/) {
  const Problem& problem = submission.problem;
  const auto others = problem.mistakes().other_framings();
  if (others.empty()) return {};
  const Test sample = problem.tests().samples().front();
  const engine::Outcome outcome = submission.run(sample, brief_patience);
  // A program that is right for one case, but misses the end of a file, is not for another judge.
  if (outcome.passed() || right_lines(outcome.output, *sample.answer) > 0) return {};
  for (const auto& other : others) {
    const Submission elsewhere{submission.runner, *other, submission.program, submission.limits};
    const std::size_t count = other->facts().most_cases == 1 ? 10 : fair_file.cases;
    if (!elsewhere.run(other->tests().samples().front(), brief_patience).passed() ||
        !passes_all(elsewhere, engine::draw_cases(*other, default_seed, Sizes::small, count)))
      continue;
    return {{"another_judge", tr("Your program reads the format of {other}, not of {judge}. Test "
                                 "it under the name {name}, or change how it reads.",
                                 {{"other", other->facts().title},
                                  {"judge", problem.facts().title},
                                  {"name", other->facts().name}})}};
  }
  return {};
}

Findings misses_end_of_input(const Submission& submission, const Failure& /*failure*/) {
  // So many that most of the answers get past the output buffer of a program that never ends.
  constexpr std::size_t many_cases = 12'000;
  constexpr std::size_t most_stray_lines = 2;
  const Problem& problem = submission.problem;
  if (problem.facts().most_cases == 1) return {};
  const auto few = repeated_sample(problem, 2);
  if (!few || submission.run(*few, brief_patience).passed()) return {};
  const auto test = repeated_sample(problem, many_cases);
  if (!test) return {};
  const engine::Outcome outcome = submission.run(*test);
  const std::size_t expected = answer_lines(*test->answer).size();
  const std::size_t right = right_lines(outcome.output, *test->answer);
  const std::size_t printed = answer_lines(outcome.output).size();
  const bool fits =
      outcome.verdict == Verdict::wrong_answer
          ? right == expected && printed > right && printed <= right + most_stray_lines
          : !outcome.passed() && 2 * right > expected && right + 1 >= std::min(printed, expected);
  if (!fits) return {};
  return {{"misses_end_of_input",
           tr("Your program answers the cases, but does not stop cleanly at the end of the input. "
              "{how_a_file_ends}",
              {{"how_a_file_ends", problem.facts().how_a_file_ends}})}};
}

Findings needs_other_cases(const Submission& submission, const Failure& failure) {
  constexpr std::size_t few = 4;
  const Problem& problem = submission.problem;
  const CaseTexts cases = problem.inputs().split(failure.test.input);
  const bool slow = is_slow(failure.outcome.verdict);
  if (cases.size() < 2 || (slow && cases.size() > few)) return {};
  std::string outputs_alone;
  for (const std::string& each : std::span(cases).last(std::min(few, cases.size()))) {
    // Cases that are each quite slow just add up.
    const Test test = test_of(problem, each);
    const engine::Outcome alone = submission.run(test, slow ? brief_patience / few : 1);
    if (!test.answer || !alone.passed()) return {};
    outputs_alone += alone.output;
  }
  if (cases.size() > few) {
    // A stored test that was not shrunk may simply hold a wrong case earlier on.
    if (!passes_all(submission, std::span(cases).first(cases.size() - 1))) return {};
    return {{"many_cases",
             tr("The last case is right alone, but the program fails in a file of {count} cases. "
                "Something builds up from case to case: look for a counter, a queue or an array "
                "that is never reset.",
                {{"count", with_commas(std::ssize(cases))}})}};
  }
  if (stops_after_first_case(submission, failure, cases.front())) {
    return {
        {"reads_one_case",
         tr("Your program answers only the first case, but a file holds many. {how_a_file_ends}",
            {{"how_a_file_ends", problem.facts().how_a_file_ends}})}};
  }
  // If it prints just what it prints for each case alone, nothing is carried over.
  if (failure.outcome.verdict == Verdict::wrong_answer &&
      words_of(failure.outcome.output) == words_of(outputs_alone))
    return {};
  return {{"state_between_cases",
           tr("Each case is right alone but not after another, so state is left between cases. "
              "Reset every array, queue and flag at the start of a case. Look also for an early "
              "exit that skips the clean-up or leaves input unread.")}};
}

std::optional<Finding> leaves_input_unread(const Submission& submission) {
  constexpr std::size_t cases_tried = 30;
  constexpr std::size_t most_lines_read = 4;
  constexpr int fewest_cuts = 10;
  const Problem& problem = submission.problem;
  const CaseTexts cases = engine::draw_cases(problem, default_seed, Sizes::small, cases_tried);
  for (std::size_t kept = 1; kept <= most_lines_read; ++kept) {
    int cuts = 0;
    const bool changes_nothing = std::ranges::all_of(cases, [&](const std::string& each) {
      const std::string input = problem.inputs().join({&each, 1});
      const std::vector<std::string_view> lines = lines_of(input);
      if (lines.size() <= kept) return true;
      ++cuts;
      const engine::Outcome whole = submission.run_quickly({.input = input}, brief_patience);
      const engine::Outcome cut = submission.run_quickly(
          {.input = input.substr(0, lines[kept].data() - input.data())}, brief_patience);
      return whole.passed() && cut.passed() && !whole.output.empty() && whole.output == cut.output;
    });
    if (!changes_nothing || cuts < fewest_cuts) continue;
    return Finding{"unread_input",
                   tr("Your program never uses the input from line {line} on. On {count} inputs it "
                      "printed just the same when that part was cut off. Check that it reads "
                      "everything, and into the right variables.",
                      {{"line", kept + 1}, {"count", cuts}})};
  }
  return std::nullopt;
}

Findings fails_for_unread_input(const Submission& submission, const Failure& failure) {
  // Where a last line only ends the file, a right program may well do without it.
  if (failure.outcome.verdict != Verdict::wrong_answer || submission.problem.facts().most_cases > 1)
    return {};
  const std::optional<Finding> unread = leaves_input_unread(submission);
  return unread ? Findings{*unread} : Findings{};
}

std::optional<Finding> breaks_on_crlf(const Submission& submission) {
  const Problem& problem = submission.problem;
  // The stray CR may only trip the next case.
  std::optional<Test> test = repeated_sample(problem, 3);
  if (!test || !submission.run(*test, brief_patience).passed()) return std::nullopt;
  const std::string input = std::exchange(test->input, "");
  for (const char byte : input) test->input += byte == '\n' ? "\r\n" : std::string(1, byte);
  if (submission.run(*test).passed()) return std::nullopt;
  return Finding{
      "breaks_on_crlf",
      tr("Your program fails the sample when its lines end in CRLF, as files made on "
         "Windows do. Read words, with scanf(\"%s\"), cin or split(), rather than single "
         "characters or whole lines.")};
}

}  // namespace prunery::diagnose
