#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

#include "diagnose/probes/probes.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// No 64-bit number is longer, nor is a word such as IMPOSSIBLE.
constexpr std::size_t longest_fixed_reply = 20;

std::string without_blanks(std::string_view text) { return joined(words_of(text), ""); }
std::string on_one_line(std::string_view text) { return joined(words_of(text), " "); }

/// Runs on small cases, each alone, and on only a few with any one answer.
std::vector<Failure> varied_runs(const Submission& submission) {
  constexpr std::size_t most_runs = 24;
  constexpr int most_per_answer = 4;
  constexpr double seconds_for_slow_programs = 6;
  const Deadline backstop(seconds_for_slow_programs);
  const Problem& problem = submission.problem;
  std::vector<Failure> runs;
  std::map<std::string, int> times_seen;
  for (const std::string& each : engine::draw_cases(problem, default_seed, Sizes::small, 120)) {
    if (backstop.passed()) break;
    Test test = engine::test_of(problem, each);
    if (!test.answer || ++times_seen[*test.answer] > most_per_answer) continue;
    engine::Outcome outcome = submission.run_quickly(test, brief_patience);
    const bool ended = outcome.passed() || outcome.verdict == Verdict::wrong_answer;
    if (!ended) return {};
    runs.push_back({std::move(test), std::move(outcome)});
    if (runs.size() == most_runs) break;
  }
  return runs;
}

/// Whether the answer stands at the output's end, as a whole, after some other text.
bool has_text_before_answer(const Failure& run) {
  const std::string given = on_one_line(run.outcome.output);
  const std::string right = on_one_line(*run.test.answer);
  if (right.empty() || given.size() <= right.size() || !given.ends_with(right)) return false;
  const unsigned char before = given[given.size() - right.size() - 1];
  return std::isalnum(before) == 0 && before != '-' && before != '.';
}

/// Such as NO, or -1 for "there is none": an answer that is chosen and not worked out.
bool is_fixed_reply(std::string_view answer) {
  return answer == "-1" || std::ranges::none_of(answer, [](unsigned char symbol) {
           return std::isdigit(symbol) != 0;
         });
}

/// Whether each wrong run merely spells such an answer in its own way, and always in that way.
bool only_respells(std::span<const Failure> runs, const Failure& shown) {
  constexpr int fewest_repeats = 2;
  const std::string shown_answer = on_one_line(*shown.test.answer);
  std::map<std::string, std::string> spelling = {{shown_answer, on_one_line(shown.outcome.output)}};
  int repeats = 0;
  for (const Failure& run : runs) {
    const std::string right = on_one_line(*run.test.answer);
    const std::string given = on_one_line(run.outcome.output);
    if (!run.outcome.passed() && !is_fixed_reply(right)) return false;
    if (spelling.try_emplace(right, given).first->second != given) return false;
    repeats += right == shown_answer ? 1 : 0;
  }
  // A program that gives two answers one spelling, or one the other's, does not tell them apart.
  const std::string& said = spelling[shown_answer];
  const bool is_taken = std::ranges::any_of(spelling, [&](const auto& entry) {
    return entry.first != shown_answer && (entry.first == said || entry.second == said);
  });
  return repeats >= fewest_repeats && spelling.size() > 1 && !is_taken;
}

int first_line_with(std::string_view source, std::span<const std::string_view> names) {
  int number = 0;
  for (const std::string_view line : lines_of(source)) {
    ++number;
    const std::string_view code = line.substr(0, line.find("//"));
    if (std::ranges::any_of(names, [&](std::string_view name) { return contains(code, name); }))
      return number;
  }
  return 0;
}

}  // namespace

std::optional<Finding> may_be_allowed(const Problem& problem, const Failure& failure) {
  // The loosest tolerance that statements commonly give.
  constexpr double tolerance = 1e-3;
  const auto& [test, outcome] = failure;
  const std::optional<format::Comparison> used = problem.answers().comparison();
  if (outcome.verdict != Verdict::wrong_answer || !used || problem.facts().one_line_a_case)
    return std::nullopt;
  const std::string& answer = *test.answer;
  if (!used->ignore_case && format::same_output({.ignore_case = true}, outcome.output, answer) &&
      !format::same_output({}, outcome.output, answer)) {
    return Finding{"letter_case",
                   tr("The outputs differ only in capital and small letters. If the statement "
                      "allows either, add the line `output tokens anycase` to format.txt.")};
  }
  const bool has_reals = contains(answer, ".") || contains(outcome.output, ".");
  if (has_reals && !used->absolute_error && !used->relative_error &&
      !format::same_output({}, outcome.output, answer) &&
      format::same_output({.absolute_error = tolerance, .relative_error = tolerance},
                          outcome.output, answer)) {
    return Finding{
        "close_reals",
        tr("The numbers are equal or very close, and only their digits differ. If the statement "
           "allows an error, add it to format.txt, as in `output reals 1e-6`.")};
  }
  std::vector<std::string_view> given = words_of(outcome.output);
  std::vector<std::string_view> right = words_of(answer);
  const std::size_t cases =
      problem.inputs().is_legal(test.input) ? problem.inputs().split(test.input).size() : 1;
  const auto is_built_up = [](std::string_view word) {
    return word.size() > longest_fixed_reply ||
           (word.size() > 1 && word.front() == '0' && !contains(word, "."));
  };
  // One number or one YES for each case leaves little room for a second right answer.
  if (given == right || given.empty() ||
      (right.size() <= cases && std::ranges::none_of(right, is_built_up)))
    return std::nullopt;
  std::ranges::sort(given);
  std::ranges::sort(right);
  return Finding{
      given == right ? "other_order" : "several_answers",
      in_a_row(
          {given == right ? tr("Your output has the same words in another order.") : "",
           tr("If the statement allows several right answers, yours may be one of them. Then the "
              "problem needs a checker, and `prunery new --checker` writes one to start from.")})};
}

Findings bad_exit_status(const Submission& submission, const Failure& failure) {
  const auto& [test, outcome] = failure;
  if (outcome.verdict != Verdict::runtime_error || outcome.signal != 0 || !outcome.errors.empty() ||
      !test.answer ||
      !submission.problem.answers().accepts(test.input, outcome.output, *test.answer))
    return {};
  return {{"exit_status", tr("The answers are right, but the program ends with status {status}. "
                             "Judges take any status but 0 for a crash, so end main with "
                             "`return 0`.",
                             {{"status", outcome.exit_status}})}};
}

Findings prints_nothing(const Submission& submission, const Failure& failure) {
  constexpr auto readers = std::to_array<std::string_view>(
      {"scan", "Scan", "cin", "get", "read", "Read", "input", "stdin", "System.in"});
  const auto is_silent = [](const engine::Outcome& outcome) {
    return outcome.verdict == Verdict::wrong_answer && outcome.output.empty();
  };
  const std::vector<Test> samples = submission.problem.tests().samples();
  if (!is_silent(failure.outcome) || samples.empty() ||
      !std::ranges::all_of(samples, [&](const Test& sample) {
        return is_silent(submission.run(sample, brief_patience));
      }))
    return {};
  const std::string& source = submission.program.source;
  const Findings& notes = submission.program.notes;
  if (const auto wrong_io = std::ranges::find(notes, "wrong_io", &Finding::id);
      wrong_io != notes.end())
    return {{"prints_nothing", wrong_io->message, wrong_io->line}};
  if (!source.empty() && first_line_with(source, readers) == 0) {
    return {{"prints_nothing", tr("Your program reads nothing and prints nothing. It must read "
                                  "the input, and print the answer. Is this the right file?")}};
  }
  return {{"prints_nothing", tr("Your program prints nothing, even for the sample. It must write "
                                "its answers to standard output.")}};
}

Findings wrong_layout(const Submission& submission, const Failure& failure) {
  const auto has_right_characters = [](const Failure& run) {
    return run.outcome.passed() ||
           without_blanks(run.outcome.output) == without_blanks(*run.test.answer);
  };
  if (failure.outcome.verdict != Verdict::wrong_answer || !has_right_characters(failure)) return {};
  const std::size_t given_words = words_of(failure.outcome.output).size();
  const std::size_t right_words = words_of(*failure.test.answer).size();
  // 12 for "1 2" may be chance, unless no small case gets a wrong value.
  if (given_words != right_words &&
      !std::ranges::all_of(varied_runs(submission), has_right_characters))
    return {};
  if (given_words < right_words) {
    return {{"wrong_layout", tr("The values are right, but they run together: a newline or a "
                                "space is missing after one of them.")}};
  }
  return {{"wrong_layout", tr("The values are right, but the spaces or line breaks are not. Lay "
                              "them out exactly as the expected output does, blank lines too.")}};
}

Findings wrong_words(const Submission& submission, const Failure& failure) {
  constexpr std::size_t fewest_runs = 6;
  if (failure.outcome.verdict != Verdict::wrong_answer) return {};
  const std::string right = on_one_line(*failure.test.answer);
  const std::string said = on_one_line(failure.outcome.output);
  const bool decorated = has_text_before_answer(failure);
  if (said.empty() || (!decorated && !is_fixed_reply(right))) return {};
  const std::vector<Failure> runs = varied_runs(submission);
  if (runs.size() < fewest_runs) return {};
  if (decorated &&
      std::ranges::all_of(
          runs,
          [](const Failure& run) { return run.outcome.passed() || has_text_before_answer(run); }) &&
      2 * std::ranges::count_if(runs, has_text_before_answer) > std::ssize(runs)) {
    return {{"wrong_words",
             tr("The values are right, but other text comes with them. The judge compares the "
                "whole output, so print the answer alone: no label, prompt or debugging line.")}};
  }
  if (!is_fixed_reply(right) || !only_respells(runs, failure)) return {};
  constexpr std::size_t longest_shown = 40;
  return {{"wrong_words", tr("Whenever the answer is \"{right}\", your program prints \"{given}\". "
                             "Spell it as the statement does.",
                             {{"right", right.substr(0, longest_shown)},
                              {"given", said.substr(0, longest_shown)}})}};
}

}  // namespace prunery::diagnose
