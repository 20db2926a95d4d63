#include "diagnose/repair/search.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "base/cores.hpp"
#include "base/parallel.hpp"
#include "diagnose/repair/examiner.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Of woven source. The first build is small, since most repairs are among the likeliest edits.
constexpr std::size_t bytes_in_first_build = 70'000;
constexpr std::size_t bytes_in_later_builds = 200'000;
constexpr std::size_t first_slice = 32;
/// After a repair is found, other edits of its build are tried for so long, to rank further lines.
constexpr double seconds_to_rank = 2;
/// A variant may take so many times the original's steps, and at least so many.
constexpr std::int64_t step_factor = 20;
constexpr std::int64_t least_steps = 200'000;
constexpr std::int64_t most_steps = 20'000'000;
/// On an input that was too slow, a real cure needs far fewer steps than the time limit allows.
constexpr std::int64_t steps_for_slow_input = 2'000'000;
/// Larger tests wait for the candidate's own build.
constexpr std::size_t longest_screening_bytes = 4000;
/// Unless one has already defeated a candidate.
constexpr std::size_t longest_traced_failure = 200'000;
/// A candidate that has broken so many passing tests is given up.
constexpr int most_breaks = 3;
/// Examining takes up to about so long, and must end within the time allowed.
constexpr double seconds_to_examine = 4;
/// The rarer an edit, the likelier it is to pass by luck, so the longer is its fresh hunt.
constexpr double least_hunt_seconds = 1;
constexpr double most_hunt_seconds = 2.5;

struct Check {
  const Test* test = nullptr;
  std::int64_t steps = 0;
  bool was_failing = false;
};

/// An edit with which the program passes the input that the report shows.
struct Candidate {
  Edit edit;
  int fixed = 0;
  int unfixed = 0;
  int kept = 0;
  int broken = 0;
  const Test* remaining_failure = nullptr;  ///< Among the tests beyond the checks.

  [[nodiscard]] bool is_flawless() const {
    return unfixed + broken == 0 && remaining_failure == nullptr;
  }

  /// From 0 to 1.
  [[nodiscard]] double merit() const {
    const double fixed_share = fixed / static_cast<double>(fixed + unfixed);
    const double harm =
        broken == 0 ? 1 : 0.3 * std::pow(kept / static_cast<double>(kept + broken), 4);
    return fixed_share * harm * (remaining_failure != nullptr ? 0.6 : 1) *
           std::pow(0.85, std::max(edit.cost, 0.0));
  }
};

std::int64_t steps_after(const Trace& trace) {
  return trace.ran_out ? steps_for_slow_input
                       : std::clamp(step_factor * trace.steps, least_steps, most_steps);
}

class Search {
 public:
  Search(const engine::Submission& submission, const Dossier& dossier, std::uint64_t seed,
         const Deadline& deadline, const ShowProgress& progress)
      : dossier_(dossier),
        code_(dossier.code),
        submission_(submission),
        examiner_(submission, seed),
        deadline_(std::max(deadline.left() - seconds_to_examine, deadline.left() / 2)),
        progress_(progress) {
    for (const auto& [test, trace] : dossier.coverage.failing) {
      checks_.push_back({test, steps_after(trace), true});
      failing_tests_.push_back(test);
    }
    for (const auto& [test, trace] : dossier.coverage.passing)
      checks_.push_back({test, steps_after(trace), false});
  }

  SearchResult run() {
    // If the traced build passes the input, the fault hangs on the optimiser or on memory's layout.
    const bool weaves = !dossier_.coverage.failing[0].trace.passed &&
                        !dossier_.coverage.failing[0].trace.hits.empty();
    std::vector<Edit> cheap;
    std::vector<Edit> costly;
    for (Edit& edit : ranked_edits(dossier_))
      (weaves && bytes_as_variant(code_, edit) > 0 ? cheap : costly).push_back(std::move(edit));
    const std::size_t total = cheap.size() + costly.size();
    std::span<const Edit> to_weave = cheap;
    std::span<const Edit> to_build = costly;
    // Each way gets its turn once it has had less time, and the likeliest edit goes first.
    double weaving_seconds = !to_build.empty() && to_build[0].cost < 0 ? 1 : 0;
    double building_seconds = 0.001;
    while (!result_.repair && !deadline_.passed() && !(to_weave.empty() && to_build.empty())) {
      progress_({Phase::repairing,
                 static_cast<std::int64_t>(total - to_weave.size() - to_build.size()),
                 static_cast<std::int64_t>(total)});
      const Deadline clock(0);
      const bool builds =
          to_weave.empty() || (!to_build.empty() && building_seconds < weaving_seconds &&
                               to_build[0].cost <= to_weave[0].cost + 1);
      if (builds)
        try_alone(to_build);
      else
        try_together(to_weave, to_weave.size() == cheap.size() ? bytes_in_first_build
                                                               : bytes_in_later_builds);
      (builds ? building_seconds : weaving_seconds) += clock.elapsed();
    }
    add_clues();
    if (!result_.repair) report_partial_fix();
    return std::move(result_);
  }

 private:
  [[nodiscard]] std::string source_with(const Edit& edit) const {
    return edited(code_, edit, {0, code_.source.size()});
  }

  [[nodiscard]] Repair repair_of(const Edit& edit) const {
    const Span line = code_.line(edit.line);
    const Change change{edit.line, std::string(code_.text(line)),
                        std::string(trimmed_end(edited(code_, edit, line)))};
    return {{change}, "", source_with(edit), 0, change.line, change.from, change.to};
  }

  static void count(Candidate& candidate, const Check& check, bool passed) {
    if (check.was_failing) {
      ++(passed ? candidate.fixed : candidate.unfixed);
    } else {
      ++(passed ? candidate.kept : candidate.broken);
    }
  }

  /// Takes one edit for each core from the front.
  void try_alone(std::span<const Edit>& edits) {
    const std::span<const Edit> taken =
        edits.first(std::min<std::size_t>(edits.size(), usable_cores()));
    edits = edits.subspan(taken.size());
    std::vector<Candidate> tried(taken.size());
    std::vector<run::Program> programs(taken.size());
    for_each_parallel(taken.size(), [&](std::size_t index) {
      Candidate& candidate = tried[index] = {taken[index]};
      programs[index] = examiner_.build(source_with(candidate.edit));
      for (const Check& check : checks_) {
        count(candidate, check, examiner_.passes(programs[index], *check.test));
        if (candidate.unfixed + candidate.broken > 0 || deadline_.passed()) break;
      }
      return true;
    });
    for (std::size_t index = 0; index < taken.size(); ++index) {
      if (tried[index].is_flawless() && !result_.repair) examine(tried[index], programs[index]);
      if (tried[index].fixed > 0) candidates_.push_back(std::move(tried[index]));
    }
  }

  void try_together(std::span<const Edit>& edits, std::size_t most_bytes) {
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < edits.size() && bytes < most_bytes; ++count)
      bytes += bytes_as_variant(code_, edits[count]);
    const std::span<const Edit> taken = edits.first(count);
    edits = edits.subspan(count);
    const auto variants = make_variants(submission_, code_, taken);
    if (!variants) return;
    // A slice at a time, so that the likeliest get to the end even where runs are slow.
    const Deadline ranking_time(seconds_to_rank);
    for (std::size_t first = 0, size = first_slice; first < count; first += size, size *= 2) {
      if (deadline_.passed() || (result_.repair && ranking_time.passed())) break;
      follow_up(*variants, screen(*variants, taken, first, std::min(count, first + size)));
    }
  }

  /// Gives the flawless more tests, and examines those that pass them.
  void follow_up(const Variants& variants, std::map<int, Candidate> alive) {
    std::vector<const Test*> further;
    if (std::ranges::any_of(alive, [](const auto& each) { return each.second.is_flawless(); })) {
      for (const Test& test : examiner_.tests()) {
        if (test.input.size() <= longest_screening_bytes) further.push_back(&test);
      }
    }
    for (auto& [index, candidate] : alive) {
      if (candidate.is_flawless() && !deadline_.passed()) {
        // After a repair, the others only have to rank the lines that follow it.
        candidate.remaining_failure =
            first_failure(variants, index, further, result_.repair ? 16 : further.size());
        if (candidate.is_flawless() && !result_.repair)
          examine(candidate, examiner_.build(source_with(candidate.edit)));
        // What defeated one candidate is the likeliest to defeat the next.
        if (const Test* const test = candidate.remaining_failure;
            test != nullptr && test->input.size() <= longest_traced_failure) {
          std::erase(further, test);
          further.insert(further.begin(), test);
        }
      }
      candidates_.push_back(std::move(candidate));
    }
  }

  /// Runs each edit of the slice on the input shown, and those that pass it on the other checks.
  [[nodiscard]] std::map<int, Candidate> screen(const Variants& variants,
                                                std::span<const Edit> edits, std::size_t begin,
                                                std::size_t end) const {
    std::map<int, Candidate> alive;
    for (auto index = static_cast<int>(begin); std::cmp_less(index, end); ++index) {
      if (variants.has(index)) alive[index] = {edits[index]};
    }
    for (std::size_t first = 0; first < checks_.size() && !deadline_.passed();
         first = 2 * first + 1) {
      const std::span<const Check> stage =
          std::span(checks_).subspan(first, std::min(first + 1, checks_.size() - first));
      std::vector<Trial> trials;
      for (const auto& [index, candidate] : alive) {
        if (candidate.broken >= most_breaks || candidate.unfixed > candidate.fixed + 1) continue;
        for (const Check& check : stage) trials.push_back({check.test, check.steps, index});
      }
      const std::vector<Trace> traces = variants.run(trials, deadline_);
      for (std::size_t at = 0; at < trials.size(); ++at)
        count(alive[trials[at].edit], stage[at % stage.size()], traces[at].passed);
      std::erase_if(alive,
                    [&](const auto& each) { return each.second.fixed == 0 || deadline_.passed(); });
    }
    return alive;
  }

  /// A test that only needs more steps than a variant gets is left to the candidate's own build.
  [[nodiscard]] const Test* first_failure(const Variants& variants, int edit,
                                          std::span<const Test* const> tests,
                                          std::size_t most) const {
    tests = tests.first(std::min(most, tests.size()));
    for (std::size_t first = 0; first < tests.size(); first = 4 * first + 2) {
      std::vector<Trial> trials;
      for (const Test* test : tests.subspan(first, std::min(3 * first + 2, tests.size() - first)))
        trials.push_back({test, most_steps / 4, edit});
      const std::vector<Trace> traces = variants.run(trials, deadline_);
      for (std::size_t at = 0; at < trials.size(); ++at) {
        if (!traces[at].passed && !traces[at].ran_out && !deadline_.passed())
          return trials[at].test;
      }
    }
    return nullptr;
  }

  void examine(Candidate& candidate, const run::Program& program) {
    if (!candidate.edit.one_line || deadline_.passed()) return;
    if (program.compile_errors) {
      ++candidate.broken;
      return;
    }
    if (still_overruns(program)) return;
    progress_({Phase::testing_repair});
    const auto [cases_passed, failed] =
        examiner_.examine(program, failing_tests_,
                          std::clamp(candidate.edit.cost, least_hunt_seconds, most_hunt_seconds));
    candidate.remaining_failure = failed;
    if (failed != nullptr) return;
    result_.repair = repair_of(candidate.edit);
    result_.repair->cases_passed = cases_passed;
  }

  /// A program that goes outside an array may pass by the luck of this build alone.
  [[nodiscard]] bool still_overruns(const run::Program& program) const {
    const auto is_overrun = [](const SanitizerResult& result) {
      return result.report && result.report->kind == SanitizerReport::Kind::overrun;
    };
    const engine::Submission changed{submission_.runner, submission_.problem, program,
                                     submission_.limits};
    return is_overrun(dossier_.sanitizers) &&
           is_overrun(run_sanitizers(changed, code_, std::span(failing_tests_).first(1)));
  }

  void add_clues() {
    std::ranges::stable_sort(candidates_, std::greater(), &Candidate::merit);
    for (const Candidate& candidate : candidates_) {
      const Edit& edit = candidate.edit;
      if (std::ranges::count(result_.clues, edit.line, &Clue::line) > 0) continue;
      result_.clues.push_back({edit.line, weight::helpful_edit * candidate.merit(),
                               candidate.broken == 0
                                   ? tr("A small change here gives the right answer on this input.")
                                   : tr("A small change here gives the right answer on this input, "
                                        "but a wrong one on others.")});
    }
  }

  /// With two faults, no one edit passes everything.
  void report_partial_fix() {
    constexpr int fewest_kept = 5;
    constexpr double highest_cost = 3;
    const auto best = std::ranges::find_if(candidates_, [](const Candidate& each) {
      return each.broken == 0 && each.kept >= fewest_kept && each.fixed >= each.unfixed &&
             each.edit.cost <= highest_cost && each.edit.one_line && !each.is_flawless();
    });
    if (best == candidates_.end()) return;
    const run::Program program = examiner_.build(source_with(best->edit));
    if (!examiner_.passes(program, *failing_tests_[0])) return;
    std::vector<const Test*> others = failing_tests_;
    if (best->remaining_failure != nullptr) others.insert(others.begin(), best->remaining_failure);
    // What remains must be an old failure, and not one that the edit has brought.
    if (std::ranges::none_of(others, [&](const Test* test) {
          return !examiner_.passes(program, *test) && !submission_.run(*test).passed();
        }))
      return;
    const std::string changed = repair_of(best->edit).to;
    result_.findings.push_back(
        {"another_failure_remains",
         tr("With this line changed to `{text}` the program passes this input, but it still fails "
            "another. There may be a second fault.",
            {{"text", changed.substr(std::min(changed.find_first_not_of(" \t"), changed.size()))}}),
         best->edit.line});
  }

  const Dossier& dossier_;
  const Code& code_;
  const engine::Submission& submission_;
  Examiner examiner_;
  Deadline deadline_;
  const ShowProgress& progress_;
  std::vector<Check> checks_;  ///< The input shown comes first.
  std::vector<const Test*> failing_tests_;
  std::vector<Candidate> candidates_;
  SearchResult result_;
};

}  // namespace

SearchResult search_for_repair(const engine::Submission& submission, const Dossier& dossier,
                               std::uint64_t seed, const Deadline& deadline,
                               const ShowProgress& progress) {
  return Search(submission, dossier, seed, deadline, progress).run();
}

}  // namespace prunery::diagnose
