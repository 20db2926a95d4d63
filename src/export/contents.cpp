#include "export/contents.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "text/text.hpp"

namespace prunery::package {
namespace {

constexpr std::int64_t hydro_total_ms = 60'000;
constexpr std::int64_t hydro_most_tests = 100;

/// A test this short takes no time, so several can share one time limit.
constexpr std::size_t small_test_bytes = 8 << 10;

/// The two as one test, if that is legal.
std::optional<Test> joined_tests(const Problem& problem, const Test& first, const Test& second) {
  std::vector<std::string> cases = problem.inputs().split(first.input);
  std::ranges::move(problem.inputs().split(second.input), std::back_inserter(cases));
  if (cases.size() > problem.facts().most_cases) return std::nullopt;
  Test test{
      .input = problem.inputs().join(cases), .name = first.name, .description = "Small cases"};
  if (!problem.inputs().is_legal(test.input)) return std::nullopt;
  test.answer = problem.answers().answer(test.input, 1).answer;
  return test.answer ? std::optional(std::move(test)) : std::nullopt;
}

/// A suite starts with its small tests.
void join_small_tests(const Problem& problem, std::vector<Test>& tests, std::size_t room) {
  for (std::size_t at = 0; tests.size() > room && at + 1 < tests.size();) {
    if (tests[at + 1].input.size() > small_test_bytes) return;
    if (std::optional<Test> both = joined_tests(problem, tests[at], tests[at + 1])) {
      tests[at] = std::move(*both);
      tests.erase(tests.begin() + static_cast<std::ptrdiff_t>(at) + 1);
    } else {
      ++at;
    }
  }
}

}  // namespace

std::string Contents::language_code() const {
  // In UTF-8 a Chinese character starts with one of these bytes. It says as much as a short word.
  const auto chinese = std::ranges::count_if(
      materials.statement, [](unsigned char byte) { return byte >= 0xE4 && byte <= 0xE9; });
  return 2 * chinese > std::ssize(words_of(materials.statement)) ? "zh" : "en";
}

std::optional<std::string> Contents::io_file_name() const {
  const run::Io& io = problem.facts().limits.io;
  return io.kind == run::Io::Kind::files ? std::optional(io.name) : std::nullopt;
}

bool Contents::any_test(const std::function<bool(const Test&)>& holds) const {
  return std::ranges::any_of(samples, holds) || std::ranges::any_of(secret, holds);
}

Contents gather(const Problem& problem, const run::Limits& limits, std::uint64_t seed) {
  problem.tests().prepare();
  Contents contents{problem, problem.materials(), limits, seed};
  const std::vector<Test> samples = problem.tests().samples();
  const std::vector<Test> suite = make_suite(problem, {.seed = seed});
  std::set<std::string_view> inputs;
  const auto take = [&](const std::vector<Test>& from, std::vector<Test>& to) {
    for (const Test& test : from) {
      // The verifiers warn of two tests with one input.
      if (!is_surely_legal(problem, test) || !inputs.insert(test.input).second) continue;
      if (test.answer) {
        to.push_back(test);
      } else {
        ++contents.unanswered;
      }
    }
  };
  take(samples, contents.samples);
  take(suite, contents.secret);
  if (contents.samples.empty() && contents.secret.empty()) {
    throw std::invalid_argument(
        tr("{problem} has no test that is known to be legal and has an answer. Add tests, or "
           "check format.txt and delete its line `draft`.",
           {{"problem", problem.facts().name}}));
  }
  if (limits.memory_kb != problem.facts().limits.memory_kb) {
    // With other room, such a program may run out of time first.
    std::erase_if(contents.materials.wrong_programs,
                  [](const auto& program) { return program.verdict == Verdict::memory_limit; });
  }
  return contents;
}

std::vector<std::string> gaps_in(const Contents& contents) {
  std::vector<std::string> gaps;
  if (contents.is_draft()) {
    gaps.push_back(
        tr("The input format is still a draft, so only the stored tests are exported. "
           "Check format.txt and delete its line `draft` to get generated tests too."));
  }
  if (contents.unanswered > 0) {
    gaps.push_back(tr_n("{count} test is left out, because the reference gave no answer to it.",
                        "{count} tests are left out, because the reference gave no answer to them.",
                        contents.unanswered));
  }
  for (const Finding& finding : contents.problem.tests().unchecked())
    gaps.push_back(finding.message);
  const run::Program* const reference = contents.problem.answers().reference();
  if (reference != nullptr && contents.limits.io.kind == run::Io::Kind::either &&
      contains(reference->notes, "file_io", &Finding::id)) {
    gaps.push_back(
        tr("The reference reads and writes files, but the package uses standard input and output. "
           "Set `io:` in problem.yaml, or change the reference."));
  }
  if (contents.secret.empty()) gaps.push_back(tr("The samples are the only tests."));
  if (trimmed_end(contents.materials.statement).empty()) {
    gaps.push_back(tr("There is no statement. Write one in statement.md."));
  }
  return gaps;
}

void fit_into_hydro(Contents& contents, std::int64_t ms_per_test,
                    std::vector<std::string>& warnings) {
  const std::int64_t most = std::min(hydro_total_ms / ms_per_test, hydro_most_tests);
  if (std::ssize(contents.samples) + std::ssize(contents.secret) <= most) return;
  const std::int64_t stored =
      std::ssize(contents.samples) + std::ranges::count_if(contents.secret, &Test::stored);
  // The first generated test and the last are the least that still makes a suite.
  const std::int64_t generated_count =
      std::ssize(contents.samples) + std::ssize(contents.secret) - stored;
  if (stored + std::min<std::int64_t>(generated_count, 2) > most) {
    warnings.push_back(
        tr("Hydro runs at most {most} tests at this time limit, and {problem} has "
           "more. For Hydro, raise its total_time_limit.",
           {{"most", most}, {"problem", contents.problem.facts().name}}));
    return;
  }
  std::vector<Test> generated;
  std::vector<Test> kept;
  for (Test& test : contents.secret) (test.stored ? kept : generated).push_back(std::move(test));
  const std::size_t room = most - stored;
  if (contents.problem.facts().most_cases > 1) join_small_tests(contents.problem, generated, room);
  for (std::size_t step = 0; step < room; ++step) {
    kept.push_back(std::move(generated[step * (generated.size() - 1) / (room - 1)]));
  }
  contents.secret = std::move(kept);
  if (generated.size() == room) return;
  warnings.push_back(
      tr_n("{count} generated test of {problem} is left out, because Hydro runs at most {most} "
           "tests at this time limit.",
           "{count} generated tests of {problem} are left out, because Hydro runs at most {most} "
           "tests at this time limit.",
           generated.size() - room, {{"most", most}, {"problem", contents.problem.facts().name}}));
}

}  // namespace prunery::package
