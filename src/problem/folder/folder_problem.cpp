#include "problem/folder/folder_problem.hpp"

#include <algorithm>

#include "format/contents.hpp"
#include "problem/folder/statement.hpp"
#include "problem/folder/stored.hpp"
#include "problem/folder/suite.hpp"
#include "problem/folder/tool.hpp"
#include "problem/stored_tests.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

using Kind = Checker::Opinion::Kind;

/// After so many, the larger stored tests are not tried on the reference.
constexpr int most_timeouts_on_stored_tests = 2;

}  // namespace

FolderProblem::FolderProblem(std::string name, Layout layout, const run::Runner& runner,
                             FolderWarning warn)
    : layout_(std::move(layout)),
      warn_(std::move(warn)),
      inputs_(runner, layout_, warn_),
      maker_(runner, layout_, inputs_),
      outputs_(runner, layout_, inputs_),
      reference_(runner, layout_, warn_),
      second_opinion_(runner, layout_, inputs_, outputs_, reference_, warn_),
      facts_([this, name = std::move(name)] { return find_facts(name); }),
      prepared_([this] {
        try_parts();
        return true;
      }) {}

Facts FolderProblem::find_facts(const std::string& name) const {
  const auto& description = inputs_.description();
  return {.name = name,
          .title = layout_.title.empty() ? layout_.own_name : layout_.title,
          .limits = layout_.limits,
          .legality = inputs_.legality(),
          .makes_inputs = !layout_.references.empty() && (description || layout_.generator),
          .has_checker = layout_.checker.has_value(),
          .most_cases = description ? description->most_cases() : 1,
          .how_a_file_ends = description ? description->how_a_file_ends() : "",
          .doubts = layout_.doubts,
          .has_reference = !layout_.references.empty()};
}

void FolderProblem::try_parts() const {
  const std::vector<Test>& tests = inputs_.tests();
  if (layout_.is_package && !layout_.states_time_limit) {
    warn_(
        tr("The package gives no time limit, so it is 1 second. To change it, set "
           "limits.time_limit in problem.yaml."));
  }
  inputs_.check_description();
  inputs_.validators().build();
  outputs_.build();
  int timeouts = 0;
  if (!layout_.references.empty()) static_cast<void>(reference_.program());
  for (const Test* test : smallest_first(tests)) {
    if (layout_.references.empty() && !test->answer) {
      warn_(tr("The test {test} is left out: it has no answer, and there is no reference program.",
               {{"test", test->name}}));
    } else if (!layout_.references.empty() && timeouts < most_timeouts_on_stored_tests) {
      try_reference(*test, timeouts);
    }
  }
}

void FolderProblem::try_reference(const Test& test, int& timeouts) const {
  const run::Outcome outcome = reference_.run(test.input, patience_for_tests);
  const std::string file = reference_.program().path.string();
  if (outcome.verdict == Verdict::runtime_error) {
    throw FaultyProblem(
        tr("The reference {file} crashes on the stored test {test} ({reason}).",
           {{"file", file}, {"test", test.name}, {"reason", how_it_ended(outcome)}}));
  }
  if (!outcome.passed()) {
    ++timeouts;
    return;
  }
  if (!test.answer ||
      outputs_.check(test.input, outcome.output, *test.answer).kind == Kind::right) {
    if (!test.answer) require_checker_accepts(test.input, outcome.output);
    return;
  }
  require_checker_accepts(test.input, outcome.output);
  throw FaultyProblem(
      tr("The reference {file} fails the stored test {test}, so one of them is wrong. It prints "
         "\"{output}\", and the answer is \"{answer}\".",
         {{"file", file},
          {"test", test.name},
          {"output", glimpse(outcome.output)},
          {"answer", glimpse(*test.answer)}}));
}

void FolderProblem::require_checker_accepts(std::string_view input, std::string_view answer) const {
  const auto [kind, reason] = outputs_.check(input, answer, answer);
  if (kind == Kind::right) return;
  throw FaultyProblem(tr(
      "The checker {file} does not accept the reference's answer ({reason}), so one of them is "
      "wrong. The input is \"{input}\".",
      {{"file", layout_.checker->main.string()}, {"reason", reason}, {"input", glimpse(input)}}));
}

const Test* FolderProblem::stored_test_with(std::string_view input) const {
  const auto found = std::ranges::find(inputs_.tests(), input, &Test::input);
  return found == inputs_.tests().end() ? nullptr : &*found;
}

Ruling FolderProblem::check(std::string_view input, std::string_view output,
                            std::string_view answer) const {
  if (output == answer) return {};
  const auto [kind, reason] = outputs_.check(input, output, answer);
  if (kind == Kind::right) return {};
  const Test* const stored = stored_test_with(input);
  if ((stored == nullptr || !stored->answer) && second_opinion_.contradicts(input, answer))
    return {Ruling::Kind::undecided};
  if (!layout_.checker) return {Ruling::Kind::wrong, reason};
  // A package's answer file need not be a right output itself.
  const bool answer_stands = (stored != nullptr && layout_.is_package) ||
                             outputs_.check(input, answer, answer).kind == Kind::right;
  if (kind == Kind::wrong && answer_stands) return {Ruling::Kind::wrong, reason};
  // On an input that may be illegal, nobody is to blame.
  if (stored == nullptr && (facts().legality == Legality::guessed || !is_legal(input)))
    return {Ruling::Kind::undecided};
  if (!answer_stands) require_checker_accepts(input, answer);
  throw FaultyProblem(
      tr("The checker {file} breaks ({reason}). The input is \"{input}\", and the output "
         "\"{output}\".",
         {{"file", layout_.checker->main.string()},
          {"reason", reason},
          {"input", glimpse(input)},
          {"output", glimpse(output)}}));
}

Answered FolderProblem::answer(std::string_view input, double patience) const {
  const Test* const stored = layout_.references.empty() ? stored_test_with(input) : nullptr;
  if (stored != nullptr && stored->answer) return {stored->answer};
  return answer_in(reference_.run(input, patience));
}

Test FolderProblem::with_answer(Test test) const {
  if (test.answer) return test;
  auto [text, trouble] = answer(test.input, patience_for_tests);
  test.answer = std::move(text);
  test.trouble = trouble;
  return test;
}

std::vector<std::string> FolderProblem::split(std::string_view input) const {
  if (!inputs_.description()) return {std::string(input)};
  return format::split(*inputs_.description(), input);
}

std::string FolderProblem::join(std::span<const std::string> cases) const {
  return inputs_.description() ? format::join(*inputs_.description(), cases) : joined(cases, "");
}

std::vector<Measure> FolderProblem::measures(std::string_view input) const {
  return inputs_.description() ? format::measures(*inputs_.description(), input)
                               : std::vector<Measure>();
}

std::vector<Figure> FolderProblem::figures(std::string_view input) const {
  return inputs_.description() ? format::figures(*inputs_.description(), input)
                               : std::vector<Figure>();
}

std::optional<std::string> FolderProblem::draw(Random& random, Sizes sizes,
                                               std::size_t most_cases) const {
  return facts().makes_inputs ? maker_.draw(random, sizes, most_cases, true) : std::nullopt;
}

std::optional<std::string> FolderProblem::draw_quickly(Random& random, Sizes sizes,
                                                       std::size_t most_cases) const {
  if (!facts().makes_inputs) return std::nullopt;
  return maker_.draw(random, sizes, most_cases, !inputs_.validators().never_object());
}

std::vector<std::string> FolderProblem::tiny_inputs(std::size_t most_cases) const {
  return facts().makes_inputs ? maker_.tiny_inputs(most_cases) : std::vector<std::string>();
}

Simplifications FolderProblem::simplifications(std::string_view input) const {
  return facts().makes_inputs ? maker_.simplifications(input) : Simplifications();
}

std::vector<Test> FolderProblem::samples() const {
  std::vector<Test> samples;
  for (const Test* sample : samples_among(layout_, inputs_.tests())) {
    Test test = layout_.references.empty() ? *sample : with_answer(*sample);
    if (test.answer) samples.push_back(std::move(test));
  }
  return samples;
}

std::vector<std::function<std::optional<Test>()>> FolderProblem::suite(
    const SuiteOptions& options) const {
  std::vector<std::function<std::optional<Test>()>> makers;
  for (const Test& test : inputs_.tests()) {
    if (test.answer || !layout_.references.empty())
      makers.emplace_back([this, &test] { return with_answer(test); });
  }
  if (makers.empty()) static_cast<void>(reference_.program());
  if (makers.empty() && !facts().makes_inputs) {
    throw FaultyProblem(tr(
        "{folder} has no inputs. Describe the input in format.txt, or put a sample in tests/1.in.",
        {{"folder", layout_.root.string()}}));
  }
  if (!facts().makes_inputs) return makers;
  for (PlannedTest& planned : plan_suite(inputs_, maker_, options.seed)) {
    // An exported suite comes back as stored tests with these very names.
    while (std::ranges::count(inputs_.tests(), planned.name, &Test::name) > 0)
      planned.name += "-new";
    makers.emplace_back([this, plan = std::move(planned)]() -> std::optional<Test> {
      auto input = plan.input();
      if (!input || stored_test_with(*input) != nullptr) return std::nullopt;
      return with_answer(
          {.input = std::move(*input), .name = plan.name, .description = plan.description});
    });
  }
  return makers;
}

Materials FolderProblem::materials() const {
  auto [title, markdown] = statement_of(layout_);
  Materials materials{
      .title = layout_.title.empty() && !title.empty() ? title : facts().title,
      .statement = std::move(markdown),
      .comparison = outputs_.comparison(outputs_.flags()),
  };
  if (!layout_.references.empty()) materials.reference = source_of(layout_.references.front());
  if (const auto file = layout_.root / "format.txt"; is_regular_file(file))
    materials.format_text = read_plain_text(file);
  if (!layout_.validators.empty()) {
    materials.validator = source_of(layout_.validators.front());
    materials.validator_flags = inputs_.validators().first_flags();
  }
  if (layout_.checker) {
    materials.checker = source_of(*layout_.checker);
    materials.checker_is_kattis = layout_.checker->in_kattis_style;
    materials.checker_flags = outputs_.flags();
  }
  for (const auto& [files, verdict] : layout_.wrong_programs)
    materials.wrong_programs.push_back({source_of(files), verdict});
  return materials;
}

}  // namespace prunery::folder
