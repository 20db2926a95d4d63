#include "diagnose/repair/search.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "base/parallel.hpp"
#include "diagnose/repair/screen.hpp"

namespace prunery::diagnose {
namespace {

/// Builds that are made at once. It is fixed, so that any machine tries the same edits.
constexpr std::size_t builds_at_once = 2;
/// Of edits in a build. The first ones mostly hold the repair, so they are kept short. The
/// compiler's memory grows with the square of a function's length.
constexpr std::size_t woven_bytes_in_first_builds = 20'000;
constexpr std::size_t woven_bytes_in_later_builds = 36'000;
/// Woven edits are screened for about so much work at a time, or at least so many.
constexpr engine::Work work_per_slice = 150;
constexpr engine::Work fewest_in_slice = 4;
/// A build for one edit waits for woven edits that cost up to so much more.
constexpr double handicap_of_own_build = 1.5;
constexpr double highest_cost_of_own_build = 4;
/// A second fault is about as rare as an edit of this cost; rarer if few failures were mended.
constexpr double cost_of_another_edit = 2;
constexpr double cost_of_mending_few = 2.5;
constexpr double highest_cost_to_build_on = 4.5;
constexpr int most_edits_in_chain = 3;
/// Of a later round's edits, and of the candidates that a round builds on.
constexpr double highest_cost_in_chain = 4.6;
constexpr int most_chains = 2;
/// One after another: the changed program, its dossier, more edits, and the repair.
constexpr int builds_for_a_chain = 4;
/// Edits of a kind that are tried before the sweeping one that has passed.
constexpr std::size_t most_narrower_edits = 6;
constexpr double lead_of_narrower_edits = 0.1;
constexpr int most_futile_sizes = 3;
/// Another edit that does as well as the repair is told of, unless it is so much rarer.
constexpr double most_lag_of_rival = 1.5;
constexpr std::size_t most_rivals_tried = 4;
constexpr double never = std::numeric_limits<double>::infinity();

/// What all rounds share.
struct Shared {
  Effort& effort;
  Examiner& examiner;
  std::uint64_t seed;
  const ShowProgress& progress;
  SearchResult& result;
};

/// The search for one more edit.
class Round {
 public:
  Round(const Shared& shared, const Dossier& dossier, Revision base, int edits_before)
      : shared_(shared),
        dossier_(dossier),
        screen_(dossier, shared.examiner, shared.effort),
        base_(std::move(base)),
        edits_before_(edits_before) {
    for (Edit& edit : ranked_edits(dossier)) {
      if (edits_before > 0 && edit.cost > highest_cost_in_chain) break;
      const std::size_t bytes =
          screen_.trusts_variants() ? bytes_as_variant(dossier.code, edit) : 0;
      if (bytes > 0) {
        woven_bytes_.push_back(bytes);
        to_weave_.push_back(std::move(edit));
      } else if (edit.cost <= highest_cost_of_own_build) {
        to_build_.push_back(std::move(edit));
      }
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): most_edits_in_chain limits it.
  RepairSearch run() {
    while (!shared_.result.repair) {
      const auto flawless = std::ranges::min_element(waiting_, {}, cost_to_examine);
      const auto partial = std::ranges::min_element(
          tried_, {}, [&](const Contender& each) { return cost_to_build_on(each); });
      const double to_examine =
          if_there_is_time(1, flawless == waiting_.end() ? never : cost_to_examine(*flawless));
      const double to_screen = if_there_is_time(
          ready_.empty() ? 2 : 0, screened_ < to_weave_.size() ? to_weave_[screened_].cost : never);
      const double to_build = if_there_is_time(
          2, to_build_.empty() ? never : to_build_[0].cost + handicap_of_own_build);
      const double to_chain = if_there_is_time(
          builds_for_a_chain, partial == tried_.end() ? never : cost_to_build_on(*partial));
      const double least = std::min({to_examine, to_screen, to_build, to_chain});
      if (least == never && !lacked_time_ && !shared_.effort.is_spent())
        return can_vary() ? RepairSearch::exhausted : RepairSearch::unsupported;
      // What is nearly found is worth more than the last of the budget.
      const bool is_last_chance = least == never || shared_.effort.is_spent();
      if (is_last_chance && (to_examine == never || std::exchange(had_last_chance_, true)))
        return RepairSearch::out_of_time;
      if (least == to_examine || is_last_chance) {
        examine_waiting(flawless);
      } else if (least == to_screen) {
        screen_woven();
      } else if (least == to_build) {
        screen_built();
      } else {
        build_on(*partial);
      }
    }
    return RepairSearch::found;
  }

  /// Edits to other lines that pass the small tests as well as the repair does. Only those that
  /// have been screened already, so they take next to no time.
  [[nodiscard]] std::vector<Candidate> rivals_of(const Revision& repair) {
    std::ranges::stable_sort(waiting_, {}, cost_to_examine);
    std::set<int> lines;
    for (const Change& change : repair.changes()) lines.insert(change.line);
    std::vector<Candidate> rivals;
    for (std::size_t tried = 0; const Contender& each : waiting_) {
      if (!each.variants || each.candidate.cost() > repair.cost() + most_lag_of_rival ||
          lines.contains(each.candidate.edit.line) || ++tried > most_rivals_tried ||
          shared_.effort.is_spent() || screen_.try_further(each) != nullptr)
        continue;
      lines.insert(rivals.emplace_back(each.candidate).edit.line);
    }
    return rivals;
  }

  [[nodiscard]] std::vector<Candidate> candidates() const {
    std::vector<Candidate> all;
    for (const auto* contenders : {&tried_, &waiting_}) {
      for (const Contender& each : *contenders)
        all.emplace_back(each.candidate).remaining_failure = nullptr;
    }
    return all;
  }

 private:
  [[nodiscard]] bool can_vary() const {
    return !dossier_.code.clauses.empty() && dossier_.coverage.shown().work > 0 && !has_lost_edits_;
  }

  /// The cost of a step that takes so many builds, or `never`.
  double if_there_is_time(int builds, double cost) {
    if (cost == never || shared_.effort.has_time_for(builds)) return cost;
    lacked_time_ = true;
    return never;
  }

  static double cost_to_examine(const Contender& contender) {
    // Narrower edits of its kind get their turn first.
    return contender.candidate.cost() +
           (contender.candidate.edit.sweeps ? handicap_of_own_build : 0) +
           (contender.keeps_overrun ? cost_of_another_edit : 0);
  }

  [[nodiscard]] double cost_to_build_on(const Contender& contender) const {
    const Candidate& candidate = contender.candidate;
    if (candidate.broken > 0 || candidate.remaining_failure == nullptr ||
        chains_ == most_chains - edits_before_ || edits_before_ + 1 == most_edits_in_chain ||
        candidate.cost() > highest_cost_to_build_on)
      return never;
    return std::max(candidate.cost(), 1.0) + cost_of_another_edit +
           cost_of_mending_few * (1 - candidate.fixed_share());
  }

  /// Returns whether all compiled.
  bool take_in(std::vector<Contender> contenders) {
    shared_.result.edits_tried += std::ssize(contenders);
    const bool all_compiled = screen_.run(contenders);
    for (Contender& each : contenders)
      (each.candidate.is_flawless() ? waiting_ : tried_).push_back(std::move(each));
    return all_compiled;
  }

  void weave_more() {
    const std::size_t room =
        woven_ == 0 ? woven_bytes_in_first_builds : woven_bytes_in_later_builds;
    std::vector<std::span<const Edit>> parts;
    while (parts.size() < builds_at_once && woven_ < to_weave_.size()) {
      const std::size_t first = woven_;
      for (std::size_t bytes = 0; woven_ < to_weave_.size() && bytes < room;)
        bytes += woven_bytes_[woven_++];
      parts.emplace_back(std::span(to_weave_).subspan(first, woven_ - first));
    }
    const Deadline stopwatch(0);
    std::vector<std::shared_ptr<const Variants>> built(parts.size());
    for_each_parallel(parts.size(), [&](std::size_t at) {
      built[at] = std::make_shared<Variants>(dossier_.submission, dossier_.code, parts[at],
                                             shared_.effort.backstop);
      return true;
    });
    // A woven build takes about twice as long as a plain one.
    shared_.effort.seconds_to_build = stopwatch.elapsed() / 2;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      shared_.effort.work_left -= built[at]->work();
      has_lost_edits_ = has_lost_edits_ || !built[at]->works();
      for (int index = 0; index < std::ssize(parts[at]); ++index)
        ready_.emplace_back(built[at], index);
    }
  }

  void screen_woven() {
    shared_.progress(
        {Phase::repairing, static_cast<std::int64_t>(screened_), std::ssize(to_weave_)});
    if (ready_.empty()) weave_more();
    std::vector<Contender> slice;
    for (auto room = std::max(work_per_slice / screen_.work_per_edit(), fewest_in_slice);
         room > 0 && !ready_.empty(); --room) {
      const auto& [variants, index] = ready_.front();
      if (variants->has(index)) slice.push_back({{to_weave_[screened_]}, variants, index});
      ++screened_;
      ready_.pop_front();
    }
    take_in(std::move(slice));
  }

  void screen_built() {
    std::vector<Contender> taken;
    std::optional<Edit> sweep;
    for (; taken.size() < builds_at_once && !to_build_.empty(); to_build_.pop_front()) {
      if (to_build_[0].sweeps) sweep = to_build_[0];
      taken.push_back({{std::move(to_build_[0])}});
    }
    if (!take_in(std::move(taken)) || !sweep) return;
    const bool helps = std::ranges::any_of(
        waiting_, [](const Contender& each) { return each.candidate.edit.sweeps; });
    std::deque<Edit> narrower;
    std::erase_if(to_build_, [&](const Edit& edit) {
      if (edit.kind == sweep->kind && helps && narrower.size() < most_narrower_edits)
        narrower.emplace_back(edit).cost = sweep->cost - lead_of_narrower_edits;
      return edit.kind == sweep->kind;
    });
    to_build_.insert(to_build_.begin(), narrower.begin(), narrower.end());
  }

  /// A program that the sanitizers object to may pass by the luck of this build alone.
  [[nodiscard]] bool sanitizers_still_object(const run::Program& program) const {
    const bool needs_them = dossier_.sanitizers.found("overrun") ||
                            (dossier_.sanitizers.report && dossier_.coverage.shown().passed);
    if (!needs_them) return false;
    shared_.effort.work_left -= 2 * work_to_build(*dossier_.code.dialect);
    const Test* const shown = &dossier_.failure.test;
    return run_sanitizers(dossier_.submission.with(program), code_of(program), {&shown, 1})
        .found(dossier_.sanitizers.report->finding.id);
  }

  [[nodiscard]] bool size_matters(const Edit& edit) const {
    return edits_before_ > 0 || is_slow(dossier_.failure.outcome.verdict) ||
           dossier_.as_found.test.input.size() > fair_file.bytes ||
           is_among(edit.kind->id, "array_size infinity constant");
  }

  /// One that turns out to keep an overrun waits for another turn.
  void examine_waiting(std::vector<Contender>::iterator place) {
    Contender contender = std::move(*place);
    waiting_.erase(place);
    const bool kept_overrun = contender.keeps_overrun;
    examine(contender);
    (contender.keeps_overrun && !kept_overrun ? waiting_ : tried_).push_back(std::move(contender));
  }

  void examine(Contender& contender) {
    Candidate& candidate = contender.candidate;
    const Test* failed = screen_.try_further(contender);
    if (failed == nullptr) {
      shared_.progress({Phase::testing_repair});
      Revision revised = base_.with(dossier_.code, candidate.edit);
      const run::Program& program = built(contender);
      if (program.compile_errors ||
          (!contender.keeps_overrun && sanitizers_still_object(program))) {
        // It has passed in the woven build too, so the overrun may be another, harmless fault.
        contender.keeps_overrun = contender.variants && !program.compile_errors;
        if (contender.keeps_overrun) return;
        candidate.fixed = 0;
        candidate.broken = 1;
        // More room has not stopped the overrun, so still more will not.
        if (candidate.edit.kind->id == "array_size" && ++futile_sizes_ == most_futile_sizes)
          std::erase_if(to_build_,
                        [&](const Edit& edit) { return edit.kind == candidate.edit.kind; });
        return;
      }
      const Examiner::Result result =
          shared_.examiner.examine(program, revised.cost(), size_matters(candidate.edit));
      failed = result.failed;
      shared_.result.cases_passed = result.cases_passed;
      if (result.cases_passed > 0) shared_.result.repair = std::move(revised);
    }
    if (failed == nullptr) return;
    if (passes_before_.emplace(failed, false).second)
      passes_before_[failed] = shared_.examiner.run(dossier_.submission.program, *failed).passed;
    ++(passes_before_[failed] ? candidate.broken : candidate.unfixed);
    candidate.remaining_failure = failed;
  }

  const run::Program& built(Contender& contender) const {
    if (!contender.program)
      contender.program = std::make_shared<run::Program>(
          shared_.examiner.build(base_.with(dossier_.code, contender.candidate.edit).source()));
    return *contender.program;
  }

  /// Takes the program with this edit for a new one, and looks into a failure that it still has.
  // NOLINTNEXTLINE(misc-no-recursion): most_edits_in_chain limits it.
  void build_on(Contender& contender) {
    if (screen_.breaks_further(contender)) {
      ++contender.candidate.broken;
      return;
    }
    ++chains_;
    const Test& test = *std::exchange(contender.candidate.remaining_failure, nullptr);
    Revision revised = base_.with(dossier_.code, contender.candidate.edit);
    const run::Program& program = built(contender);
    if (program.compile_errors) return;
    const engine::Submission changed = dossier_.submission.with(program);
    const engine::Failure failure{test, changed.run(test)};
    if (failure.outcome.passed()) {
      // Only the woven build has failed it.
      examine(contender);
      return;
    }
    if (is_slow(failure.outcome.verdict)) return;
    engine::Shrunk shrunk =
        engine::shrink(changed, failure, shared_.seed, shared_.effort.backstop.left() / 2);
    shared_.examiner.put_first(Test(shrunk.failure.test));
    // Tracing them sorts these into those that still fail and those that pass.
    std::vector<Test> known;
    known.reserve(dossier_.coverage.failing.size());
    for (const Coverage::Run& run : dossier_.coverage.failing) known.push_back(*run.test);
    shrunk.other_failures.insert(shrunk.other_failures.end(), known.begin(), known.end());
    for (const Coverage::Run& run : dossier_.coverage.passing) known.push_back(*run.test);
    const Dossier next(changed, {shrunk, failure, known, {}}, shared_.effort.backstop);
    shared_.effort.work_left -=
        3 * work_to_build(*dossier_.code.dialect) + engine::budget::fresh_descent;
    Round(shared_, next, std::move(revised), edits_before_ + 1).run();
  }

  const Shared& shared_;
  const Dossier& dossier_;
  Screen screen_;
  Revision base_;
  int edits_before_;
  int chains_ = 0;
  int futile_sizes_ = 0;

  std::vector<Edit> to_weave_;
  std::vector<std::size_t> woven_bytes_;
  std::size_t woven_ = 0;
  std::size_t screened_ = 0;
  /// For each edit that is woven and not yet screened: its build, and its place there.
  std::deque<std::pair<std::shared_ptr<const Variants>, int>> ready_;
  std::deque<Edit> to_build_;
  bool has_lost_edits_ = false;
  bool lacked_time_ = false;
  bool had_last_chance_ = false;

  std::vector<Contender> waiting_;  ///< Flawless so far, and not yet examined.
  std::vector<Contender> tried_;
  std::map<const Test*, bool> passes_before_;
};

}  // namespace

SearchResult search_for_repair(const Dossier& dossier, const ExamineOptions& options,
                               const Deadline& deadline, const ShowProgress& progress) {
  SearchResult result;
  Effort effort{std::llround(options.seconds * engine::budget::repair_per_second), deadline,
                deadline.elapsed() / 2};
  Examiner examiner(dossier, options.seed, effort);
  const Shared shared{effort, examiner, options.seed, progress, result};
  Round first(shared, dossier, Revision(dossier.code.source), 0);
  result.end = first.run();
  result.candidates = result.repair ? first.rivals_of(*result.repair) : first.candidates();
  return result;
}

}  // namespace prunery::diagnose
