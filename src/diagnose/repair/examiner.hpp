#pragma once

// Decides whether a changed source is a repair: compiled on its own, it must pass a fresh hunt
// and the suite.

#include <atomic>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/evidence/evidence.hpp"
#include "engine/hunt.hpp"

namespace prunery::diagnose {

/// What the whole search for a repair may still spend.
struct Effort {
  std::atomic<engine::Work> work_left;
  const Deadline& backstop;
  double seconds_to_build = 0;  ///< By the latest.

  /// What has begun may pass the backstop by so many seconds.
  static constexpr double seconds_of_grace = 1.5;

  [[nodiscard]] bool is_spent() const { return work_left <= 0 || backstop.passed(); }
  /// A build cannot be stopped, so none begins that would end too late.
  [[nodiscard]] bool has_time_for(int builds) const {
    return builds * seconds_to_build < backstop.left() + seconds_of_grace / 2;
  }
};

class Examiner {
 public:
  struct Result {
    std::int64_t cases_passed = 0;  ///< 0 unless it passed all.
    const Test* failed = nullptr;   ///< It lives as long as the examiner.
  };

  Examiner(const Dossier& dossier, std::uint64_t seed, Effort& effort);

  [[nodiscard]] run::Program build(std::string source) const;
  /// One run. Its work is not yet taken from the effort.
  [[nodiscard]] Trace run(const run::Program& program, const Test& test,
                          std::int64_t most_kb = std::numeric_limits<std::int64_t>::max()) const;

  /// `cost` is that of its edits. The rarer they are, the more tests it must pass, and where there
  /// are too few of those it gets no cases passed, though it fails none. Unless size matters to
  /// the fault or to its edits, the brief suite will do.
  Result examine(const run::Program& program, double cost, bool size_matters);

  /// The first test on which `attempt` does not pass, or null. The tests are those that a program
  /// has failed, the latest first; some fresh small ones; and what has been made of the suite.
  const Test* first_failed(const std::function<Trace(const Test&)>& attempt,
                           engine::Work most_work = std::numeric_limits<engine::Work>::max());
  /// Puts a test that a program has failed first, since it is the likeliest to defeat the next.
  const Test* put_first(const Test& test);

 private:
  using Suite = std::vector<std::function<std::optional<Test>()>>;

  void add_fresh_tests();
  /// Makes the rest of the suite, as far as the first test that the program fails.
  const Test* first_failed_in(Suite& unmade, const run::Program& program);
  void add(std::vector<Test> more);

  [[nodiscard]] std::int64_t cases_in_tests() const;

  const engine::Submission& submission_;
  const Dialect& dialect_;
  std::uint64_t seed_;
  Effort& effort_;
  engine::Work work_per_run_;  ///< On a small input.
  bool has_fresh_tests_ = false;
  Suite brief_suite_;  ///< Both hold what is not yet made.
  Suite full_suite_;
  std::deque<Test> owned_;
  std::deque<const Test*> tests_;
};

}  // namespace prunery::diagnose
