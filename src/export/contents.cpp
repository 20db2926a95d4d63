#include "export/contents.hpp"

#include <algorithm>
#include <set>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {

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
                        static_cast<std::int64_t>(contents.unanswered)));
  }
  for (const Finding& finding : contents.problem.tests().unchecked())
    gaps.push_back(finding.message);
  const run::Program* const reference = contents.problem.answers().reference();
  if (reference != nullptr && contents.limits.io.kind == run::Io::Kind::either &&
      std::ranges::count(reference->notes, "file_io", &Finding::id) > 0) {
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

}  // namespace prunery::package
