#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>

#include "diagnose/evidence/evidence.hpp"
#include "engine/cases.hpp"
#include "engine/ordered_search.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// For a run that may never end: about a tenth of a second.
constexpr std::int64_t steps_for_endless_run = 20'000'000;
/// For one that is known to end, and may set up a large table first.
constexpr std::int64_t steps_for_whole_run = 400'000'000;
/// For the other tests, beyond twice the steps of that one.
constexpr std::int64_t steps_for_other_tests = 2'000'000;
/// Counters and no optimisation make a program so many times as slow.
constexpr std::int64_t slowdown = 4;
constexpr std::size_t longest_traced_bytes = 20'000;
/// Tests of each outcome are traced for so much work, but there are at least and at most so many.
constexpr engine::Work work_for_other_tests = 1'500;
constexpr engine::Work fewest_traced_runs = 3;
constexpr engine::Work most_traced_runs = 70;

void add_if_traceable(const Problem& problem, const Test& test, std::vector<const Test*>& tests) {
  if (test.answer && test.input.size() <= longest_traced_bytes &&
      (test.stored || problem.inputs().is_legal(test.input)))
    tests.push_back(&test);
}

/// First those that are known to fail, then those known to pass, then the rest.
struct OtherTests {
  std::span<const Test* const> all;
  std::size_t failing = 0;
  std::size_t known = 0;
};

void trace_others(const engine::Submission& submission, const Variants& variants, OtherTests tests,
                  const Deadline& deadline, Coverage& coverage) {
  const Trace shown = coverage.shown();
  const std::int64_t steps = (shown.ran_out ? 0 : 2 * shown.steps) + steps_for_other_tests;
  std::vector<Trace> traces(tests.all.size());
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    if (variants.works())
      traces[index] = variants.run({tests.all[index], steps, slowdown * submission.limits.cpu_ms,
                                    submission.limits.memory_kb},
                                   none);
    return {traces[index].work};
  };
  const auto take = [&](std::size_t index, const engine::Attempt&) {
    const Test* const test = tests.all[index];
    const bool passed = index < tests.known ? index >= tests.failing : traces[index].passed;
    // A test that now ends otherwise depends on the optimiser, or on memory that was never set.
    const bool is_steady = !traces[index].ran_out && traces[index].passed == passed;
    if ((is_steady || !variants.works()) &&
        (passed || index < tests.known || submission.may_blame(test->input)))
      (passed ? coverage.passing : coverage.failing).push_back({test, std::move(traces[index])});
    return true;
  };
  engine::Work work =
      work_for_other_tests + 2 * fewest_traced_runs * (shown.ran_out ? 0 : shown.work);
  engine::search_in_order(tests.all.size(), work, deadline, attempt, take);
}

bool is_code(const Clause& clause) {
  return clause.runs && clause.kind != Clause::Kind::block &&
         clause.kind != Clause::Kind::function && clause.kind != Clause::Kind::other;
}

/// A reader's loop over blanks is idle on clean input.
bool skips_letters(const Code& code, const Clause& loop) {
  return loop.condition != none &&
         std::ranges::any_of(tokens_of(code.text(loop.condition), *code.dialect),
                             [](const Token& token) {
                               return token.kind == Token::Kind::letter ||
                                      is_among(token.text, "isdigit isspace isalpha isgraph");
                             });
}

void add_words(const Code& code, Span span, std::set<std::string_view>& words) {
  for (const Token& token : tokens_of(code.text(span), *code.dialect)) words.insert(token.text);
}

std::vector<bool> reached_clauses(const Code& code, const std::vector<std::int64_t>& hits) {
  std::vector<bool> reached(code.clauses.size());
  std::set<std::string_view> named;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    const bool has_counter = clause.kind != Clause::Kind::other || code.dialect->indents();
    const bool is_entered = clause.kind == Clause::Kind::function && !clause.children.empty() &&
                            hits[clause.children[0]] > 0;
    reached[at] = hits[at] > 0 || is_entered ||
                  (!has_counter && clause.parent != none && reached[clause.parent]);
    if (!reached[at]) continue;
    const std::size_t end =
        clause.children.empty() ? clause.span.end : code.clauses[clause.children[0]].span.begin;
    add_words(code, {clause.span.begin, end}, named);
  }
  // From the end, since a macro or a global may name earlier ones.
  std::multimap<int, const Variable*> declared;
  for (const Variable& variable : code.variables) declared.emplace(variable.clause, &variable);
  for (const Clause::Kind kind : {Clause::Kind::declaration, Clause::Kind::macro}) {
    for (int at = static_cast<int>(code.clauses.size()) - 1; at >= 0; --at) {
      const Clause& clause = code.clauses[at];
      if (clause.kind != kind || clause.runs) continue;
      const auto [first, last] = declared.equal_range(at);
      reached[at] = kind == Clause::Kind::macro ? named.contains(code.keyword(at))
                                                : std::any_of(first, last, [&](const auto& each) {
                                                    return named.contains(each.second->name);
                                                  });
      for (const int child : clause.children) reached[child] = reached[at];
      if (reached[at]) add_words(code, clause.span, named);
    }
  }
  return reached;
}

}  // namespace

bool Coverage::reaches_line(const Code& code, int line) const {
  // The innermost clause that holds the line speaks for it.
  int innermost = none;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (clause.line == line && (!clause.runs || reached[at])) return true;
    if (clause.runs && clause.line <= line && line <= code.line_at(clause.span.end)) innermost = at;
  }
  return innermost == none || reached[innermost];
}

Coverage cover(const engine::Submission& submission, const Code& code, const Symptoms& symptoms,
               const Deadline& deadline) {
  const engine::Shrunk& shrunk = symptoms.shrunk;
  Coverage coverage{.failing = {{&shrunk.failure.test}},
                    .reached = std::vector<bool>(code.clauses.size(), true)};
  const Variants variants(submission, code, {}, deadline);
  const bool ends = shrunk.failure.outcome.verdict == Verdict::wrong_answer;
  const std::int64_t cpu_ms = submission.limits.cpu_ms * (ends ? slowdown : 1);
  Trace& shown = coverage.failing[0].trace;
  if (variants.works())
    shown = variants.run({&shrunk.failure.test, ends ? steps_for_whole_run : steps_for_endless_run,
                          cpu_ms, submission.limits.memory_kb},
                         none);
  if (!shown.hits.empty() && !(ends && shown.ran_out))
    coverage.reached = reached_clauses(code, shown.hits);

  std::vector<const Test*> tests;
  for (const Test& test : shrunk.other_failures) add_if_traceable(submission.problem, test, tests);
  if (symptoms.as_found.test.input != shrunk.failure.test.input)
    add_if_traceable(submission.problem, symptoms.as_found.test, tests);
  const std::int64_t usual_steps = shown.ran_out ? 0 : shown.steps;
  const auto most = static_cast<std::size_t>(
      std::clamp(work_for_other_tests / (1 + usual_steps / engine::budget::steps_per_work),
                 fewest_traced_runs, most_traced_runs));
  tests.resize(std::min(tests.size(), most));
  const std::size_t known_failing = tests.size();
  for (const Test& test : symptoms.passed) add_if_traceable(submission.problem, test, tests);
  for (const Test& test : shrunk.near_misses) add_if_traceable(submission.problem, test, tests);
  tests.resize(std::min(tests.size(), known_failing + most));
  const std::size_t known = tests.size();
  if (variants.works() && known < most) {
    // The program failed before it had passed much.
    coverage.more_tests = submission.problem.tests().samples();
    std::ranges::move(
        engine::small_tests(submission, {.draws = most - known, .most_work = work_for_other_tests},
                            deadline),
        std::back_inserter(coverage.more_tests));
    for (const Test& test : coverage.more_tests) {
      const auto is_same = [&](const Test* other) { return other->input == test.input; };
      if (!is_same(&shrunk.failure.test) && std::ranges::none_of(tests, is_same))
        add_if_traceable(submission.problem, test, tests);
    }
  }

  trace_others(submission, variants, {tests, known_failing, known}, deadline, coverage);
  return coverage;
}

Findings coverage_findings(const Code& code, const Coverage& coverage) {
  constexpr std::size_t fewest_passing_runs = 3;
  constexpr double highest_passing_share = 0.7;
  if (coverage.passing.size() < fewest_passing_runs || coverage.shown().hits.empty()) return {};
  std::map<int, Finding> by_line;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (!is_code(clause) || !coverage.reached[at]) continue;
    const auto reached = [&](const Coverage::Run& run) {
      return !run.trace.hits.empty() && run.trace.hits[at] > 0;
    };
    const auto failing = std::ranges::count_if(coverage.failing, reached);
    const auto passing = std::ranges::count_if(coverage.passing, reached);
    const double failing_share =
        static_cast<double>(failing) / static_cast<double>(coverage.failing.size());
    const double passing_share =
        static_cast<double>(passing) / static_cast<double>(coverage.passing.size());
    // The clauses of a block run together, so its first speaks for them all.
    const int previous = code.sibling(at, -1);
    if (passing_share > highest_passing_share * failing_share ||
        (previous != none && code.clauses[previous].children.empty()))
      continue;
    const double score =
        weight::only_in_failing_runs * failing_share * std::pow(1 - passing_share, 2);
    const auto note = [&](int line, double weight, std::string_view message) {
      if (weight > by_line[line].weight) {
        by_line[line] = {"in_failing_runs",
                         tr(message, {{"failing", failing},
                                      {"all_failing", coverage.failing.size()},
                                      {"passing", passing},
                                      {"all_passing", coverage.passing.size()}}),
                         line, weight};
      }
    };
    note(clause.line, score,
         translatable("This line runs in {failing} of {all_failing} failing runs, and in "
                      "{passing} of {all_passing} passing runs."));
    // The fault is as often in the condition that leads there.
    if (const int guard = code.around(at, Clause::Kind::branch); guard != none) {
      note(code.clauses[guard].line, 0.95 * score,
           translatable("This condition leads to code that runs in {failing} of {all_failing} "
                        "failing runs, and in {passing} of {all_passing} passing runs."));
    }
  }
  Findings findings;
  for (auto& [line, finding] : by_line) findings.push_back(std::move(finding));
  return findings;
}

Findings idle_loops(const Code& code, const Coverage& coverage) {
  constexpr std::size_t fewest_runs = 20;
  const std::size_t runs = coverage.failing.size() + coverage.passing.size();
  if (runs < fewest_runs || coverage.shown().hits.empty()) return {};
  Findings findings;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& loop = code.clauses[at];
    if (loop.kind != Clause::Kind::loop || loop.children.empty() || coverage.shown().hits[at] == 0)
      continue;
    const auto enters = [&](const Coverage::Run& run) {
      return run.trace.hits.empty() || run.trace.hits[loop.children[0]] > 0;
    };
    if (std::ranges::any_of(coverage.failing, enters) ||
        std::ranges::any_of(coverage.passing, enters) || skips_letters(code, loop))
      continue;
    findings.push_back(
        {"idle_loop",
         tr("This loop did not go round even once, in any of {count} runs.", {{"count", runs}}),
         loop.line, weight::idle_loop});
  }
  return findings;
}

Findings time_findings(const Code& code, const Coverage& coverage) {
  const Trace& trace = coverage.shown();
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
  Findings findings;
  // One loop, entered a few times, that makes up a fair part of all the steps.
  constexpr std::int64_t least_share_of_endless_loop = 300;
  if (longest_loop != none && most_rounds * least_share_of_endless_loop > most_hits) {
    findings.push_back({"endless_loop",
                        tr("This loop had gone round about {count} times when the run was stopped. "
                           "Check that it ends.",
                           {{"count", with_commas(most_rounds)}}),
                        code.clauses[longest_loop].line, weight::endless_loop});
  }
  const int loop = code.around(hottest, Clause::Kind::loop);
  findings.push_back({"hot_spot",
                      tr("The time goes here: this code had run {count} times when the run was "
                         "stopped, and no other more often.",
                         {{"count", with_commas(trace.hits[hottest])}}),
                      code.clauses[loop == none ? hottest : loop].line, weight::hot_spot});
  return findings;
}

std::optional<Finding> endless_recursion(const Code& code, const Coverage& coverage) {
  constexpr std::int64_t least_depth = 50'000;
  const Trace& trace = coverage.shown();
  if (!trace.ran_out || trace.depth < least_depth || trace.hits.empty()) return std::nullopt;
  // Of the calls that ran once for each level, one of the function itself is the likeliest.
  int best = none;
  for (int at = 0; at < std::ssize(code.expressions); ++at) {
    const int clause = code.expressions[at].clause;
    const Variable* called =
        code.is(at, Expression::Kind::call) ? code.variable_of(code.part(at, 0)) : nullptr;
    if (called == nullptr || trace.hits[clause] < least_depth / 4) continue;
    if (best == none || called->clause == code.around(clause, Clause::Kind::function))
      best = clause;
  }
  if (best == none) return std::nullopt;
  return Finding{
      "endless_recursion",
      tr("The recursion through this call was about {count} levels deep when the run was "
         "stopped. Check that it ends.",
         {{"count", with_commas(trace.depth / 1000 * 1000)}}),
      code.clauses[best].line, weight::endless_loop};
}

}  // namespace prunery::diagnose
