#include "engine/hunt.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <map>
#include <mutex>
#include <utility>

#include "base/deadline.hpp"
#include "base/parallel.hpp"
#include "engine/cases.hpp"
#include "engine/climber.hpp"
#include "engine/explorer.hpp"
#include "engine/grower.hpp"
#include "engine/rounds.hpp"
#include "engine/seen_set.hpp"
#include "engine/turnstile.hpp"
#include "problem/suite.hpp"

namespace prunery::engine {
namespace {

/// After a timeout, a run that is slow too is not worth waiting for.
constexpr double patience_after_slow_failure = 0.1;
/// So many small cases in a row with no new one among them mean that none is left to find.
constexpr std::int64_t repeats_to_exhaust = 3000;
/// The suite has asked a slow reference about large inputs already.
constexpr double patience_with_reference = 0.25;
/// Of each size, for those who compare passing runs with failing ones.
constexpr std::size_t most_passed_kept = 24;
constexpr std::size_t rounds_in_a_turn = 16;
constexpr Work unlimited = std::numeric_limits<Work>::max();
constexpr double seconds_between_progress_lines = 0.1;

/// What came of one round.
struct Result {
  std::int64_t new_cases = 0;
  std::int64_t runs = 0;
  Work work = 0;
  bool exhausts_small_cases = false;
  std::optional<Round> round;
  std::optional<Outcome> outcome;  ///< Of its last run.
  std::optional<Failure> failure;
};

class Hunt {
 public:
  Hunt(const Submission& submission, const HuntOptions& options, const ShowProgress& progress)
      : submission_(submission),
        problem_(submission.problem),
        options_(options),
        progress_(progress) {}

  HuntResult run() {
    const Facts& facts = problem_.facts();
    // Under a draft only the stored tests are surely legal, and the suite starts with those.
    const bool small_first = facts.makes_inputs && facts.legality == Legality::confirmed;
    if (small_first) play(opening_stage(problem_));
    // The suite always finishes, even if the small cases are so few that they have run out.
    if (!result_.failure) work_left_ = unlimited;
    if (options_.suite && goes_on()) play(suite_stage(problem_, default_seed));
    if (options_.suite && options_.seed != default_seed && goes_on())
      play(suite_stage(problem_, options_.seed));
    stop_at_ = clock_.elapsed() + options_.seconds;
    allow_at_most(small_exhausted_ ? std::min(options_.most_work, budget::after_small_cases)
                                   : options_.most_work);
    if (facts.makes_inputs) {
      if (!small_first && goes_on()) play(opening_stage(problem_));
      if (goes_on()) play(tiny_stage(problem_));
    }
    if (facts.makes_inputs && !options_.small_only) {
      if (options_.hard && goes_on()) play(hard_stage(problem_));
      hunt_on();
    }
    result_.tally.seconds = clock_.elapsed();
    result_.tally.small_exhausted = small_exhausted_;
    planned_.undecided = result_.tally.comparisons.undecided;
    planned_.largest_compared = result_.tally.comparisons.largest_compared;
    result_.unchecked = unchecked(problem_, planned_);
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool goes_on() const { return !is_decided_ && clock_.elapsed() < stop_at_; }

  void allow_at_most(Work work) { work_left_ = std::min(work_left_, work); }

  /// So many more rounds of the endless stage, in its rhythm of small and large files.
  Work play_on(const Stage& endless, std::size_t rounds) {
    const std::size_t first = std::exchange(endless_rounds_, endless_rounds_ + rounds);
    return play({rounds, [&](std::size_t index, Random& random, Outlook outlook) {
                   return endless.make(first + index, random, outlook);
                 }});
  }

  /// Random inputs without end. If they find nothing, learnt inputs take turns with them.
  void hunt_on() {
    const Stage endless = endless_stage(submission_, options_.hard);
    const bool can_learn = options_.learns && problem_.inputs().description() != nullptr;
    for (Work work = 0; can_learn && work < budget::before_learning && goes_on();)
      work += play_on(endless, rounds_in_a_turn + endless_rounds_ / 2);
    if (!can_learn || has_slow_failure_) play_on(endless, endless.rounds - endless_rounds_);
    if (!goes_on()) return;

    const std::array programs = {&submission_.program, problem_.answers().reference()};
    std::array<std::optional<Meter>, 2> meters;
    for_each_parallel(programs.size(), [&](std::size_t index) {
      if (programs[index] != nullptr)
        meters[index].emplace(submission_.runner, *programs[index], submission_.limits);
      return true;
    });
    Explorer explorer(submission_, meters);
    std::optional<Climber> climber;
    Grower grower(submission_, *meters[0], explorer);
    // Where even the largest case is quick to make, the problem's own families have tried it often.
    const bool seeks_cost = !problem_.facts().has_short_inputs;
    if (seeks_cost) climber.emplace(submission_, *meters[0]);
    Work climbing = 0;
    Work exploring = 0;
    Work growing = 0;
    Work drawing = 0;
    // Each gets a share of the work. The climber gets two, since most of what is left to find is
    // slowness. So does luck, which finds what no score leads to, and whose runs are the cheapest.
    while (goes_on()) {
      if (drawing < 2 * exploring) {
        drawing += play_on(endless, rounds_in_a_turn);
      } else if (seeks_cost && !has_slow_failure_ && climbing <= 2 * exploring) {
        climbing += play(climber->next_generation());
        climbing += play(climber->champions());
      } else if (seeks_cost && !has_slow_failure_ && growing < exploring) {
        growing += play(grower.next_generation());
      } else {
        exploring += play(explorer.next_generation());
      }
    }
  }

  /// Returns the work done.
  Work play(const Stage& stage) {
    if (!goes_on()) return 0;
    stage_work_ = 0;
    Turnstile turnstile;
    waiting_.clear();
    next_to_record_ = 0;
    ++stage_number_;
    for_each_parallel(stage.rounds, [&](std::size_t index) {
      Turnstile::Ticket ticket(turnstile, index);
      Random random(options_.seed, (stage_number_ << 48) + index);
      auto [round, work] =
          stage.make(index, random, {small_exhausted_, fair_files_only_, has_slow_failure_});
      Result result{.work = work, .round = std::move(round)};
      CaseTexts cases = result.round ? cases_of(result.round->test) : CaseTexts();
      result.work += static_cast<Work>(cases.size() / budget::cases_per_work);
      ticket.pass([&] { drop_repeats(result, cases); });
      if (result.round) try_round(result, cases);
      const bool is_final = result.failure && !is_slow(result.failure->outcome.verdict);
      record(index, std::move(result));
      return !is_final && goes_on();
    });
    return stage_work_;
  }

  /// A stored test need not fit the description.
  [[nodiscard]] CaseTexts cases_of(const Test& test) const {
    if (test.stored && !problem_.inputs().is_legal(test.input)) return {test.input};
    return problem_.inputs().split(test.input);
  }

  void drop_repeats(Result& result, CaseTexts& cases) {
    if (!result.round) return;
    Round& round = *result.round;
    const std::size_t drawn = cases.size();
    std::erase_if(cases, [&](const std::string& each) { return !seen_cases_.insert(each); });
    result.new_cases = std::ssize(cases);
    if (round.small) {
      repeats_ = cases.empty() ? repeats_ + static_cast<std::int64_t>(drawn) : 0;
      result.exhausts_small_cases =
          repeats_ >= repeats_to_exhaust && !small_exhausted_.exchange(true);
    }
    const bool is_whole = round.of_suite || round.is_whole;
    if (is_whole ? !seen_whole_files_.insert(round.test.input) : cases.empty()) {
      result.round.reset();
    } else if (!is_whole && cases.size() < drawn) {
      round.test.input = problem_.inputs().join(cases);
    }
  }

  void try_round(Result& result, const CaseTexts& cases) {
    Round& round = *result.round;
    if (!round.of_suite)
      round.test = with_answer(problem_.answers(), std::move(round.test), patience_with_reference,
                               &Answers::quick_answer);
    result.failure = failure_on(round.test, round.of_suite, result);
    if (!result.failure || !round.oversized || cases.size() <= fair_file.cases) return;
    const Verdict verdict = result.failure->outcome.verdict;
    if (!is_slow(verdict) && verdict != Verdict::output_limit) return;
    fair_files_only_ = true;
    result.failure.reset();
    for (const CaseTexts& part : fair_files(cases, problem_.facts().most_cases)) {
      if (!result.failure && goes_on())
        result.failure = failure_on(test_of(problem_, part), false, result);
    }
  }

  std::optional<Failure> failure_on(const Test& test, bool of_suite, Result& result) const {
    if (!is_usable(problem_, test)) return std::nullopt;
    const bool hurried = has_slow_failure_;
    const double patience = hurried ? patience_after_slow_failure : 1;
    Outcome outcome =
        of_suite ? submission_.run(test, patience) : submission_.run_quickly(test, patience);
    ++result.runs;
    result.work += submission_.cost(test, outcome);
    if (hurried && is_slow(outcome.verdict)) return std::nullopt;
    if (!outcome.passed() && !test.stored && !submission_.may_blame(test.input))
      return std::nullopt;
    // Only a fresh process counts, and since time is noisy a timeout must happen twice.
    if (!outcome.passed() && (!of_suite || outcome.verdict == Verdict::time_limit))
      outcome = submission_.run(test);
    result.outcome = outcome;
    if (outcome.passed()) return std::nullopt;
    return Failure{test, std::move(outcome)};
  }

  /// Results are counted in order, so the tally at a failure is the same on any number of cores.
  void record(std::size_t index, Result result) {
    if (result.failure && is_slow(result.failure->outcome.verdict)) has_slow_failure_ = true;
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(index, std::move(result));
    while (!is_decided_) {
      auto next = waiting_.extract(next_to_record_);
      if (next.empty()) break;
      ++next_to_record_;
      work_left_ -= next.mapped().work;
      stage_work_ += next.mapped().work;
      result_.tally.work += next.mapped().work;
      if (next.mapped().exhausts_small_cases) allow_at_most(budget::after_small_cases);
      if (next.mapped().round) count(next.mapped());
      if (work_left_ <= 0) is_decided_ = true;
    }
    show_progress();
  }

  void count(Result& result) {
    Tally& tally = result_.tally;
    Round& round = *result.round;
    const Outcome* const outcome = result.outcome ? &*result.outcome : nullptr;
    tally.comparisons.add(problem_, round.test, outcome);
    if (round.of_suite) planned_.add(problem_, round.test, outcome);
    if (result.runs == 0) return;
    tally.runs += result.runs;
    tally.cases += result.new_cases;
    tally.small_cases += round.small ? result.new_cases : 0;
    if (result.failure) {
      is_decided_ = !is_slow(result.failure->outcome.verdict);
      allow_at_most(budget::after_slow_failure);
      if (is_decided_ || !result_.failure) result_.failure = std::move(result.failure);
    } else if ((round.test.answer || !problem_.facts().has_reference) && !has_slow_failure_ &&
               !round.oversized && passed_kept_[round.small ? 1 : 0]++ < most_passed_kept) {
      result_.passed.push_back(std::move(round.test));
    }
  }

  void show_progress() {
    const double now = clock_.elapsed();
    if (now < progress_shown_at_ + seconds_between_progress_lines) return;
    progress_shown_at_ = now;
    progress_(
        {has_slow_failure_ ? Phase::hunting_after_timeout : Phase::hunting, result_.tally.cases});
  }

  const Submission& submission_;
  const Problem& problem_;
  const HuntOptions& options_;
  const ShowProgress& progress_;
  Deadline clock_{0};
  std::uint64_t stage_number_ = 0;
  std::size_t endless_rounds_ = 0;
  std::atomic<double> stop_at_ = std::numeric_limits<double>::infinity();
  std::atomic<bool> is_decided_ = false;
  std::atomic<bool> has_slow_failure_ = false;
  std::atomic<bool> fair_files_only_ = false;
  std::atomic<bool> small_exhausted_ = false;

  // Behind the turnstile.
  SeenSet seen_cases_;
  SeenSet seen_whole_files_;
  std::int64_t repeats_ = 0;

  // Behind the mutex.
  std::mutex mutex_;
  std::map<std::size_t, Result> waiting_;
  std::size_t next_to_record_ = 0;
  std::array<std::size_t, 2> passed_kept_{};
  double progress_shown_at_ = 0;
  Work work_left_ = unlimited;
  Work stage_work_ = 0;
  Comparisons planned_;
  HuntResult result_;
};

}  // namespace

HuntResult hunt(const Submission& submission, const HuntOptions& options,
                const ShowProgress& progress) {
  return Hunt(submission, options, progress).run();
}

}  // namespace prunery::engine
