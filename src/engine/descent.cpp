#include "engine/descent.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <unordered_set>
#include <utility>

#include "base/parallel.hpp"
#include "engine/cases.hpp"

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
  Descender(const Submission& submission, const Failure& failure, double patience,
            const Deadline& deadline)
      : submission_(submission),
        problem_(submission.problem),
        patience_(patience),
        deadline_(deadline),
        slow_(is_slow(failure.outcome.verdict)),
        hard_(slow_ && problem_.generator().defeats_textbook(failure.test.input)),
        descent_{.trail = {failure}} {}

  Descent run() {
    if (!slow_) focus_on_first_wrong_case();
    while (sweep() && !deadline_.passed()) continue;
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

  /// Whether it has taken far more steps at this length than the input has bytes to change.
  [[nodiscard]] bool is_crawling() const {
    const std::size_t bytes = best().test.input.size();
    const std::size_t many_steps = 20 + 2 * bytes;
    const auto& trail = descent_.trail;
    return trail.size() > many_steps &&
           trail[trail.size() - 1 - many_steps].test.input.size() == bytes;
  }

  /// After a success it goes on from the same place in the new list, since the earlier ones failed.
  bool sweep() {
    bool progressed = false;
    std::optional<std::size_t> place = 0;
    while (!is_crawling() &&
           (place = step(problem_.generator().simplifications(best().test.input), *place)))
      progressed = true;
    return progressed;
  }

  /// Takes the first of the ways, from `start` on, that still fails, and returns its index.
  std::optional<std::size_t> step(const Simplifications& ways, std::size_t start) {
    std::map<std::size_t, Failure> tries;
    for_each_parallel(ways.count - std::min(start, ways.count), [&](std::size_t offset) {
      if (deadline_.passed()) return false;
      std::optional<Failure> tried = attempt(ways.at(start + offset));
      if (!tried) return true;
      const bool passed = tried->outcome.passed();
      const std::scoped_lock lock(mutex_);
      tries.emplace(start + offset, std::move(*tried));
      if (tries.size() > most_near_misses && tries.begin()->second.outcome.passed())
        useless_.insert(hash_of(tries.extract(tries.begin()).mapped().test.input));
      return passed;
    });
    for (auto& [index, tried] : tries) {
      if (!tried.outcome.passed()) {
        add_to_trail(std::move(tried));
        return index;
      }
      // Only now, since other cores may have run on past the first failure.
      useless_.insert(hash_of(tried.test.input));
      auto& misses = descent_.near_misses;
      if (misses.size() == most_near_misses) misses.erase(misses.begin());
      if (tried.test.answer) misses.push_back(std::move(tried.test));
    }
    return std::nullopt;
  }

  /// Nothing unless the program passes the input, or fails it in the same way.
  std::optional<Failure> attempt(std::optional<std::string> input) {
    if (!input || !is_simpler(*input, best().test.input)) return std::nullopt;
    const std::size_t hash = hash_of(*input);
    if (const std::scoped_lock lock(mutex_); useless_.contains(hash)) return std::nullopt;
    if (slow_ && problem_.generator().defeats_textbook(*input) != hard_) return std::nullopt;
    const bool needs_answer = !slow_ && best().outcome.verdict != Verdict::runtime_error;
    Failure tried{
        answered(problem_, std::move(*input), needs_answer ? 1 : patience_with_unneeded_reference)};
    const bool usable = is_usable(problem_, tried.test) && (tried.test.answer || !needs_answer);
    if (usable) tried.outcome = submission_.run_quickly(tried.test, patience_);
    const bool telling = usable &&
                         (tried.outcome.passed() || fails_alike(tried.outcome, best().outcome)) &&
                         problem_.inputs().is_legal(tried.test.input);
    if (!telling) {
      const std::scoped_lock lock(mutex_);
      useless_.insert(hash);
    }
    return telling ? std::optional(std::move(tried)) : std::nullopt;
  }

  void add_to_trail(Failure failure) {
    auto& trail = descent_.trail;
    if (trail.size() * failure.test.input.size() > most_trail_bytes) trail.erase(trail.begin());
    trail.push_back(std::move(failure));
  }

  const Submission& submission_;
  const Problem& problem_;
  double patience_;
  const Deadline& deadline_;
  bool slow_;
  bool hard_;
  Descent descent_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> useless_;
};

}  // namespace

Descent descend(const Submission& submission, const Failure& failure, double patience,
                const Deadline& deadline) {
  return Descender(submission, failure, patience, deadline).run();
}

bool fails_alike(const Outcome& outcome, const Outcome& other) {
  if (is_slow(other.verdict)) return is_slow(outcome.verdict);
  return outcome.verdict == other.verdict && outcome.signal == other.signal;
}

}  // namespace prunery::engine
