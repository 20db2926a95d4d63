#include "engine/descent.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>
#include <utility>

#include "engine/cases.hpp"
#include "engine/ordered_search.hpp"

namespace prunery::engine {
namespace {

constexpr std::size_t most_near_misses = 48;
/// The trail of a huge input would fill the memory, so its early steps are dropped.
constexpr std::size_t most_trail_bytes = 32'000'000;
/// A crash or a timeout shows without an answer, so a slow reference is not waited for.
constexpr double patience_with_unneeded_reference = 0.05;

std::size_t hash_of(const std::string& input) { return std::hash<std::string>()(input); }

class Descender {
 public:
  Descender(const Submission& submission, const Failure& failure, double patience, Work work,
            const Deadline& backstop, Runs runs)
      : submission_(submission),
        problem_(submission.problem),
        patience_(patience),
        work_left_(work),
        backstop_(backstop),
        runs_(runs),
        slow_(is_slow(failure.outcome.verdict)),
        hard_(slow_ && problem_.generator().defeats_textbook(failure.test.input)),
        descent_{.trail = {failure}} {}

  Descent run() {
    if (!slow_) focus_on_first_wrong_case();
    while (sweep()) continue;
    // Only now, since a validator may be slow.
    std::erase_if(descent_.near_misses,
                  [&](const Test& test) { return !problem_.inputs().is_legal(test.input); });
    return std::move(descent_);
  }

 private:
  [[nodiscard]] const Failure& best() const { return descent_.trail.back(); }

  /// Tries that case alone, then with the one before it, then with all before it.
  void focus_on_first_wrong_case() {
    const CaseTexts cases = problem_.inputs().split(best().test.input);
    const std::size_t end = first_wrong_case(best(), cases.size()) + 1;
    const std::array counts = {std::size_t{1}, std::min<std::size_t>(2, end), end};
    const auto last_cases = [&](std::size_t index) {
      return problem_.inputs().join(std::span(cases).first(end).last(counts[index]));
    };
    step({counts.size(), last_cases}, 0);
  }

  /// Whether it has long made no cut, or has taken far more steps at this length than the input has
  /// bytes to change.
  [[nodiscard]] bool is_crawling() const {
    const std::size_t bytes = best().test.input.size();
    const std::size_t many_steps = 20 + 2 * bytes;
    const auto& trail = descent_.trail;
    return runs_since_cut_ > budget::runs_without_a_cut ||
           (trail.size() > many_steps &&
            trail[trail.size() - 1 - many_steps].test.input.size() == bytes);
  }

  /// After a success it goes on from the same place in the new list, since the earlier ones failed.
  /// Once the input is half as long, the bold ones at the start deserve another try.
  bool sweep() {
    const std::size_t bytes_at_start = best().test.input.size();
    bool progressed = false;
    std::optional<std::size_t> place = 0;
    while (!is_crawling() && 2 * best().test.input.size() >= bytes_at_start &&
           (place = step(problem_.generator().simplifications(best().test.input), *place)))
      progressed = true;
    return progressed;
  }

  /// Takes the first of the ways, from `start` on, that still fails, and returns its index.
  std::optional<std::size_t> step(const Simplifications& ways, std::size_t start) {
    std::optional<std::pair<std::size_t, Failure>> found;
    std::vector<std::size_t> tried_in_vain;
    const auto take = [&](std::size_t offset, Attempt attempt) {
      if (!attempt.run) return true;
      ++runs_since_cut_;
      auto& [test, outcome] = *attempt.run;
      if (attempt.is_last) {
        found.emplace(start + offset, std::move(*attempt.run));
        return false;
      }
      tried_in_vain.push_back(hash_of(test.input));
      auto& misses = descent_.near_misses;
      if (!outcome.passed() || !outcome.compared) return true;
      if (misses.size() == most_near_misses) misses.erase(misses.begin());
      misses.push_back(std::move(test));
      return true;
    };
    search_in_order(
        ways.count - std::min(start, ways.count), work_left_, backstop_,
        [&](std::size_t offset) { return attempt_on(ways.at(start + offset)); }, take);
    useless_.insert(tried_in_vain.begin(), tried_in_vain.end());
    if (!found) return std::nullopt;
    add_to_trail(std::move(found->second));
    return found->first;
  }

  /// It is the last if the input is legal, and the program fails it in the same way.
  [[nodiscard]] Attempt attempt_on(std::optional<std::string> input) const {
    // Working out a way that leads nowhere still reads the whole input.
    const Work reading = static_cast<Work>(best().test.input.size() / budget::bytes_per_work);
    if (!input || !is_simpler(*input, best().test.input) || useless_.contains(hash_of(*input)) ||
        (slow_ && problem_.generator().defeats_textbook(*input) != hard_))
      return {.work = reading};
    const bool needs_answer = !slow_ && best().outcome.verdict != Verdict::runtime_error;
    Failure tried{
        answered(problem_, std::move(*input), needs_answer ? 1 : patience_with_unneeded_reference)};
    if (is_usable(problem_, tried.test) && (tried.test.answer || !needs_answer))
      tried.outcome = runs_ == Runs::quick ? submission_.run_quickly(tried.test, patience_)
                                           : submission_.run(tried.test, patience_);
    const bool fails =
        fails_alike(tried.outcome, best().outcome) && submission_.may_blame(tried.test.input);
    return {submission_.cost(tried), std::move(tried), fails};
  }

  void add_to_trail(Failure failure) {
    auto& trail = descent_.trail;
    const auto blanks_in = [](const Failure& each) {
      return std::ranges::count_if(each.test.input, [](char byte) { return byte <= ' '; });
    };
    // A long word, such as a grid's row, is cut as well.
    if (blanks_in(failure) < blanks_in(best()) ||
        failure.test.input.size() < best().test.input.size() * 19 / 20)
      runs_since_cut_ = 0;
    if (trail.size() * failure.test.input.size() > most_trail_bytes) trail.erase(trail.begin());
    trail.push_back(std::move(failure));
  }

  const Submission& submission_;
  const Problem& problem_;
  double patience_;
  Work work_left_;
  const Deadline& backstop_;
  Runs runs_;
  bool slow_;
  bool hard_;
  Descent descent_;
  std::int64_t runs_since_cut_ = 0;
  std::unordered_set<std::size_t> useless_;
};

}  // namespace

Descent descend(const Submission& submission, const Failure& failure, double patience, Work work,
                const Deadline& backstop, Runs runs) {
  return Descender(submission, failure, patience, work, backstop, runs).run();
}

bool fails_alike(const Outcome& outcome, const Outcome& other) {
  if (is_slow(other.verdict)) return is_slow(outcome.verdict);
  return outcome.verdict == other.verdict && outcome.signal == other.signal;
}

}  // namespace prunery::engine
