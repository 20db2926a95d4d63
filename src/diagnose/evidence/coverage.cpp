#include <algorithm>
#include <cmath>
#include <map>

#include "diagnose/evidence/evidence.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// About a tenth of a second.
constexpr std::int64_t steps_for_coverage = 20'000'000;
constexpr std::size_t longest_traced_bytes = 20'000;
constexpr std::size_t most_passing_runs = 70;

void add_if_traceable(const Problem& problem, const Test& test, std::vector<const Test*>& tests) {
  if (test.answer && test.input.size() <= longest_traced_bytes &&
      (test.stored || problem.inputs().is_legal(test.input)))
    tests.push_back(&test);
}

bool is_code(const Clause& clause) {
  return clause.runs && clause.kind != Clause::Kind::block &&
         clause.kind != Clause::Kind::function && clause.kind != Clause::Kind::other;
}

}  // namespace

bool Coverage::reaches(int clause) const {
  return failing.empty() || failing[0].trace.hits.empty() || failing[0].trace.hits[clause] > 0;
}

bool Coverage::reaches_line(const Code& code, int line) const {
  // The innermost clause that holds the line speaks for it.
  int innermost = none;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (clause.line == line && (!clause.runs || reaches(at))) return true;
    if (clause.runs && clause.line <= line && line <= code.line_at(clause.span.end)) innermost = at;
  }
  return innermost == none || reaches(innermost);
}

Coverage cover(const engine::Submission& submission, const Code& code, const Symptoms& symptoms,
               const Deadline& deadline) {
  const engine::Shrunk& shrunk = symptoms.shrunk;
  std::vector<const Test*> tests = {&shrunk.failure.test};
  for (const Test& test : shrunk.other_failures) add_if_traceable(submission.problem, test, tests);
  if (symptoms.as_found.test.input != shrunk.failure.test.input)
    add_if_traceable(submission.problem, symptoms.as_found.test, tests);
  const std::size_t known_failing = tests.size();
  for (const Test& test : symptoms.passed) add_if_traceable(submission.problem, test, tests);
  for (const Test& test : shrunk.near_misses) {
    if (tests.size() < known_failing + most_passing_runs)
      add_if_traceable(submission.problem, test, tests);
  }
  std::vector<Trial> trials;
  trials.reserve(tests.size());
  for (const Test* test : tests)
    trials.push_back({test, trials.empty() ? steps_for_coverage : steps_for_coverage / 10});
  const auto variants = make_variants(submission, code, {});
  std::vector<Trace> traces =
      variants ? variants->run(trials, deadline) : std::vector<Trace>(trials.size());
  Coverage coverage;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (index > 0 && traces[index].ran_out) continue;
    // A test of the other kind here depends on the optimiser, or on memory that was never set.
    if (index == 0 || (index < known_failing && !traces[index].passed))
      coverage.failing.push_back({tests[index], std::move(traces[index])});
    else if (index >= known_failing && traces[index].passed)
      coverage.passing.push_back({tests[index], std::move(traces[index])});
  }
  return coverage;
}

Clues coverage_clues(const Code& code, const Coverage& coverage) {
  constexpr std::size_t fewest_passing_runs = 3;
  constexpr double highest_passing_share = 0.7;
  if (coverage.passing.size() < fewest_passing_runs || coverage.failing[0].trace.hits.empty())
    return {};
  std::map<int, Clue> by_line;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (!is_code(clause) || !coverage.reaches(at)) continue;
    const auto reached = [&](const Coverage::Run& run) {
      return !run.trace.hits.empty() && run.trace.hits[at] > 0;
    };
    const auto failing = std::ranges::count_if(coverage.failing, reached);
    const auto passing = std::ranges::count_if(coverage.passing, reached);
    const double failing_share =
        static_cast<double>(failing) / static_cast<double>(coverage.failing.size());
    const double passing_share =
        static_cast<double>(passing) / static_cast<double>(coverage.passing.size());
    if (passing_share > highest_passing_share * failing_share) continue;
    const double score =
        weight::only_in_failing_runs * failing_share * std::pow(1 - passing_share, 2);
    const auto note = [&](int line, double weight, std::string_view message) {
      if (weight > by_line[line].weight) {
        by_line[line] = {line, weight,
                         tr(message, {{"failing", failing},
                                      {"all_failing", coverage.failing.size()},
                                      {"passing", passing},
                                      {"all_passing", coverage.passing.size()}})};
      }
    };
    note(clause.line, score,
         translatable("This line runs in {failing} of {all_failing} failing runs, but in only "
                      "{passing} of {all_passing} passing runs."));
    // The fault is as often in the condition that leads there.
    if (const int guard = code.around(at, Clause::Kind::branch); guard != none) {
      note(code.clauses[guard].line, 0.95 * score,
           translatable("This condition leads to code that runs in {failing} of {all_failing} "
                        "failing runs, but in only {passing} of {all_passing} passing runs."));
    }
  }
  Clues clues;
  for (auto& [line, clue] : by_line) clues.push_back(std::move(clue));
  return clues;
}

Clues time_clues(const Code& code, const Coverage& coverage) {
  const Trace& trace = coverage.failing[0].trace;
  if (!trace.ran_out || trace.hits.empty()) return {};
  const std::int64_t most_hits = std::ranges::max(trace.hits);
  int hottest = none;
  int longest_loop = none;
  std::int64_t most_rounds = 0;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (is_code(clause) && (hottest == none || trace.hits[at] > trace.hits[hottest])) hottest = at;
    if (clause.kind != Clause::Kind::loop || clause.children.empty() || trace.hits[at] == 0)
      continue;
    const std::int64_t rounds = trace.hits[clause.children[0]] / trace.hits[at];
    if (rounds > most_rounds) std::tie(longest_loop, most_rounds) = std::pair(at, rounds);
  }
  if (hottest == none) return {};
  Clues clues;
  // One loop, entered a few times, that makes up a fair part of all the steps.
  constexpr std::int64_t least_share_of_endless_loop = 300;
  if (longest_loop != none && most_rounds * least_share_of_endless_loop > most_hits) {
    clues.push_back({code.clauses[longest_loop].line, weight::endless_loop,
                     tr("This loop had gone round about {count} times when the run was stopped. "
                        "Check that it ends.",
                        {{"count", with_commas(most_rounds)}})});
  }
  const int loop = code.around(hottest, Clause::Kind::loop);
  const bool in_same_function = loop != none && code.around(loop, Clause::Kind::function) ==
                                                    code.around(hottest, Clause::Kind::function);
  clues.push_back({code.clauses[in_same_function ? loop : hottest].line, weight::hot_spot,
                   tr("The time goes here: this code had run {count} times when the run was "
                      "stopped, and no other more often.",
                      {{"count", with_commas(trace.hits[hottest])}})});
  return clues;
}

}  // namespace prunery::diagnose
