#include "classroom/assignment.hpp"

#include <array>
#include <map>
#include <set>

#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

/// Holds each text's length and hash, so it stays short however large the tests are.
class Fingerprint {
 public:
  void add(std::string_view part) {
    text += fmt::format("{:x}:{:x} ", part.size(), std::hash<std::string_view>()(part));
  }

  void add(const std::optional<SourceFile>& program) {
    add(program ? std::string_view(program->name) : "");
    if (!program) return;
    add(program->text);
    for (const auto& [name, companion] : program->companions)
      add(fmt::format("{}\n{}", name, companion));
  }

  std::string text;
};

std::string fingerprint_of(const Assignment& assignment) {
  const Materials materials = assignment.problem->materials();
  const format::Comparison& comparison = materials.comparison;
  Fingerprint whole;
  whole.add(fmt::format("{} {} {} {} {} {} {} {} {} {}", assignment.name, assignment.limits.cpu_ms,
                        assignment.limits.memory_kb, static_cast<int>(comparison.unit),
                        comparison.ignore_case, comparison.absolute_error.value_or(-1),
                        comparison.relative_error.value_or(-1), materials.checker_is_kattis,
                        joined(materials.validator_flags, " "),
                        joined(materials.checker_flags, " ")));
  const Facts& facts = assignment.problem->facts();
  whole.add(fmt::format("{} {} {}", static_cast<int>(assignment.limits.io.kind),
                        assignment.limits.io.name, facts.has_judges_tests));
  for (const fs::path& companion : facts.companions)
    whole.add(fs::is_regular_file(companion) ? read_whole(companion) : "");
  whole.add(materials.format_text.value_or(""));
  for (const auto* program : {&materials.reference, &materials.validator, &materials.checker}) {
    whole.add(*program);
  }
  for (const auto* tests : {&assignment.samples, &assignment.tests}) {
    Fingerprint part;
    for (const Test& test : *tests) {
      part.add(test.name);
      part.add(test.input);
      part.add(test.answer ? '=' + *test.answer : "");
    }
    whole.add(part.text);
  }
  return whole.text;
}

/// The ways in which people write these names.
std::set<std::string> spellings(std::span<const std::string> names) {
  constexpr std::size_t shortest_number = 3;
  std::set<std::string> all;
  for (const std::string& name : names) {
    const std::string lower = lower_case(name);
    for (const std::string_view gap : {"", " ", "_", "-"}) all.insert(joined(words_of(lower), gap));
    // A judge's number may stand alone, or after the P that Luogu puts before it.
    const std::string number = name.substr(name.find_last_not_of("0123456789") + 1);
    if (number.size() >= shortest_number) all.insert({number, 'p' + number});
  }
  all.erase("");
  return all;
}

/// The last part of what the user typed, without the extension of a package or a statement.
std::string short_name_of(const Problem& problem) {
  fs::path path = fs::absolute(problem.facts().name).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  return (fs::is_regular_file(path) ? path.stem() : path.filename()).string();
}

}  // namespace

std::vector<Aliases> aliases_of(std::span<const Assignment> assignments,
                                std::span<const std::vector<std::string>> other_problems) {
  std::vector<Aliases> aliases(assignments.size() + other_problems.size());
  std::set<std::string> taken;
  // A name that two problems claim at once says nothing of a file.
  const auto share_out = [&](std::size_t first, std::size_t count, const auto& names_of) {
    std::map<std::string, std::vector<std::size_t>> claims;
    for (std::size_t index = 0; index < count; ++index) {
      for (const std::string& alias : spellings(names_of(index)))
        claims[alias].push_back(first + index);
    }
    for (const auto& [alias, problems] : claims) {
      if (taken.insert(alias).second && problems.size() == 1)
        aliases[problems.front()].push_back(alias);
    }
  };
  share_out(0, assignments.size(),
            [&](std::size_t index) { return std::array{assignments[index].name}; });
  share_out(0, assignments.size(), [&](std::size_t index) {
    const Problem& problem = *assignments[index].problem;
    return std::array{problem.facts().title, problem.materials().title};
  });
  share_out(0, assignments.size(),
            [&](std::size_t index) { return assignments[index].other_names; });
  share_out(assignments.size(), other_problems.size(),
            [&](std::size_t index) { return other_problems[index]; });
  return aliases;
}

Assignment set_assignment(std::unique_ptr<Problem> problem, const run::Limits& limits,
                          std::uint64_t seed) {
  problem->tests().prepare();
  Assignment assignment{
      .name = short_name_of(*problem), .limits = limits, .samples = problem->tests().samples()};
  assignment.tests = make_suite(*problem, {.seed = seed});
  bool can_be_passed = false;
  for (const Test& test : assignment.tests) {
    const bool is_legal = is_usable(*problem, test) && is_surely_legal(*problem, test);
    assignment.is_legal.push_back(is_legal);
    can_be_passed |= is_legal && test.answer;
    // The judge's own data gives a plain AC, which must be full marks.
    assignment.total += is_legal && (test.answer || !problem->facts().has_judges_tests) ? 1 : 0;
  }
  if (!can_be_passed) {
    throw std::invalid_argument(
        tr("{problem} has no test that is known to be legal and has an answer. Add tests, or "
           "check format.txt and delete its line `draft`.",
           {{"problem", assignment.name}}));
  }
  assignment.problem = std::move(problem);
  assignment.fingerprint = fingerprint_of(assignment);
  return assignment;
}

}  // namespace prunery::classroom
