#include "problem/folder/output_rules.hpp"

#include <re2/re2.h>

#include <cmath>

#include "text/messages.hpp"

namespace prunery::folder {
namespace {

struct CheckerRun {
  Ruling ruling;
  std::optional<double> score;  ///< If it gave one, the ruling rests on what the answer scores.
};

/// The files have the names that SYZOJ's checkers open.
Flags checker_arguments(Convention convention, Flags flags) {
  if (convention == Convention::hustoj) return {"input", "answer", "user_out"};
  if (convention == Convention::lemon)
    return {"input", "user_out", "answer", "100", "score", "judgemessage.txt"};
  if (convention != Convention::kattis) return {"input", "user_out", "answer"};
  flags.insert(flags.begin(), {"input", "answer", "./"});
  return flags;
}

Ruling::Kind meaning_of(int status, Convention convention) {
  if (status == (convention == Convention::kattis ? 42 : 0)) return Ruling::Kind::right;
  // testlib has 4 for more output after the answer, and 8 for too little.
  const bool says_no = convention == Convention::kattis
                           ? status == 43
                           : convention == Convention::hustoj || status == 1 || status == 2 ||
                                 status == 4 || status == 8;
  return says_no ? Ruling::Kind::wrong : Ruling::Kind::undecided;
}

CheckerRun run_checker(const run::Runner& runner, const run::Program& checker,
                       Convention convention, const Flags& flags, std::string_view input,
                       std::string_view output, std::string_view answer) {
  static const RE2 testlib_score(R"((?:^|\n)(?:points |partially correct \()(-?[\d.]+))");
  static const RE2 bare_score(R"(^\s*(-?[\d.]+))");
  const bool is_kattis = convention == Convention::kattis;
  run::Outcome outcome =
      run::run_program(runner, checker, is_kattis ? output : "",
                       {.limits = tool_limits,
                        .start = run::Start::copy,
                        .arguments = checker_arguments(convention, flags),
                        .files = {{"input", std::string(input)},
                                  {"user_out", std::string(is_kattis ? "" : output)},
                                  {"answer", std::string(answer)}},
                        .wanted = {"judgemessage.txt", "score"}});
  outcome.errors += outcome.files["judgemessage.txt"];
  if (!ended_by_itself(outcome)) return {{Ruling::Kind::undecided, how_it_ended(outcome)}};
  const std::string words = glimpse(outcome.errors.empty() ? outcome.output : outcome.errors);
  const bool gives_score = convention == Convention::lemon || convention == Convention::syzoj;
  const std::string& scored =
      convention == Convention::lemon ? outcome.files["score"] : outcome.output;
  if (double score = 0;
      gives_score ? RE2::PartialMatch(scored, bare_score, &score)
                  : !is_kattis && RE2::PartialMatch(outcome.errors, testlib_score, &score))
    return {{Ruling::Kind::wrong, words}, score};
  const Ruling::Kind kind =
      gives_score ? Ruling::Kind::undecided : meaning_of(outcome.exit_status, convention);
  return {{kind, kind == Ruling::Kind::undecided ? how_it_ended(outcome) : words}};
}

}  // namespace

void OutputRules::build() const {
  if (folder_.layout.checker) {
    *checker_;
    return;
  }
  comparison_for(*flags_);
  for (const auto& [test, flags] : *other_flags_) comparison_for(flags);
}

/// The two conventions swap the output and the answer. The place where an empty file is rejected is
/// the output's.
Convention OutputRules::checkers_convention() const {
  const ProgramFiles& checker = *folder_.layout.checker;
  if (checker.convention != Convention::hustoj_or_testlib) return checker.convention;
  for (const Test* test : inputs_.samples()) {
    if (!test->answer) continue;
    const auto passes_nothing = [&](Convention convention) {
      return run_checker(folder_.runner, *checker_, convention, {}, test->input, "", *test->answer)
                 .ruling.kind == Ruling::Kind::right;
    };
    const bool fails_as_hustoj = passes_nothing(Convention::hustoj);
    if (fails_as_hustoj != passes_nothing(Convention::testlib))
      return fails_as_hustoj ? Convention::testlib : Convention::hustoj;
  }
  folder_.warn(tr(
      "{file} is run as HUSTOJ runs it, with the files INPUT ANSWER OUTPUT. If it wants INPUT "
      "OUTPUT ANSWER, rename it to {name}.",
      {{"file", checker.main.string()}, {"name", "checker" + checker.main.extension().string()}}));
  return Convention::hustoj;
}

std::map<const Test*, Flags> OutputRules::tests_with_other_flags() const {
  std::map<const Test*, Flags> found;
  if (!folder_.layout.is_package) return found;
  for (const Test& test : inputs_.tests()) {
    Flags own = checker_flags_for(folder_.layout, test.name);
    if (own != *flags_) found.emplace(&test, std::move(own));
  }
  return found;
}

format::Comparison OutputRules::comparison(const Flags& flags) const {
  const format::Description* const description = inputs_.description();
  const format::Comparison described =
      description != nullptr ? description->comparison() : format::Comparison();
  const bool is_stated =
      inputs_.is_described() &&
      (described.absolute_error || described.unit != format::Comparison::Unit::tokens);
  const bool has_flags = folder_.layout.is_package || !flags.empty();
  return !is_stated && has_flags && !folder_.layout.checker ? comparison_for(flags) : described;
}

Ruling OutputRules::check(std::string_view input, std::string_view output,
                          std::string_view answer) const {
  const auto other =
      other_flags_->empty() ? other_flags_->end() : other_flags_->find(inputs_.test_with(input));
  const Flags& flags = other == other_flags_->end() ? *flags_ : other->second;
  if (!folder_.layout.checker)
    return {format::same_output(comparison(flags), output, answer) ? Ruling::Kind::right
                                                                   : Ruling::Kind::wrong};
  const auto run_on = [&](std::string_view text) {
    return run_checker(folder_.runner, *checker_, *convention_, flags, input, text, answer);
  };
  auto [ruling, score] = run_on(output);
  // Judges scale scores in many ways, but full marks are what the answer itself gets.
  if (score > 0 && (output == answer || score >= run_on(answer).score.value_or(INFINITY)))
    ruling.kind = Ruling::Kind::right;
  return ruling;
}

}  // namespace prunery::folder
