#include "problem/folder/answer_key.hpp"

#include <algorithm>
#include <cmath>

#include "problem/suite.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"

namespace prunery::folder {
namespace {

/// A reference need not be as thrifty as a solution.
constexpr std::int64_t least_reference_memory_kb = 1024 * 1024;
/// After so many, the larger stored tests are not tried on the reference.
constexpr int most_timeouts_on_stored_tests = 2;

}  // namespace

AnswerKey::AnswerKey(const Folder& folder, const InputRules& inputs, const OutputRules& outputs)
    : folder_(folder), inputs_(inputs), outputs_(outputs), limits_(folder.layout.limits) {
  limits_.memory_kb = std::max(limits_.memory_kb, least_reference_memory_kb);
  // A blog's solution may read its input in either way.
  limits_.io.kind = run::Io::Kind::either;
}

void AnswerKey::prepare() const {
  const Layout& layout = folder_.layout;
  outputs_.build();
  if (layout.references.size() == 1) try_on(*first_, inputs_.smallest_first());
  if (layout.references.size() > 1) *first_;
  if (layout.references.size() > 1 && !layout.references_are_jurys) *second_;
  if (!layout.references.empty() || !layout.checker || layout.is_package) return;
  for (const Test* sample : inputs_.samples()) {
    if (sample->answer) require_checker_accepts(sample->input, *sample->answer);
  }
}

run::Program AnswerKey::first_that_works() const {
  const std::vector<ProgramFiles>& references = folder_.layout.references;
  for (const ProgramFiles& files : references) {
    try {
      run::Program program = built(folder_.runner, files, limits_);
      if (references.size() > 1) try_on(program, inputs_.smallest_first());
      return program;
    } catch (const std::runtime_error& error) {
      if (&files == &references.back()) throw;
      folder_.warn(in_a_row({error.what(), tr("The next reference is used in its place.")}));
    }
  }
  throw NoReference(
      tr("{folder} has no reference program, so there are no answers but those of its stored "
         "tests. Add a right program as reference.cpp, reference.py or the like.",
         {{"folder", folder_.layout.name}}));
}

std::optional<run::Program> AnswerKey::second_that_works() const {
  const std::vector<ProgramFiles>& references = folder_.layout.references;
  if (references.size() < 2) return std::nullopt;
  const auto first = std::ranges::find(references, first_->path, &ProgramFiles::main);
  for (const ProgramFiles& files : std::span(first + 1, references.end())) {
    try {
      run::Program program = built(folder_.runner, files, limits_);
      try_on(program, inputs_.samples());
      return program;
    } catch (const std::runtime_error& error) {
      // A jury has many programs, in languages that this machine may lack.
      if (!folder_.layout.references_are_jurys)
        folder_.warn(in_a_row({error.what(), tr("It is not used to break ties.")}));
    }
  }
  return std::nullopt;
}

void AnswerKey::try_on(const run::Program& program, const std::vector<const Test*>& tests) const {
  const std::string file = program.path.string();
  int timeouts = 0;
  for (const Test* test : tests) {
    TimeAllowance in_full;
    const run::Outcome outcome = run(program, test->input, patience_for_tests, in_full);
    if (outcome.verdict == Verdict::runtime_error) {
      throw FaultyProblem(
          tr("The reference {file} crashes on the stored test {test} ({reason}).",
             {{"file", file}, {"test", test->name}, {"reason", how_it_ended(outcome)}}));
    }
    if (!outcome.passed() && ++timeouts == most_timeouts_on_stored_tests) return;
    if (!outcome.passed()) continue;
    if (test->answer &&
        outputs_.check(test->input, outcome.output, *test->answer).kind == Ruling::Kind::right)
      continue;
    require_checker_accepts(test->input, outcome.output);
    if (!test->answer || (folder_.layout.has_several_answers && !folder_.layout.checker)) continue;
    throw FaultyProblem(
        tr("The reference {file} fails the stored test {test}, so one of them is wrong. It prints "
           "\"{output}\", and the answer is \"{answer}\".",
           {{"file", file},
            {"test", test->name},
            {"output", glimpse(outcome.output)},
            {"answer", glimpse(*test->answer)}}));
  }
}

void AnswerKey::require_checker_accepts(std::string_view input, std::string_view answer) const {
  const auto [kind, reason] = outputs_.check(input, answer, answer);
  if (kind == Ruling::Kind::right) return;
  throw FaultyProblem(
      tr("The checker {file} does not accept the reference's answer ({reason}), so one of them is "
         "wrong. The input is \"{input}\".",
         {{"file", folder_.layout.checker->main.string()},
          {"reason", reason.empty() ? "WA" : reason},
          {"input", glimpse(input)}}));
}

run::Outcome AnswerKey::run(const run::Program& program, std::string_view input, double patience,
                            TimeAllowance& allowance, run::Start start) const {
  run::Limits limits = limits_;
  limits.cpu_ms = std::llround(std::ceil(static_cast<double>(limits.cpu_ms) * patience));
  if (patience <= patience_for_tests) limits.cpu_ms = allowance.milliseconds(limits.cpu_ms, input);
  run::Outcome outcome =
      run::run_program(folder_.runner, program, input, {.limits = limits, .start = start});
  allowance.note(input, outcome);
  return outcome;
}

Answered AnswerKey::answer(std::string_view input, double patience) const {
  return ask(input, patience, run::Start::copy);
}

Answered AnswerKey::quick_answer(std::string_view input, double patience) const {
  return ask(input, patience, run::Start::fastest);
}

Answered AnswerKey::ask(std::string_view input, double patience, run::Start start) const {
  const Layout& layout = folder_.layout;
  // With a checker, a package's answer file need not be a right output itself.
  const bool may_be_no_output = layout.is_package && layout.checker && !layout.references.empty();
  const Test* const stored = may_be_no_output ? nullptr : inputs_.test_with(input);
  if (stored != nullptr && stored->answer) return {stored->answer};
  run::Outcome outcome = run(*first_, input, patience, first_allowance_, start);
  Answered answered{.is_provisional = outcome.was_rewound, .cpu_ms = outcome.cpu_us / 1000};
  if (outcome.passed()) {
    answered.answer = std::move(outcome.output);
  } else {
    answered.trouble = outcome.verdict == Verdict::runtime_error ? Answered::Trouble::crashed
                                                                 : Answered::Trouble::too_slow;
  }
  return answered;
}

Ruling AnswerKey::check(std::string_view input, std::string_view output,
                        std::string_view answer) const {
  if (output == answer) return {};
  const Layout& layout = folder_.layout;
  Ruling ruling = outputs_.check(input, output, answer);
  if (ruling.kind == Ruling::Kind::right) return {};
  if (layout.has_several_answers && !layout.checker) {
    folder_.leave_unchecked(
        "several_answers",
        tr("The problem has several right answers, and there is no checker to tell them from wrong "
           "ones. `prunery new` can write a checker to start from."));
    return {Ruling::Kind::undecided};
  }
  const Test* const stored = inputs_.test_with(input);
  const bool is_stored_answer = stored != nullptr && stored->answer;
  if (layout.checker && !(is_stored_answer && layout.is_package)) {
    const Ruling on_answer = outputs_.check(input, answer, answer);
    const bool is_surely_legal =
        stored != nullptr || (inputs_.legality() == Legality::confirmed && inputs_.is_legal(input));
    if (on_answer.kind == Ruling::Kind::wrong && is_surely_legal && !*second_)
      require_checker_accepts(input, answer);
    if (on_answer.kind != Ruling::Kind::right)
      ruling = {Ruling::Kind::undecided, on_answer.message};
  }
  if (ruling.kind == Ruling::Kind::wrong)
    return is_stored_answer ? ruling : after_second_opinion(ruling, input, output, answer);
  // A quick draw or a simplification may be illegal, and then any output will do.
  if (stored == nullptr && !inputs_.is_legal(input)) return {};
  std::call_once(told_of_checker_, [&] {
    folder_.warn(
        tr("The checker {file} breaks ({reason}). The input is \"{input}\", and the output "
           "\"{output}\".",
           {{"file", layout.checker->main.string()},
            {"reason", ruling.message},
            {"input", glimpse(input)},
            {"output", glimpse(output)}}));
  });
  return ruling;
}

Ruling AnswerKey::after_second_opinion(Ruling ruling, std::string_view input,
                                       std::string_view output, std::string_view answer) const {
  if (!*second_) return ruling;
  const run::Outcome second = run(**second_, input, patience_for_tests, second_allowance_);
  const auto agrees = [&](std::string_view one, std::string_view other) {
    return second.passed() && outputs_.check(input, one, other).kind == Ruling::Kind::right;
  };
  const bool is_too_slow = !second.passed() && second.verdict != Verdict::runtime_error;
  if (is_too_slow || agrees(second.output, answer)) return ruling;
  if (!inputs_.is_legal(input)) return {};
  const bool sides_with_output = agrees(output, second.output);
  std::call_once(told_of_disagreement_, [&] {
    folder_.warn(
        in_a_row({tr("The references {file} and {other} disagree on some inputs, where an output "
                     "passes if it agrees with either.",
                     {{"file", first_->path.string()}, {"other", (*second_)->path.string()}}),
                  inputs_.legality() == Legality::confirmed
                      ? tr("One such input is \"{input}\".", {{"input", glimpse(input)}})
                      : tr("The draft may allow inputs that the problem does not.")}));
  });
  return {sides_with_output ? Ruling::Kind::right : Ruling::Kind::undecided};
}

std::optional<format::Comparison> AnswerKey::comparison() const {
  return folder_.layout.checker ? std::nullopt
                                : std::optional(outputs_.comparison(outputs_.flags()));
}

const run::Program* AnswerKey::reference() const {
  return folder_.layout.references.empty() ? nullptr : &*first_;
}

bool AnswerKey::is_settled(std::string_view input) const {
  const Test* const stored = inputs_.test_with(input);
  // A reference that passes a judge's own tests is as good as that judge's.
  if ((stored != nullptr && stored->answer) || folder_.layout.references_are_jurys ||
      inputs_.has_judges_tests())
    return true;
  if (!*second_) return false;
  const std::optional<std::string> first = answer(input, patience_for_tests).answer;
  const run::Outcome second = run(**second_, input, patience_for_tests, second_allowance_);
  return first && second.passed() &&
         outputs_.check(input, second.output, *first).kind == Ruling::Kind::right;
}

}  // namespace prunery::folder
