#include <algorithm>
#include <iterator>
#include <set>

#include "base/deadline.hpp"
#include "base/parallel.hpp"
#include "diagnose/probes/probes.hpp"
#include "engine/ordered_search.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

constexpr std::int64_t steps_for_small_case = 100'000;
/// It takes this many of the same wrong answers to name a mistake.
constexpr int least_shared_errors = 8;
/// Where a mistake can be written in many ways, the program's may be none of ours exactly.
constexpr double least_agreement_of_variant = 0.95;
/// A program with just that slow mistake does this many steps well within this time, however
/// short the limit is. One that is slow for another reason does many times more on the same case.
constexpr std::int64_t steps_for_close_call = 300'000;
constexpr double least_ms_for_close_call = 250;
constexpr double patience_with_slow_mistake = 0.25;

struct Reply {
  std::string asked;
  std::string given;
  bool right;
};

/// Counterexamples to each mistake in turn, among random cases, so that any first part is fair.
CaseTexts telling_cases(const Problem& problem, std::span<const KnownMistake> mistakes) {
  const bool one_case = problem.facts().most_cases == 1;
  const std::size_t turns = one_case ? 40 : 100;
  std::vector<CaseTexts> counterexamples(mistakes.size());
  for_each_parallel(mistakes.size(), [&](std::size_t index) {
    counterexamples[index] = problem.mistakes().counterexamples(mistakes[index], turns);
    return true;
  });
  CaseTexts cases;
  for (std::size_t turn = 0; turn < turns; ++turn) {
    for (const CaseTexts& list : counterexamples) {
      if (turn < list.size()) cases.push_back(list[turn]);
    }
    std::ranges::move(engine::draw_cases(problem, turn, Sizes::small, one_case ? 3 : 12),
                      std::back_inserter(cases));
  }
  return cases;
}

/// The program's answers, for as many files as it answers in full and the budget allows.
std::vector<Reply> replies_to(const Submission& submission, const CaseTexts& cases) {
  const auto files = fair_files(cases, submission.problem.facts().most_cases);
  const auto attempt = [&](std::size_t index) -> engine::Attempt {
    Failure run{engine::test_of(submission.problem, files[index])};
    run.outcome = submission.run_quickly(run.test);
    return {submission.cost(run), std::move(run)};
  };
  std::vector<Failure> runs(files.size());
  engine::Work work = engine::budget::comparing_mistakes;
  engine::search_in_order(files.size(), work, Deadline(engine::budget::seconds_to_probe), attempt,
                          [&](std::size_t index, engine::Attempt tried) {
                            runs[index] = std::move(*tried.run);
                            return true;
                          });
  std::vector<Reply> replies;
  for (std::size_t file = 0; file < files.size(); ++file) {
    const auto given = engine::answer_lines(runs[file].outcome.output);
    if (given.size() != files[file].size() || !runs[file].test.answer) continue;
    const auto right = engine::answer_lines(*runs[file].test.answer);
    for (std::size_t index = 0; index < given.size(); ++index)
      replies.push_back(
          {files[file][index], std::string(given[index]), given[index] == right[index]});
  }
  return replies;
}

/// Of the cases where the program or the wrong solver errs, the share where they say the same, for
/// the closest variant. It is 0 if that is too few or too small a share.
double agreement(const KnownMistakes& known, const KnownMistake& mistake,
                 std::span<const Reply> replies) {
  const double least = mistake.variants > 1 ? least_agreement_of_variant : 1;
  const auto errors = static_cast<double>(std::ranges::count(replies, false, &Reply::right));
  std::vector<int> shared(mistake.variants);
  std::vector<int> differing(mistake.variants);
  for (const Reply& reply : replies) {
    const auto imitated = known.imitate(mistake, reply.asked, steps_for_small_case);
    for (int variant = 0; variant < mistake.variants; ++variant) {
      if (!imitated[variant]) continue;
      shared[variant] += imitated[variant] == reply.given && !reply.right ? 1 : 0;
      differing[variant] += imitated[variant] == reply.given ? 0 : 1;
    }
    if (errors < least * (errors + std::ranges::min(differing))) return 0;
  }
  double best = 0;
  for (int variant = 0; variant < mistake.variants; ++variant) {
    if (shared[variant] < least_shared_errors) continue;
    best = std::max(best, 1.0 * shared[variant] / (shared[variant] + differing[variant]));
  }
  return best >= least ? best : 0;
}

/// Whether the slow solver needs no more steps than a right one might.
bool is_quick_for(const KnownMistakes& known, const KnownMistake& mistake,
                  const std::string& text) {
  return known.imitate(mistake, text, 2 * std::ssize(text)).front().has_value();
}

bool all_runs(const Submission& submission, const CaseTexts& cases, double patience,
              bool (*fits)(Verdict)) {
  return for_each_parallel(cases.size(), [&](std::size_t index) {
    const Test test = engine::test_of(submission.problem, cases[index]);
    return fits(submission.run(test, patience).verdict);
  });
}

/// A queue that blows up may also overrun its array.
bool blows_up(Verdict verdict) { return is_slow(verdict) || verdict == Verdict::runtime_error; }

/// Whether the program passes cases of every size and family on which these mistakes cost little.
bool passes_controls(const Submission& submission, std::span<const KnownMistake> mistakes) {
  const Problem& problem = submission.problem;
  const KnownMistakes& known = problem.mistakes();
  const bool one_case = problem.facts().most_cases == 1;
  CaseTexts controls = engine::draw_cases(problem, 2, Sizes::small, one_case ? 20 : 400);
  std::ranges::move(engine::draw_cases(problem, 2, Sizes::mixed, one_case ? 50 : 150),
                    std::back_inserter(controls));
  CaseTexts close_calls = known.close_calls(mistakes.front(), steps_for_close_call);
  for (const KnownMistake& mistake : mistakes) {
    std::erase_if(controls,
                  [&](const std::string& each) { return !is_quick_for(known, mistake, each); });
    std::erase_if(close_calls, [&](const std::string& each) {
      return !known.imitate(mistake, each, steps_for_close_call).front();
    });
  }
  const double patience =
      std::max(patience_with_slow_mistake,
               least_ms_for_close_call / static_cast<double>(submission.limits.cpu_ms));
  return passes_all(submission, controls) &&
         all_runs(submission, close_calls, patience,
                  [](Verdict verdict) { return !is_slow(verdict); });
}

Finding finding_of(const KnownMistake& mistake) {
  return {std::string(mistake.id), mistake.message};
}

}  // namespace

Findings known_wrong_answer(const Submission& submission, const Failure& failure) {
  const Problem& problem = submission.problem;
  if (problem.mistakes().all().empty() || failure.outcome.verdict != Verdict::wrong_answer)
    return {};
  const KnownMistakes& known = problem.mistakes();
  const CaseTexts shown = problem.inputs().split(failure.test.input);
  if (shown.size() > 1) return {};
  std::vector<KnownMistake> mistakes = known.all();
  std::erase_if(mistakes, [](const KnownMistake& mistake) { return is_slow(mistake.verdict); });
  const auto explains_shown = [&](const KnownMistake& mistake) {
    return std::ranges::any_of(
        known.imitate(mistake, shown.front(), steps_for_small_case),
        [&](const auto& line) { return line && *line != trimmed_end(*failure.test.answer); });
  };
  if (std::ranges::none_of(mistakes, explains_shown)) return {};
  const std::vector<Reply> replies = replies_to(submission, telling_cases(problem, mistakes));

  Findings closest;
  double highest = 0;
  for (const KnownMistake& mistake : mistakes) {
    const double share = explains_shown(mistake) ? agreement(known, mistake, replies) : 0;
    if (share == 0 || share < highest) continue;
    if (share > highest) closest.clear();
    highest = share;
    closest.push_back(finding_of(mistake));
  }
  // Two that fit equally well have not been told apart.
  return closest.size() == 1 ? closest : Findings{};
}

Findings known_slowness(const Submission& submission, const Failure& failure) {
  const Problem& problem = submission.problem;
  if (problem.mistakes().all().empty() || !blows_up(failure.outcome.verdict)) return {};
  const KnownMistakes& known = problem.mistakes();
  const CaseTexts shown = problem.inputs().split(failure.test.input);
  std::vector<KnownMistake> mistakes = known.all();
  std::ranges::stable_sort(mistakes, std::greater(), &KnownMistake::severity);
  std::vector<KnownMistake> shared;
  for (const KnownMistake& mistake : mistakes) {
    if (!is_slow(mistake.verdict) || (!shared.empty() && mistake.severity < shared[0].severity))
      continue;
    const auto is_quick = [&](const std::string& each) {
      return is_quick_for(known, mistake, each);
    };
    if (!std::ranges::all_of(shown, is_quick) &&
        all_runs(submission, known.defeating_cases(mistake), patience_with_slow_mistake, blows_up))
      shared.push_back(mistake);
  }
  if (shared.empty() || !passes_controls(submission, shared)) return {};
  Findings findings;
  std::ranges::transform(shared, std::back_inserter(findings), finding_of);
  return findings;
}

}  // namespace prunery::diagnose
